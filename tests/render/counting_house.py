"""Four sides in an odd order, with allies, a hidden model, private briefings and every kind of door."""

COUNTING_HOUSE = """
name: The Counting House
briefing: Four parties meet in the dark.
table: [30, 20]
light: moonlit
settings: {round_limit: 7, rout: 50, activation: alternating}
tracks: {doom: 2}
terrain:
  - {kind: floor, rect: [10, 5, 10, 10]}
  - {kind: wall, line: [[10, 9], [10, 5], [20, 5], [20, 9]]}
  - {kind: door, id: priest-hole, line: [[10, 9], [10, 11]], secret: true, known_to: Thieves}
  - {kind: wall, line: [[10, 11], [10, 15], [14, 15]]}
  - {kind: door, name: the grille, line: [[14, 15], [16, 15]], barred: true}
  - {kind: wall, line: [[16, 15], [20, 15], [20, 11]]}
  - {kind: door, id: vault, name: the vault door, line: [[20, 9], [20, 11]], locked: true}
  - {kind: zone, id: yard, rect: [22, 13, 6, 5]}
objectives:
  - {id: safe, at: [15, 8], work: 3}
events:
  - {when: each round begins, story: The clock strikes., then: add 1 to doom}
sides:
  - name: Rats
    behaviour: wanders
    models: [{id: rat, profile: hound, at: [3, 18]}]
  - name: Thieves
    briefing: The password is marmalade.
    allies: Fences
    victory: [{complete: safe, then: {escape: 1, edge: west}}, {reach: yard, count: 2}]
    draw: [{survive: 6}]
    points: [{complete: safe, worth: 3}, {remove: each, worth: 1}]
    models:
      - {id: ada, profile: investigator, at: [8.8, 10], gear: [revolver, torch]}
      - {id: birch, profile: constable, at: [6, 6], gear: [club]}
  - name: Watchmen
    briefing: Snipe waits by the north corner.
    victory: [{track: {doom: 12}}, {remove: ada}]
    points: [{remove: each, worth: 2}, {worth: 1}]
    models:
      - {id: pike, profile: cultist, at: [24, 9], gear: [lantern, revolver]}
      - {id: snipe, profile: cultist, at: [28, 2], gear: [rifle], hidden: true}
  - name: Fences
    victory: [{reach: yard}]
    points: [{reach: yard, worth: 2}]
    models: [{id: finch, profile: agent, at: [4, 2], gear: [revolver]}]
"""
