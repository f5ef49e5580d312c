name: The Wreckers
briefing: >-
  A ship is making for the sound, and the wreckers have put out the beacons. Light two of the three before it
  strikes, at the end of round 10. You will have to carry fire across open turf as the moon sets, and every
  beacon that you light shows you to the next gun.
expect: Threshold wins 40-60%
table: [34, 24]
light: moonlit
light_changes: {2: utter-blackness, 3: total-darkness}

terrain:
  # The sea and the cliffs
  - {kind: water, polygon: [[8, 0], [34, 0], [34, 24], [27, 24], [31, 18], [31.1, 16], [32, 13.7], [31.5, 12.3], [32, 10], [30.6, 8.8], [29.8, 6.8], [29.2, 5.5], [28, 3.4], [25.3, 3.4], [23.2, 2.9], [20.8, 2.6], [19, 2], [16.7, 1.8], [14.5, 2], [12.8, 2.8], [11, 2.4]]}
  - {kind: rough, polygon: [[30.6, 15], [30.4, 16.4], [29.6, 17.8], [28.7, 17.3], [28.2, 15.7], [28.2, 14.1], [28.8, 12.6], [29.6, 12.8], [30.2, 13.4]]}
  - {kind: rough, polygon: [[17.3, 4], [16.7, 4.7], [15.4, 5], [14, 4.7], [13, 4.3], [12.8, 3.7], [13.8, 3.2], [15.4, 3], [17, 3.4]]}
  - {kind: floor, look: gravel, polygon: [[7.1, 14.6], [7.4, 14.4], [13.3, 9], [19.9, 8], [26.2, 10.2], [26.6, 9], [20.2, 6.8], [19.9, 6.8], [12.9, 7.8], [12.6, 8], [6.7, 13.4], [-0.1, 14.4], [0.1, 15.6]]}
  - {kind: floor, look: gravel, polygon: [[13.8, 17.6], [13.9, 17.6], [21.9, 19.6], [22.1, 18.4], [14.2, 16.4], [7.2, 13.4], [6.8, 14.6]]}

  # The beacon platforms
  - {kind: floor, look: flagstones, circle: [12.6, 7, 1.6]}
  - {kind: zone, raised: true, circle: [12.6, 7, 1.9]}
  - {kind: floor, look: flagstones, circle: [27, 9.6, 1.6]}
  - {kind: zone, raised: true, circle: [27, 9.6, 1.9]}
  - {kind: floor, look: flagstones, circle: [22.6, 19, 1.6]}
  - {kind: zone, raised: true, circle: [22.6, 19, 1.9]}

  # The ruined chapel and the field walls
  - {kind: floor, look: flagstones, rect: [16, 10.6, 5, 3.8]}
  - {kind: wall, line: [[16, 10.6], [18, 10.6]]}
  - {kind: low-wall, line: [[18, 10.6], [21, 10.6]]}
  - {kind: wall, line: [[21, 12.8], [21, 14.4]]}
  - {kind: wall, line: [[16, 14.4], [17, 14.4]]}
  - {kind: wall, line: [[18.6, 14.4], [21, 14.4]]}
  - {kind: wall, line: [[16, 10.6], [16, 11.8]]}
  - {kind: window, line: [[16, 11.8], [16, 13]]}
  - {kind: wall, line: [[16, 13], [16, 14.4]]}
  - {kind: low-wall, line: [[5, 5], [6, 10.6]]}
  - {kind: low-wall, line: [[8, 18], [9, 23]]}
  - {kind: low-wall, line: [[24, 12.6], [26, 16]]}
  - {kind: low-wall, line: [[21, 4.2], [22.6, 6]]}
  - {kind: wall, look: rock, polygon: [[11.8, 12.8], [11.5, 13.4], [10.8, 13.7], [10.2, 13.2], [10.2, 12.5], [10.8, 11.9], [11.5, 12.2]]}
  - {kind: wall, look: rock, polygon: [[17.9, 20.6], [17.6, 21.3], [16.8, 21.4], [16.1, 21], [16.2, 20.2], [16.8, 19.7], [17.7, 19.9]]}
  - {kind: wall, look: rock, polygon: [[25.8, 6], [25.4, 6.5], [24.8, 6.7], [24.4, 6.2], [24.4, 5.7], [24.9, 5.4], [25.4, 5.5]]}
  - {kind: foliage, circle: [2.6, 2.6, 1.9]}
  - {kind: foliage, circle: [3, 21, 1.8]}
  - {kind: foliage, circle: [13, 21.6, 1.3]}

lights:
  - {id: north-beacon, kind: campfire, at: [12.6, 7], lit: false}
  - {id: point-beacon, kind: campfire, at: [27, 9.6], lit: false}
  - {id: south-beacon, kind: campfire, at: [22.6, 19], lit: false}

sides:
  - name: Threshold
    deploy: {rect: [0.6, 9, 4, 10]}
    victory:
      - {light: [north-beacon, point-beacon, south-beacon], count: 2}
    models:
      - {id: ada, profile: investigator, at: [3.6, 14], gear: [revolver, lantern]}
      - {id: birch, profile: constable, at: [3.6, 12], gear: [revolver, torch]}
      - {id: cole, profile: agent, at: [3.6, 16], gear: [revolver, torch, flint-and-steel]}
      - {id: gray, profile: veteran, at: [1.6, 13], gear: [rifle]}
      - {id: dunn, profile: agent, at: [1.6, 15], gear: [shotgun]}
  - name: Lurkers
    deploy: {rect: [22, 8, 6, 9]}
    victory:
      - {remove: 4}
      - {survive: 10}
    models:
      - {id: skerry, profile: hierophant, at: [26.6, 13], gear: [revolver, knife, vest]}
      - {id: pike, profile: cultist, at: [25, 9], gear: [rifle]}
      - {id: quill, profile: cultist, at: [27, 16], gear: [crossbow]}
      - {id: orm, profile: cultist, at: [23, 11], gear: [revolver, knife]}
