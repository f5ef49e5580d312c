name: Dim is safe
briefing: Birch is in the dark, where he may stumble. Walk him into the soft pool of firelight, but keep him out of the crisp disc in its middle.
table: [20, 12]
settings: {round_limit: 99}
terrain:
  - {kind: floor, look: earth, circle: [12, 6, 1.6]}
  - {kind: foliage, circle: [6, 1.8, 1.5]}
  - {kind: wall, rect: [10, 9, 0.9, 0.9]}
  - {kind: low-wall, line: [[17, 3], [17, 9]]}
lights:
  - {kind: campfire, at: [12, 6]}
sides:
  - name: You
    models:
      - {id: birch, profile: agent, at: [3.4, 6.4], gear: [revolver]}
  - name: Lurkers
    models:
      - {id: pike, profile: cultist, at: [18.9, 6], gear: [rifle]}
