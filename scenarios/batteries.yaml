name: Failing Batteries
briefing: >-
  The car is on the road to the east, two marksmen wait in the trees, and the hounds are behind you. Your
  flashlights are off. Switch one on and you can run without stumbling, until it dies, as each does one turn in
  six. Left off, it lasts, and nobody can see you. Get three out alive.
expect: Threshold wins 40-60%
table: [36, 22]
ground: snow
light: total-darkness

terrain:
  # The track and the road
  - {kind: floor, look: earth, polygon: [[7.9, 11.3], [14.8, 13.3], [15.2, 13.3], [24.1, 10.9], [33.9, 11.9], [34.1, 10.1], [24.1, 9.1], [23.8, 9.1], [15, 11.5], [8.2, 9.5], [7.9, 9.5], [-0.1, 10.1], [0.1, 11.9]]}
  - {kind: floor, look: gravel, rect: [33.4, 0, 2.6, 22]}
  - {kind: wall, look: planks, rect: [34, 3, 1.5, 3]}

  # The stream, with one bridge
  - {kind: water, polygon: [[20, 0], [19.7, 2.6], [19, 5], [19.5, 7.6], [19.6, 9.8], [21.2, 9.4], [20.9, 7.3], [20.6, 5], [21.2, 2.5], [21.6, 0]]}
  - {kind: floor, look: planks, polygon: [[19, 9.8], [21.8, 9.2], [22.4, 11.8], [19.6, 12.4]]}
  - {kind: water, polygon: [[20.2, 12.3], [20.6, 14.7], [21.4, 17], [21.1, 19.4], [20.4, 22], [22, 22], [22.6, 19.7], [23, 17], [22.4, 14.3], [21.8, 11.9]]}

  # The woodcutter's hut
  - {kind: floor, look: planks, rect: [12, 3, 4.6, 3.8]}
  - {kind: zone, light: total-darkness, rect: [12, 3, 4.6, 3.8]}
  - {kind: wall, look: planks, line: [[12, 3], [16.6, 3]]}
  - {kind: wall, look: planks, line: [[16.6, 3], [16.6, 4.2]]}
  - {kind: window, line: [[16.6, 4.2], [16.6, 5.4]]}
  - {kind: wall, look: planks, line: [[16.6, 5.4], [16.6, 6.8]]}
  - {kind: wall, look: planks, line: [[12, 6.8], [13.4, 6.8]]}
  - {kind: door, line: [[13.4, 6.8], [15, 6.8]], open: true}
  - {kind: wall, look: planks, line: [[15, 6.8], [16.6, 6.8]]}
  - {kind: wall, look: planks, line: [[12, 3], [12, 6.8]]}
  - {kind: low-wall, look: planks, rect: [11, 15.4, 2.4, 0.9]}

  # The wood
  - {kind: foliage, circle: [3, 4, 2]}
  - {kind: foliage, circle: [7.4, 5.6, 1.6]}
  - {kind: foliage, circle: [3.6, 17.6, 2.1]}
  - {kind: foliage, circle: [8, 16, 1.5]}
  - {kind: foliage, circle: [15.6, 18, 2]}
  - {kind: foliage, circle: [17, 8, 1.1]}
  - {kind: foliage, circle: [25.6, 5, 2.1]}
  - {kind: foliage, circle: [26.6, 16, 1.8]}
  - {kind: foliage, circle: [30, 19, 1.7]}
  - {kind: foliage, circle: [30, 6.6, 1.4]}
  - {kind: foliage, circle: [9, 1.6, 1.4]}
  - {kind: foliage, circle: [10.4, 20.4, 1.4]}
  - {kind: wall, look: rock, polygon: [[25.3, 13], [25.1, 13.5], [24.5, 13.7], [24, 13.3], [23.9, 12.7], [24.4, 12.3], [25, 12.4]]}
  - {kind: wall, look: rock, polygon: [[29.9, 2.4], [29.6, 3], [28.8, 3.3], [28.2, 2.8], [28.2, 2.1], [28.8, 1.7], [29.6, 1.6]]}
  - {kind: low-wall, look: fence, line: [[32.4, 0], [32.4, 9.4]]}
  - {kind: low-wall, look: fence, line: [[32.4, 12.6], [32.4, 22]]}

sides:
  - name: Threshold
    victory:
      - {escape: 3, edge: east}
    models:
      - {id: ada, profile: investigator, at: [12.6, 11], gear: [revolver, vest, {kind: flashlight, lit: false}]}
      - {id: birch, profile: agent, at: [14.2, 9.6], gear: [revolver, vest, {kind: flashlight, lit: false}]}
      - {id: cole, profile: agent, at: [14.4, 12.4], gear: [revolver, {kind: flashlight, lit: false}]}
      - {id: esme, profile: agent, at: [11, 9.4], gear: [revolver, {kind: flashlight, lit: false}]}
      - {id: ivy, profile: scholar, at: [11, 12.6], gear: [derringer, {kind: flashlight, lit: false}]}
  - name: Lurkers
    victory:
      - {remove: 3}
    models:
      - {id: keeper, profile: hierophant, at: [25.6, 5], gear: [rifle]}
      - {id: pike, profile: cultist, at: [26.6, 15.6], gear: [crossbow]}
      - {id: fang, profile: hound, at: [1, 10], arrives: 3}
      - {id: snap, profile: hound, at: [1, 12], arrives: 5}
