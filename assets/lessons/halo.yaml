name: Bright is deadly
briefing: Birch cannot make out Pike, far off in the dark. Walk him into the crisp disc round Ada's lantern, which is its halo.
table: [20, 12]
light: utter-blackness
settings: {round_limit: 99}
terrain:
  - {kind: foliage, circle: [6, 1.8, 1.5]}
  - {kind: wall, rect: [10, 9, 0.9, 0.9]}
  - {kind: low-wall, line: [[17, 3], [17, 9]]}
sides:
  - name: You
    models:
      - {id: birch, profile: agent, at: [2.4, 6.4], gear: [rifle]}
      - {id: ada, profile: agent, at: [7.4, 4.6], gear: [lantern]}
  - name: Lurkers
    models:
      - {id: pike, profile: cultist, at: [18.9, 6], gear: [rifle]}
