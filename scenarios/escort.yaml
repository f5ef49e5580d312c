name: Bring Her Home
briefing: >-
  Lacey is locked in the tannery's strongroom. The gaoler has the key, or the door can be forced, noisily. She will
  not stir until one of you reaches her, and then she follows him. Get her off the west edge. A rifleman lies on
  the drying shed's roof. The kidnappers want her alive, but the hounds do not: they go for the nearest light, attack
  anyone, and keep coming back.
expect: Rescuers wins 40-60%
table: [32, 22]
light: utter-blackness
ground: earth
settings: {round_limit: 14}

terrain:
  # The lane and the river
  - {kind: floor, look: grass, polygon: [[0, 0], [10, 0], [9, 8], [10, 14], [9, 22], [0, 22]]}
  - {kind: floor, look: gravel, polygon: [[0, 10], [18, 9.8], [18, 12.2], [0, 12]]}
  - {kind: water, polygon: [[11, 22], [14, 20], [22, 19.4], [32, 20], [32, 22]]}
  - {kind: foliage, circle: [4, 4, 2.2]}
  - {kind: foliage, circle: [6.4, 17.4, 1.8]}
  - {kind: foliage, look: hedge, rect: [8.6, 3, 0.9, 5.4]}
  - {kind: wall, look: planks, name: the cart, rect: [7.4, 8.8, 1.6, 3.4]}
  - {kind: low-wall, line: [[10.6, 13.4], [10.6, 17.6]]}

  # The yard, with its vats and drying shed
  - {kind: zone, id: yard, rect: [11, 2, 7, 16]}
  - {kind: pit, circle: [14, 15.4, 1]}
  - {kind: pit, circle: [16.6, 16.6, 1]}
  - {kind: roof, name: the drying shed, height: 2.5, rect: [12, 3, 4, 3.6]}
  - {kind: ladder, line: [[16.6, 4.8], [15.8, 4.8]]}
  - {kind: low-wall, look: planks, line: [[13.4, 8.8], [15.6, 8.8]]}

  # The tannery
  - {kind: floor, look: flagstones, rect: [19, 5, 10, 11]}
  - {kind: wall, line: [[19, 10], [19, 8.6]]}
  - {kind: window, line: [[19, 8.6], [19, 7]]}
  - {kind: wall, line: [[19, 7], [19, 5], [21, 5]]}
  - {kind: door, line: [[21, 5], [22.8, 5]]}
  - {kind: wall, line: [[22.8, 5], [29, 5], [29, 16], [19, 16], [19, 12]]}
  - {kind: door, line: [[19, 10], [19, 12]], open: true}
  - {kind: low-wall, look: planks, line: [[21.4, 13.6], [23.4, 13.6]]}

  # The strongroom
  - {kind: floor, look: planks, rect: [25, 5, 4, 5.4]}
  - {kind: wall, line: [[25, 5], [25, 6.8]]}
  - {kind: door, id: strongroom, name: the strongroom door, line: [[25, 6.8], [25, 8.6]], key: key}
  - {kind: wall, line: [[25, 8.6], [25, 10.4], [29, 10.4]]}

lights:
  - {kind: lantern, name: the yard lamp, at: [17.8, 13]}

objectives:
  - {id: key, icon: key, carried_by: gaoler}

events:
  - name: the pack
    when: a hound is removed
    table:
      5+: that model comes back
  - when: the alarm is raised
    story: A shutter bangs open in the lane. Someone has heard.
  - when: strongroom opens
    story: '"You took your time," says Lacey.'

sides:
  - name: Rescuers
    budget: 21
    victory:
      - {escape: lacey, edge: west}
    models:
      - {id: ada, profile: investigator, at: [3.6, 11], gear: [revolver, {kind: bullseye-lantern, facing: east}]}
      - {id: birch, profile: constable, at: [5.4, 9.8], gear: [revolver, club]}
      - {id: gray, profile: veteran, at: [3.6, 9.4], gear: [rifle]}
      - {id: dunn, profile: agent, at: [5, 11.8], gear: [revolver, torch]}
      - {id: lacey, profile: scholar, at: [27.6, 7.6], behaviour: waits to be reached}
  - name: Kidnappers
    spares: lacey
    victory:
      - {survive: 13}
    models:
      - {id: gaoler, profile: hierophant, at: [22.6, 9], gear: [club, lantern]}
      - {id: pike, profile: cultist, at: [14.6, 5.6], gear: [rifle]}
      - {id: quill, profile: cultist, at: [22, 14.8], gear: [rifle]}
      - {id: tansy, profile: cultist, at: [30.6, 2], gear: [shotgun], arrives: alarm}
      - {id: skerry, profile: cultist, at: {one_of: [[10.4, 1], [9, 21]]}, gear: [knife, torch], arrives: 9}
  - name: Hounds
    behaviour: hunts the nearest light
    models:
      - {id: fang, profile: hound, at: {one_of: [[12, 1], [13, 19]]}, arrives: 2}
      - {id: tooth, profile: hound, at: [30.4, 18], arrives: d3+1}
