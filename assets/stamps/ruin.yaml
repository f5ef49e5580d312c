table: [7, 5]
terrain:
  - {kind: floor, look: flagstones, rect: [0.5, 0.5, 6, 4]}
  - {kind: wall, line: [[0.5, 3], [0.5, 0.5], [2.5, 0.5]]}
  - {kind: window, line: [[2.5, 0.5], [3.75, 0.5]]}
  - {kind: wall, line: [[3.75, 0.5], [5, 0.5]]}
  - {kind: low-wall, line: [[5, 0.5], [6.5, 0.5], [6.5, 2.5]]}
  - {kind: wall, line: [[6.5, 2.5], [6.5, 4.5], [4.5, 4.5]]}
  - {kind: low-wall, line: [[0.5, 4.5], [2.5, 4.5]]}
  - {kind: rough, circle: [5.4, 1.5, 0.9]}
