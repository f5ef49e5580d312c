name: The Nine Maidens
briefing: >-
  Something dances at the stones, and the Society wants it on film. You cannot know at what hour you will find
  it, so the light is rolled, but round the stones it is always black. Take five photographs, of the same
  creature if you like, and carry the camera off the west edge. The darker it is, the nearer you must go. This
  is Strange Aeons alone: no places, no throwing and no snap shot.
expect: Threshold wins 40-60%
table: [32, 22]
light: roll
rules: [strange-aeons]

terrain:
  # The track, and the shepherd's fold beside it
  - {kind: floor, look: gravel, polygon: [[0, 10], [6, 9.6], [11, 10.6], [16, 10.2], [16, 11.8], [11, 12.2], [6, 11.4], [0, 11.8]]}
  - {kind: floor, look: earth, rect: [7.5, 14.5, 5, 4]}
  - {kind: wall, line: [[9.2, 14.5], [7.5, 14.5], [7.5, 18.5], [12.5, 18.5], [12.5, 16.4]]}
  - {kind: low-wall, line: [[10.8, 14.5], [12.5, 14.5], [12.5, 16.4]]}
  - {kind: low-wall, line: [[7, 0], [7.4, 4], [7, 8.4]]}

  # The tor, which hides the ring from the track
  - {kind: wall, look: rock, polygon: [[10.2, 7.6], [11.4, 6.4], [13.2, 6.8], [13.8, 8.6], [13, 10], [11, 9.8]]}
  - {kind: wall, look: rock, polygon: [[13.2, 12.6], [14.4, 12], [15.4, 13], [15, 14.6], [13.6, 14.4]]}
  - {kind: rough, polygon: [[9.6, 6], [11.4, 4.8], [14, 5.4], [14.8, 7], [13.4, 6.6], [11.2, 6.2], [10, 7.4]]}

  # The ring
  - {kind: zone, light: utter-blackness, circle: [23, 11, 8.5]}
  - {kind: floor, look: earth, circle: [23, 11, 3.6]}
  - {kind: wall, look: rock, circle: [28, 11, 0.6]}
  - {kind: wall, look: rock, circle: [26.8, 14.2, 0.7]}
  - {kind: wall, look: rock, circle: [23.9, 15.9, 0.6]}
  - {kind: wall, look: rock, circle: [20.5, 15.3, 0.8]}
  - {kind: wall, look: rock, circle: [18.3, 12.7, 0.7]}
  - {kind: wall, look: rock, circle: [18.3, 9.3, 0.8]}
  - {kind: wall, look: rock, circle: [20.5, 6.7, 0.6]}
  - {kind: wall, look: rock, circle: [23.9, 6.1, 0.7]}
  - {kind: wall, look: rock, circle: [26.8, 7.8, 0.6]}
  - {kind: low-wall, look: tomb, rect: [22.4, 10, 1.2, 2]}

  # Gorse and a dew pond
  - {kind: foliage, circle: [3, 3.4, 1.8]}
  - {kind: foliage, circle: [17, 2.6, 1.7]}
  - {kind: foliage, circle: [16.6, 18.8, 1.9]}
  - {kind: foliage, circle: [29.4, 19, 1.6]}
  - {kind: water, polygon: [[1.6, 17], [3.2, 16], [5, 16.6], [5.4, 18.4], [4, 19.8], [2, 19.2]]}

sides:
  - name: Threshold
    victory:
      - {photograph: 5, edge: west}
    models:
      - {id: kit, profile: investigator, at: [3.6, 10.8], gear: [camera, revolver, vest]}
      - {id: birch, profile: constable, at: [5, 9.2], gear: [tommy-gun, sunstick]}
      - {id: gray, profile: veteran, at: [5, 12.4], gear: [rifle]}
  - name: Lurkers
    victory:
      - {remove: 2}
    models:
      - {id: mordant, profile: hierophant, at: [24.6, 11], gear: [rifle]}
      - {id: nettle, profile: cultist, at: [21, 9], gear: [rifle]}
      - {id: fang, profile: hound, at: [21, 13]}
