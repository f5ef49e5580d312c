name: The Drowned Chapel
briefing: >-
  The chapel bell must be held until it has rung three times, and what lies in the marsh does not want it
  rung. The weather is rolled, torches gutter, and whoever is unlit does everything badly. Each horror that
  you see costs Sanity, and at none you will pick up a foible. Be quick: the worst of them rises in round five or six.
expect: Threshold wins 40-60%
table: [30, 22]
ground: earth
light: utter-blackness
rules: [gloom]

terrain:
  # The causeway
  - {kind: floor, look: planks, polygon: [[0, 10], [7, 9.6], [15, 10], [15, 12], [7, 11.8], [0, 12.2]]}

  # The roofless chapel
  - {kind: floor, look: flagstones, rect: [15, 7.5, 8, 7]}
  - {kind: wall, line: [[15, 9.8], [15, 7.5], [17.6, 7.5]]}
  - {kind: low-wall, line: [[17.6, 7.5], [20.4, 7.5]]}
  - {kind: wall, line: [[20.4, 7.5], [23, 7.5], [23, 10]]}
  - {kind: wall, line: [[23, 12], [23, 14.5], [20.6, 14.5]]}
  - {kind: window, line: [[20.6, 14.5], [19.2, 14.5]]}
  - {kind: wall, line: [[19.2, 14.5], [18.4, 14.5]]}
  - {kind: wall, line: [[16.4, 14.5], [15, 14.5], [15, 12.2]]}
  - {kind: rough, circle: [17.4, 15.2, 1]}

  # Meres, reeds and sunken graves
  - {kind: water, polygon: [[2, 3], [5, 1.6], [9.4, 2.2], [12, 4.6], [11, 7.4], [7, 8.2], [3, 7]]}
  - {kind: water, polygon: [[3, 15], [7, 13.8], [11.6, 14.4], [13, 17.6], [10, 20.4], [4.6, 20]]}
  - {kind: water, polygon: [[24.6, 2], [28, 1.4], [30, 3], [30, 8], [27, 8.4], [24.8, 6]]}
  - {kind: water, polygon: [[22, 18], [25, 16], [28.6, 16.6], [29, 20], [25.4, 21.2]]}
  - {kind: foliage, look: crops, circle: [14.6, 3.4, 1.9]}
  - {kind: foliage, look: crops, circle: [16.4, 19.4, 1.8]}
  - {kind: moss, circle: [26.4, 12, 2]}
  - {kind: low-wall, look: grave, line: [[18.6, 4.6], [19.4, 4.7]]}
  - {kind: low-wall, look: grave, line: [[21, 5.2], [21.8, 5.1]]}
  - {kind: low-wall, look: grave, line: [[19.6, 17.2], [20.4, 17.1]]}

objectives:
  - {id: bell, name: the chapel bell, at: [19, 11], icon: church}

sides:
  - name: Threshold
    victory:
      - {hold: bell, rounds: 3}
    models:
      - {id: ada, profile: investigator, at: [6, 10.8], gear: [revolver, sunstick, vest]}
      - {id: birch, profile: constable, at: [7.6, 10.6], gear: [tommy-gun, {kind: torch, lit: false}, flint-and-steel, vest]}
      - {id: dunn, profile: agent, at: [4.4, 11.2], gear: [shotgun, vest]}
      - {id: gray, profile: veteran, at: [2.8, 10.8], gear: [rifle, sunstick, vest]}
  - name: Lurkers
    victory:
      - {remove: 3}
    models:
      - {id: gill, profile: ghoul, at: [20.4, 3]}
      - {id: brine, profile: revenant, at: [20.6, 16]}
      - {id: thing, name: The Drowned Man, profile: horror, at: [27.4, 11], base: 40, arrives: d2+4}
