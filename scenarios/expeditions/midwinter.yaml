name: The Midwinter Road
briefing: >-
  The saint's skull lies in an ossuary beyond the sound and over the Grey Stair, and the abbey wants it before the
  thaw. Four heroes can deal with what keeps it. Whether they can deal with the winter, twice, is another matter.
travel: journey
season: winter
home: Candlewick
rules: [strange-aeons, darkest-outcome, torchbearer]
budget: 36
outfit: {food: 7, torches: 3, maps: 1, ropes: 1, nails: 2, gin: 1}

profiles:
  hellion:
    level: 5
    benefits: [Iron Swan, Reject the Gods, Wicked Hack, Battle Trance]
    ratings: {Pathfinder: 4, Sailor: 3}
    traits: [command]
  arbalest:
    level: 5
    benefits: [On Guard, Battlefield Bandage, Marching Plan, Sniper's Mark]
    ratings: {Survivalist: 5, Sailor: 2}
  houndmaster:
    level: 5
    benefits: [Watchdog, Great Hound]
    ratings: {Pathfinder: 4, Sailor: 2}
    traits: [lieutenant]
  vestal:
    level: 8
    benefits: [Meditator, Consecration, Gift of the Healer, Dazzling Light, Chant with the Choir, Sanctuary, Divine Grace]
    ratings: {Cartographer: 2}

party:
  - {id: ysolde, profile: hellion, gear: [helmet]}
  - {id: corvin, profile: arbalest, gear: [helmet]}
  - {id: wil, profile: houndmaster, gear: [leather]}
  - {id: brida, profile: vestal, gear: [lantern]}

route:
  - {name: the sound, by: sea, icon: sailboat, encounters: sea, danger: 2, town: Saltgate, facilities: [guild, brothel, sanatorium]}
  - {name: the pinewood, road: true, look: moss, icon: pine-tree, encounters: woods, danger: 2, ambush: 1, light: dusk}
  - {name: the Grey Stair, country: [mountains], look: snow, icon: peaks, encounters: heights, danger: 2, ambush: 1, light: dusk}

encounters:
  sea:
    - {text: "A wreck, with a cask still whole.", gain: {gin: 2}}
    - {text: Something very large passes under the keel., stress: 2}
    - {text: The nets come up full., gain: {food: 3}}
  woods:
    - {text: "Wolves, thin and patient.", scenario: lane, foes: [{profile: hound, name: Wolf}], weight: 2}
    - {text: Poachers want your boots., scenario: lane, foes: [{profile: cultist, name: Poacher, count: 2, gear: [bow]}], gain: {gp: 4}}
    - {text: "A charcoal burner's hut, and a night by a real fire.", stress: -1}
  heights:
    - {text: The pilgrims who froze here are still walking., scenario: vigil, foes: [{profile: revenant, name: Pilgrim}]}
    - {text: "A shrine, with the wrong face on the saint.", stress: 2}

goal:
  text: The stair goes down behind the chapel. Destroy the keepers, or hold the altar.
  scenario: ossuary
  prize: the saint's skull
  gain: {gp: 12}
  foes:
    - {profile: hierophant, name: Sacristan, gear: [knife]}
    - {profile: revenant, name: Dean}
