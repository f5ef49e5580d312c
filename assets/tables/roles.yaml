# Each role's Rest Actions, with their cost in Supply.
brigand:
  Prepare Camp Ground: {cost: 1, meaning: Resting here again takes 1 Supply less.}
  Tough It Out: {cost: 0, meaning: "On 3+, eat nothing today. Otherwise gain 1 Stress, and eat."}
jester:
  Gallows Humour: {cost: 1, meaning: "Beat a bandmate's Stress on a d6 to ease it by 1. A 1 adds to it."}
  Put On a Play: {cost: 2, meaning: "Each of the others eases 1 Stress on 5+. If none does, the jester gains 1."}
knave:
  Backup Dagger: {cost: 2, meaning: A knife turns up among the stores.}
  Dirty Surprise: {cost: 1, meaning: "Tomorrow, the first foe to charge the knave loses a tie."}
leech:
  Bite Down on This: {cost: 2, meaning: A serious wound becomes a light one. The patient gains 1 Stress on 1 or 2.}
  Dilute Mixture: {cost: 1, meaning: "Make two of a Weapon Coat on 2+, or a sunstick on 3+. A failure spoils it."}
meddler:
  Dipsomania: {cost: 1, meaning: "On 3+, ease 1 Stress. Otherwise gain 1, and sense where the nearest Weird thing is."}
  Feed the Devils: {cost: 1, meaning: Friends have +1 to Resolve when the talisman is next used.}
sharpshooter:
  The Perfect Spot: {cost: 1, meaning: "If the camp is attacked, begin hidden on high ground, with a free Aimed shot."}
  Firewood into Ammo: {cost: 2, meaning: "Make 3 arrows or bolts, or mend a bow or a crossbow."}
squire:
  Toast the Hero: {cost: 2, meaning: "A bandmate eases 2 Stress, once a mission."}
  Water It Down: {cost: 1, meaning: Share one St Gin's with a bandmate. Each eases 1 Stress.}
thief:
  Set Alarms: {cost: 1, meaning: An attack on the camp gives three rounds of warning.}
  Here All Along: {cost: 3, meaning: Any small item worth 1 gp turns up.}
veteran:
  Maintain Equipment: {cost: 1, meaning: Restore a point of armour.}
  Horror Story: {cost: 1, meaning: The veteran and a bandmate ease 1 Stress. Each of the rest gains 1 on a 1.}
anyone:
  Scavenge: {cost: 1, meaning: "On 4+, feed three tonight. A 1 brings Stress, or a light wound to one near breaking."}
