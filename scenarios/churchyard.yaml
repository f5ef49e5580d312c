name: Lantern in the Churchyard
briefing: >-
  Someone is digging at St Osyth's, and it is not the sexton. Whoever holds the old cross for five rounds
  has the churchyard. The lantern in the nave does not reach it. Seven of you share one torch, and whoever
  holds it is a plain target. Throw it, and the Lurkers will be instead.
expect: Threshold wins 40-60%
table: [36, 24]
light: moonlit

terrain:
  # Paths
  - {kind: floor, look: gravel, polygon: [[0, 13.9], [6, 13.7], [11, 13.1], [15.4, 11.6], [16.1, 10], [17.9, 10], [19.5, 11.9], [24, 13.4], [28.5, 16.4], [29.6, 17.6], [28.4, 18.4], [23.2, 15.1], [17.6, 13.3], [11.4, 15], [6, 15.7], [0, 15.9]]}

  # The church: nave, tower, porch and apse
  - {kind: floor, look: flagstones, polygon: [[12, 2], [24, 2], [24, 3], [25.2, 3.2], [26.1, 3.9], [26.5, 5], [26.1, 6.1], [25.2, 6.8], [24, 7], [24, 8], [18.2, 8], [18.2, 10], [15.8, 10], [15.8, 8], [12, 8], [12, 6.8], [8.6, 6.8], [8.6, 3.2], [12, 3.2]]}
  - {kind: zone, light: utter-blackness, polygon: [[12, 2], [24, 2], [24, 3], [25.2, 3.2], [26.1, 3.9], [26.5, 5], [26.1, 6.1], [25.2, 6.8], [24, 7], [24, 8], [12, 8], [12, 6.8], [8.6, 6.8], [8.6, 3.2], [12, 3.2]]}
  - {kind: wall, line: [[12, 4.2], [12, 2], [14, 2]]}
  - {kind: window, line: [[14, 2], [15.2, 2]]}
  - {kind: wall, line: [[15.2, 2], [20, 2]]}
  - {kind: window, line: [[20, 2], [21.2, 2]]}
  - {kind: wall, line: [[21.2, 2], [24, 2], [24, 3], [25.2, 3.2], [26.1, 3.9]]}
  - {kind: low-wall, line: [[26.1, 3.9], [26.5, 5], [26.1, 6.1]]}   # the east end has fallen in
  - {kind: wall, line: [[26.1, 6.1], [25.2, 6.8], [24, 7], [24, 8], [22.4, 8]]}
  - {kind: window, line: [[22.4, 8], [21.2, 8]]}
  - {kind: wall, line: [[21.2, 8], [17.8, 8]]}
  - {kind: door, line: [[16.2, 8], [17.8, 8]], open: true}
  - {kind: wall, line: [[16.2, 8], [14.6, 8]]}
  - {kind: window, line: [[14.6, 8], [13.4, 8]]}
  - {kind: wall, line: [[13.4, 8], [12, 8], [12, 5.8]]}
  - {kind: wall, line: [[15.8, 8], [15.8, 10]]}
  - {kind: wall, line: [[18.2, 8], [18.2, 10]]}
  - {kind: wall, line: [[12, 3.2], [8.6, 3.2], [8.6, 4.2]]}
  - {kind: door, line: [[8.6, 4.2], [8.6, 5.8]], open: false}
  - {kind: wall, line: [[8.6, 5.8], [8.6, 6.8], [12, 6.8]]}
  - {kind: wall, rect: [10, 2.4, 0.6, 0.8]}
  - {kind: wall, rect: [12.4, 1.2, 0.6, 0.8]}
  - {kind: wall, rect: [19, 1.2, 0.6, 0.8]}
  - {kind: wall, rect: [16, 1.2, 0.6, 0.8]}
  - {kind: wall, rect: [23, 1.2, 0.6, 0.8]}
  - {kind: wall, rect: [12.2, 8, 0.6, 0.8]}
  - {kind: wall, rect: [19.8, 8, 0.6, 0.8]}
  - {kind: wall, rect: [23.2, 8, 0.6, 0.8]}
  - {kind: wall, rect: [14.7, 3.5, 0.5, 0.5]}
  - {kind: wall, rect: [14.7, 6, 0.5, 0.5]}
  - {kind: wall, rect: [18.9, 3.5, 0.5, 0.5]}
  - {kind: wall, rect: [18.9, 6, 0.5, 0.5]}
  - {kind: low-wall, look: tomb, rect: [22.9, 4.1, 0.9, 1.8]}   # the altar
  - {kind: rough, circle: [27.2, 5.1, 1.1]}

  # The family vault
  - {kind: floor, look: flagstones, rect: [29.5, 16.5, 4.5, 4.5]}
  - {kind: zone, light: total-darkness, rect: [29.5, 16.5, 4.5, 4.5]}
  - {kind: wall, line: [[29.5, 17.4], [29.5, 16.5], [31, 16.5]]}
  - {kind: window, line: [[31, 16.5], [32.4, 16.5]]}
  - {kind: wall, line: [[32.4, 16.5], [34, 16.5], [34, 21], [29.5, 21], [29.5, 19]]}
  - {kind: door, line: [[29.5, 17.4], [29.5, 19]], open: true}
  - {kind: low-wall, look: tomb, rect: [31, 19.6, 2.2, 0.9]}

  # The boundary wall and lych-gate
  - {kind: low-wall, line: [[5.5, 0], [5.5, 9]]}
  - {kind: wall, line: [[5.5, 9], [5.5, 12.6]]}
  - {kind: wall, rect: [5.1, 12.6, 0.8, 0.8]}
  - {kind: wall, rect: [5.1, 16, 0.8, 0.8]}
  - {kind: low-wall, line: [[5.5, 16.8], [5.5, 21], [7.5, 23], [13, 23]]}
  - {kind: low-wall, line: [[16, 23], [27, 23]]}
  - {kind: rough, polygon: [[13, 22.3], [14.4, 21.9], [16, 22.4], [16.2, 23.6], [14.3, 24], [12.9, 23.6]]}

  # The charnel house, roofless
  - {kind: floor, look: earth, rect: [15.5, 17, 4, 3]}
  - {kind: wall, line: [[17, 17], [15.5, 17], [15.5, 20], [16.6, 20]]}
  - {kind: wall, line: [[18.3, 20], [19.5, 20], [19.5, 18.6]]}
  - {kind: low-wall, line: [[17, 17], [19.5, 17]]}

  # Monuments, tombs and graves
  - {kind: wall, rect: [11.2, 10.6, 0.9, 0.9]}
  - {kind: wall, rect: [22.6, 17.4, 0.9, 0.9]}
  - {kind: wall, rect: [30.4, 7.4, 0.9, 0.9]}
  - {kind: low-wall, look: tomb, rect: [12.2, 16.4, 1, 2]}
  - {kind: low-wall, look: tomb, rect: [21.2, 10.2, 2, 1]}
  - {kind: low-wall, look: grave, line: [[7.6, 9.2], [8.4, 9.2]]}
  - {kind: low-wall, look: grave, line: [[9.2, 9], [10, 9.1]]}
  - {kind: low-wall, look: grave, line: [[7.9, 11.4], [8.7, 11.3]]}
  - {kind: low-wall, look: grave, line: [[13.2, 10.2], [14, 10.2]]}
  - {kind: low-wall, look: grave, line: [[8.4, 16.8], [9.2, 16.8]]}
  - {kind: low-wall, look: grave, line: [[10.1, 16.6], [10.9, 16.7]]}
  - {kind: low-wall, look: grave, line: [[12.6, 19.7], [13.4, 19.6]]}
  - {kind: low-wall, look: grave, line: [[17.2, 14.6], [18, 14.6]]}
  - {kind: low-wall, look: grave, line: [[19.6, 15], [20.4, 15.1]]}
  - {kind: low-wall, look: grave, line: [[21, 19.8], [21.8, 19.8]]}
  - {kind: low-wall, look: grave, line: [[22.8, 20.1], [23.6, 20]]}
  - {kind: low-wall, look: grave, line: [[24.7, 17.6], [25.5, 17.7]]}
  - {kind: low-wall, look: grave, line: [[25, 9.6], [25.8, 9.6]]}
  - {kind: low-wall, look: grave, line: [[26.8, 8.6], [27.6, 8.7]]}
  - {kind: low-wall, look: grave, line: [[32.6, 13.2], [33.4, 13.2]]}
  - {kind: floor, look: earth, circle: [28, 12.4, 1.9]}
  - {kind: pit, rect: [26.8, 11.6, 0.9, 1.8]}   # the opened grave

  # Yews, moss and the pond
  - {kind: foliage, circle: [9.4, 20.2, 1.9]}
  - {kind: foliage, circle: [2.4, 7.4, 1.8]}
  - {kind: foliage, circle: [26.6, 20.8, 1.6]}
  - {kind: foliage, circle: [30.6, 2.8, 2.1]}
  - {kind: foliage, circle: [33.8, 4.6, 1.5]}
  - {kind: moss, polygon: [[19, 9], [21, 8.6], [23.6, 9], [24.4, 10.6], [23.6, 12], [21, 11.8], [19.6, 10.8]]}
  - {kind: water, polygon: [[0, 19.6], [1.4, 19.2], [3, 19.7], [4.1, 21], [4.3, 22.6], [3.6, 24], [0, 24]]}

lights:
  - {kind: lantern, at: [17, 5]}
  - {kind: lantern, at: [32.6, 18.2]}   # the diggers', in the vault
  - {kind: candle, at: [23.35, 4.5]}
  - {kind: candle, at: [23.35, 5.5]}

objectives:
  - {id: cross, name: the old cross, at: [17.2, 12.6], icon: church}

sides:
  - name: Threshold
    victory:
      - {hold: cross, rounds: 5}
    models:
      - {id: ada, profile: investigator, at: [4.2, 14.6], gear: [revolver, torch]}
      - {id: birch, profile: constable, at: [9.4, 14.6], gear: [revolver, {kind: torch, lit: false}]}
      - {id: cole, profile: agent, at: [7.4, 13.4], gear: [revolver, {kind: torch, lit: false}]}
      - {id: dunn, profile: agent, at: [9.6, 12.4], gear: [tommy-gun]}
      - {id: esme, profile: agent, at: [6.4, 14.8], gear: [tommy-gun]}
      - {id: finch, profile: agent, at: [7.2, 17.8], gear: [rifle, vest]}
      - {id: gray, profile: veteran, at: [3.4, 12.4], gear: [rifle, vest]}
  - name: Lurkers
    victory:
      - {hold: cross, rounds: 5}
    models:
      - {id: mordant, profile: hierophant, at: [30.8, 11], gear: [revolver, {kind: torch, burns: 3}, vest]}
      - {id: nettle, profile: cultist, at: [30, 14], gear: [tommy-gun]}
      - {id: orm, profile: constable, icon: cowled, at: [29, 9.6], gear: [tommy-gun]}
      - {id: pike, profile: veteran, icon: cowled, at: [21.8, 7], gear: [rifle, vest]}
      - {id: quill, profile: veteran, icon: cowled, at: [28, 15.6], gear: [rifle, vest]}
      - {id: grub, profile: ghoul, at: [17.8, 18.8]}
      - {id: scrape, profile: ghoul, at: [16.5, 18.2]}
