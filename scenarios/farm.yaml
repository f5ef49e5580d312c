name: Harrow Farm Is Burning
briefing: >-
  The barn lights the yard like noon, and everything worth having was dropped in the yard. Both sides
  want two of the three. The only darkness left is the shadow of something solid, so plan your way from
  one to the next.
expect: Threshold wins 40-60%
table: [36, 24]
light: utter-blackness

terrain:
  # The yard and the track
  - {kind: floor, look: earth, polygon: [[26.1, 12], [25.6, 14.9], [21.8, 15.9], [18, 17.5], [14.1, 15.9], [10.9, 14.3], [10.5, 12], [11.7, 9], [13.9, 6.9], [18, 6.9], [21.9, 8.1], [24.4, 8.9]]}
  - {kind: floor, look: earth, polygon: [[8, 13.4], [18, 13.6], [18.1, 13.6], [28.1, 12.6], [36.1, 12], [35.9, 10], [27.9, 10.6], [27.9, 10.6], [18, 11.6], [8, 11.4], [7.9, 11.4], [-0.1, 12], [0.1, 14]]}

  # The barn, open to the yard
  - {kind: floor, look: planks, rect: [14, 1, 8, 5]}
  - {kind: wall, look: planks, line: [[14, 1], [22, 1]]}
  - {kind: wall, look: planks, line: [[22, 1], [22, 2.8]]}
  - {kind: window, line: [[22, 2.8], [22, 4]]}
  - {kind: wall, look: planks, line: [[22, 4], [22, 6]]}
  - {kind: wall, look: planks, line: [[14, 6], [16, 6]]}
  - {kind: wall, look: planks, line: [[20, 6], [22, 6]]}
  - {kind: wall, look: planks, line: [[14, 1], [14, 2.8]]}
  - {kind: window, line: [[14, 2.8], [14, 4]]}
  - {kind: wall, look: planks, line: [[14, 4], [14, 6]]}
  - {kind: rough, polygon: [[21.1, 3.2], [20, 4.2], [18.5, 4.7], [16.6, 4.3], [15.7, 3.7], [15, 2.7], [16.5, 2], [18.5, 1.6], [20.1, 2.2]]}

  # The farmhouse and the sheds
  - {kind: floor, look: planks, rect: [13.5, 18.4, 9, 4.6]}
  - {kind: wall, line: [[13.5, 18.4], [14.7, 18.4]]}
  - {kind: window, line: [[14.7, 18.4], [15.9, 18.4]]}
  - {kind: wall, line: [[15.9, 18.4], [17.2, 18.4]]}
  - {kind: door, line: [[17.2, 18.4], [18.8, 18.4]], open: true}
  - {kind: wall, line: [[18.8, 18.4], [20.1, 18.4]]}
  - {kind: window, line: [[20.1, 18.4], [21.3, 18.4]]}
  - {kind: wall, line: [[21.3, 18.4], [22.5, 18.4]]}
  - {kind: wall, line: [[22.5, 18.4], [22.5, 19.9]]}
  - {kind: door, line: [[22.5, 19.9], [22.5, 21.5]], open: true}
  - {kind: wall, line: [[22.5, 21.5], [22.5, 23]]}
  - {kind: wall, line: [[13.5, 23], [22.5, 23]]}
  - {kind: wall, line: [[13.5, 18.4], [13.5, 19.9]]}
  - {kind: door, line: [[13.5, 19.9], [13.5, 21.5]], open: true}
  - {kind: wall, line: [[13.5, 21.5], [13.5, 23]]}
  - {kind: floor, look: earth, rect: [6, 6, 3.6, 3.6]}
  - {kind: wall, look: planks, line: [[6, 6], [9.6, 6]]}
  - {kind: wall, look: planks, line: [[9.6, 6], [9.6, 9.6]]}
  - {kind: wall, look: planks, line: [[6, 9.6], [7, 9.6]]}
  - {kind: wall, look: planks, line: [[8.6, 9.6], [9.6, 9.6]]}
  - {kind: wall, look: planks, line: [[6, 6], [6, 9.6]]}
  - {kind: floor, look: earth, rect: [26.4, 14.4, 3.6, 3.6]}
  - {kind: wall, look: planks, line: [[26.4, 14.4], [27.4, 14.4]]}
  - {kind: wall, look: planks, line: [[29, 14.4], [30, 14.4]]}
  - {kind: wall, look: planks, line: [[30, 14.4], [30, 18]]}
  - {kind: wall, look: planks, line: [[26.4, 18], [30, 18]]}
  - {kind: wall, look: planks, line: [[26.4, 14.4], [26.4, 18]]}

  # Ricks, carts and the trough
  - {kind: wall, look: planks, circle: [12, 14.6, 1]}
  - {kind: wall, look: planks, circle: [24, 9.4, 1]}
  - {kind: low-wall, look: planks, rect: [11.6, 8.6, 1.1, 2.1]}
  - {kind: low-wall, look: planks, rect: [23.3, 13.3, 1.1, 2.1]}

  # Fields
  - {kind: foliage, look: crops, rect: [1, 17, 8.6, 6]}
  - {kind: foliage, look: crops, rect: [26.4, 1, 8.6, 6]}
  - {kind: low-wall, look: fence, line: [[0, 16.2], [8, 16.2]]}
  - {kind: low-wall, look: fence, line: [[28, 7.8], [36, 7.8]]}
  - {kind: water, polygon: [[34.7, 21], [34.1, 21.9], [33, 22.7], [31.6, 22.4], [30.7, 21.6], [30.7, 20.5], [31.6, 19.5], [33, 19.3], [34.3, 20.1]]}
  - {kind: foliage, circle: [3, 3, 2]}
  - {kind: foliage, circle: [10, 2.2, 1.4]}
  - {kind: foliage, circle: [26, 21.8, 1.4]}

lights:
  - {kind: blaze, at: [18, 4.8]}

objectives:
  - {id: strongbox, at: [18, 9.6], carry: true, icon: locked-chest}
  - {id: diary, at: [18, 13.4], carry: true, icon: spell-book}
  - {id: idol, at: [18, 20.6], carry: true, icon: stone-tablet}

sides:
  - name: Threshold
    deploy: {rect: [0.6, 9, 4, 14]}
    victory:
      - {retrieve: [strongbox, diary, idol], count: 2, edge: west}
      - {remove: 4}
    models:
      - {id: ada, profile: investigator, at: [3.6, 13], gear: [revolver]}
      - {id: birch, profile: constable, at: [3.6, 11], gear: [revolver, torch]}
      - {id: gray, profile: veteran, at: [3, 17.6], gear: [rifle]}
      - {id: harrow, profile: villager, at: [1.6, 12], gear: [blunderbuss]}
      - {id: wyn, profile: villager, at: [1.8, 14.4], gear: [spade]}
  - name: Lurkers
    deploy: {rect: [31.4, 1, 4, 14]}
    victory:
      - {retrieve: [strongbox, diary, idol], count: 2, edge: east}
      - {remove: 4}
    models:
      - {id: mordant, profile: hierophant, at: [32.4, 11], gear: [revolver, knife]}
      - {id: nettle, profile: cultist, at: [32.4, 13], gear: [revolver, torch]}
      - {id: pike, profile: cultist, at: [33, 6.4], gear: [rifle]}
      - {id: orm, profile: cultist, at: [34.4, 12], gear: [tommy-gun]}
      - {id: quill, profile: cultist, at: [34.2, 9.6], gear: [rifle]}
      - {id: fang, profile: hound, at: [32.4, 9]}
