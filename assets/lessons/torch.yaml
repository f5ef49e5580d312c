name: A thrown torch
briefing: Gray cannot shoot what he cannot see. Click Ada, choose Throw, and click on Quill to land her torch there. Then let Gray fire.
table: [22, 12]
light: total-darkness
ground: rock
settings: {round_limit: 99}
terrain:
  - {kind: pit, polygon: [[8.4, 0], [12.6, 0], [13, 4], [12.4, 8], [13, 12], [8.8, 12], [8.4, 8], [8.8, 4]]}
  - {kind: wall, circle: [17, 2.4, 0.7]}
  - {kind: wall, circle: [3, 10.4, 0.6]}
lights:
  - {kind: campfire, at: [1.6, 3.6]}
sides:
  - name: You
    models:
      - {id: ada, profile: investigator, at: [7.6, 5.4], gear: [torch]}
      - {id: gray, profile: veteran, at: [4, 7], gear: [rifle]}
  - name: Lurkers
    models:
      - {id: quill, profile: hierophant, at: [15.1, 5.6]}
