table: [6, 6]
terrain:
  - {kind: floor, look: flagstones, rect: [0.5, 0.5, 5, 5]}
  - {kind: zone, light: total-darkness, rect: [0.5, 0.5, 5, 5]}
  - {kind: wall, line: [[2.25, 5.5], [0.5, 5.5], [0.5, 0.5], [5.5, 0.5], [5.5, 5.5], [3.75, 5.5]]}
  - {kind: door, line: [[2.25, 5.5], [3.75, 5.5]]}
  - {kind: low-wall, look: tomb, rect: [2, 1.25, 2, 1]}
