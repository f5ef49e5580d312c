# What any model has, unless it is a hero with a rating of its own.
ordinary: {Will: 3, Health: 3, Nature: 3, Circles: 2}

# Each skill, under the ability that stands in for it, halved, in a hero who lacks it.
skills:
  Will: [Alchemist, Arcanist, Cartographer, Commander, Cook, Healer, Lore Master, Manipulator, Mentor, Musician, Orator, Ritualist, Scholar, Scout, Theologian, Weaver]
  Health: [Armorer, Carpenter, Criminal, Dungeoneer, Fighter, Hunter, Laborer, Pathfinder, Peasant, Sailor, Scavenger, Survivalist]
