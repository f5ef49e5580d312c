name: The fifth in line
briefing: A torch has light for only the nearest four, so Esme is left in the dark. Move her a short step towards it; a long one in the dark risks a stumble.
table: [20, 12]
light: total-darkness
ground: flagstones
settings: {round_limit: 99}
terrain:
  - {kind: wall, line: [[16, 0], [16, 12]]}
  - {kind: wall, rect: [3, 1.6, 0.8, 0.8]}
  - {kind: wall, rect: [13, 9.6, 0.8, 0.8]}
  - {kind: low-wall, look: tomb, rect: [11.6, 1, 2.2, 1]}
sides:
  - name: You
    models:
      - {id: ada, profile: agent, at: [9, 6], gear: [torch]}
      - {id: birch, profile: agent, at: [12.4, 5]}
      - {id: cole, profile: agent, at: [8.4, 2.2]}
      - {id: dunn, profile: agent, at: [8.4, 10.8]}
      - {id: esme, profile: agent, at: [3.6, 6]}
  - name: Lurkers
    models:
      - {id: grub, profile: ghoul, at: [18, 6]}
