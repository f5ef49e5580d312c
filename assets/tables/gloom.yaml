# The sides of each class's Sanity die.
classes:
  {warlock: 4, barbarian: 6, sorcerer: 6, bard: 8, druid: 8, monk: 8, ranger: 8, rogue: 8, wizard: 8, cleric: 10, fighter: 10, paladin: 12}

# Each cause of lost Sanity: the sides of its die, how the log puts it, whether it is harm to the body,
# and `when` it happens on the table.
losses:
  fright:        {die: 6, words: from fright, when: for failing Resolve}
  poison:        {die: 6, words: from poison, bodily: true}
  exhaustion:    {die: 6, words: from exhaustion, bodily: true}
  day:           {die: 6, words: from a day in the gloom}
  no-light:      {die: 6, words: as the last light fails, when: when the side's last light fails}
  foible:        {die: 6, words: by going against the grain}
  horrifying:    {die: 8, words: at the touch of the thing, when: for a wound roll by something hideous}
  critical:      {die: 8, words: from a brutal blow, bodily: true, when: for a wound from a natural 6}
  unconscious:   {die: 10, words: as everything goes black, bodily: true, when: for being knocked out}
  deaths-door:   {die: 10, words: at death's door, bodily: true, when: for a second injury roll or a mortal wound}
  no-supplies:   {die: 10, words: as the supplies run out}
  hopeless:      {die: 10, words: with no hope left, when: for standing alone against three}
  death:         {die: 12, words: on seeing a friend die, when: for seeing a friend die}
  taboo:         {die: 12, words: from what was eaten}
  cosmic:        {die: 12, words: at a sight not meant for anyone, when: for the first cosmic sight or Weird}

# On a d20. Where there are two, a coin decides.
foibles:
  - paranoia: It passes Resolve only on a 6, though it Rallies as before.
  - mad bravado: It never tests Resolve, and loses d6 Sanity if it Defends, Sneaks or falls back.
  - despair: It tests Resolve and Rallies at disadvantage.
  - faithless: It cannot use a talisman, and friends within Close have -1 to Resolve.
    penitent: Friends within Close have +1 to Resolve. It loses d6 Sanity when one of them breaks.
  - hunger: It eats and drinks double unless it makes 14 on a d20, and starves twice as fast.
  - dependency: It needs a gin every day, or gains a level of exhaustion.
  - no appetite: It does not eat unless it makes 12 on a d20.
  - bloodlust: Rest gives it no Sanity, but a kill gives d4. It loses d6 if the party falls back.
  - only a game: It tests Resolve with advantage, and loses d6 Sanity on hearing that it has rolled a 1 in a test.
  - photophobia: It sees 20 inches in the dark, and attacks at disadvantage while bright. A short rest gives it d6 Sanity.
  - nyctophobia: It loses 1 Sanity each turn that it begins less than bright, and tests Resolve if in the deep dark.
  - pyromania: It has +1 to wound with fire, and regains d4 Sanity when it throws a flame or sets a foe alight.
  - compulsion: It loses 1 Sanity each turn that its side begins with an odd number of flames in hand.
  - withdrawn: It leads nobody, and loses 1 Sanity each turn that it begins with three friends within Close.
  - solipsism: A friend's death costs it no Sanity, but it loses 1 for each of its side's turns in which it does not act.
  - gallows humour: Once between rests, it takes its mind modifier, and at least 1, off a friend's loss of Sanity.
  - masochism: Harm to its body gives it Sanity instead of taking it.
  - serenity: A turn of meditation restores its Sanity, or if that is full adds its level.
  - stoic: It takes d4 off every loss of Sanity, and gains any excess.
  - valiant: It regains all its Sanity at once, and d4 whenever it charges.

# What foibles do, so far as an ability can say it.
abilities:
  paranoia: {when: always, then: [-9 to Resolve]}
  mad bravado: {when: always, then: [fearless]}
  despair: {when: always, then: [disadvantage to Resolve, disadvantage to Rally]}
  faithless: {when: always, affects: friends within Close, then: [-1 to Resolve]}
  penitent: {when: always, affects: friends within Close, then: [+1 to Resolve]}
  bloodlust: {when: killing, then: [regain d4 Sanity]}
  only a game: {when: always, then: [advantage to Resolve]}
  photophobia: {when: always, conditions: [I am bright], then: [disadvantage to hit, disadvantage to fight]}
  valiant: {when: charging, then: [regain d4 Sanity]}

conditions:
  broken down: It takes no new foible until its Sanity has been above 0 again.
  has joked: It has no more jokes until it rests.
  exhaustion: "By level: 1 tests at disadvantage; 2 half Move; 3 attacks and Resolve too; 4 half Wounds; 5 no Move; 6 death."
  encumbered: It has a third of its Move, and attacks and tests Dexterity at disadvantage.

# Each on a d20, by the least roll.
temperature: {freezing: 1, cold: 4, mild: 10, warm: 13, hot: 17}
precipitation: {downpour: 1, drizzle: 4, clear: 8, mist: 15, sunburst: 19}
