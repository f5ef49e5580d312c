name: Into the Gloaming
briefing: >-
  The sun has not properly risen over this country in living memory. Somewhere north-east of Lampwick a star
  fell, and the college will pay for a piece of it. Every day out there costs food, water, light and some of your mind.
travel: hexcrawl
home: Lampwick
rules: [strange-aeons, darkest-outcome, grit, gloom]
budget: 32
outfit: {mules: 1, food: 10, water: 7, torches: 11, medicine: 2}

profiles:
  paladin: {move: 5, dexterity: 4, constitution: 6, attacks: 2, wounds: 4, resolve: 3, bp: 6, traits: [command], icon: visored-helm, class: paladin, level: 4, mind: 2, strength: 14}
  fighter: {move: 5, dexterity: 4, constitution: 6, attacks: 2, wounds: 4, resolve: 3, bp: 5, traits: [lieutenant], icon: barbute, class: fighter, level: 4, mind: 1, strength: 15}
  ranger: {move: 5, dexterity: 3, constitution: 5, attacks: 1, wounds: 3, resolve: 4, bp: 4, icon: archer, class: ranger, level: 4, mind: 2, strength: 12}
  warlock: {move: 5, dexterity: 4, constitution: 5, attacks: 1, wounds: 2, resolve: 4, bp: 3, icon: wizard-face, class: warlock, level: 4, mind: 3, strength: 9}

party:
  - {id: aldith, profile: paladin, gear: [revolver, sabre, vest]}
  - {id: brand, profile: fighter, gear: [shotgun, sabre, vest, flint-and-steel]}
  - {id: corrin, profile: ranger, gear: [rifle, knife]}
  - {id: dace, profile: warlock, gear: [revolver, talisman]}

map: |
  p p h p h p p
   f h r g m p p
  f f m s h f p
   m f f r s f h
  m T m s s w w
   m m s w w w w

legend:
  t: {name: Lampwick, look: flagstones, icon: village, town: true, shelter: true, water: true, danger: 0}
  m: {name: the grey moor, look: grass, icon: grass, encounters: open, forage: 1}
  f: {name: the pinewood, look: moss, icon: pine-tree, encounters: woods, forage: 4, shelter: true, danger: 2}
  s: {name: the sump, look: earth, icon: swamp, encounters: woods, difficult: true, water: true, weather: 3}
  h: {name: the cold hills, look: rough, icon: hills, encounters: open, weather: -4, water: true}
  r: {name: a ruined mill, look: gravel, icon: ancient-ruins, encounters: open, shelter: true, water: true, treasure: 12}
  p: {name: the peaks, look: snow, icon: peaks, difficult: true, weather: -8, encounters: open}
  w: {name: the mere, look: water, icon: waves, impassable: true}
  g: {name: the crater, look: rock, icon: mountain-cave, goal: true, shelter: true, weather: -2, danger: 0}

encounters:
  open:
    - {text: "Another party, who have not eaten and would like your mule.", scenario: lane, foes: [{profile: villager, name: Starveling, count: 3, gear: [knife]}], gain: {torches: 3}}
    - {text: A hound has your scent., scenario: vigil, foes: [hound]}
    - {text: "A cairn, with a dry bundle under it for whoever comes next.", gain: {torches: 3}}
  woods:
    - {text: The dead here do not lie still., scenario: vigil, foes: [revenant]}
    - {text: Something grins from behind a tree., scenario: lane, foes: [ghoul]}
    - {text: "Snares, and hares in them.", gain: {food: 4}}
    - {text: The trees have faces tonight., stress: 1}

goal:
  text: The star has made a cave of its own, and things have moved in. Get two of you across to where it lies.
  scenario: chasm
  prize: a piece of the star
  gain: {gp: 60}
  foes:
    - {profile: cultist, name: Watcher, count: 2, gear: [bow]}
    - {profile: hierophant, name: Star-touched, gear: [knife]}
    - {profile: ghoul}
