name: Proof
briefing: >-
  Nobody at the Yard believes in what lands at Gannet Wharf. Photograph three of them, and get the camera
  off the west edge. The fog hides anything past twelve inches, lit or not, and the night hides the unlit
  past nine. You will have to go close, and the lamps will show you.
expect: Threshold wins 40-60%
table: [34, 22]
ground: flagstones
light: utter-blackness
fog: 4
settings: {photographs_each: 1}

terrain:
  # The harbour and its jetties
  - {kind: water, polygon: [[0, 17.5], [14, 17.5], [14, 22], [0, 22]]}
  - {kind: floor, look: planks, rect: [14, 17.5, 2.4, 4.5]}
  - {kind: water, rect: [16.4, 17.5, 8.6, 4.5]}
  - {kind: floor, look: planks, rect: [25, 17.5, 2.4, 4.5]}
  - {kind: water, polygon: [[27.4, 17.5], [30.5, 17.5], [30.5, 0], [34, 0], [34, 22], [27.4, 22]]}

  # Warehouses
  - {kind: floor, look: planks, rect: [5, 1, 8, 6]}
  - {kind: wall, line: [[5, 1], [13, 1]]}
  - {kind: wall, line: [[13, 1], [13, 3]]}
  - {kind: door, line: [[13, 3], [13, 5]], open: true}
  - {kind: wall, line: [[13, 5], [13, 7]]}
  - {kind: wall, line: [[5, 7], [6, 7]]}
  - {kind: window, line: [[6, 7], [7.2, 7]]}
  - {kind: wall, line: [[7.2, 7], [9, 7]]}
  - {kind: door, line: [[9, 7], [11, 7]], open: true}
  - {kind: wall, line: [[11, 7], [13, 7]]}
  - {kind: wall, line: [[5, 1], [5, 7]]}
  - {kind: floor, look: planks, rect: [17, 1, 9, 5.5]}
  - {kind: wall, line: [[17, 1], [26, 1]]}
  - {kind: wall, line: [[26, 1], [26, 3]]}
  - {kind: door, line: [[26, 3], [26, 4.8]]}
  - {kind: wall, line: [[26, 4.8], [26, 6.5]]}
  - {kind: wall, line: [[17, 6.5], [18.4, 6.5]]}
  - {kind: door, line: [[18.4, 6.5], [20.4, 6.5]], open: true}
  - {kind: wall, line: [[20.4, 6.5], [23, 6.5]]}
  - {kind: window, line: [[23, 6.5], [24.2, 6.5]]}
  - {kind: wall, line: [[24.2, 6.5], [26, 6.5]]}
  - {kind: wall, line: [[17, 1], [17, 3]]}
  - {kind: window, line: [[17, 3], [17, 4.2]]}
  - {kind: wall, line: [[17, 4.2], [17, 6.5]]}
  - {kind: floor, look: planks, rect: [9, 11.6, 4, 3.4]}
  - {kind: wall, look: planks, line: [[9, 11.6], [10.2, 11.6]]}
  - {kind: door, line: [[10.2, 11.6], [11.8, 11.6]]}
  - {kind: wall, look: planks, line: [[11.8, 11.6], [13, 11.6]]}
  - {kind: wall, look: planks, line: [[13, 11.6], [13, 12.6]]}
  - {kind: window, line: [[13, 12.6], [13, 13.8]]}
  - {kind: wall, look: planks, line: [[13, 13.8], [13, 15]]}
  - {kind: wall, look: planks, line: [[9, 15], [13, 15]]}
  - {kind: wall, look: planks, line: [[9, 11.6], [9, 15]]}

  # Cargo
  - {kind: low-wall, look: planks, rect: [5.6, 1.6, 2, 1.2]}
  - {kind: low-wall, look: planks, rect: [22.6, 1.6, 2.6, 1.2]}
  - {kind: low-wall, look: planks, rect: [4.6, 14.4, 1.2, 2]}
  - {kind: low-wall, look: planks, rect: [16, 9, 1.2, 1.2]}
  - {kind: low-wall, look: planks, rect: [18.6, 13.4, 2.2, 1.1]}
  - {kind: low-wall, look: planks, rect: [21.6, 8.6, 1.1, 2.2]}
  - {kind: low-wall, look: planks, rect: [27.4, 7, 1.2, 1.2]}
  - {kind: wall, look: planks, rect: [15, 14.6, 1.5, 1.5]}
  - {kind: wall, look: planks, rect: [24.4, 13.6, 1.6, 1.6]}
  - {kind: wall, circle: [28.8, 15.6, 0.7]}

lights:
  - {kind: lantern, at: [14.8, 7.6]}
  - {kind: lantern, at: [26.2, 18.4]}
  - {kind: campfire, at: [26, 10.6]}

sides:
  - name: Threshold
    victory:
      - {photograph: 3, edge: west}
    models:
      - {id: kit, profile: investigator, at: [3.4, 10], gear: [camera, revolver, vest]}
      - {id: birch, profile: constable, at: [4.6, 8.6], gear: [revolver, club]}
      - {id: dunn, profile: agent, at: [4.6, 11.6], gear: [shotgun]}
      - {id: esme, profile: agent, at: [1.8, 11.6], gear: [revolver, {kind: flashlight, lit: false}]}
  - name: Lurkers
    victory:
      - {remove: 3}
    models:
      - {id: mordant, profile: hierophant, at: [27.6, 10], gear: [revolver, talisman]}
      - {id: nettle, profile: cultist, at: [24.2, 9], gear: [rifle]}
      - {id: orm, profile: cultist, at: [24.6, 12.2], gear: [revolver]}
      - {id: brine, profile: revenant, at: [19, 16]}
      - {id: wrack, profile: revenant, at: [19.4, 4]}
      - {id: gill, profile: ghoul, at: [25.6, 16.6]}
