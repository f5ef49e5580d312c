# An armoury like any other, which is added when a file has heroes. A file can change any entry by its name.
# The figures of weapons, armour and hounds are stand-ins.

profiles:
  trusty-hound: {move: 8, dexterity: 3, constitution: 4, attacks: 1, wounds: 1, resolve: 4, bp: 2, icon: hound, traits: [darkvision, beast], gear: [teeth]}
  great-hound:  {move: 8, dexterity: 3, constitution: 5, attacks: 2, wounds: 1, resolve: 3, bp: 3, icon: hound, traits: [darkvision, beast], gear: [teeth]}
  pup:          {move: 6, dexterity: 4, constitution: 3, attacks: 1, wounds: 1, resolve: 5, bp: 0, icon: sitting-dog, traits: [darkvision, beast]}

weapons:
  # The source's five.
  bola:            {range: 8, damage: 0, ammo: 1, icon: bolas, abilities: entangling}
  hand-scythe:     {damage: 1, icon: sickle, abilities: [reaping, unwieldy]}
  chain-sickle:    {damage: 1, bp: 1, icon: kusarigama, abilities: [reaping, whirling, unwieldy]}
  sturdy-pick:     {damage: 1, icon: war-pick}
  throwing-dagger: {range: 8, damage: 1, ammo: 1, hands: 0, icon: thrown-daggers}
  # The rest that it names.
  dagger-belt:  {range: 8, damage: 1, ammo: 2, hands: 0, icon: thrown-daggers}
  flash-bombs:  {range: 6, damage: 1, ammo: 3, hands: 0, bp: 1, icon: smoking-orb}
  pistol:       {range: 9, damage: 2, bp: 1, icon: pistol-gun, traits: [slow]}
  sling:        {range: 12, damage: 0, icon: sling}
  dagger:       {damage: 1, icon: plain-dagger}
  lash:         {damage: 1, icon: whip}
  manacles:     {damage: 1, hands: 0, icon: manacles}
  teeth:        {damage: 1, hands: 0, icon: wolf-head}
  quarterstaff: {damage: 1, bonus: 1, hands: 2, icon: bo}
  broken-sword: {damage: 2, bp: 1, icon: shattered-sword}
  sword:        {damage: 2, bp: 1, icon: broadsword}
  hand-axe:     {damage: 2, bp: 1, icon: hatchet}
  mace:         {damage: 2, bp: 1, icon: flanged-mace}
  flail:        {damage: 2, bp: 1, icon: flail}
  spear:        {damage: 2, bp: 1, icon: barbed-spear}
  halberd:      {damage: 3, hands: 2, bp: 2, icon: halberd}
  warhammer:    {damage: 3, hands: 2, bp: 2, icon: warhammer}
  battle-axe:   {damage: 3, hands: 2, bp: 2, icon: battle-axe}
  zweihander:   {damage: 3, hands: 2, bp: 2, icon: two-handed-sword}

gear:
  leather:   {hands: 0, armour: 1, bp: 1, icon: leather-armor}
  helmet:    {hands: 0, armour: 1, bp: 1, icon: light-helm}
  chainmail: {hands: 0, armour: 2, bp: 2, icon: chain-mail, abilities: heavy-armour}
  plate:     {hands: 0, armour: 3, bp: 3, icon: breastplate, abilities: heavy-armour}
  shield:    {bp: 1, icon: round-shield, abilities: shielded}

abilities:
  # Conditions. Their effects are ours.
  hungry:    {when: always, then: [-1 to Rally, -1 to disposition]}
  exhausted: {when: always, then: [-1 Move, -1 to disposition]}
  angry:     {when: always, then: [-1 to Sneak, -1 to Defend, -1 to Healer, -1 to Circles]}
  sick:      {when: always, then: -1D to every test}
  injured:   {when: always, then: -1D to every test}
  afraid:    {when: always, then: [-1 to Resolve, -9D to help]}
  festering: {when: always, then: -9D to recovery from injured}
  lingering: {when: always, then: -9D to recovery from sick}

  # Gear
  entangling:
    - {when: always, then: [-1D to manoeuvre, +1s to manoeuvre, -1D to Defend]}
    - {when: shooting, if: the target is not cosmic, then: [-1D to hit, +2s to hit]}
  reaping:      {when: fighting, if: the target is not armoured, then: +1s to fight}
  whirling:     {when: always, then: +1D to manoeuvre}
  unwieldy:     {when: always, then: -1D to Defend}
  shielded:     [{when: always, then: +2D to Defend}, {when: always, if: I am travelling, then: -1 to every test}]
  heavy-armour: {when: always, if: I am travelling, then: -1 to every test}

  # Abomination
  beast's-rage: {when: always, if: I am angry, then: immune to afraid}
  raking-claws:
    - {when: fighting, if: I am not holding a weapon, then: [+1D to fight, +1 to wound]}
    - {when: fighting, if: I am holding a weapon, then: -1 to fight}
  anger-management: {when: at ease, if: I am angry and I am not hungry, then: [recover from angry, become hungry]}
  beast's-bile:
    - {when: fighting, then: +1s to feint}
    - {when: wounding, if: the target is within 0, affects: the target, then: roll on poison}
  poison: {when: rolled, test: Health Ob 3, else: become sick}
  slamming-horns: {when: fighting, then: +1s to fight}
  absolution: {when: taken or starting out, then: [lose a quirk, lose taxed nature], limit: once a journey}
  hard-skinned: &leathery {when: my turn begins, if: I am not armoured, then: regain 1 armour, limit: once a battle}
  psych-up:
    - {when: fighting, if: I have raking-claws, then: +1D to fight}
    - {when: fighting, if: I have slamming-horns, then: +1s to fight}
    - {when: fighting, if: I have beast's-bile, then: +1 to wound}
  berserk-mode: {when: at will, then: gain berserk, limit: once a battle}
  berserk:
    - {when: always, then: [+1 to wound, ignores hungry, ignores exhausted, ignores sick, ignores afraid]}
    - {when: killing, then: the nearest friend suffers a hit of damage 0}
  quickening: {when: always, then: [+1s to manoeuvre, +1 Move]}
  monstrous-strength: &strong {when: always, then: +1D to Health}
  unyielding: &hardy {when: starting out, if: I am on the table, then: regain 1 armour}
  slayer: {when: always, then: [+1 to wound, +1s to fight, +2s to feint]}
  night-stalker: &night-eyes
    - {when: always, then: +1 light}
    - {when: always, if: I am in daylight, then: -1 to every test}
  amphibious: {when: always, if: I am in water, then: [+1 to wound, +1 to manoeuvre]}
  pestilence:
    - {when: always, then: [immune to sick, +2s to feint]}
    - {when: fighting, if: the target is not undead, then: +1s to fight}

  # Arbalest
  field-dressing: &parry {when: always, then: +1D to Defend}
  on-guard: {when: resting, if: I am in camp, then: gain watch for a round, limit: once a camp}
  watch: {when: always, then: -9 to ambush}
  battlefield-bandage: {when: always, then: +1D to treating injured}
  restring-crossbow: {when: resting, if: I am not restrung, test: Armorer Ob 1, then: gain restrung}
  restrung: {when: shooting, then: +1s to hit}
  marching-plan: {when: always, if: I am travelling, then: +1D to help}
  shoulder-the-burden: {when: always, then: carries prizes freely}
  sniper's-mark: {when: always, then: shoots into fights}
  mule: {when: starting out, if: I am in town and we have no mules, then: find 1 mule}
  shake-it-off: {when: at will or at ease, if: I am sick, then: recover from sick, limit: once a journey}
  unerring: {when: shooting, then: +1D to hit, limit: once a battle}
  arduous-traveler:
    {when: always, if: I am travelling, then: [uses its level for disposition, immune to angry, immune to afraid, immune to exhausted]}
  sniper-shot: {when: shooting, if: I am aiming, then: +1s to hit}
  eagle-eye: {when: shooting, then: +1 to hit}
  rallying-flare:
    - {when: always, then: +1 to Defend}
    - {when: used, then: [defend, we gain better-light for a round]}
  better-light: {when: always, then: +1 light}
  tough: {when: always, then: [+1D to recovery from exhausted, +1D to recovery from injured, +1D to recovery from sick]}

  # Bounty Hunter
  licensed-law-enforcer: {when: resting, if: I am in town, test: Hunter Ob 2, then: find d6 gp, limit: once a camp}
  this-is-how-we-do-it: &heartening {when: always, affects: friends within Close, then: +1 to Resolve}
  collect-bounty: {when: killing, then: find 2 gp, limit: once a battle}
  planned-takedown: {when: attacked, if: the target is hideous or cosmic, then: a 5+ save}
  widowmaker: {when: attacking, if: the target is humanoid, then: +1 to wound}
  veteran-bounty-hunter: *hardy
  evasive: *leathery
  prepared: {when: always, then: +1D to every test, limit: once a battle}
  marked-for-death: {when: at will, affects: an enemy within Long, then: gain marked, limit: once a battle}
  marked: {when: always, then: [+1D to be hit, -1D to fight]}

  # Crusader
  unshakeable-leader: {when: attacked, if: I am not last standing, then: a 5+ save}
  inspiring-war-cry: {when: always, if: I am not afraid, then: +1D to Defend}
  zealous-speech:
    - {when: resting, affects: a friend within Close, if: I am not afraid and the target is afraid, test: Orator Ob 3, then: recover from afraid}
    - {when: resting, affects: friends within Close, if: I am not afraid, test: Orator Ob 4, then: recover from afraid}
  battle-standard: {when: always, affects: us within Close, if: the target is afraid, then: +1 to Resolve}
  smite: {when: attacking, if: the target is undead or cosmic, then: +1s to attack, limit: once a round}
  zealous-accusation: [{when: always, then: +1D to manoeuvre}, {when: always, if: I am angry, then: +1D to manoeuvre}]
  battle-heal: {when: used, affects: one of us within 2, then: [regain 1 Wound, stand up], limit: 3 times a battle}
  unholy-slayer: {when: attacking, if: the target is undead or cosmic, then: +1 to wound}
  warrior-of-light: {when: always, if: I am bright, then: [+1D to attack, +1D to Defend]}

  # Grave Robber
  night-moves: [{when: always, then: sneaks in dim light}, {when: always, if: I am dim, then: [+1D to Sneak, +1D to Scout]}]
  gallows-humor:
    {when: at will or at ease, if: I am afraid, then: [recover from afraid, afraid friends become angry], limit: once a battle}
  flashing-daggers: {when: shooting, if: I am holding a throwing-dagger or holding a dagger-belt, then: +1 shot}
  personal-snuff-box: {when: always, then: +1D to recovery from sick, limit: once a journey}
  pilfer: &scrounging
    - {when: resting, if: I am in camp, then: gain bandage for good, limit: once a journey}
    - {when: resting, if: I am in camp, then: find 1 torch, limit: once a journey}
    - {when: resting, if: I am in camp, then: find 1 iron nail, limit: once a journey}
  bandage: {when: always, then: [+1D to treating injured, +1D to recovery from injured], cost: lose bandage}
  toxin-trickery:
    - {when: always, if: I am newly sick, then: +1D to Alchemist}
    - {when: one of us is afflicted, if: the target is me and I am newly sick, test: Alchemist Ob 2, then: recover from sick, limit: once a battle}
  shadow-fade: {when: always, if: I am not last standing, then: +9 to leave a fight}
  lunge: {when: fighting, if: I am not holding a ranged weapon, then: priority}

  # Hellion
  iron-swan: {when: losing a fight, affects: the target, if: I am standing, then: suffer a hit of damage 1}
  revel: {when: always, then: drinks up to its level}
  reject-the-gods:
    {when: at will or at ease, if: I am afraid, then: [recover from afraid, religious friends become angry], limit: once a journey}
  barbaric-yawp: {when: at will, if: I am not afraid, then: gain yawping for a round, cost: take the next condition}
  yawping: {when: always, then: +2D to manoeuvre}
  wicked-hack: {when: at will, if: I am not afraid, then: gain hacking for a round, cost: take the next condition}
  hacking: {when: always, then: +2D to attack}
  breakthrough: {when: at will, if: I am not afraid, then: gain momentum for a round, cost: take the next condition}
  momentum: {when: always, then: +2D to feint}
  battle-trance: {when: at will, if: I am not angry, then: gain trance, limit: once a battle}
  trance: {when: always, then: [+1D to attack, immune to angry, immune to afraid, immune to exhausted]}
  adrenaline-rush: {when: at will, if: I am afflicted or hungry, then: gain adrenaline, limit: once a battle}
  adrenaline:
    {when: always, then: [ignores hungry, ignores exhausted, ignores angry, ignores sick, ignores injured, ignores afraid]}
  barbaric-rage: {when: always, if: I am angry and I am not adrenaline, then: +1s to attack}
  devastator: *hardy
  muscles-like-arnold: *strong
  wizard-slayer: {when: attacking, if: the target is sorcerer, then: +1 to wound}

  # Highwayman
  uncatchable: {when: always, then: [+2s to leave a fight, +1 Move]}
  point-blank-shot: [{when: always, then: shoots from fights}, {when: shooting, if: I am in a fight, then: -1 to hit}]

  # Houndmaster
  watchdog: {when: always, if: I am beside a beast, then: [-2 to ambush, raises an alarm]}
  therapy-dog:
    when: always
    affects: us within Close
    if: I am beside a beast
    then: [+1D to recovery from angry, +1D to recovery from afraid]
    limit: once a camp
  dog-of-war: {when: fighting, if: I am beside a beast, then: +1D to fight}

  # Jester
  mockery:
    when: used or resting
    affects: a friend within Close
    if: the target is not angry
    then: [we recover from angry, become angry]
    limit: once a battle
  soothing-song:
    {when: always, affects: friends within Close, then: [+1D to recovery from exhausted, +1D to recovery from sick, +1D to treating sick]}
  every-rose: {when: always, then: pays nothing at the brothel}
  inspiring-tune:
    {when: always, affects: friends within Close, if: I am resting, then: [+1D to every test, +1D to recovery], limit: once a camp}
  warriors-of-the-world: *heartening
  a-welcome-guest: {when: always, then: [pays nothing at the tavern, pays half at the inn]}
  heroic-end:
    when: at will
    if: I am last standing and I am not afraid
    then: gain desperate for a round
    cost: [take the next condition, take the next condition]
  desperate: {when: always, then: +2s to attack}
  solo: {when: attacking, if: I am alone, then: +1 to wound}

  # Leper
  leprosy:
    {when: always, then: [barred from the brothel, barred from the tavern, barred from the inn, sickens a healer who fails, -1 to Circles]}
  bloody-shroud: {when: always, then: +1D to recovery from injured}
  feel-no-pain: {when: at will, if: I am injured, then: gain numb for a round, limit: once a battle}
  numb: {when: always, then: ignores injured}
  nothing-to-lose-anger: {when: always, then: immune to angry}
  nothing-to-lose-fear: {when: always, then: immune to afraid}
  solemnity: {when: starting out, if: I am afflicted, then: recover from the worst condition}
  final-stage: [{when: starting out, if: I am not sick, then: become sick}, {when: always, then: cannot recover from sick}]
  there's-nothing-we-can-do: {when: always, then: [cannot be treated, -9D to recovery from injured]}

  # Man-at-Arms
  tactician: *hardy
  battle-commands: {when: always, then: [+1D to Defend, +1D to manoeuvre]}
  defender: {when: always, affects: friends within Close, then: +1D to Defend}
  maintain-equipment: {when: always, then: keeps its armour on a journey}
  weapons-practice-mace: {when: fighting, if: I am holding a mace and the target is armoured, then: +2 to wound}
  weapons-practice-sword: {when: fighting, if: I am holding a sword, then: +2D to fight}
  weapons-practice-flail: {when: fighting, if: I am holding a flail, then: +2D to feint}
  bolster-defenses: {when: attacked, if: I am armoured, then: a 4+ save}
  bellow-rampart-crush: {when: at will, if: I am not defending, then: defend}
  retribution: {when: struck down, affects: the target, if: I am last standing and the target is within 0, then: suffer a hit of damage 2}

  # Occultist, and its spells. Their Obstacles are ours, but for Wyrd Reconstruction's and Unspeakable Commune's.
  sacrificial-stab:
    {when: at will or at ease, affects: one of us within 1, if: the target is not injured, then: [become injured, I gain lifeforce for a round]}
  lifeforce: {when: always, then: +1D to Arcanist, cost: lose lifeforce}
  enchanted-cauldron: {when: always, then: [+1D to Cook, +1D to Alchemist]}
  abandon-hope: {when: at will or at ease, if: I am afraid and I am dark, then: act again, limit: once a battle}
  dark-ritual: {when: always, affects: friends within Close, then: +2D to Arcanist}
  human-sacrifice: {when: killing, if: the target is humanoid and the target is within 0, then: gain sacrifice for good}
  sacrifice: {when: always, then: +3D to Arcanist, cost: lose sacrifice}
  eldritch-slayer: {when: attacking, if: the target is cosmic, then: [+1s to attack, +1 to wound]}
  renounce-humanity: [{when: always, then: +1 to wound}, {when: taken, then: roll on madness}]
  circle-of-protection: {when: used, affects: us within Close, test: Arcanist Ob 2, then: gain warded for 2 rounds, limit: once a battle}
  warded: {when: attacked, if: the target is undead or cosmic, then: a 4+ save}
  circle-of-binding:
    when: used
    affects: an enemy within Medium
    if: the target is undead or cosmic
    test: Arcanist Ob 2
    then: gain bound for 2 rounds
    limit: once a battle
  bound: {when: always, then: -9 Move}
  vulnerability-hex:
    {when: used, affects: an enemy within Medium, test: Arcanist Ob 2, then: [lose all armour, gain hexed for 2 rounds], limit: once a battle}
  hexed: {when: always, then: +1 to be wounded}
  weakening-curse: {when: used, affects: an enemy within Medium, test: Arcanist Ob 2, then: gain cursed, limit: once a battle}
  cursed: {when: always, then: [-1 to fight, -1 to manoeuvre, -1 to Health]}
  wyrd-reconstruction:
    when: used or resting
    affects: one of us within 2
    if: the target is injured
    test: Arcanist Ob 3
    then: recover from injured
    else: [recover from injured, roll on warping]
    limit: once a journey
  warping: {when: rolled, test: Nature Ob margin, else: roll on mutation}
  dark-strength:
    {when: used or resting, affects: one of us within Close, test: Arcanist Ob 2, then: gain dark-might, else: roll on mutation, limit: once a journey}
  dark-might: {when: always, then: [+1D to fight, +1D to Health]}
  hands-from-the-abyss: {when: always, then: +2D to manoeuvre}
  unspeakable-commune:
    when: used or resting
    if: I am afflicted
    test: Arcanist Ob worst condition
    then: recover from the worst condition
    else: [recover from the worst condition, roll on madness]
    limit: once a journey

  # Plague Doctor
  battlefield-medicine: *parry
  emboldening-fumes:
    when: used or resting
    affects: one of us within 2
    test: Alchemist Ob 2
    roll: d6 + margin
    table: {1: become afraid, 2: gain light-headed for 3 rounds, 4: gain emboldened, 5: recover from angry, 6+: recover from afraid}
    limit: once a camp
  reinvigorating-fumes:
    when: used or resting
    affects: one of us within 2
    test: Alchemist Ob 2
    roll: d6 + margin
    table:
      1: gain shaky for 3 rounds
      2: gain light-headed for 3 rounds
      4: gain second-wind for a round
      5: gain refreshed for a round
      6+: recover from exhausted
    limit: once a camp
  light-headed: {when: always, then: [-1 to Resolve, -1 to Arcanist, -1 to Ritualist, -1 to Healer]}
  emboldened: {when: always, then: [+1D to Resolve, +1D to Will], cost: lose emboldened}
  shaky: {when: always, then: -1 to every test}
  second-wind: {when: always, then: ignores exhausted}
  refreshed: {when: always, then: +1D to recovery, cost: lose refreshed}
  emboldening-vapors: {when: always, affects: us within Close, then: +1D to recovery from afraid, limit: once a camp}
  gift-of-the-healer:
    when: always
    then: [+1D to recovery from injured, +1D to recovery from sick, +1D to treating injured, +1D to treating sick]
    limit: once a journey
  leeches: {when: always, then: [+1D to recovery from injured, +1D to recovery from sick, +1D to treating injured, +1D to treating sick]}
  resistance: {when: always, then: +1s to recovery from sick}
  immunity: {when: always, then: immune to sick}
  incision: {when: fighting, if: [I am holding a dagger, the target is not armoured, the target is not undead], then: +1s to fight}
  precision-striker: {when: fighting, if: I am holding a dagger, then: +1 to fight}
  preventative-medicine:
    {when: one of us is afflicted, affects: the target, if: the target is newly sick, then: recover from sick, limit: once a journey}
  fear-not-the-reaper: {when: always, then: may revive a friend}

  # Vestal, and her prayers. Their Obstacles are ours, but for Chant with the Choir's and Divine Grace's.
  meditator: {when: always, then: [+1D to recovery from angry, +1D to recovery from afraid], limit: once a journey}
  faster: {when: at ease, if: I am hungry, then: gain fasting for a round}
  fasting:
    {when: always, then: [cannot recover from hungry, +1D to recovery from angry, +1D to recovery from afraid, +1D to recovery from a quirk]}
  flagellation:
    {when: resting, if: I am in town and I have taxed-nature, test: Theologian Ob 1, then: lose taxed nature, cost: use 1 gp, limit: once a camp}
  consecration: {when: resting, if: I have no holy-water, test: Ritualist Ob 2, then: gain holy-water for good, limit: once a camp}
  holy-water: {when: always, then: +1D to Ritualist, cost: lose holy-water}
  chant-with-the-choir: {when: used or resting, affects: us within Close, test: Ritualist Ob 3, then: recover from angry, limit: once a journey}
  dazzling-light:
    - {when: always, then: +1D to manoeuvre}
    - {when: used, affects: us within Close, test: Ritualist Ob 2, then: gain better-light for a round}
  judgement: {when: always, then: +1D to feint}
  sanctuary:
    when: resting
    if: I am in camp
    test: Ritualist Ob 2
    roll: margin
    table: {0: gain safe-ground for a round, 1+: gain hallowed-ground for a round}
    limit: once a camp
  safe-ground: {when: always, then: -1 to ambush}
  hallowed-ground: {when: always, then: -2 to ambush}
  bless:
    when: used or resting
    affects: one of us within Close
    test: Ritualist Ob 2
    roll: margin
    table: {0-1: gain blessed for 2 rounds, 2+: gain greatly-blessed for 2 rounds}
    limit: once a journey
  blessed: {when: always, then: +1D to every test}
  greatly-blessed: {when: always, then: +1s to every test}
  divine-grace:
    {when: used or resting, affects: one of us within 2, if: the target is injured, test: Ritualist Ob 4, then: recover from injured, limit: once a camp}
  hand-of-light:
    when: used
    affects: an enemy within Medium
    if: the target is undead
    test: Ritualist Ob 3
    then: be destroyed
    roll: margin
    table: {1: we gain better-light for a round, 2+: we gain full-light for a round}
    limit: once a battle
  full-light: {when: always, then: +2 light}

  # Antiquarian
  curious-incantation: {when: always, then: +1D to recovery from afraid}
  protect-me: {when: attacked, if: I am not alone, then: a 2+ save, cost: the nearest friend suffers a hit of damage 1, limit: once a battle}
  get-down: {when: always, then: [+1D to Defend, -1 to be hit]}
  resupply: *scrounging
  make-off: {when: at will, then: gain fleeing for a round, limit: once a battle}
  fleeing: {when: always, then: [+9 to leave a fight, +3 Move]}
  vapour-mastery: {when: always, then: +1D to Alchemist}

  # Flagellant
  lash's-anger: {when: resting, if: [I am in camp, I am not injured, I am not angry], then: become angry}
  lash's-solace: {when: resting, if: [I am in camp, I am not injured, I am angry], then: recover from angry}
  endure: {when: always, then: +1D to recovery from exhausted}
  lash's-kiss: {when: resting, if: [I am in camp, I am not injured, I am afraid], then: recover from afraid}
  punish: {when: fighting, then: [-1D to fight, +1s to fight]}
  lash's-cure: {when: resting, if: [I am in camp, I am not injured, I am sick], then: recover from sick}
  suffer: {when: one of us is afflicted, affects: the target, if: the target is not me, then: pass the condition to me, limit: once a journey}
  redeem: {when: at ease, if: I am festering and I am not exhausted, then: [lose festering, become exhausted]}

  # What a town gives
  merry: {when: always, then: [+1D to recovery from angry, +1D to recovery from afraid]}
  caroused: {when: always, then: [+2D to recovery from angry, +2D to recovery from afraid]}
  well-lodged: {when: always, then: [+1D to recovery from exhausted, +1D to recovery from injured, +1D to recovery from sick]}
  taught-fighter: {when: fighting, then: +1D to fight}
  taught-pathfinder: {when: always, then: +1D to Pathfinder}
  taught-survivalist: {when: always, then: +1D to Survivalist}
  taught-sailor: {when: always, then: +1D to Sailor}
  taught-healer: {when: always, then: +1D to Healer}
  taught-arcanist: {when: always, then: +1D to Arcanist}
  taught-ritualist: {when: always, then: +1D to Ritualist}

  # The Madness table
  madness:
    when: rolled
    roll: 2d6
    table: {2-6: roll on quirks, 7-9: roll on upsets, 10-11: roll on afflictions, 12: gain estranged for good}
  madness-within: {when: rolled, then: [gain taxed-nature for good, roll on madness]}
  upsets:
    when: rolled
    table: {1-2: become angry, 3-4: become afraid, 5: gain taxed-nature for good, 6: gain broken-will for good}
  afflictions:
    when: rolled
    table:
      1: gain paranoid for good
      2: gain selfish for good
      3: gain irrational for good
      4: gain hopeless for good
      5: gain abusive for good
      6: gain masochistic for good
  quirks:
    when: rolled
    roll: d20
    table:
      1: gain ablutomania for good
      2: gain agoraphobia for good
      3: gain anxiety for good
      4: gain bloodthirsty for good
      5: gain bulimic for good
      6: gain claustrophobia for good
      7: gain compulsive for good
      8: gain dark-temptation for good
      9: gain depression for good
      10: gain deviant-tastes for good
      11: gain dipsomania for good
      12: gain egomania for good
      13: gain gambler for good
      14: gain insomnia for good
      15: gain kleptomania for good
      16: gain flashbacks for good
      17: gain self-loathing for good
      18: gain stress-eater for good
      19: gain unquiet-mind for good
      20: gain witness for good
  taxed-nature: {when: always, then: -1D to Nature}
  broken-will: &distracted {when: always, then: [-1D to Will, -1 to Rally]}
  wasted: {when: always, then: -1D to Health}
  estranged: {when: always, then: [-1D to Nature, -1 to Circles]}
  paranoid: {when: always, then: [-1D to help, -1 to ambush]}
  selfish: {when: always, then: -9D to help}
  irrational: {when: always, then: -1 to Rally}
  hopeless: {when: always, then: -1 to Resolve}
  abusive: {when: always, affects: friends within Close, then: -1 to recovery from angry}
  masochistic: {when: always, then: [-1 to Defend, -1D to recovery from injured]}
  ablutomania: {when: always, then: cannot be treated}
  agoraphobia: {when: always, if: I am in town, then: -1 to every test}
  anxiety: {when: always, if: I am afraid, then: -1 to every test}
  bloodthirsty: {when: killing, then: gain blessed for a round, limit: once a battle}
  bulimic: {when: always, if: I am not hungry, then: -1 to Will}
  claustrophobia: {when: always, if: I am underground, then: -1 to every test}
  compulsive: *distracted
  dark-temptation: *distracted
  depression: {when: always, then: -1 to Will}
  deviant-tastes: {when: always, then: barred from the brothel}
  dipsomania:
    - {when: starting out, if: I am in town and we have 1 gin, then: use 1 gin}
    - {when: starting out, if: I am in town, then: become angry}
  egomania: *distracted
  gambler: {when: starting out, if: I am in town and we have 1 gp, test: Criminal Ob 4, then: find 2 gp, else: use 1 gp}
  insomnia: [{when: starting out, if: I am not exhausted, then: become exhausted}, {when: always, then: cannot recover from exhausted}]
  kleptomania: *distracted
  flashbacks: {when: wounded, then: become afraid}
  self-loathing: *distracted
  stress-eater: {when: one of us is afflicted, if: [the target is me, I am newly angry or newly afraid or newly exhausted, we have 1 food], then: use 1 food}
  unquiet-mind: *distracted
  witness: {when: always, if: I am in town, then: [-9D to Ritualist, -9D to Theologian]}

  # The Religious Fervour table
  religious-fervour:
    when: rolled
    table:
      1-3: roll on devotions
      4: gain sworn-to-a-crusade for good
      5: gain watchful-for-corruption for good
      6: gain fanatical-belief for good
  devotions:
    when: rolled
    table:
      1: gain excessive-fasting for good
      2: gain enlightened for good
      3: gain god-fearing for good
      4: gain immoderate-flagellation for good
      5: gain tither for good
      6: gain preacher for good
  excessive-fasting: {when: always, then: cannot recover from hungry}
  enlightened: {when: always, then: [barred from the brothel, barred from the tavern]}
  god-fearing: {when: always, if: I am afraid, then: -1 to Ritualist}
  immoderate-flagellation: &costly {when: starting out, if: I am in town and we have 1 gp, then: use 1 gp}
  tither: *costly
  preacher: {when: always, then: -1 to Circles}
  sworn-to-a-crusade: {when: always, then: -2 to leave a fight}
  watchful-for-corruption: *distracted
  fanatical-belief: {when: always, then: -1D to help}

  # The Mutation table
  mutation:
    when: rolled
    roll: 2d6
    table:
      2: gain estranged for good
      3-4: roll on minor-mutations
      5: roll on quirks
      6: become sick
      7-8: gain strange-looks for good
      9-10: roll on ravages
      11: roll on great-mutations
      12: gain abominable for good
  minor-mutations:
    when: rolled
    then: gain strange-looks for good
    table:
      1: gain slamming-horns for good
      2: gain raking-claws for good
      3: gain hardy-stock for good
      4: gain beast's-bile for good
      5: gain hard-skinned for good
      6: [gain psych-up for good, become angry]
  ravages:
    when: rolled
    table: {1: become angry, 2: become afraid, 3: become exhausted, 4: become injured, 5: gain taxed-nature for good, 6: gain wasted for good}
  great-mutations:
    when: rolled
    then: gain strange-looks for good
    table:
      1: [gain broken-will for good, roll on madness]
      2: [gain raking-claws for good, gain beast's-claws for good]
      3: gain light-sensitive for good
      4: gain monstrous-strength for good
      5: gain quickening for good
      6: [gain quickening for good, roll on madness]
  hardy-stock: {when: always, then: +1D to recovery from sick}
  strange-looks: {when: always, then: -1D to Circles}
  beast's-claws: {when: always, then: +1D to Stumble}
  light-sensitive: *night-eyes
  abominable: {when: always, then: [hideous, -9D to Circles]}
