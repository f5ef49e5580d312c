name: Nine Go Down
briefing: >-
  Nine pawns, one torch and one lantern: ten places, if nobody strays and no pillar gets in the way. But the
  lantern has blown out on the stair. The reliquary lies in the east chapel, and finding it takes light. Bring
  it back up the west stair. Only the lit can shoot, or meet a charge with a snap shot, and what lives here
  needs no light at all. Do not linger, for more of them are waking.
expect: Threshold wins 40-60%
table: [32, 22]
ground: flagstones
light: total-darkness

terrain:
  # Solid stone
  - {kind: wall, rect: [0, 0, 6, 7.5]}
  - {kind: wall, rect: [0, 14.5, 6, 7.5]}
  - {kind: wall, rect: [6, 0, 26, 1]}
  - {kind: wall, rect: [6, 21, 26, 1]}
  - {kind: wall, rect: [31, 1, 1, 20]}
  - {kind: wall, rect: [22, 1, 9, 4]}
  - {kind: wall, rect: [22, 17, 9, 4]}

  # The burial niches, north and south
  - {kind: wall, line: [[6, 6], [8, 6]]}
  - {kind: wall, line: [[9.8, 6], [13.2, 6]]}
  - {kind: door, line: [[13.2, 6], [15, 6]], open: true}
  - {kind: wall, line: [[15, 6], [18.4, 6]]}
  - {kind: wall, line: [[20.2, 6], [22, 6]]}
  - {kind: wall, line: [[6, 16], [8, 16]]}
  - {kind: door, line: [[8, 16], [9.8, 16]], open: true}
  - {kind: wall, line: [[9.8, 16], [13.2, 16]]}
  - {kind: wall, line: [[15, 16], [18.4, 16]]}
  - {kind: door, line: [[18.4, 16], [20.2, 16]], open: true}
  - {kind: wall, line: [[20.2, 16], [22, 16]]}
  - {kind: wall, line: [[11.4, 1], [11.4, 3.4]]}
  - {kind: wall, line: [[11.4, 18.6], [11.4, 21]]}
  - {kind: wall, line: [[16.8, 1], [16.8, 3.4]]}
  - {kind: wall, line: [[16.8, 18.6], [16.8, 21]]}
  - {kind: low-wall, look: tomb, rect: [6.8, 1.6, 2.2, 1]}
  - {kind: low-wall, look: tomb, rect: [13, 1.6, 2.2, 1]}
  - {kind: low-wall, look: tomb, rect: [18.6, 1.6, 2.2, 1]}
  - {kind: low-wall, look: tomb, rect: [6.8, 19.4, 2.2, 1]}
  - {kind: low-wall, look: tomb, rect: [13, 19.4, 2.2, 1]}
  - {kind: low-wall, look: tomb, rect: [18.6, 19.4, 2.2, 1]}

  # The pillared hall
  - {kind: wall, circle: [9.5, 8.6, 0.6]}
  - {kind: wall, circle: [9.5, 13.4, 0.6]}
  - {kind: wall, circle: [14, 8.6, 0.6]}
  - {kind: wall, circle: [14, 13.4, 0.6]}
  - {kind: wall, circle: [18.5, 8.6, 0.6]}
  - {kind: wall, circle: [18.5, 13.4, 0.6]}
  - {kind: water, polygon: [[16, 18], [15.1, 18.6], [13.9, 19], [12.2, 18.7], [11.3, 18.3], [11.4, 17.7], [12.4, 17.3], [14, 17], [15.3, 17.4]]}
  - {kind: moss, polygon: [[21.1, 4], [20.6, 4.9], [19.3, 5.2], [18, 5], [17.4, 4.4], [17, 3.6], [18.2, 2.9], [19.3, 2.8], [20.4, 3.2]]}
  - {kind: rough, polygon: [[8.8, 4], [8.3, 4.7], [7.6, 5.1], [6.8, 5.2], [6.3, 4.4], [6.1, 3.6], [6.9, 3], [7.6, 2.7], [8.3, 3.2]]}

  # The east chapel
  - {kind: wall, line: [[22, 5], [22, 6.4]]}
  - {kind: window, line: [[22, 6.4], [22, 7.6]]}
  - {kind: wall, line: [[22, 7.6], [22, 9.4]]}
  - {kind: wall, line: [[22, 12.6], [22, 14.4]]}
  - {kind: window, line: [[22, 14.4], [22, 15.6]]}
  - {kind: wall, line: [[22, 15.6], [22, 17]]}
  - {kind: low-wall, look: tomb, rect: [26.6, 9.8, 1.2, 2.4]}
  - {kind: pit, rect: [28.6, 6, 1.6, 1.6]}
  - {kind: pit, rect: [28.6, 14.4, 1.6, 1.6]}

lights:
  - {kind: candle, at: [27.2, 10.2]}
  - {kind: candle, at: [27.2, 11.8]}

objectives:
  - {id: reliquary, at: [24.8, 11], search: true, carry: true, icon: locked-chest}

sides:
  - name: Threshold
    victory:
      - {retrieve: reliquary, edge: west}
    models:
      - {id: abbot, profile: investigator, at: [5.4, 11], gear: [revolver, {kind: lantern, lit: false}, flint-and-steel]}
      - {id: brand, profile: constable, at: [2.2, 11], gear: [revolver, torch, vest]}
      - {id: cray, profile: agent, at: [6.8, 9.6], gear: [shotgun, vest]}
      - {id: dace, profile: agent, at: [6.8, 12.4], gear: [revolver, club, vest]}
      - {id: elm, profile: agent, at: [4.2, 9], gear: [crossbow, vest]}
      - {id: fenn, profile: villager, at: [4.2, 13], gear: [spade]}
      - {id: gault, profile: villager, at: [1, 8.8], gear: [club]}
      - {id: hob, profile: villager, at: [1, 13.2], gear: [club]}
      - {id: ivy, profile: scholar, at: [2.6, 8.4], gear: [derringer, flint-and-steel]}
  - name: Lurkers
    victory:
      - {remove: 4}
    models:
      - {id: gnaw, profile: ghoul, at: [14, 4]}
      - {id: marrow, profile: ghoul, at: [19.4, 17.6]}
      - {id: prior, profile: revenant, at: [24, 8]}
      - {id: verger, profile: revenant, at: [24, 14]}
      - {id: scrape, profile: ghoul, at: [29.6, 11], arrives: 3}
      - {id: rattle, profile: ghoul, at: [14, 4], arrives: 7}
      - {id: sexton, profile: revenant, at: [19.4, 17.6], arrives: 8}
