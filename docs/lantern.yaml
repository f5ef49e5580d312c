name: One Lantern
briefing: The table and the bands are the same from either side, but only one band has a lantern.
table: [30, 20]
terrain:
  - {kind: wall, line: [[10, 3], [10, 7], [12, 7]]}
  - {kind: wall, line: [[20, 17], [20, 13], [18, 13]]}
  - {kind: low-wall, line: [[11, 11], [11, 14]]}
  - {kind: low-wall, line: [[19, 9], [19, 6]]}
  - {kind: foliage, circle: [15, 4, 1.5]}
  - {kind: foliage, circle: [15, 16, 1.5]}
objectives:
  - {id: well, at: [15, 10]}
sides:
  - name: Lantern
    victory: [{hold: well, rounds: 4}]
    models:
      - {id: bearer, profile: investigator, at: [3, 10], gear: [revolver, lantern]}
      - {id: left, profile: agent, at: [2, 8], gear: [revolver]}
      - {id: right, profile: agent, at: [2, 12], gear: [rifle]}
  - name: Dark
    victory: [{hold: well, rounds: 4}]
    models:
      - {id: twin, profile: investigator, at: [27, 10], gear: [revolver]}
      - {id: left-twin, profile: agent, at: [28, 12], gear: [revolver]}
      - {id: right-twin, profile: agent, at: [28, 8], gear: [rifle]}
