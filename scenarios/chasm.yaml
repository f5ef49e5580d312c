name: The Far Side
briefing: >-
  Things that need no light are shooting from across the chasm, and no torch in your hand will reach them.
  Throw one over, and shoot what it shows; the moss will put out one in three. Keep to the fire, for the
  unlit cannot shoot. Kill three, or get three of you out to the east, before your wood is gone in round
  ten.
expect: Threshold wins 40-60%
table: [32, 22]
ground: rock
light: total-darkness

profiles:
  delver: {move: 5, dexterity: 3, constitution: 5, attacks: 1, wounds: 1, resolve: 4, bp: 2, icon: cowled, traits: [darkvision]}
  elder: {move: 5, dexterity: 3, constitution: 6, attacks: 2, wounds: 2, resolve: 3, bp: 5, icon: warlock-hood, traits: [darkvision, command]}

terrain:
  # The cavern
  - {kind: wall, look: rock, polygon: [[0, 0], [32, 0], [32, 4.5], [28.8, 3.2], [26, 2], [22.7, 1.9], [20.3, 1.8], [17, 1.2], [14.2, 1.8], [10.7, 1.6], [8, 2], [5.7, 3.2], [2.6, 4.3], [0, 5]]}
  - {kind: wall, look: rock, polygon: [[0, 22], [32, 22], [32, 17.5], [29.8, 18.6], [27.2, 19.1], [25, 20.2], [22.5, 20.1], [19.9, 20.8], [17.4, 20.3], [15, 20.8], [12, 20.3], [9.9, 20.2], [7, 20], [4.5, 18.7], [2.7, 17.9], [0, 17]]}

  # The chasm, and its two rotten bridges
  - {kind: floor, look: planks, rect: [12, 5, 8.4, 1.8]}
  - {kind: floor, look: planks, rect: [12, 15.4, 8.4, 1.8]}
  - {kind: rough, rect: [12.8, 5, 6.8, 1.8]}
  - {kind: rough, rect: [12.8, 15.4, 6.8, 1.8]}
  - {kind: pit, polygon: [[13, 0], [19.4, 0], [19.8, 2.6], [19.6, 5], [12.8, 5], [12.6, 2.4]]}
  - {kind: pit, polygon: [[19.6, 6.8], [19.5, 7.9], [19.6, 9.4], [19.8, 11], [19.6, 12.3], [19.4, 13.9], [19.6, 15.4], [12.8, 15.4], [12.7, 14.2], [12.8, 12.5], [13, 11], [12.8, 9.5], [12.9, 8.2], [12.8, 6.8]]}
  - {kind: pit, polygon: [[12.8, 17.2], [19.6, 17.2], [19.9, 19.6], [19.4, 22], [13, 22], [12.6, 19.4]]}

  # Stalagmites, rubble and damp
  - {kind: wall, look: rock, polygon: [[10.4, 7.6], [10.1, 8.3], [9.4, 8.5], [8.7, 8], [8.9, 7.3], [9.4, 6.8], [10.1, 6.9]]}
  - {kind: wall, look: rock, polygon: [[10.1, 14.6], [9.9, 15.2], [9.2, 15.3], [8.6, 14.9], [8.7, 14.2], [9.2, 14], [9.8, 13.9]]}
  - {kind: wall, look: rock, polygon: [[24.4, 6.6], [23.9, 7.3], [23.2, 7.5], [22.6, 7], [22.6, 6.2], [23.2, 5.7], [24, 6]]}
  - {kind: wall, look: rock, polygon: [[24.9, 15.6], [24.4, 16.2], [23.6, 16.4], [22.8, 16], [23.1, 15.2], [23.6, 14.7], [24.4, 14.8]]}
  - {kind: wall, look: rock, polygon: [[28.4, 11], [28.2, 11.6], [27.4, 11.7], [26.8, 11.4], [26.7, 10.6], [27.4, 10.2], [28.2, 10.4]]}
  - {kind: low-wall, line: [[11, 9.2], [10.8, 12.8]]}
  - {kind: low-wall, line: [[21.6, 9], [21.8, 13]]}
  - {kind: moss, polygon: [[20.2, 3], [21.8, 2.9], [22.6, 4.4], [22.2, 8], [23.6, 10.8], [22.6, 14], [22.4, 17.6], [21.4, 19.4], [20.2, 19], [19.7, 17.4], [19.6, 13.9], [19.9, 11], [19.7, 7.9], [19.7, 5]]}
  - {kind: water, polygon: [[28.9, 17], [28.6, 17.6], [27.3, 18], [25.9, 17.8], [25.4, 17.4], [25, 16.6], [26.1, 16], [27.4, 16.1], [28.6, 16.4]]}
  - {kind: rough, polygon: [[6.6, 5.6], [6.3, 6.3], [5.3, 6.8], [4.2, 6.4], [3.4, 5.9], [3.4, 5.2], [4.1, 4.8], [5.3, 4.6], [6.3, 4.9]]}
  - {kind: moss, polygon: [[6.9, 16.6], [6.3, 17.3], [5.3, 17.7], [3.9, 17.5], [3.1, 17], [3.3, 16.2], [4.1, 15.6], [5.3, 15.5], [6.6, 15.9]]}

lights:
  - {kind: campfire, at: [8.2, 11]}

sides:
  - name: Threshold
    victory:
      - {remove: 3}
      - {escape: 3, edge: east}
    models:
      - {id: ada, profile: investigator, at: [9.6, 12.4], gear: [revolver, torch, {kind: torch, lit: false}]}
      - {id: birch, profile: constable, at: [11.6, 8], gear: [torch, torch]}
      - {id: cole, profile: agent, at: [11.6, 14], gear: [torch, torch]}
      - {id: dunn, profile: agent, at: [11.8, 10.6], gear: [torch, torch]}
      - {id: hale, profile: veteran, at: [9.4, 9.8], gear: [rifle]}
      - {id: gray, profile: veteran, at: [7.6, 13.4], gear: [rifle]}
  - name: Lurkers
    victory:
      - {survive: 10}
      - {remove: 4}
    models:
      - {id: mordant, profile: elder, at: [24.6, 11], gear: [crossbow, vest]}
      - {id: pike, profile: delver, at: [22.8, 9.4], gear: [bow]}
      - {id: quill, profile: delver, at: [22.8, 12.4], gear: [bow]}
      - {id: grub, profile: ghoul, at: [2, 11], arrives: 6}
