table: [6, 5]
terrain:
  - {kind: low-wall, look: grave, line: [[0.5, 0.5], [1.3, 0.55]]}
  - {kind: low-wall, look: grave, line: [[2.6, 0.6], [3.4, 0.5]]}
  - {kind: low-wall, look: grave, line: [[4.7, 0.5], [5.5, 0.5]]}
  - {kind: low-wall, look: grave, line: [[0.6, 3], [1.4, 2.95]]}
  - {kind: low-wall, look: grave, line: [[2.6, 3], [3.4, 3.1]]}
  - {kind: low-wall, look: tomb, rect: [4.6, 2.6, 1, 2]}
