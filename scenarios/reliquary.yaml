name: The Reliquary
briefing: >-
  Six tombs lie in the ruined abbey, and it takes light to search them. You have crept in dark, so choose
  when to strike yours. One tomb holds the relic, two a ghoul, one a trap and two nothing; nobody knows
  which. The relic glows like a torch, and its bearer has half Move, cannot shoot, and drops it on falling.
  Carry it off your own edge. From round 6, the game ends on a 4+; then it is 5 points for holding the
  relic, and 1 for each rival removed.
expect: Threshold wins 40-60%
table: [26, 24]
light: total-darkness
settings: {may_end_from: 6, ends_on: 4}

terrain:
  # The nave and transepts
  - {kind: floor, look: flagstones, polygon: [[9, 2], [17, 2], [17, 8], [20, 8], [20, 16], [17, 16], [17, 22], [9, 22], [9, 16], [6, 16], [6, 8], [9, 8]]}
  - {kind: wall, line: [[6, 10.4], [6, 8], [9, 8], [9, 6.4]]}
  - {kind: wall, line: [[9, 4], [9, 2], [12, 2]]}
  - {kind: window, line: [[12, 2], [14, 2]]}
  - {kind: wall, line: [[14, 2], [17, 2], [17, 4]]}
  - {kind: wall, line: [[17, 6.4], [17, 8], [20, 8], [20, 10.4]]}
  - {kind: wall, line: [[20, 13.6], [20, 16], [17, 16], [17, 17.6]]}
  - {kind: wall, line: [[17, 20], [17, 22], [14, 22]]}
  - {kind: window, line: [[14, 22], [12, 22]]}
  - {kind: wall, line: [[12, 22], [9, 22], [9, 20]]}
  - {kind: wall, line: [[9, 17.6], [9, 16], [6, 16], [6, 13.6]]}
  - {kind: wall, circle: [13, 12, 1.1]}
  - {kind: wall, circle: [11, 6.6, 0.45]}
  - {kind: wall, circle: [15, 6.6, 0.45]}
  - {kind: wall, circle: [11, 17.4, 0.45]}
  - {kind: wall, circle: [15, 17.4, 0.45]}
  - {kind: rough, circle: [18.2, 9.4, 1]}
  - {kind: rough, circle: [7.8, 14.6, 1]}

  # The six tombs
  - {kind: low-wall, look: tomb, rect: [12.2, 3.05, 1.6, 0.7]}
  - {kind: low-wall, look: tomb, rect: [9.6, 8.75, 1.6, 0.7]}
  - {kind: low-wall, look: tomb, rect: [14.8, 8.75, 1.6, 0.7]}
  - {kind: low-wall, look: tomb, rect: [9.6, 14.55, 1.6, 0.7]}
  - {kind: low-wall, look: tomb, rect: [14.8, 14.55, 1.6, 0.7]}
  - {kind: low-wall, look: tomb, rect: [12.2, 20.25, 1.6, 0.7]}

  # The graveyard
  - {kind: floor, look: gravel, rect: [0, 11, 6, 2]}
  - {kind: floor, look: gravel, rect: [20, 11, 6, 2]}
  - {kind: foliage, circle: [3.4, 3, 2]}
  - {kind: foliage, circle: [22.6, 21, 2]}
  - {kind: low-wall, look: grave, line: [[3, 18.4], [4.2, 18.4]]}
  - {kind: low-wall, look: grave, line: [[5.4, 20.6], [6.6, 20.6]]}
  - {kind: low-wall, look: grave, line: [[2, 21.6], [3.2, 21.6]]}
  - {kind: low-wall, look: grave, line: [[21.8, 5.6], [23, 5.6]]}
  - {kind: low-wall, look: grave, line: [[19.4, 3.4], [20.6, 3.4]]}
  - {kind: low-wall, look: grave, line: [[22.8, 2.4], [24, 2.4]]}

objectives:
  - {id: abbot, name: the abbot's tomb, at: [13, 4.4], search: true, needs_light: true, icon: tombstone}
  - {id: knight, name: the knight's tomb, at: [10.4, 10], search: true, needs_light: true, icon: tombstone}
  - {id: bishop, name: the bishop's tomb, at: [15.6, 10], search: true, needs_light: true, icon: tombstone}
  - {id: lady, name: the lady's tomb, at: [10.4, 14], search: true, needs_light: true, icon: tombstone}
  - {id: prior, name: the prior's tomb, at: [15.6, 14], search: true, needs_light: true, icon: tombstone}
  - {id: child, name: the child's tomb, at: [13, 19.6], search: true, needs_light: true, icon: tombstone}
  - id: relic
    icon: smoking-orb
    hidden_in: &tombs [abbot, knight, bishop, lady, prior, child]
    carry: true
    glows: torch
    bearer: [half Move, cannot shoot, drops it on falling]
  - {id: trap, name: a trap, icon: nails, hidden_in: *tombs}

events:
  - when: trap is found
    story: The lid comes up, and so does a rusted spike.
    then: the finder suffers a hit of damage 2
  - when: relic is found
    story: A cold light fills the nave.

sides:
  - name: Threshold
    budget: 17
    victory:
      - {retrieve: relic, edge: west}
    points:
      - {if: one of Threshold is carrying the relic, worth: 5}
      - {remove: each}
    models:
      - {id: ada, profile: investigator, at: [2.6, 12], gear: [revolver, {kind: lantern, lit: false}, flint-and-steel]}
      - {id: birch, profile: constable, at: [2, 10], gear: [revolver, {kind: torch, lit: false}, flint-and-steel]}
      - {id: dunn, profile: agent, at: [2, 14], gear: [revolver, {kind: torch, lit: false}, flint-and-steel]}
      - {id: finch, profile: agent, at: [1, 12], gear: [revolver, knife]}
  - name: Collectors
    budget: 17
    victory:
      - {retrieve: relic, edge: east}
    points:
      - {if: one of Collectors is carrying the relic, worth: 5}
      - {remove: each}
    models:
      - {id: vane, profile: investigator, icon: bandit, at: [23.4, 12], gear: [revolver, {kind: lantern, lit: false}, flint-and-steel]}
      - {id: crake, profile: constable, icon: hood, at: [24, 14], gear: [revolver, {kind: torch, lit: false}, flint-and-steel]}
      - {id: sloe, profile: agent, at: [24, 10], gear: [revolver, {kind: torch, lit: false}, flint-and-steel]}
      - {id: tarn, profile: agent, at: [25, 12], gear: [revolver, knife]}
  - name: The dead
    behaviour: hunts the nearest model
    models:
      - {id: gnaw, profile: ghoul, hidden_in: *tombs}
      - {id: grub, profile: ghoul, hidden_in: *tombs}
