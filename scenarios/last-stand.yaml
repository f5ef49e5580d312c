name: Two Sunsticks
briefing: >-
  No moon, no fire, and eight rounds until dawn. You have the old hill fort and two sunsticks, each good
  for three rounds. Crack them too soon and you will meet the last wave blind; too late, and you will
  not meet it at all.
expect: Threshold wins 40-60%
table: [30, 24]
light: total-darkness
light_changes: {7: utter-blackness, 8: dusk}

terrain:
  # The hill fort
  - {kind: floor, look: earth, circle: [15, 12, 5.4]}
  - {kind: zone, raised: true, circle: [15, 12, 5.9]}
  - {kind: floor, look: flagstones, rect: [13.4, 10.4, 3.2, 3.2]}
  - {kind: low-wall, line: [[19.6, 13.9], [18.5, 15.5], [16.9, 16.6]]}
  - {kind: low-wall, line: [[13.1, 16.6], [11.5, 15.5], [10.4, 13.9]]}
  - {kind: low-wall, line: [[10.4, 10.1], [11.5, 8.5], [13.1, 7.4]]}
  - {kind: low-wall, line: [[16.9, 7.4], [18.5, 8.5], [19.6, 10.1]]}
  - {kind: wall, rect: [14.5, 11.5, 1, 1]}

  # Standing stones
  - {kind: wall, look: rock, polygon: [[6.7, 6.4], [6.5, 7], [5.8, 7.1], [5.4, 6.7], [5.2, 6.1], [5.8, 5.7], [6.5, 5.8]]}
  - {kind: wall, look: rock, polygon: [[24.8, 6], [24.5, 6.7], [23.8, 6.8], [23.4, 6.3], [23.4, 5.7], [23.8, 5.2], [24.5, 5.3]]}
  - {kind: wall, look: rock, polygon: [[6.5, 17.6], [6.1, 18.2], [5.4, 18.4], [4.9, 18], [5, 17.3], [5.4, 16.8], [6.1, 16.9]]}
  - {kind: wall, look: rock, polygon: [[25.1, 18], [24.9, 18.6], [24.2, 18.8], [23.8, 18.3], [23.8, 17.7], [24.2, 17.2], [24.9, 17.4]]}
  - {kind: wall, look: rock, polygon: [[15.7, 2.6], [15.4, 3], [14.9, 3.3], [14.4, 2.9], [14.4, 2.3], [14.8, 2], [15.4, 2]]}
  - {kind: wall, look: rock, polygon: [[16.2, 21.6], [15.8, 22.1], [15.3, 22.2], [14.9, 21.9], [14.7, 21.3], [15.3, 21], [15.8, 21]]}

  # The moor
  - {kind: foliage, circle: [2.4, 11.6, 1.9]}
  - {kind: foliage, circle: [27.6, 12.6, 1.8]}
  - {kind: foliage, circle: [9.4, 2, 1.6]}
  - {kind: foliage, circle: [20.6, 22, 1.6]}
  - {kind: foliage, circle: [9, 22, 1.3]}
  - {kind: water, polygon: [[23.9, 2], [23.7, 2.7], [22.4, 3], [20.9, 2.9], [20.3, 2.3], [20.1, 1.7], [21.1, 0.9], [22.3, 0.7], [23.7, 1.2]]}
  - {kind: rough, polygon: [[9.2, 12], [9, 13.3], [8.2, 14], [7.4, 13.7], [6.9, 12.6], [6.8, 11.4], [7.5, 10.5], [8.2, 10.3], [8.8, 10.7]]}
  - {kind: moss, polygon: [[23.8, 12], [23.3, 13.4], [22.6, 14.5], [21.9, 14.3], [21.4, 12.7], [21.1, 11.1], [21.8, 10], [22.6, 9.6], [23.3, 10.4]]}

sides:
  - name: Threshold
    deploy: {circle: [15, 12, 4]}
    victory:
      - {survive: 8}
    models:
      - {id: major, profile: investigator, at: [15, 13.8], gear: [revolver, sabre, {kind: sunstick, burns: 3}]}
      - {id: gray, profile: veteran, at: [12.6, 11], gear: [rifle]}
      - {id: hale, profile: veteran, at: [17.4, 11], gear: [tommy-gun]}
      - {id: dunn, profile: agent, at: [15, 9.4], gear: [blunderbuss]}
      - {id: esme, profile: agent, at: [17, 14], gear: [revolver, {kind: sunstick, burns: 3}]}
  - name: Lurkers
    victory:
      - {remove: 3}
    models:
      - {id: fang, profile: hound, at: [1, 2]}
      - {id: gnaw, profile: ghoul, at: [3, 1]}
      - {id: barrow, profile: revenant, at: [5, 3]}
      - {id: marrow, profile: ghoul, at: [28, 22], arrives: 3}
      - {id: snap, profile: hound, at: [26, 23], arrives: 3}
      - {id: wight, profile: ghoul, at: [2, 21], arrives: 4}
      - {id: thing, name: The Thing, profile: horror, at: [27, 7], base: 40, arrives: 5}
