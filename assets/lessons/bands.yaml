name: The bands
briefing: Moonlight fades in bands, 6 inches each. Orm is past the last, and hidden. Bring Cole nearer, then click Orm to shoot.
table: [26, 14]
settings: {round_limit: 99}
terrain:
  - {kind: wall, line: [[9, 1.5], [9, 4], [11, 4]]}
  - {kind: wall, rect: [13, 10.5, 0.9, 0.9]}
  - {kind: foliage, circle: [20, 12, 1.5]}
sides:
  - name: You
    models:
      - {id: cole, profile: veteran, at: [2, 7], gear: [rifle]}
  - name: Lurkers
    models:
      - {id: orm, profile: revenant, at: [23, 7]}
