name: The Powder Store
briefing: >-
  Four sentries with lanterns walk their rounds while the garrison sleeps. Set a charge at the store, which takes
  two actions, and leave by the west edge. The alarm goes up if a sentry notices a raider, hears a gun or finds a
  body; a knife from the dark is silent. After the alarm you have four rounds left.
expect: Raiders wins 40-60%
table: [36, 24]
light: utter-blackness
ground: earth
settings: {round_limit: 14, activation: whole-side}

terrain:
  # The marsh that the raiders come through
  - {kind: floor, look: grass, polygon: [[0, 0], [11, 0], [12, 6], [10.5, 12], [12, 18], [11, 24], [0, 24]]}
  - {kind: water, polygon: [[0, 20.4], [3, 19.8], [6.4, 21], [8, 24], [0, 24]]}
  - {kind: foliage, circle: [4.6, 3.4, 2.1]}
  - {kind: foliage, circle: [8.6, 8, 1.3]}
  - {kind: foliage, circle: [8.4, 17.4, 1.5]}
  - {kind: floor, look: gravel, polygon: [[0, 11.2], [13, 10.8], [26, 11], [26, 13], [13, 13.2], [0, 12.8]]}

  # The stockade, with its gate and two breaches
  - {kind: wall, look: planks, line: [[13, 10.4], [13, 5.6]]}
  - {kind: wall, look: planks, line: [[13, 3], [13, 1], [35, 1], [35, 23], [13, 23], [13, 21]]}
  - {kind: wall, look: planks, line: [[13, 18.4], [13, 13.6]]}
  - {kind: rough, circle: [12.8, 4.3, 0.8]}
  - {kind: rough, circle: [12.8, 19.7, 0.8]}

  # The store
  - {kind: floor, look: flagstones, rect: [21, 2.6, 5, 4]}
  - {kind: wall, line: [[21, 3.8], [21, 2.6], [26, 2.6], [26, 6.6], [24.4, 6.6]]}
  - {kind: door, id: store-door, name: the store door, line: [[22.6, 6.6], [24.4, 6.6]], open: true}
  - {kind: wall, line: [[22.6, 6.6], [21, 6.6], [21, 5.4]]}
  - {kind: door, id: hatch, line: [[21, 3.8], [21, 5.4]]}

  # The barracks
  - {kind: floor, look: planks, rect: [27.4, 9, 6.4, 8]}
  - {kind: zone, id: barracks, rect: [27.4, 9, 6.4, 8]}
  - {kind: wall, line: [[27.4, 11], [27.4, 9], [33.8, 9], [33.8, 17], [27.4, 17], [27.4, 15.6]]}
  - {kind: window, line: [[27.4, 14.2], [27.4, 15.6]]}
  - {kind: wall, line: [[27.4, 13], [27.4, 14.2]]}
  - {kind: door, line: [[27.4, 11], [27.4, 13]], open: true}

  # The wagon shed, and stacked stores
  - {kind: floor, look: planks, rect: [19, 17.4, 5, 3]}
  - {kind: wall, look: planks, line: [[19, 17.4], [19, 20.4], [24, 20.4], [24, 17.4]]}
  - {kind: wall, look: planks, rect: [15.4, 6.6, 3.6, 1.2]}
  - {kind: low-wall, look: planks, line: [[16, 15.4], [18.4, 15.4]]}
  - {kind: low-wall, look: planks, line: [[28.6, 4], [28.6, 6.8], [31.4, 6.8]]}

lights:
  - {kind: campfire, name: the watch fire, at: [23.4, 14.4]}

objectives:
  - {id: store, at: [23.2, 3.6], work: 2, icon: locked-chest}

events:
  - when: the alarm is raised
    story: A bugle sounds, and boots hit the barrack floor.
    then: the game ends in 4 rounds
  - when: store is complete
    story: The fuse is lit. Now get out.

sides:
  - name: Raiders
    budget: 17
    briefing: The hatch in the store's west wall is not locked. You need a light to set the charge by, and a candle is enough.
    points:
      - {complete: store, worth: 3}
      - {complete: store, then: {escape: each, edge: west}, worth: 1}
      - {if: there is no alarm, complete: store, worth: 2}
    models:
      - {id: ada, profile: investigator, at: [6, 6.4], gear: [candle, revolver, knife]}
      - {id: birch, profile: constable, at: [4.4, 7.6], gear: [candle, revolver, knife]}
      - {id: gray, profile: veteran, at: [4.6, 5.6], gear: [crossbow, knife]}
      - {id: dunn, profile: agent, at: [3.6, 9.6], gear: [candle, revolver, knife]}
  - name: Garrison
    briefing: You can do nothing until the alarm. You start with 3 points, so let as few raiders get home as you can.
    points:
      - {worth: 3}
    models:
      - {id: pike, profile: cultist, at: [14.6, 12], gear: [lantern, club], patrol: [[14.6, 12], [14.6, 21.6]]}
      - {id: quill, profile: cultist, at: [19.4, 9.4], gear: [lantern, revolver], patrol: [[19.4, 9.4], [25.4, 10.6], [19.4, 12.6]]}
      - {id: orm, profile: cultist, at: [26, 21.6], gear: [lantern, club], patrol: [[26, 21.6], [26, 15], [17, 16.6], [17, 21.6]]}
      - {id: skerry, profile: cultist, at: [33, 3], gear: [lantern, revolver], patrol: [[33, 3], [33, 7.8], [27.2, 7.8], [27.2, 2.2]]}
      - {id: sergeant, profile: hierophant, at: [29.2, 10.4], gear: [revolver], conditions: [asleep]}
      - {id: moss, profile: cultist, at: [32.4, 11], gear: [rifle], conditions: [asleep]}
      - {id: tansy, profile: cultist, at: [32.4, 14.8], gear: [shotgun], conditions: [asleep]}
