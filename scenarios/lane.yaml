name: A Light in the Lane
briefing: >-
  A short one to learn on. The doctor dropped her bag by the well. Fetch it and carry it off the west
  edge. The moon goes in after the first round, and then whoever hurries in the dark may stumble. Right
  beside your lantern you shoot straight, but are a plain target; a few steps from it you are safer.
expect: Threshold wins 40-60%
table: [24, 16]
light: moonlit
light_changes: {2: utter-blackness}

terrain:
  # The lane and the well
  - {kind: floor, look: gravel, polygon: [[6, 9], [11.9, 9.4], [12.2, 9.4], [18, 8.4], [23.9, 8.8], [24.1, 6.8], [18.1, 6.4], [17.8, 6.4], [12, 7.4], [6.1, 7], [5.9, 7], [-0.1, 7.5], [0.1, 9.5]]}
  - {kind: floor, look: flagstones, circle: [14, 8, 2.1]}
  - {kind: pit, circle: [14, 7, 0.5]}

  # Two cottages
  - {kind: floor, look: planks, rect: [6.5, 1, 5.5, 4]}
  - {kind: zone, light: utter-blackness, rect: [6.5, 1, 5.5, 4]}
  - {kind: wall, line: [[6.5, 1], [12, 1]]}
  - {kind: wall, line: [[12, 1], [12, 2.4]]}
  - {kind: window, line: [[12, 2.4], [12, 3.6]]}
  - {kind: wall, line: [[12, 3.6], [12, 5]]}
  - {kind: wall, line: [[6.5, 5], [7.3, 5]]}
  - {kind: window, line: [[7.3, 5], [8.5, 5]]}
  - {kind: wall, line: [[8.5, 5], [9.5, 5]]}
  - {kind: door, line: [[9.5, 5], [11.1, 5]], open: true}
  - {kind: wall, line: [[11.1, 5], [12, 5]]}
  - {kind: wall, line: [[6.5, 1], [6.5, 5]]}
  - {kind: floor, look: planks, rect: [14, 11.4, 6, 3.8]}
  - {kind: zone, light: utter-blackness, rect: [14, 11.4, 6, 3.8]}
  - {kind: wall, line: [[14, 11.4], [15, 11.4]]}
  - {kind: door, line: [[15, 11.4], [16.6, 11.4]]}
  - {kind: wall, line: [[16.6, 11.4], [17.8, 11.4]]}
  - {kind: window, line: [[17.8, 11.4], [19, 11.4]]}
  - {kind: wall, line: [[19, 11.4], [20, 11.4]]}
  - {kind: wall, line: [[20, 11.4], [20, 15.2]]}
  - {kind: wall, line: [[14, 15.2], [20, 15.2]]}
  - {kind: wall, line: [[14, 11.4], [14, 12.6]]}
  - {kind: window, line: [[14, 12.6], [14, 13.8]]}
  - {kind: wall, line: [[14, 13.8], [14, 15.2]]}

  # Gardens
  - {kind: low-wall, line: [[2, 10.4], [7, 10.2]]}
  - {kind: low-wall, line: [[9, 10.4], [12, 10.6], [12, 14]]}
  - {kind: low-wall, look: fence, line: [[14, 4.8], [19, 4.8], [22, 5.4]]}
  - {kind: foliage, look: crops, rect: [3, 11.4, 7.6, 3.2]}
  - {kind: water, polygon: [[18.7, 2.2], [18.4, 2.9], [17.3, 3.4], [15.9, 3.4], [15.1, 2.6], [15.2, 1.8], [16.1, 1.3], [17.3, 0.8], [18.6, 1.3]]}
  - {kind: foliage, circle: [3, 3.4, 1.8]}
  - {kind: foliage, circle: [21.6, 2.2, 1.5]}
  - {kind: foliage, circle: [22, 11, 1.3]}

lights:
  - {kind: candle, at: [8, 2]}

objectives:
  - {id: bag, name: the doctor's bag, at: [14, 8.6], carry: true, icon: swap-bag}

sides:
  - name: Threshold
    victory:
      - {retrieve: bag, edge: west}
    models:
      - {id: ada, profile: investigator, at: [2.4, 8.2], gear: [revolver, lantern, vest]}
      - {id: birch, profile: constable, at: [1.2, 6.6], gear: [revolver, club]}
      - {id: cole, profile: veteran, at: [1, 15], gear: [rifle]}
  - name: Lurkers
    victory:
      - {remove: 3}
    models:
      - {id: nettle, profile: hierophant, at: [22.6, 8.8], gear: [revolver, knife, vest]}
      - {id: orm, profile: cultist, at: [19.6, 3.8], gear: [tommy-gun]}
      - {id: grub, profile: ghoul, at: [22, 11]}
