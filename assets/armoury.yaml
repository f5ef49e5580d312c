# Stand-ins: none of these numbers comes from a rulebook. A scenario can change any of them.

profiles:
  # Threshold
  agent:        {move: 5, dexterity: 4, constitution: 5, attacks: 1, wounds: 1, resolve: 4, bp: 2, icon: spy}
  investigator: {move: 5, dexterity: 3, constitution: 6, attacks: 2, wounds: 2, resolve: 3, bp: 5, icon: fedora, traits: [command]}
  constable:    {move: 5, dexterity: 4, constitution: 5, attacks: 2, wounds: 1, resolve: 3, bp: 3, icon: custodian-helmet, traits: [lieutenant]}
  veteran:      {move: 5, dexterity: 3, constitution: 5, attacks: 1, wounds: 1, resolve: 3, bp: 3, icon: brodie-helmet}
  scholar:      {move: 4, dexterity: 5, constitution: 4, attacks: 1, wounds: 1, resolve: 3, bp: 1, icon: spectacles}
  villager:     {move: 5, dexterity: 5, constitution: 4, attacks: 1, wounds: 1, resolve: 5, bp: 1, icon: farmer}
  # Lurkers
  cultist:      {move: 5, dexterity: 4, constitution: 4, attacks: 1, wounds: 1, resolve: 4, bp: 1, icon: cowled}
  hierophant:   {move: 5, dexterity: 4, constitution: 6, attacks: 2, wounds: 2, resolve: 3, bp: 4, icon: warlock-hood, traits: [command, sorcerer]}
  ghoul:        {move: 6, dexterity: 4, constitution: 5, attacks: 2, wounds: 1, resolve: 4, bp: 3, icon: fanged-skull, traits: [darkvision, hideous, fearless, undead], gear: [claws]}
  revenant:     {move: 4, dexterity: 5, constitution: 6, attacks: 1, wounds: 2, resolve: 2, bp: 2, icon: shambling-zombie, traits: [darkvision, fearless, undead], gear: [claws]}
  hound:        {move: 8, dexterity: 3, constitution: 4, attacks: 2, wounds: 1, resolve: 4, bp: 2, icon: wolf-head, traits: [darkvision, beast], gear: [claws]}
  horror:       {move: 5, dexterity: 4, constitution: 8, attacks: 3, wounds: 3, resolve: 2, bp: 8, icon: interlaced-tentacles, traits: [darkvision, hideous, fearless, cosmic], gear: [tentacles]}

weapons:
  # With no range, a weapon is for fights.
  club:       {damage: 1, bp: 0, icon: wood-club}
  knife:      {damage: 1, bp: 0, icon: bowie-knife}
  spade:      {damage: 2, hands: 2, bp: 1, icon: spade}
  sabre:      {damage: 2, bonus: 1, bp: 2, icon: crossed-swords}
  claws:      {damage: 2, hands: 0, icon: triple-claws}
  tentacles:  {damage: 3, hands: 0, icon: curled-tentacle}
  torch:      {damage: 1, traits: [fire]}
  derringer:  {range: 6, shots: 1, damage: 1, bp: 0, icon: pistol-gun}
  revolver:   {range: 12, shots: 2, damage: 1, bp: 1, icon: revolver}
  shotgun:    {range: 9, shots: 2, damage: 2, hands: 2, bp: 2, icon: sawed-off-shotgun}
  rifle:      {range: 24, shots: 1, damage: 3, hands: 2, bp: 2, icon: winchester-rifle}
  tommy-gun:  {range: 15, shots: 3, damage: 1, hands: 2, bp: 3, icon: thompson-m1928, traits: [jams]}
  bow:        {range: 18, shots: 1, damage: 1, hands: 2, ammo: 6, bp: 1, icon: pocket-bow, traits: [strung]}
  crossbow:   {range: 18, shots: 1, damage: 3, hands: 2, bp: 1, icon: crossbow, traits: [slow, strung]}
  blunderbuss: {range: 8, shots: 2, damage: 2, hands: 2, bp: 2, icon: blunderbuss, traits: [cone, slow]}

gear:
  camera:          {bp: 1, icon: photo-camera, traits: [camera]}
  talisman:        {hands: 0, bp: 2, icon: pentacle, traits: [talisman]}
  vest:            {hands: 0, armour: 1, bp: 1, icon: leather-vest}
  flint-and-steel: {hands: 0, icon: flint-spark, traits: [strikes]}
  torch:
    icon: torch
    traits: [flame, thrown, gutters]
    light: {colour: [255, 190, 116], halo: true, places: torch_places}
  lantern:
    bp: 1
    icon: old-lantern
    traits: [flame, thrown, breaks]
    light: {colour: [255, 212, 144], halo: true, places: lantern_places}
  bullseye-lantern:
    bp: 1
    icon: lantern-flame
    traits: [flame, portable]
    light: {colour: [255, 222, 160], bright: 8, dim: medium, cone: 50}
  flashlight:
    bp: 1
    icon: flashlight
    traits: [battery]
    light: {colour: [222, 236, 255]}
  candle:
    icon: candle-light
    traits: [flame]
    light: {colour: [255, 190, 110]}
  sunstick:
    bp: 1
    icon: sun-spear
    traits: [cracks, unquenchable]
    light: {colour: [255, 244, 200], bright: medium, dim: long}
  campfire:
    icon: campfire
    traits: [flame, fixed]
    light: {colour: [255, 180, 104], halo: true, places: lantern_places}
  blaze:
    icon: fire
    traits: [flame, fixed, unquenchable]
    light: {colour: [255, 172, 96], bright: medium, dim: long}
  burning-oil:
    icon: fire
    traits: [flame, fixed, unquenchable, spent-when-out]
    light: {colour: [255, 160, 76], halo: true, places: lantern_places, patch: fire_patch}
