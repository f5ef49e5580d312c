name: The Long Vigil
briefing: >-
  Four lamps ward the house, one to a room. If three go out, it comes in. Keep them burning until the tenth
  round brings the dawn. Stand close to a lamp and they see you plainly through the glass; stand a few steps
  off, and you keep your darkness save. Where no lamp reaches, you cannot shoot.
expect: Threshold wins 40-60%
table: [32, 24]
light: moonlit
light_changes: {9: dusk}

terrain:
  # The drive and the garden
  - {kind: floor, look: gravel, polygon: [[17.2, 18], [14.8, 18], [14.8, 24], [17.2, 24]]}
  - {kind: floor, look: gravel, polygon: [[16.6, 3.6], [23, 3.2], [23, 2], [16, 2.4], [15.4, 3], [15.4, 6], [16.6, 6]]}
  - {kind: water, polygon: [[28.2, 2.8], [27.8, 3.7], [26.4, 4.4], [24.8, 4.3], [23.6, 3.3], [24, 2.3], [24.8, 1.5], [26.4, 1.4], [27.7, 1.9]]}
  - {kind: foliage, look: hedge, rect: [7, 20.4, 6.6, 1.1]}
  - {kind: foliage, look: hedge, rect: [18.4, 20.4, 6.6, 1.1]}
  - {kind: low-wall, line: [[4.4, 6], [4.4, 10.6]]}
  - {kind: low-wall, line: [[4.4, 13.4], [4.4, 18]]}
  - {kind: low-wall, line: [[27.6, 7], [27.6, 10.6]]}
  - {kind: low-wall, line: [[27.6, 13.4], [27.6, 18]]}
  - {kind: foliage, circle: [2.4, 2.6, 2]}
  - {kind: foliage, circle: [9, 2.4, 1.6]}
  - {kind: foliage, circle: [2.2, 21.4, 1.8]}
  - {kind: foliage, circle: [29.6, 21.4, 1.9]}

  # The house
  - {kind: floor, look: planks, rect: [8, 6, 16, 12]}
  - {kind: zone, light: total-darkness, rect: [8, 6, 16, 12]}
  - {kind: wall, line: [[8, 6], [10.4, 6]]}
  - {kind: window, line: [[10.4, 6], [11.8, 6]]}
  - {kind: wall, line: [[11.8, 6], [15.2, 6]]}
  - {kind: door, line: [[15.2, 6], [16.8, 6]]}
  - {kind: wall, line: [[16.8, 6], [20.2, 6]]}
  - {kind: window, line: [[20.2, 6], [21.6, 6]]}
  - {kind: wall, line: [[21.6, 6], [24, 6]]}
  - {kind: wall, line: [[24, 6], [24, 8.2]]}
  - {kind: window, line: [[24, 8.2], [24, 9.6]]}
  - {kind: wall, line: [[24, 9.6], [24, 14.4]]}
  - {kind: door, line: [[24, 14.4], [24, 16]]}
  - {kind: wall, line: [[24, 16], [24, 18]]}
  - {kind: wall, line: [[8, 18], [10.4, 18]]}
  - {kind: window, line: [[10.4, 18], [11.8, 18]]}
  - {kind: wall, line: [[11.8, 18], [15.2, 18]]}
  - {kind: door, line: [[15.2, 18], [16.8, 18]]}
  - {kind: wall, line: [[16.8, 18], [20.2, 18]]}
  - {kind: window, line: [[20.2, 18], [21.6, 18]]}
  - {kind: wall, line: [[21.6, 18], [24, 18]]}
  - {kind: wall, line: [[8, 6], [8, 8]]}
  - {kind: door, line: [[8, 8], [8, 9.6]]}
  - {kind: wall, line: [[8, 9.6], [8, 14.4]]}
  - {kind: window, line: [[8, 14.4], [8, 15.8]]}
  - {kind: wall, line: [[8, 15.8], [8, 18]]}
  - {kind: floor, look: flagstones, rect: [14.4, 6, 3.2, 12]}

  # Its rooms
  - {kind: wall, line: [[14.4, 6], [14.4, 9]]}
  - {kind: door, line: [[14.4, 9], [14.4, 10.6]], open: true}
  - {kind: wall, line: [[14.4, 10.6], [14.4, 13.4]]}
  - {kind: door, line: [[14.4, 13.4], [14.4, 15]], open: true}
  - {kind: wall, line: [[14.4, 15], [14.4, 18]]}
  - {kind: wall, line: [[17.6, 6], [17.6, 9]]}
  - {kind: door, line: [[17.6, 9], [17.6, 10.6]], open: true}
  - {kind: wall, line: [[17.6, 10.6], [17.6, 13.4]]}
  - {kind: door, line: [[17.6, 13.4], [17.6, 15]], open: true}
  - {kind: wall, line: [[17.6, 15], [17.6, 18]]}
  - {kind: wall, line: [[8, 12], [9, 12]]}
  - {kind: door, line: [[9, 12], [10.6, 12]], open: true}
  - {kind: wall, line: [[10.6, 12], [14.4, 12]]}
  - {kind: wall, line: [[17.6, 12], [21.4, 12]]}
  - {kind: door, line: [[21.4, 12], [23, 12]], open: true}
  - {kind: wall, line: [[23, 12], [24, 12]]}
  - {kind: low-wall, look: planks, rect: [11.6, 6.5, 2.2, 0.9]}
  - {kind: low-wall, look: planks, rect: [18.2, 6.5, 1.6, 0.9]}
  - {kind: low-wall, look: planks, rect: [12.2, 16.6, 1.6, 0.9]}
  - {kind: low-wall, look: planks, rect: [18.2, 16.6, 2.2, 0.9]}

gear:
  lamp: {traits: [flame, fixed], icon: lantern-flame, light: {colour: [255, 212, 144], halo: true, places: lantern_places}}

lights:
  - {id: library-lamp, kind: lamp, at: [11.4, 9.4]}
  - {id: study-lamp, kind: lamp, at: [20.8, 9]}
  - {id: parlour-lamp, kind: lamp, at: [11.2, 15]}
  - {id: kitchen-lamp, kind: lamp, at: [20.6, 14.6]}

sides:
  - name: Threshold
    deploy: {rect: [8.6, 6.6, 14.8, 10.8]}
    victory:
      - {survive: 10}
    models:
      - {id: ada, profile: investigator, at: [16, 12], gear: [revolver, sunstick, flint-and-steel]}
      - {id: birch, profile: constable, at: [12.8, 10.6], gear: [revolver, sunstick, flint-and-steel]}
      - {id: dunn, profile: agent, at: [19.2, 13.4], gear: [shotgun]}
      - {id: gray, profile: veteran, at: [12.8, 13.4], gear: [rifle]}
      - {id: ivy, profile: scholar, at: [19.4, 10.2], gear: [revolver, sunstick, flint-and-steel]}
  - name: Lurkers
    victory:
      - {douse: [library-lamp, study-lamp, parlour-lamp, kitchen-lamp], count: 3}
    models:
      - {id: mordant, profile: hierophant, at: [2, 10], gear: [revolver, talisman, vest]}
      - {id: nettle, profile: veteran, icon: cowled, at: [2.6, 12], gear: [revolver, knife]}
      - {id: orm, profile: veteran, icon: cowled, at: [2, 7.6], gear: [tommy-gun]}
      - {id: pike, profile: veteran, icon: cowled, at: [2.2, 14.6], gear: [rifle]}
      - {id: quill, profile: veteran, icon: cowled, at: [30, 16], gear: [rifle]}
      - {id: scrape, profile: veteran, icon: cowled, at: [16, 1], gear: [tommy-gun]}
      - {id: fang, profile: hound, at: [16, 23], arrives: 4}
      - {id: grub, profile: ghoul, at: [30, 12], arrives: 3}
