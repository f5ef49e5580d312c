name: The Stars Are Right
briefing: >-
  The priest is chanting at the altar. Each turn of it adds d3 to the ritual, less 1 for each brazier that
  is out, and at 10 something comes through one of the four stones. Remove him before that. If you are too
  late, the best that you can do is to destroy what he has called. Only the lit can shoot, and the night
  itself is against everyone.
expect: Investigators wins 40-60%
table: [36, 24]
light: total-darkness
settings: {round_limit: 14}
tracks: {ritual: 0}

terrain:
  # The hilltop, and the old road up to it
  - {kind: floor, look: gravel, polygon: [[0, 15], [8, 13.4], [17, 11.2], [17, 12.8], [8, 15.2], [0, 17]]}
  - {kind: floor, look: earth, circle: [25, 12, 8]}
  - {kind: floor, look: flagstones, circle: [26, 12, 3]}
  - {kind: wall, look: rock, id: north-stone, name: the north stone, polygon: [[24.1, 4.1], [24.6, 3.5], [25.6, 3.6], [26, 4.5], [25.4, 5.3], [24.3, 5.1]]}
  - {kind: wall, look: rock, id: east-stone, name: the east stone, polygon: [[31.7, 11.7], [32.2, 11.1], [33.2, 11.2], [33.6, 12.1], [33, 12.9], [31.9, 12.7]]}
  - {kind: wall, look: rock, id: south-stone, name: the south stone, polygon: [[24.1, 19.3], [24.6, 18.7], [25.6, 18.8], [26, 19.7], [25.4, 20.5], [24.3, 20.3]]}
  - {kind: wall, look: rock, id: west-stone, name: the west stone, polygon: [[17.5, 9.9], [18, 9.3], [19, 9.4], [19.4, 10.3], [18.8, 11.1], [17.7, 10.9]]}
  - {kind: wall, look: rock, polygon: [[24.6, 10.2], [25.4, 10.4], [25.2, 13.7], [24.4, 13.8]]}
  - {kind: low-wall, look: tomb, line: [[20, 6.4], [21.6, 5.2]]}
  - {kind: low-wall, look: tomb, line: [[19.6, 17], [21.2, 18.6]]}
  - {kind: low-wall, look: tomb, line: [[30, 17.8], [31.2, 16.4]]}

  # Sheep walls, gorse and a pool
  - {kind: low-wall, line: [[10.4, 2], [11.4, 7], [11, 11.6]]}
  - {kind: low-wall, line: [[11.6, 16.4], [13, 22]]}
  - {kind: foliage, circle: [14.8, 5, 1.7]}
  - {kind: foliage, circle: [15.4, 18, 1.5]}
  - {kind: foliage, circle: [4.6, 5, 2.4]}
  - {kind: foliage, circle: [33, 3, 1.8]}
  - {kind: water, polygon: [[2.8, 20.6], [3.6, 19.7], [5, 19.5], [6.4, 19.1], [7.8, 19.7], [8.6, 20.8], [8.1, 22], [6.9, 22.8], [5.2, 22.5], [3.8, 22.5], [2.9, 21.7]]}
  - {kind: rough, circle: [32.6, 21, 1.8]}

lights:
  - {kind: campfire, name: the north brazier, at: [22.4, 7.6]}
  - {kind: campfire, name: the south brazier, at: [22.4, 16.4]}
  - {kind: campfire, name: the east brazier, at: [30, 12]}

objectives:
  - {id: altar, at: [26.2, 12], icon: pentacle}

events:
  - name: the chant
    when: the turn of Cult ends
    if: [priest is standing, priest is at altar, priest is not in a fight, ritual is below 10]
    then: add d3 to ritual less 1 for each brazier that is out
  - name: the summoning
    when: ritual reaches 10
    story: The stars are right. One of the stones is not a stone.
    then: horror comes on at a random stone
  - name: the night
    when: each round begins
    table:
      1: [say Fog rolls over the hill., fog of 6 for the round]
      2: [say A gust tears across the hilltop., put out each flame on 4+]
      3: [say Lightning!, the light is daylight for the round]
      4: [say Something vast turns over in its sleep., everyone tests Resolve]
      5: [say There is a scrabbling in the dark., d3 ghouls come on at a random edge]
      6: nothing

sides:
  - name: Investigators
    budget: 21
    victory:
      - {remove: priest, if: ritual is below 10}
    draw:
      - {remove: horror}
    models:
      - {id: ada, profile: investigator, at: [5, 13], gear: [revolver, lantern]}
      - {id: birch, profile: constable, at: [6.4, 15.2], gear: [revolver, club]}
      - {id: gray, profile: veteran, at: [3.4, 11.6], gear: [rifle]}
      - {id: dunn, profile: agent, at: [4, 15.6], gear: [shotgun]}
  - name: Cult
    victory:
      - {track: {ritual: 10}, then: {survive: 3}}
    models:
      - {id: priest, profile: hierophant, at: [27.4, 12], gear: [revolver, vest, talisman]}
      - {id: pike, profile: cultist, at: [22.6, 5.8], gear: [revolver, torch]}
      - {id: quill, profile: cultist, at: [22.4, 18.2], gear: [tommy-gun]}
      - {id: orm, profile: cultist, at: [28.4, 15], gear: [revolver, torch]}
      - {id: horror, profile: horror, base: 50, arrives: event}
  - name: Ghouls
    behaviour: hunts the nearest model
    models:
      - {id: gnaw, profile: ghoul, arrives: event}
      - {id: grub, profile: ghoul, arrives: event}
      - {id: gristle, profile: ghoul, arrives: event}
