# The heroes of `torchbearer`. What a benefit does is the ability of its name, in ../torchbearer.yaml.
# Will and Health are ours. `may_use` is all that a class may fight with or wear, and `barred` what it may not.
# `trial` is the table that it rolls on if it fails a Nature test on gaining a level.
classes:
  abomination:
    icon: werewolf
    about: Something is growing inside it, and each level lets a little more out.
    ratings: {Will: 3, Health: 5, Circles: 1, Fighter: 4, Scout: 3, Hunter: 2, Manipulator: 2, Scavenger: 2}
    kit: [manacles]
    may_use: [melee, leather, helmet]
    trial: madness
    levels:
      2: [Beast's Rage, Raking Claws]
      3: [Anger Management, Beast's Bile]
      4: [Tough Guts, Slamming Horns]
      5: [Absolution, Damnation]
      6: [Hard Skinned, Psych Up]
      7: [Berserk Mode, Quickening]
      8: [Monstrous Strength, Unyielding]
      9: [Heroic Ability, Transformed]
      10: [Slayer, Night Stalker, Amphibious, Pestilence, Telepath]
  arbalest:
    icon: archer
    about: A steady shot, a field surgeon, and the one who keeps a party marching.
    ratings: {Will: 4, Health: 4, Fighter: 3, Healer: 3, Survivalist: 3, Armorer: 2, Cook: 2}
    kit: [crossbow, bola, leather]
    barred: [plate, battle-axe, zweihander]
    levels:
      2: [Field Dressing, On Guard]
      3: [Battlefield Bandage, Restring Crossbow]
      4: [Marching Plan, Shoulder the Burden]
      5: [Sniper's Mark, Mule]
      6: [Shake It Off, Unerring]
      7: [Arduous Traveler, Sniper Shot]
      8: [Eagle Eye, Rallying Flare]
      9: [Expert, Tough]
      10: [Heroic Ability, Transformed]
  bounty-hunter:
    icon: hooded-assassin
    about: Plans the fight before it starts, and is paid by the head.
    ratings: {Will: 3, Health: 5, Fighter: 3, Hunter: 3, Scout: 3, Dungeoneer: 2, Manipulator: 2}
    kit: [hand-axe, chain-sickle, leather]
    barred: [plate, battle-axe, zweihander]
    levels:
      2: [Licensed Law Enforcer, Surprise Attack]
      3: [Skirmisher, This Is How We Do It]
      4: [Collect Bounty, Planned Takedown]
      5: [Henchman, Keep Your Back to the Wall]
      6: [Widowmaker, Veteran Bounty Hunter]
      7: [Evasive, Scout Ahead]
      8: [Prepared, Marked for Death]
      9: [Expert, Tough]
      10: [Advanced Gadgetry, Tracking Sense]
  crusader:
    icon: templar-shield
    about: A holy soldier, at its best in full light and against the dead.
    ratings: {Will: 4, Health: 4, Fighter: 4, Orator: 3, Commander: 2, Ritualist: 2, Theologian: 2}
    kit: [sword, shield, helmet]
    traits: [religious]
    not_above: [Health, Will]
    trial: religious-fervour
    levels:
      2: [Armored, Unshakeable Leader]
      3: [Inspiring War Cry, Zealous Speech]
      4: [Lay on Hands, Zealous Vigil]
      5: [Battle Standard, Smite]
      6: [Defender's Seal, Zealous Accusation]
      7: [Battle Heal, Bulwark of Faith]
      8: [Stalwart Champion, Unholy Slayer]
      9: [Heroic Ability, Transformed]
      10: [Holy Avenger, Warrior of Light]
  grave-robber:
    icon: hood
    about: At home in half-light, with a dagger for every occasion.
    ratings: {Will: 4, Health: 4, Dungeoneer: 3, Laborer: 3, Scout: 3, Alchemist: 2, Fighter: 2}
    kit: [dagger, sturdy-pick, throwing-dagger, leather]
    may_use: [dagger, sling, thrown, leather]
    levels:
      2: [Improvisational, Night Moves]
      3: [Gallows Humor, Torso Belt]
      4: [Flashing Daggers, Personal Snuff Box]
      5: [Pilfer, Toxin Trickery]
      6: [Fence, Shadow Fade]
      7: [Appraiser, Evasive]
      8: [Dilettante, Lunge]
      9: [Heroic Ability, Expert]
      10: [Night Owl, Transformed]
  hellion:
    icon: barbarian
    about: Spends her own strength to hit harder, and knows the wild roads.
    ratings: {Will: 3, Health: 5, Fighter: 4, Hunter: 3, Pathfinder: 2, Scout: 2, Survivalist: 2}
    kit: [spear, leather]
    not_above: [Will, Health]
    levels:
      2: [Iron Swan, Revel]
      3: [Reject the Gods, Savage Humors]
      4: [Barbaric YAWP, Wicked Hack]
      5: [Battle Trance, Breakthrough]
      6: [Adrenaline Rush, Berserk Mode]
      7: [Barbaric Rage, Devastator]
      8: [Muscles Like Arnold, Wizard Slayer]
      9: [Expert, Transformed]
      10: [Presence, Heroic Ability]
  highwayman:
    icon: bandit
    about: A pistol, a dagger, and a way of not being there afterwards.
    ratings: {Will: 4, Health: 4, Criminal: 3, Manipulator: 3, Scout: 3, Dungeoneer: 2, Fighter: 2}
    kit: [pistol, dagger]
    levels:
      2: [Improvisational, Surprise Attack]
      3: [Gallows Humor, Cloak and Dagger]
      4: [Good Ear, Hide in Shadows]
      5: [Pickpocket, Bandit's Sense]
      6: [Fence, Uncatchable]
      7: [Appraiser, Ear to the Ground]
      8: [Luck of the Devil, Point Blank Shot]
      9: [Expert, Transformed]
      10: [Night Owl, Heroic Ability]
  houndmaster:
    icon: labrador-head
    about: The best pathfinder of them all, and never alone.
    ratings: {Will: 4, Health: 4, Hunter: 3, Pathfinder: 3, Peasant: 3, Fighter: 2, Scout: 2}
    kit: [club]
    may_use: [bow, crossbow, sling, club, dagger, quarterstaff, leather]
    companions: {hound: trusty-hound}
    levels:
      2: [Trick, Man's Best Friend]
      3: [Trick, Watchdog]
      4: [Trick, Alpha]
      5: [Great Hound, Therapy Dog]
      6: [Trick, Mold Instinct]
      7: [Trick, Dog of War]
      8: [Trick, Mold Nature]
      9: [Transformed, Expert]
      10: [Heroic Ability, Pack]
  jester:
    icon: jester-hat
    about: Keeps the others' spirits up, and is most dangerous when they are gone.
    ratings: {Will: 5, Health: 3, Dungeoneer: 3, Manipulator: 3, Musician: 3, Fighter: 2, Lore Master: 2}
    kit: [hand-scythe, dagger]
    may_use: [dagger, hand-scythe, sling, sword, thrown]
    levels:
      2: [Kiss Me, Mockery]
      3: [Tiger's Eye, Soothing Song]
      4: [Every Rose, Inspiring Tune]
      5: [Warriors of the World, Tribute]
      6: [A Welcome Guest, Turn Back Time]
      7: [Heroic End, Solo]
      8: [Luck of the Devil, Expert]
      9: [Heroic Ability, Transformed]
      10: [Fame and Glory, Infamous]
  leper:
    icon: mummy-head
    about: The finest fighter here, and dying. Its Health is never above 7 less its level, and the seventh kills it.
    ratings: {Will: 4, Health: 4, Circles: 1, Fighter: 5, Scavenger: 3, Armorer: 2, Laborer: 2}
    kit: [broken-sword, plate]
    barred: [helmet]
    has: [leprosy]
    dies_at: 7
    levels:
      1: [Bloody Shroud, Let the Mask Down]
      2: [Feel No Pain, Nothing to Lose (anger), Nothing to Lose (fear)]
      3: [Reflection, Solemnity]
      4: [Expert, Focus]
      5: [Transformed, Will to Live]
      6: [Final Stage, There's Nothing We Can Do]
  man-at-arms:
    icon: black-knight-helm
    about: An old soldier, who makes a line of shields out of anybody.
    ratings: {Will: 4, Health: 4, Fighter: 4, Commander: 3, Armorer: 2, Laborer: 2, Mentor: 2}
    kit: [mace, shield, leather]
    levels:
      2: [Brawler, Armored]
      3: [Stubborn, Tactician]
      4: [Battle Commands, Defender]
      5: [Maintain Equipment, Weapons Practice (mace), Weapons Practice (sword), Weapons Practice (flail)]
      6: [Instructor, War Captain]
      7: [Focus, Veteran]
      8: [Bolster Defenses, Expert]
      9: [Heroic Ability, Transformed]
      10: [Bellow! Rampart! Crush!, Retribution]
  occultist:
    icon: cultist
    about: Has a spell for most troubles, and pays for them with its mind.
    ratings: {Will: 5, Health: 3, Arcanist: 4, Lore Master: 3, Alchemist: 2, Cartographer: 2, Scholar: 2}
    kit: [dagger]
    may_use: [dagger]
    traits: [sorcerer]
    trial: madness-within
    levels:
      1: [spell 1]
      2: [spell 1, Sacrificial Stab]
      3: [spell 2, Enchanted Cauldron]
      4: [spell 1, Abandon Hope]
      5: [spell 2, Dark Ritual]
      6: [spell 3, Human Sacrifice]
      7: [spell 3, Eldritch Slayer]
      8: [spell 4, Hieromania]
      9: [spell 5, Transformed]
      10: [Heroic Ability, Renounce Humanity]
  plague-doctor:
    icon: plague-doctor-profile
    about: Cures what it can, and experiments on the rest.
    ratings: {Will: 5, Health: 3, Healer: 4, Alchemist: 3, Cook: 2, Scavenger: 2, Scholar: 2}
    kit: [dagger]
    may_use: [dagger, sling, thrown, leather]
    levels:
      2: [Battlefield Medicine, Experimental Vapors]
      3: [Disorienting Blast, Emboldening Vapors]
      4: [Gift of the Healer, Self-Medicate]
      5: [Leeches, Resistance]
      6: [Dark Authority, Shake It Off]
      7: [Immunity, Incision]
      8: [Precision Striker, Preventative Medicine]
      9: [Expert, Tough]
      10: [Fear Not the Reaper, Transformed]
  vestal:
    icon: nun-face
    about: Her prayers heal, bless, and push back the dark.
    ratings: {Will: 5, Health: 3, Ritualist: 4, Theologian: 3, Healer: 2, Fighter: 2, Scholar: 2}
    kit: [mace, leather]
    traits: [religious]
    trial: religious-fervour
    levels:
      2: [Meditator, prayer 1]
      3: [Faster, prayer 1]
      4: [Gift of the Healer, prayer 1]
      5: [Flagellation, prayer 2]
      6: [Exorcist, prayer 2]
      7: [Bulwark of Faith, prayer 2]
      8: [Unholy Slayer, prayer 3]
      9: [Divine Conduit, prayer 3]
      10: [Transformed, prayer 4]
  antiquarian:
    icon: scroll-unfurled
    about: Reads the map, finds the supplies, and lets the others fight.
    ratings: {Will: 5, Health: 3, Alchemist: 3, Cartographer: 3, Lore Master: 3, Scavenger: 3, Scholar: 3}
    may_use: []
    levels:
      2: [Universal Scholar, Loot Hoarder]
      3: [Curious Incantation, Protect Me!]
      4: [Trinket Scrounge, Get Down!]
      5: [Resupply, Make Off]
      6: [From the Armchair into the Dungeon, Wisdom of the Sages]
      7: [Emboldening Fumes, Fence]
      8: [Reinvigorating Fumes, Book Slayer]
      9: [Vapour Mastery, Expert]
      10: [Transformed, One Piece]
  flagellant:
    icon: monk-face
    about: Takes every pain as a gift, its friends' included. The source stops at level 5.
    ratings: {Will: 4, Health: 4, Fighter: 4, Peasant: 3, Dungeoneer: 2, Laborer: 2, Theologian: 2}
    kit: [flail, lash]
    may_use: [flail, mace, warhammer]
    traits: [religious]
    levels:
      2: [Lash's Anger]
      3: [Lash's Solace, Endure]
      4: [Lash's Kiss, Punish]
      5: [Lash's Cure, Suffer, Redeem, Reclaim, Exsanguinate, Rain of Sorrows]

# By circle. A level that offers `spell 2` offers any of the first two circles.
spell:
  1: [Circle of Protection, Circle of Binding, Vulnerability Hex, Wisdom of the Sages]
  2: [Weakening Curse, Wyrd Reconstruction]
  3: [Dark Strength, Hands from the Abyss]
  4: [Unspeakable Commune]
  5: [Summon the Elders]
prayer:
  1: [Consecration, Turn Undead, Divine Comfort, Divine Protection, Illumination, Pray for the Lost]
  2: [Chant with the Choir, Dazzling Light, Judgement, Sanctuary]
  3: [Bless, Divine Grace, Break Curse]
  4: [Hand of Light]

# What a benefit brings besides, or in place of, the ability of its name.
extras:
  Slamming Horns: {bars: [helmet]}
  Hard Skinned: {bars: [armour]}
  Psych Up: {bars: [armour, melee], needs: [Raking Claws, Beast's Bile, Slamming Horns]}
  Absolution: {spares: true}
  Torso Belt: {abilities: [], gives: [dagger-belt]}
  Great Hound: {abilities: [], companions: {hound: great-hound}}
  Dog of War: {needs: [Great Hound]}
  Pack: {abilities: [], companions: {pup 1: pup, pup 2: pup, pup 3: pup, pup 4: pup}}
  Weapons Practice (sword): {gives: [sword]}
  Weapons Practice (flail): {gives: [flail]}
  Will to Live: {abilities: [], lives_on: true}
  Experimental Vapors: {abilities: [emboldening-fumes, reinvigorating-fumes]}
  Disorienting Blast: {abilities: [], gives: [flash-bombs]}
  From the Armchair into the Dungeon: {abilities: [], gives: [sword, leather], allows: [melee, ranged, leather, helmet]}
  Vapour Mastery: {needs: [Emboldening Fumes, Reinvigorating Fumes]}

# What else an item counts as, for `may_use` and `bars`. Any weapon is also `melee` or `ranged`, and armour `armour`.
counts_as: {knife: dagger, vest: leather, sabre: sword, throwing-dagger: thrown, bola: thrown, dagger-belt: thrown}

not_offered:
  It only points to another book: [
    Tough Guts, Surprise Attack, Skirmisher, Henchman, Keep Your Back to the Wall, Armored, Lay on Hands, Zealous Vigil,
    Bulwark of Faith, Stalwart Champion, Holy Avenger, Improvisational, Fence, Appraiser, Dilettante, Night Owl, Presence,
    Cloak and Dagger, Good Ear, Hide in Shadows, Pickpocket, Bandit's Sense, Ear to the Ground, Luck of the Devil,
    Fame and Glory, Infamous, Focus, Brawler, Stubborn, War Captain, Veteran, Self-Medicate, Wisdom of the Sages,
    Turn Undead, Divine Comfort, Divine Protection, Illumination, Pray for the Lost, Break Curse]
  The source names it, but does not say what it does: [
    Heroic Ability, Expert, Scout Ahead, Divine Conduit, Trick, Man's Best Friend, Mold Instinct, Mold Nature,
    Summon the Elders, Reclaim, Exsanguinate, Rain of Sorrows]
  It changes traits, wises or Nature descriptors, which heroes here do not have: [Transformed, Damnation, Savage Humors]
  It is for talk, and nobody here is argued with: [
    Telepath, Tiger's Eye, Turn Back Time, Let the Mask Down, Reflection, Dark Authority, Book Slayer]
  It is for banishing, which is not a kind of conflict here: [Defender's Seal, Tribute, Exorcist]
  It needs a referee to make up the answer: [Tracking Sense, Hieromania, One Piece, Universal Scholar]
  It needs a table that the source does not give: [Kiss Me, Trinket Scrounge]
  There are no devices, pack slots, pupils or animals to tame: [Advanced Gadgetry, Loot Hoarder, Instructor, Alpha]

# What the tables can leave a hero with, by the price of its cure at a sanatorium.
afflictions:
  3: [taxed nature, broken will, wasted, estranged, paranoid, selfish, irrational, hopeless, abusive, masochistic]
  4: &quirks [
    ablutomania, agoraphobia, anxiety, bloodthirsty, bulimic, claustrophobia, compulsive, dark temptation, depression,
    deviant tastes, dipsomania, egomania, gambler, insomnia, kleptomania, flashbacks, self loathing, stress eater,
    unquiet mind, witness, excessive fasting, enlightened, god fearing, immoderate flagellation, tither, preacher,
    sworn to a crusade, watchful for corruption, fanatical belief]
  5: [
    slamming horns, raking claws, hardy stock, beast's bile, hard skinned, psych up, strange looks, beast's claws,
    light sensitive, monstrous strength, quickening, abominable]
quirks: *quirks
