table: [6, 6]
terrain:
  - {kind: roof, look: flagstones, height: 3, circle: [3, 3, 2]}
  - {kind: ladder, line: [[3, 5.6], [3, 4.8]]}
