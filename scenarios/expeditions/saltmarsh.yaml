name: The Saltmarsh Road
briefing: >-
  A reliquary lies in the crypt at St Osyth's, three days out: a day of turnpike, a day of fen and a day of
  moor. The Order gives you just enough Supply to get there and back, and a few gp for everything else.
travel: long-mission
home: Harrowgate
budget: 0
outfit: {mules: 1, supply: 2, torches: 3, medicine: 1, gin: 1, sunsticks: 1}

weapons:
  crossbow: {ammo: 6}

party:
  - {id: ada, role: veteran, profile: investigator, gear: [revolver, lantern, vest]}
  - {id: birch, role: brigand, profile: constable, gear: [shotgun, club, flint-and-steel], icon: bandit}
  - {id: gray, role: sharpshooter, profile: veteran, gear: [crossbow, derringer], icon: archer}
  - {id: esme, role: leech, profile: agent, gear: [revolver, camera], icon: plague-doctor-profile}
  - {id: finch, role: jester, profile: agent, gear: [revolver, knife], icon: jester-hat}

route:
  - {name: the old turnpike, look: gravel, icon: barn, encounters: turnpike, light: dusk}
  - {name: Harrow Fen, look: moss, icon: swamp, ground: rough, encounters: fen, ambush: 2, light: dusk, night: utter-blackness}
  - {name: the high moor, look: rough, icon: dead-wood, ground: rough, encounters: moor, ambush: 1, light: moonlit}

encounters:
  turnpike:
    - {text: Footpads step out between the cottages., scenario: lane, foes: [{profile: cultist, name: Footpad, count: 3, gear: [derringer, knife]}], gain: {supply: 3}}
    - {text: "A carter shares his bread, and tells you which way not to go.", gain: {supply: 2}}
    - {text: An inn has a fire and a fiddler., stress: -1}
  fen:
    - {text: "By an old landing stage, shapes get up out of the water.", scenario: fog, foes: [{profile: revenant, count: 2}]}
    - {text: "Something has been following you since noon, and now it stops hiding.", scenario: lane, foes: [ghoul, hound]}
    - {text: A pannier goes into the black water., gain: {supply: -3}}
    - {text: Lights keep pace with you among the reeds., stress: 1}
  moor:
    - {text: Hounds come over the ridge., scenario: vigil, foes: [{profile: hound, count: 2}]}
    - {text: "Watchers are posted here, with a lantern between them.", scenario: beacons, foes: [{profile: cultist, gear: [rifle]}, {profile: cultist, name: Lamp man, gear: [revolver, lantern]}], gain: {torches: 2}}
    - {text: "A gibbet, and not an old one.", stress: 1}
    - {text: A shepherd's hut has a bundle of rushlights., gain: {torches: 2}}

goal:
  text: St Osyth's, by moonlight. Hold the old cross for three rounds, and the crypt is yours to open.
  scenario: churchyard
  prize: the reliquary
  foes:
    - {profile: hierophant, name: Mordant, gear: [revolver, knife]}
    - {profile: cultist, name: Nettle, gear: [revolver, knife]}
    - {profile: cultist, name: Orm, gear: [knife, torch]}
    - {profile: ghoul, name: Grub}
