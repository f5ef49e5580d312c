name: The Barrow
briefing: >-
  Another band of robbers has dug into the king's barrow from the east, and there is one crown. Find it and
  carry it out by your own tunnel. Only the lit can shoot or search, and your torch, which lights four of your
  five, has one round left in it. After that you have two sunsticks, which show you to everyone. This is The
  Darkest Outcome alone: there is no halo, no darkness save and no stumbling.
expect: Diggers win 40-60%
table: [30, 20]
ground: earth
light: total-darkness
rules: [darkest-outcome]

profiles:
  captain: {move: 5, dexterity: 4, constitution: 6, attacks: 2, wounds: 2, resolve: 3, bp: 4, icon: fedora, traits: [command]}
  mate: {move: 5, dexterity: 4, constitution: 5, attacks: 2, wounds: 1, resolve: 4, bp: 3, icon: spy, traits: [lieutenant]}
  robber: {move: 5, dexterity: 4, constitution: 5, attacks: 1, wounds: 1, resolve: 4, bp: 2, icon: cowled}

terrain:
  # The mound, with a tunnel at each end
  - {kind: wall, look: rock, polygon: [[0, 0], [30, 0], [30, 6.4], [26.4, 6.2], [24.6, 3.4], [21, 1.6], [15, 1], [9, 1.6], [5.4, 3.4], [3.6, 6.2], [0, 6.4]]}
  - {kind: wall, look: rock, polygon: [[0, 20], [30, 20], [30, 13.6], [26.4, 13.8], [24.6, 16.6], [21, 18.4], [15, 19], [9, 18.4], [5.4, 16.6], [3.6, 13.8], [0, 13.6]]}

  # The king's chamber, open to the north and the south
  - {kind: floor, look: flagstones, rect: [11.5, 6.5, 7, 7]}
  - {kind: wall, line: [[13.8, 6.5], [11.5, 6.5], [11.5, 9.3]]}
  - {kind: window, line: [[11.5, 9.3], [11.5, 10.7]]}
  - {kind: wall, line: [[11.5, 10.7], [11.5, 13.5], [13.8, 13.5]]}
  - {kind: wall, line: [[16.2, 6.5], [18.5, 6.5], [18.5, 9.3]]}
  - {kind: window, line: [[18.5, 9.3], [18.5, 10.7]]}
  - {kind: wall, line: [[18.5, 10.7], [18.5, 13.5], [16.2, 13.5]]}

  # Props, grave goods and the wet
  - {kind: wall, look: planks, rect: [8, 5.4, 0.7, 0.7]}
  - {kind: wall, look: planks, rect: [8, 13.9, 0.7, 0.7]}
  - {kind: wall, look: planks, rect: [21.3, 5.4, 0.7, 0.7]}
  - {kind: wall, look: planks, rect: [21.3, 13.9, 0.7, 0.7]}
  - {kind: low-wall, look: tomb, rect: [13.9, 2.2, 2.2, 1]}
  - {kind: low-wall, look: tomb, rect: [13.9, 16.8, 2.2, 1]}
  - {kind: moss, circle: [10.4, 3.6, 1.4]}
  - {kind: moss, circle: [19.6, 16.4, 1.4]}
  - {kind: water, polygon: [[18.4, 2.6], [20, 2.2], [21.6, 2.8], [21.2, 4], [19.4, 4.2]]}
  - {kind: water, polygon: [[11.6, 17.4], [10, 17.8], [8.4, 17.2], [8.8, 16], [10.6, 15.8]]}

objectives:
  - {id: crown, name: the king's crown, at: [15, 10], search: true, needs_light: true, carry: true, icon: locked-chest}

sides:
  - name: Diggers
    victory:
      - {retrieve: crown, edge: west}
    models:
      - {id: ansel, profile: captain, at: [4.4, 10], gear: [revolver, {kind: torch, burns: 1}, sunstick]}
      - {id: bram, profile: robber, at: [3.2, 8.4], gear: [rifle]}
      - {id: corla, profile: robber, at: [3.2, 11.6], gear: [rifle]}
      - {id: dob, profile: robber, at: [1.4, 9], gear: [rifle, sunstick]}
      - {id: edda, profile: mate, at: [5.6, 11.6], gear: [sabre, talisman]}
  - name: Rivals
    victory:
      - {retrieve: crown, edge: east}
    models:
      - {id: varn, profile: captain, at: [25.6, 10], gear: [revolver, {kind: torch, burns: 1}, sunstick]}
      - {id: wick, profile: robber, at: [26.8, 11.6], gear: [rifle]}
      - {id: yarrow, profile: robber, at: [26.8, 8.4], gear: [rifle]}
      - {id: tam, profile: robber, at: [28.6, 11], gear: [rifle, sunstick]}
      - {id: ulla, profile: mate, at: [24.4, 8.4], gear: [sabre, talisman]}
