table: [6, 6]
terrain:
  - {kind: moss, circle: [3, 3.1, 2.6]}
  - {kind: foliage, circle: [1.8, 2, 1.5]}
  - {kind: foliage, circle: [4.4, 2.3, 1.3]}
  - {kind: foliage, circle: [2.9, 4.4, 1.4]}
