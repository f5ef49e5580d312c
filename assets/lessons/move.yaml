name: A step in the dark
briefing: Click Ada, then click the ground to move her. She has two actions a turn. Bring her to the green flag.
table: [20, 12]
settings: {round_limit: 99}
terrain:
  - {kind: floor, look: gravel, polygon: [[0, 5], [8, 5.4], [20, 4.6], [20, 6.8], [8, 7.6], [0, 7.2]]}
  - {kind: wall, line: [[8, 2], [8, 4.6], [11, 4.6]]}
  - {kind: wall, rect: [8.6, 8, 0.9, 0.9]}
  - {kind: floor, look: flagstones, circle: [13, 6, 1.8]}
  - {kind: pit, circle: [13.6, 5.2, 0.5]}
  - {kind: foliage, circle: [4, 10, 1.5]}
  - {kind: wall, rect: [16.5, 0.6, 0.4, 3]}
objectives:
  - {id: flag, at: [12.8, 6.6]}
sides:
  - name: You
    models:
      - {id: ada, profile: agent, at: [4, 6.2], gear: [revolver, lantern]}
  - name: Lurkers
    models:
      - {id: nettle, profile: cultist, at: [18, 1.6]}
