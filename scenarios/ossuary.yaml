name: The Ossuary
briefing: >-
  Heroes have come down for the saint's skull, with one torch and one lantern between them, and neither is lit
  yet. Some strike hardest in full light and some hide in half-light: point at each to read its abilities.
  Destroy the five things that keep it, or hold the altar for three rounds.
expect: Heroes win 40-60%
table: [28, 20]
ground: flagstones
light: total-darkness
rules: [strange-aeons, darkest-outcome, torchbearer]

profiles:
  crusader:
    level: 10
    benefits: [Unshakeable Leader, Inspiring War Cry, Smite, Zealous Accusation, Battle Heal, Unholy Slayer, Warrior of Light]
    traits: [command]
  vestal:
    level: 10
    benefits: [Meditator, Consecration, Gift of the Healer, Dazzling Light, Judgement, Unholy Slayer, Bless, Hand of Light]
    traits: [lieutenant]
  arbalest:
    level: 8
    benefits: [Field Dressing, Battlefield Bandage, Marching Plan, Sniper's Mark, Unerring, Sniper Shot, Rallying Flare]
  grave-robber:
    level: 8
    benefits: [Night Moves, Torso Belt, Flashing Daggers, Pilfer, Shadow Fade, Evasive, Lunge]

terrain:
  # Solid rock
  - {kind: wall, rect: [0, 0, 28, 1]}
  - {kind: wall, rect: [0, 19, 28, 1]}
  - {kind: wall, rect: [27, 1, 1, 18]}
  - {kind: wall, polygon: [[0, 1], [7, 1], [7, 3], [5, 6.5], [0, 6.5]]}
  - {kind: wall, polygon: [[0, 19], [7, 19], [7, 17], [5, 13.5], [0, 13.5]]}
  - {kind: wall, polygon: [[27, 1], [21, 1], [27, 5.5]]}
  - {kind: wall, polygon: [[27, 19], [21, 19], [27, 14.5]]}
  # The bone galleries
  - {kind: wall, line: [[9, 5], [12.5, 5]]}
  - {kind: wall, line: [[14.5, 5], [19, 5]]}
  - {kind: wall, line: [[9, 15], [13.5, 15]]}
  - {kind: wall, line: [[15.5, 15], [19, 15]]}
  - {kind: low-wall, look: tomb, rect: [8.6, 1.4, 2.4, 1]}
  - {kind: low-wall, look: tomb, rect: [12.6, 1.4, 2.4, 1]}
  - {kind: low-wall, look: tomb, rect: [16.6, 1.4, 2.4, 1]}
  - {kind: low-wall, look: tomb, rect: [8.6, 17.6, 2.4, 1]}
  - {kind: low-wall, look: tomb, rect: [12.6, 17.6, 2.4, 1]}
  - {kind: low-wall, look: tomb, rect: [16.6, 17.6, 2.4, 1]}
  # The nave
  - {kind: wall, circle: [10, 7.6, 0.6]}
  - {kind: wall, circle: [10, 12.4, 0.6]}
  - {kind: wall, circle: [15, 7.6, 0.6]}
  - {kind: wall, circle: [15, 12.4, 0.6]}
  - {kind: wall, circle: [20, 7.6, 0.6]}
  - {kind: wall, circle: [20, 12.4, 0.6]}
  - {kind: low-wall, look: tomb, rect: [23.4, 8.8, 1.2, 2.4]}
  - {kind: water, polygon: [[12, 12.6], [13.2, 12.2], [14.1, 13], [13.8, 14.2], [12.4, 14.4], [11.5, 13.6]]}
  - {kind: rough, polygon: [[16.2, 5.6], [18.4, 5.4], [19, 6.6], [17.8, 7.5], [16.4, 7]]}
  - {kind: moss, polygon: [[6.4, 5.2], [8, 4.6], [8.8, 6], [7.8, 7.2], [6.2, 6.8]]}

lights:
  - {kind: candle, at: [24, 9.2]}
  - {kind: candle, at: [24, 10.8]}

objectives:
  - {id: altar, at: [22, 10], icon: broken-skull}

sides:
  - name: Heroes
    victory:
      - {hold: altar, rounds: 3}
    models:
      - {id: aldous, profile: crusader, at: [4.5, 10], gear: [{kind: torch, lit: false}, flint-and-steel]}
      - {id: brida, profile: vestal, at: [3.2, 9], gear: [{kind: lantern, lit: false}, flint-and-steel, helmet]}
      - {id: corvin, profile: arbalest, at: [1.4, 10]}
      - {id: dorrit, profile: grave-robber, at: [3.2, 11]}
  - name: Keepers
    victory:
      - {remove: 4}
    models:
      - {id: sacristan, profile: hierophant, at: [25.6, 10], gear: [knife, vest]}
      - {id: gnaw, profile: ghoul, at: [17, 3.6]}
      - {id: marrow, profile: ghoul, at: [17, 16.3]}
      - {id: dean, profile: revenant, at: [19, 9]}
      - {id: canon, profile: revenant, at: [19, 11]}
