# What a party can carry. `load` is for one, on a hexcrawl.
stores:
  gp:           {icon: two-coins, load: 0.1, words: gp}
  supply:       {icon: knapsack, words: Supply}
  food:         {icon: bread, load: 1, words: food}
  water:        {icon: water-drop, load: 1, words: water}
  torches:      {icon: torch, load: 1/3, words: torches, one: torch}
  sunsticks:    {icon: sun-spear, load: 1, words: sunsticks, one: sunstick}
  medicine:     {icon: medical-pack, load: 1, words: Medicine Bags, one: Medicine Bag}
  gin:          {icon: brandy-bottle, load: 1/3, words: St Gin's}
  weapon-coats: {icon: poison-bottle, load: 1/3, words: Weapon Coats, one: Weapon Coat}
  maps:         {icon: treasure-map, words: maps, one: map}
  ropes:        {icon: rope-coil, load: 1, words: ropes, one: rope}
  nails:        {icon: nails, words: iron nails, one: iron nail}
  mules:        {icon: donkey, words: mules, one: mule}
  horses:       {icon: horse-head, words: horses, one: horse}
  carts:        {icon: old-wagon, words: carts, one: cart}
  war-horses:   {icon: mounted-knight, words: war horses, one: war horse}

# What one purchase brings, and costs in gp. `each` is for every pawn. `general` goods fit in a thief's pouch.
long-mission:
  supply:       {price: 1, each: 1, note: A day's worth for the band. Rest Actions use it too.}
  torches:      {price: 1, lot: 3, general: true, note: A fight in the dark burns one for every three pawns.}
  sunsticks:    {price: 1, lot: 1, note: An Alchemical Supply. One is handed out for a fight in the dark.}
  medicine:     {price: 1, lot: 1, general: true, note: "In camp, it makes a wound one step lighter."}
  gin:          {price: 1, lot: 1, general: true, note: "In camp, it takes away 1 Stress."}
  weapon-coats: {price: 1, lot: 1, note: "Put on in camp, it gives +1 to wound in the next fight."}
  mules:        {price: 2, lot: 1, note: "One carries all the Supply, over any ground."}
  horses:       {price: 2, lot: 1, note: "It carries a pawn and the Supply, on roads only. A mounted band goes twice as fast."}
  carts:        {price: 1, lot: 1, note: "With a horse, it carries four, on roads only."}
  war-horses:   {price: 3, lot: 1, note: "As a horse, but it can be led over rough ground."}

hexcrawl:
  food:      {price: 1, each: 1, note: A day's worth for the party. A mule eats too.}
  water:     {price: 0, each: 1, note: "A day's worth; the heat doubles the need. Skins are filled again at any spring."}
  torches:   {price: 1, lot: 3, note: "A day's worth; drizzle doubles the need. More make a fire, and light a fight."}
  medicine:  {price: 2, lot: 1, note: "It cleans a flesh wound, or sets a crippled limb."}
  gin:       {price: 1, lot: 3, note: For anyone who comes to depend on it.}
  mules:     {price: 6, lot: 1, note: It carries 40 load.}

journey:
  food:    {price: 1, lot: 2, note: "One ends a hero's hunger. Eaten on the way, each is +1D to Defend."}
  torches: {price: 1, lot: 3, note: A fight in the dark burns one for every three of the party.}
  gin:     {price: 1, lot: 2, note: A drink is +1D to recover from being angry or afraid.}
  maps:    {price: 3, lot: 1, note: "+1D to Attack and Feint, and at sea to Maneuver. One is enough."}
  ropes:   {price: 1, lot: 1, note: "Without one, mountains are a factor. At sea it is +1D to Defend."}
  nails:   {price: 1, lot: 6, note: "In mountains, +1D to Attack and Feint, which uses d6 of them."}
  mules:   {price: 3, lot: 1, note: "+1D to Attack and Feint on land, but a factor in hard country. It eats too."}
