"""Four missions, each built from an empty table by clicks. Only names, numbers and story lines are typed."""


def put_model(user, at, name=None, *gear):
    user.clicks("Model", at)
    if name:
        user.fill("Name", name)
    for each in gear:
        user.clicks("Add gear", each)


def use(user, side, profile):
    user.clicks("Model", side, "Profile to use", profile)


def name_the_sides(user, *names):
    user.clicks("Mission", "Sides")
    for old, name in zip(("Threshold", "Lurkers", "Add a side"), names, strict=False):
        user.click(old)
        user.fill("Name", name)


def powder_store(user):
    user.fill("Name", "The Powder Store")
    user.clicks("Utter blackness", "Room")
    user.drag((21, 3), (26, 7))
    user.drag((28, 10), (34, 17))
    user.clicks("Door", (21, 5))
    user.fill("Name", "the hatch")
    user.clicks((28, 13), "Starts open", "Copse", (8, 18), "Objective", (24, 5))
    user.fill("Name", "the store")
    user.clicks("Work +", "Work +")
    name_the_sides(user, "Raiders", "Garrison")
    user.click("Done")

    put_model(user, (4, 5), None, "Knife", "Candle")
    for at in ((4, 8), (6, 6.5), (6, 10)):  # each is armed like the last
        put_model(user, at, None, "Candle")
    user.click("Garrison")
    rounds = [(15, 12), (15, 21)], [(19, 9), (31, 8.5)], [(26, 21), (26, 15), (18, 16)], [(33, 2), (33, 7), (28, 3)]
    for start, *route in rounds:
        put_model(user, start, None, "Lantern")
        user.clicks("Draw a route", *route, "Finish the route")
    for at in ((30, 12), (32, 15)):
        put_model(user, at)
        user.click("Asleep")

    user.clicks("Mission", "Raiders", "Budget +", "Goals", ("Add points", 0), "Complete an objective")
    user.fill("Worth", "3")
    user.clicks(("Add points", 0), "Complete an objective", "Add a step to follow", "Escape by an edge")
    user.clicks("1 model", "Each one scores", "the east edge", "The west edge")
    user.clicks(("Add points", 0), "Something must be so", "there is no alarm", "Worth +")
    user.clicks("Add points", "Nothing: a head start")
    user.fill("Worth", "4")
    user.clicks("Events", "Add an event", "the alarm is raised")
    user.fill("Story line", "A bugle sounds, and boots hit the floor.")
    user.clicks("Add an effect", "the game ends in [amount] rounds", "d3", "4", "Done")


def ritual(user):
    name_the_sides(user, "Investigators", "Cult", "Ghouls")
    user.clicks("Behaviour", "Hunts the nearest model", "Tracks and ending", "Add a track")
    user.fill("Track", "ritual")
    user.clicks("Done", "Objective", (26, 12))
    user.fill("Name", "the altar")
    user.clicks("Wall", "Round")
    for way, (x, y) in {"north": (25, 4), "east": (33, 12), "south": (25, 20), "west": (18, 10)}.items():
        user.drag((x, y), (x + 1, y))
        user.fill("Name", f"the {way} stone")
    for way, at in {"north": (22, 8), "south": (22, 16)}.items():
        user.clicks("Light", at)
        user.fill("Name", f"the {way} brazier")
    put_model(user, (4, 12))
    use(user, "Cult", "Hierophant, 4 BP")
    put_model(user, (27.5, 12), "Priest")
    put_model(user, (30, 20), "Horror")
    user.clicks("Arrives", "By an event", "its spot")
    use(user, "Ghouls", "Ghoul, 3 BP")
    put_model(user, (10, 2))
    user.clicks("Arrives", "By an event", "its spot", "Duplicate", "Duplicate")

    user.clicks("Mission", "Events", "Add an event", "the turn of [side] ends", "Investigators", "Cult")
    user.clicks("Add a condition", "[who] is [state]", "everyone", "Priest", "standing", "at [place]")
    user.clicks("the north stone", "the altar", "Add an effect")
    user.clicks("add [amount] to [track] less [number] for each [light] that is out", "2", "1")
    user.clicks("the north brazier", "each brazier")
    user.clicks("Add an event", "[track] reaches [number]", "2", "10", "Add an effect", "[who] comes on at [place]")
    user.clicks("everyone", "Horror", "the north stone", "a random stone")
    user.clicks("Add an event", "each round begins", "Add a table to roll on", "1")
    user.clicks("Add an effect on 1", "fog of [length] for [time]")
    effects = "put out [light] on [roll]", "the light is [level] for [time]", "[who] tests Resolve"
    for roll, effect in enumerate((*effects, "[amount] [who] come on at [place]"), 2):
        user.clicks("Add a row", str(roll), f"Add an effect on {roll}", effect)
    user.clicks("the north stone", "a random edge", "the north brazier", "each flame")

    user.clicks("Goals", ("Add a way to win", 0), "Remove a named model", "Priest")
    user.clicks("Add something else to do at once", "Something must be so", "[track] is below [number]", "2", "10")
    user.clicks(("Add a draw", 0), "Remove a named model", "Horror")
    user.clicks("Add a way to win", "Bring a track to a number", "Add a step to follow", "Survive", "Done")


def reliquary(user):
    name_the_sides(user, "Threshold", "Collectors", "The dead")
    user.clicks("Behaviour", "Hunts the nearest model", "Tracks and ending")
    user.fill("From this round on, a roll as each ends may end the game; 0 for never", "6")
    user.clicks("Done", "Objective", (14, 4))
    user.fill("Name", "Tomb 1")
    user.clicks("Must be searched for", "Needs light", *["Duplicate"] * 5, (5, 20))
    user.fill("Name", "the relic")
    user.clicks("Choose", "All of these", "Glows like", "Torch", "Can be carried")
    user.clicks("Add", "Half move", "Add", "Cannot shoot", "Add", "Drops it on falling", (5, 20))
    user.fill("Name", "the trap")
    user.clicks("Choose", "All of these")
    put_model(user, (2, 12), None, "Torch")
    user.click("Collectors")
    put_model(user, (34, 12), None, "Torch")
    use(user, "The dead", "Ghoul, 3 BP")
    put_model(user, (10, 20))
    user.clicks("Choose", "All of these", "Duplicate")
    user.clicks("Mission", "Events", "Add an event", "[objective] is found", "Tomb 1", "the trap")
    user.clicks("Add an effect", "[who] suffers a hit of damage [number]", "1", "2", "Goals")
    for side in (0, 1):
        user.clicks(("Add a way to win", side), "Carry an objective off", "the relic")
    user.click("Done")


def escort(user):
    name_the_sides(user, "Rescuers", "Kidnappers", "Hounds")
    user.clicks("Behaviour", "Hunts the nearest light", "Done", "Room")
    user.drag((25, 5), (30, 11))
    put_model(user, (3, 11), None, "Lantern")
    put_model(user, (28, 8), "Lacey")
    user.clicks("Drop", "Behaviour", "Waits to be reached", "Kidnappers")
    put_model(user, (22, 9), "Gaoler")
    user.clicks("Objective", (20, 20))
    user.fill("Name", "the key")
    user.clicks("Carried by", "Gaoler", "Door", (25, 8), "Locked", "Key", "the key", "Forced", "On 4+")
    use(user, "Hounds", "Hound, 2 BP")
    put_model(user, (12, 2))
    user.clicks("Arrives", "In round d3+1", "At its spot", "Click more spots on the table", (13, 19))
    user.clicks("Mission", "Kidnappers", "Spare a model", "Lacey", "Goals", ("Add a way to win", 0))
    user.clicks("Get a named model out", "Lacey", "the east edge", "The west edge", "Add a way to win", "Survive")
    user.clicks("Events", "Add an event", "[who] is removed", "anyone", "any hound", "Add a table to roll on", "5+")
    user.clicks("Add an effect on 5+", "[who] comes back", "Done")
