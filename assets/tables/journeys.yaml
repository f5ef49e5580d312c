# A journey is a conflict against the season, whose Nature is the journey's Might plus the season's number.
lengths: {short: 1, intermediate: 2, epic: 3, round-the-world: 4}
countries: [mountains, desert, jungle, magical, waterway]  # each adds 1 Might
seasons: {fall: 0, summer: 1, spring: 2, winter: 3}
desert_seasons: {spring: 0, fall: 1, winter: 2, summer: 3}

# One's own action against the other's: V is a versus test, I an independent one, and - no roll.
meetings:
  Attack:   {Attack: I, Defend: V, Feint: I, Maneuver: V}
  Defend:   {Attack: V, Defend: I, Feint: "-", Maneuver: V}
  Feint:    {Attack: "-", Defend: I, Feint: V, Maneuver: I}
  Maneuver: {Attack: V, Defend: V, Feint: I, Maneuver: I}

# What each action is tested on, the skills that can help, and the stores that are each worth a die.
actions:
  land:
    Attack: &finding {skill: Pathfinder, help: [Pathfinder, Laborer, Dungeoneer, Hunter, Cartographer], stores: [maps, mules, nails]}
    Feint: *finding
    Defend: &camping {skill: Survivalist, help: [Survivalist, Cook, Laborer, Hunter, Scavenger, Musician], stores: []}
    Maneuver: *camping
  sea:
    Attack: &sailing {skill: Sailor, help: [Sailor, Cartographer], stores: [maps]}
    Feint: {skill: Will, help: [Sailor, Cartographer], stores: [maps]}
    Defend: {skill: Health, help: [Carpenter, Cook, Laborer, Musician, Weaver], stores: [ropes]}
    Maneuver: *sailing

meanings:
  Attack: Find the way. Your margin comes off the season's disposition.
  Defend: Make camp and rest. Your margin restores the party's. A Feint gets past it.
  Feint: Take a short cut. It is an Attack that cannot be defended or dodged, but fails against an Attack.
  Maneuver: Get round the weather. A margin of 1 takes a die from the season, 2 gives you two, and 3 does both.

# The season's weapons, by where and when they can be wielded.
weapons:
  land:
    Landslide: {Attack: 1D}
    Forest fire: {Feint: 1s, Maneuver: 1s}
  fall:
    Cold rain: {Attack: 1D, Defend: 1D}
    Unseasonable weather: {Defend: 1s, Feint: 1D}
    Autumn storms: {Attack: 1D, Feint: 1D}
    Indian summer: {}
  summer:
    Heat wave: {Attack: 1D, Defend: 1s}
    Summer rain: {Attack: 1D, Defend: 1D}
    Thunderstorm: {Attack: 2D, Feint: 2D}
    Warm and humid: {}
  spring:
    Spring rain: {Attack: 1D, Defend: 1D}
    Spring snow: {Attack: 1D, Feint: 1D}
    Spring storms: {Feint: 2D, Maneuver: 1s}
    Unseasonable weather: {Defend: 1s, Feint: 1D}
    Clear and warm: {}
  winter:
    Blizzard: {Attack: 2D, Maneuver: 2D, Defend: 2s, Feint: 2s}
    Cold snap: {Defend: 2D}
    Early melting: {Feint: 1D, Maneuver: 1s}
    Winter snow: {Attack: 1D, Defend: 1D}
    Clear and cold: {}
  desert:
    Burning sun: {Attack: 1s, Defend: 1s}
    Sand storm: {Attack: 1D, Feint: 1D, Defend: 1s, Maneuver: 1s}
  mountains:
    Avalanche: {Feint: 3D, Maneuver: 3D}
    Precipice: {Defend: 2s}
  sea:
    Calm: {Defend: 1s}
    Monster waves: {Feint: 3D}

# What a night in each costs in gp, and the ability that it gives until the party leaves. A guild is an inn and a tavern too.
houses:
  tavern: {price: 1, gives: merry}
  inn: {price: 2, gives: well lodged}
  brothel: {price: 2, gives: caroused}
