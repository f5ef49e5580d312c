name: Blood at the Mill
briefing: >-
  The smugglers have one lantern hanging over the ford, and you have to get two of your four across. Wounds
  are real tonight: each costs Grit, and a bad one lames you or leaves you bleeding until a friend can
  bandage it. Spend Grit to make a wound lighter, but you will not get it back.
expect: Threshold wins 40-60%
table: [32, 20]
light: moonlit
rules: [grit]

terrain:
  # The mill stream, with its ford and its footbridge
  - {kind: floor, look: gravel, polygon: [[0, 11.4], [8, 11], [24, 11.2], [32, 10.2], [32, 12], [24, 13], [8, 12.8], [0, 13.2]]}
  - {kind: water, polygon: [[14.4, 0], [17.4, 0], [17.2, 2.4], [14.6, 2.4]]}
  - {kind: floor, look: planks, rect: [13.8, 2.4, 4.2, 1.6]}
  - {kind: water, polygon: [[14.6, 4], [17.2, 4], [17.6, 8], [17, 12], [17.8, 16], [18.6, 20], [15.2, 20], [14.4, 16], [14.8, 12], [14.2, 8]]}

  # The mill
  - {kind: floor, look: planks, rect: [18.6, 4, 6, 5]}
  - {kind: zone, light: utter-blackness, rect: [18.6, 4, 6, 5]}
  - {kind: wall, line: [[18.6, 5.8], [18.6, 4], [24.6, 4], [24.6, 5.6]]}
  - {kind: door, line: [[24.6, 5.6], [24.6, 7.2]], open: true}
  - {kind: wall, line: [[24.6, 7.2], [24.6, 9], [22.4, 9]]}
  - {kind: door, line: [[20.8, 9], [22.4, 9]], open: true}
  - {kind: wall, line: [[20.8, 9], [18.6, 9], [18.6, 7.2]]}
  - {kind: window, line: [[18.6, 5.8], [18.6, 7.2]]}

  # The cart shed, walls and willows
  - {kind: floor, look: earth, rect: [7, 5, 4, 3.4]}
  - {kind: wall, look: planks, line: [[7, 8.4], [7, 5], [11, 5], [11, 8.4]]}
  - {kind: low-wall, line: [[8, 14], [12.6, 14.2], [12.8, 17.6]]}
  - {kind: low-wall, line: [[20, 17.4], [20.2, 14.2], [25, 14.4]]}
  - {kind: low-wall, look: fence, line: [[26.4, 8.8], [31, 8.4]]}
  - {kind: foliage, circle: [12.8, 9.4, 1.2]}
  - {kind: foliage, circle: [3.4, 4, 2]}
  - {kind: foliage, circle: [28.4, 16.6, 1.9]}
  - {kind: foliage, look: crops, rect: [2, 15, 5, 3.6]}

lights:
  - {kind: lantern, at: [18.2, 10.2]}

sides:
  - name: Threshold
    victory:
      - {escape: 2, edge: east}
    models:
      - {id: ada, profile: investigator, at: [3.4, 12], gear: [revolver]}
      - {id: birch, profile: constable, at: [4.8, 10.4], gear: [revolver, club]}
      - {id: dunn, profile: agent, at: [4.8, 13.6], gear: [shotgun]}
      - {id: gray, profile: veteran, at: [2, 10.4], gear: [rifle]}
  - name: Smugglers
    victory:
      - {remove: 3}
    models:
      - {id: skerry, profile: hierophant, at: [23, 11.4], gear: [revolver, knife]}
      - {id: pike, profile: cultist, at: [19.6, 6.6], gear: [rifle]}
      - {id: quill, profile: cultist, at: [21.4, 15.2], gear: [shotgun]}
      - {id: orm, profile: cultist, at: [25.4, 12.6], gear: [revolver, knife]}
