name: The Far Side
briefing: >-
  Something is shooting from across the chasm, and in this dark no lamp will show it beyond Close. There
  are torches to spare and a fire to light them at. Throw one over, shoot what it shows, and get two of
  you across and out to the east.
expect: Threshold wins 40-60%
table: [32, 22]
ground: rock
light: total-darkness

terrain:
  # The cavern
  - {kind: wall, look: rock, polygon: [[0, 0], [32, 0], [32, 4.5], [28.8, 3.2], [26, 2], [22.7, 1.9], [20.3, 1.8], [17, 1.2], [14.2, 1.8], [10.7, 1.6], [8, 2], [5.7, 3.2], [2.6, 4.3], [0, 5]]}
  - {kind: wall, look: rock, polygon: [[0, 22], [32, 22], [32, 17.5], [29.8, 18.6], [27.2, 19.1], [25, 20.2], [22.5, 20.1], [19.9, 20.8], [17.4, 20.3], [15, 20.8], [12, 20.3], [9.9, 20.2], [7, 20], [4.5, 18.7], [2.7, 17.9], [0, 17]]}

  # The chasm, and its two bridges
  - {kind: floor, look: planks, rect: [12.6, 5, 7, 1.8]}
  - {kind: floor, look: planks, rect: [12.4, 15.4, 7, 1.8]}
  - {kind: pit, polygon: [[14, 0], [18, 0], [18.8, 2.6], [18.6, 5], [13.6, 5], [13.2, 2.4]]}
  - {kind: pit, polygon: [[18.6, 6.8], [18.6, 7.9], [18.7, 9.4], [19.2, 11], [19, 12.3], [18.4, 13.9], [18.4, 15.4], [13.4, 15.4], [13, 14.2], [12.8, 12.5], [12.8, 11], [13.2, 9.5], [13.6, 8.2], [13.6, 6.8]]}
  - {kind: pit, polygon: [[13.4, 17.2], [18.4, 17.2], [18.9, 19.6], [18, 22], [14, 22], [13, 19.4]]}

  # Stalagmites, rubble and damp
  - {kind: wall, look: rock, polygon: [[10.4, 7.6], [10.1, 8.3], [9.4, 8.5], [8.7, 8], [8.9, 7.3], [9.4, 6.8], [10.1, 6.9]]}
  - {kind: wall, look: rock, polygon: [[10.1, 14.6], [9.9, 15.2], [9.2, 15.3], [8.6, 14.9], [8.7, 14.2], [9.2, 14], [9.8, 13.9]]}
  - {kind: wall, look: rock, polygon: [[24.4, 6.6], [23.9, 7.3], [23.2, 7.5], [22.6, 7], [22.6, 6.2], [23.2, 5.7], [24, 6]]}
  - {kind: wall, look: rock, polygon: [[24.9, 15.6], [24.4, 16.2], [23.6, 16.4], [22.8, 16], [23.1, 15.2], [23.6, 14.7], [24.4, 14.8]]}
  - {kind: wall, look: rock, polygon: [[28.4, 11], [28.2, 11.6], [27.4, 11.7], [26.8, 11.4], [26.7, 10.6], [27.4, 10.2], [28.2, 10.4]]}
  - {kind: low-wall, line: [[11.4, 9.2], [11.2, 12.8]]}
  - {kind: low-wall, line: [[20.6, 9], [20.8, 13]]}
  - {kind: moss, polygon: [[23.4, 4], [22.8, 4.7], [21.8, 4.9], [20.8, 4.9], [19.9, 4.4], [20.3, 3.7], [20.7, 3.1], [21.8, 2.9], [23, 3.4]]}
  - {kind: water, polygon: [[28.9, 17], [28.6, 17.6], [27.3, 18], [25.9, 17.8], [25.4, 17.4], [25, 16.6], [26.1, 16], [27.4, 16.1], [28.6, 16.4]]}
  - {kind: rough, polygon: [[6.6, 5.6], [6.3, 6.3], [5.3, 6.8], [4.2, 6.4], [3.4, 5.9], [3.4, 5.2], [4.1, 4.8], [5.3, 4.6], [6.3, 4.9]]}
  - {kind: moss, polygon: [[6.9, 16.6], [6.3, 17.3], [5.3, 17.7], [3.9, 17.5], [3.1, 17], [3.3, 16.2], [4.1, 15.6], [5.3, 15.5], [6.6, 15.9]]}

lights:
  - {kind: campfire, at: [4.4, 11]}

sides:
  - name: Threshold
    victory:
      - {escape: 2, edge: east}
    models:
      - {id: ada, profile: investigator, at: [6.4, 11], gear: [revolver, torch, {kind: torch, lit: false}]}
      - {id: birch, profile: constable, at: [5.4, 9.2], gear: [revolver, torch]}
      - {id: cole, profile: agent, at: [5.4, 12.8], gear: [revolver, torch]}
      - {id: dunn, profile: agent, at: [3.2, 9.6], gear: [revolver, {kind: torch, lit: false}]}
      - {id: hale, profile: veteran, at: [2.2, 10.8], gear: [rifle]}
      - {id: gray, profile: veteran, at: [2.8, 12.4], gear: [rifle]}
  - name: Lurkers
    victory:
      - {remove: 5}
    models:
      - {id: mordant, profile: hierophant, at: [24.6, 11], gear: [revolver]}
      - {id: pike, profile: cultist, at: [21.8, 9.6], gear: [bow]}
      - {id: quill, profile: cultist, at: [21.8, 12.4], gear: [bow]}
      - {id: grub, profile: ghoul, at: [29.6, 13.4]}
