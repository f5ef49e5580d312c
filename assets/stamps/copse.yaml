table: [6, 6]
terrain:
  - {kind: moss, circle: [3, 3.1, 2.6]}
  - {kind: wood, circle: [1.9, 2.1, 1.7]}
  - {kind: wood, circle: [4.2, 2.4, 1.5]}
  - {kind: wood, circle: [2.9, 4.2, 1.6]}
