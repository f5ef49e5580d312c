name: Under the Lamp
briefing: >-
  The signal on the old tower is calling something down from the hills, and it must be out by the end of round 9.
  It lights the whole moor but for the ground at the tower's own foot, and behind the knolls. Cross the bright belt,
  take the ladder, and douse it.
expect: Threshold wins 40-60%
table: [34, 24]
light: total-darkness

gear:
  signal-fire: {traits: [flame, fixed], icon: campfire, light: {bright: 14, dim: 19, colour: [255, 190, 110]}}

terrain:
  # The tower, and the keepers' ruined steading
  - {kind: floor, look: gravel, polygon: [[0, 11], [9, 11.4], [17, 13.4], [23, 12], [23, 13.6], [17, 15], [9, 13], [0, 12.6]]}
  - {kind: roof, look: flagstones, height: 2.5, circle: [25, 12, 1.9]}
  - {kind: ladder, line: [[22.4, 12], [23.3, 12]]}
  - {kind: wall, height: 1, line: [[21, 6.4], [26, 5.6], [29.6, 7]]}
  - {kind: wall, height: 1, line: [[22, 18], [27, 18.6]]}
  - {kind: wall, look: rock, polygon: [[30, 15], [31.6, 14.4], [32.6, 15.8], [31.4, 17.2], [30.2, 16.6]]}

  # The knolls and the wood, which throw long shadows
  - {kind: hill, name: the north knoll, height: 2, polygon: [[12, 5], [13.4, 3.2], [15.8, 3.4], [16.8, 5.8], [15.8, 8.6], [13.6, 9], [12.2, 7.4]]}
  - {kind: hill, name: the south knoll, height: 1, polygon: [[5, 18], [6.6, 15.6], [10, 15.2], [12, 17.4], [11.2, 20.6], [7.4, 21.2]]}
  - {kind: hill, height: 2, circle: [9, 18, 1.6]}
  - {kind: wood, polygon: [[14, 17.4], [16.4, 16], [19, 17], [19.6, 20], [17.4, 22.4], [14.4, 21.4]]}
  - {kind: wood, polygon: [[2.6, 3], [5, 1.6], [7.6, 2.6], [7.8, 5.4], [5.4, 7], [3, 6]]}
  - {kind: low-wall, line: [[13, 10.4], [13.4, 12]]}

lights:
  - {id: signal, name: the signal, kind: signal-fire, at: [24.3, 12.9]}

sides:
  - name: Threshold
    deploy: {rect: [0.6, 7.6, 4, 8]}
    victory:
      - {douse: signal}
    models:
      - {id: ada, profile: investigator, at: [3.6, 12], gear: [revolver, lantern]}
      - {id: birch, profile: constable, at: [3.6, 10], gear: [revolver, club]}
      - {id: cole, profile: agent, at: [3.6, 14], gear: [revolver, torch, vest]}
      - {id: gray, profile: veteran, at: [1.6, 11], gear: [rifle]}
      - {id: dunn, profile: agent, at: [1.6, 13], gear: [shotgun]}
  - name: Lurkers
    victory:
      - {survive: 9}
    models:
      - {id: keeper, profile: cultist, at: [25.7, 11.6], gear: [rifle]}
      - {id: skerry, profile: hierophant, at: [27.6, 9], gear: [revolver, knife, lantern]}
      - {id: pike, profile: cultist, at: [23.6, 7.6], gear: [crossbow]}
      - {id: orm, profile: cultist, at: [24, 16.8], gear: [revolver, knife]}
