"""Every benefit that is offered changes an outcome: the same hero is measured with it and without it."""

from functools import partial

import pytest

from skirmish import Aim, Charge, Fight
from skirmish.engine.state import Stance
from skirmish.expedition.journey.band import react
from skirmish.rules.darkest_outcome.sneak import Sneak
from skirmish.rules.torchbearer import conditions
from skirmish.rules.torchbearer.heroes import BENEFITS, CALLINGS, name_of
from tests.heroes import probes as p
from tests.tabletop import Loaded, piece

DARK, GUN = {"light": "total-darkness"}, {"foe_gear": ["gun"]}
IN_A_FIGHT = p.puts("z", at=(11, 10))


def T(measure, **scene):
    return partial(p.table, measure=measure, **scene)


def R(measure, **scene):
    return partial(p.on_the_road, measure=measure, **scene)


def made(condition, who="a"):
    def step(game):
        game.dice = Loaded(rest=6)
        conditions.afflict(game, game.models[who], condition)
        react(game)

    return step


def beaten(attacks):
    return [IN_A_FIGHT, p.puts("a", armour=0), p.does(Fight("a", "z"), fight=[1] * attacks + [6], resolve=6)]


def unhurt(who):
    return lambda game: -game.models[who].wounds


PARRY, GUARD = T(p.parries, do=p.defends("a")), T(partial(p.parries, who="b"), do=p.defends("b"))
ARMOUR, NIMBLE, NERVE = T(p.has("armour")), T(p.passes("Stumble")), T(p.passes("Resolve", "b"))
REGROWS = T(p.has("armour"), do=[p.puts("a", armour=0), p.a_round_passes])
HEALTHY = R(p.recovers("exhausted"), is_=["exhausted"])
SCROUNGES = R(p.stock("torches"), do=p.takes("torch"))
FRIEND_SEES = T(partial(p.sees, who="b"), do=p.uses(), gear=[], **DARK)


def shakes_off(condition, **scene):
    return T(p.is_not(condition), is_=[condition], do=p.uses(), **scene)


def rests_off(condition, **scene):
    return R(p.is_not(condition), is_=[condition], do=p.takes(), **scene)


def recovers(condition, **scene):
    return R(p.recovers(condition), is_=[condition], **scene)


BETTER = {
    "beast's-rage": T(p.is_not("afraid"), is_=["angry"], do=made("afraid")),
    "raking-claws": T(p.strikes),
    "anger-management": rests_off("angry"),
    "beast's-bile": T(
        lambda game: "sick" in game.models["z"].marks,
        foe="hero",
        do=p.does(Charge("a", "z"), fight=[6, 6, 1], health=1),
    ),
    "slamming-horns": T(p.strikes),
    "absolution": T(p.is_not("anxiety"), is_=["anxiety"]),
    "hard-skinned": ARMOUR,
    "psych-up": T(p.strikes),
    "berserk-mode": T(p.strikes, is_=["sick"], do=p.uses()),
    "quickening": NIMBLE,
    "monstrous-strength": HEALTHY,
    "unyielding": ARMOUR,
    "slayer": T(p.strikes),
    "night-stalker": T(p.sees, **DARK),
    "amphibious": T(p.strikes, terrain=[piece("water", circle=[10, 10, 1])]),
    "pestilence": T(p.is_not("sick"), do=made("sick")),
    "field-dressing": PARRY,
    "on-guard": R(p.sleeps_safely, do=p.takes()),
    "battlefield-bandage": R(p.treats, friend=["injured"]),
    "restring-crossbow": R(lambda trek: "restrung" in trek.band.models["a"].marks, do=p.takes()),
    "marching-plan": R(lambda trek: p.efforts.best_for(trek, "Defend", busy=["a"])[1].dice, halts=False, do=p.sets_off),
    "shoulder-the-burden": R(p.finds_the_way, do=p.bears_the_prize),
    "sniper's-mark": T(p.may_shoot, do=p.puts("b", at=(14, 11))),
    "mule": R(p.stock("mules"), halts=False),
    "shake-it-off": shakes_off("sick"),
    "unerring": T(p.shoots),
    "arduous-traveler": R(lambda trek: trek.now.conflict.now[0], halts=False, pal="jester", do=p.sets_off),
    "sniper-shot": T(p.shoots, do=p.does(Aim("a"))),
    "eagle-eye": T(p.shoots),
    "rallying-flare": FRIEND_SEES,
    "tough": HEALTHY,
    "licensed-law-enforcer": R(p.stock("gp"), town=["inn"], do=p.takes()),
    "this-is-how-we-do-it": NERVE,
    "collect-bounty": T(
        lambda game: game.state.tally.get(("in store", "gp"), 0), do=p.does(Charge("a", "z"), fight=[6, 6, 1], injury=6)
    ),
    "planned-takedown": T(p.parries, foe="cosmic"),
    "widowmaker": T(p.strikes),
    "veteran-bounty-hunter": ARMOUR,
    "evasive": REGROWS,
    "prepared": T(p.strikes),
    "marked-for-death": T(p.strikes, do=p.uses("z")),
    "unshakeable-leader": T(p.parries),
    "inspiring-war-cry": PARRY,
    "zealous-speech": R(p.is_not("afraid", "b"), friend=["afraid"], do=p.takes()),
    "battle-standard": T(p.passes("Resolve", "b"), friend=["afraid"]),
    "smite": T(p.strikes, foe="undead"),
    "zealous-accusation": NIMBLE,
    "battle-heal": T(p.has("standing", "b"), do=[p.puts("b", stance=Stance.FACE_UP), p.uses("b")]),
    "unholy-slayer": T(p.strikes, foe="undead"),
    "warrior-of-light": T(p.strikes, gear=["torch"], **DARK),
    "night-moves": T(
        lambda game: not p.survey(game).sees(game.models["z"], game.models["a"]),
        gap=9,
        do=p.does(Sneak("a", (10, 9.9))),
        lights=[{"kind": "campfire", "at": [6, 10]}],
        **DARK,
    ),
    "gallows-humor": shakes_off("afraid"),
    "torso-belt": T(p.shots_in_hand),
    "flashing-daggers": T(p.shoots),
    "personal-snuff-box": recovers("sick"),
    "pilfer": SCROUNGES,
    "toxin-trickery": T(p.is_not("sick"), do=made("sick")),
    "shadow-fade": T(p.passes("Leave a fight")),
    "lunge": T(p.strikes),
    "iron-swan": T(unhurt("z"), do=[IN_A_FIGHT, p.does(Fight("a", "z"), fight=[1, 1, 6])]),
    "revel": recovers("afraid"),
    "reject-the-gods": shakes_off("afraid"),
    "barbaric-yawp": T(p.passes("Stumble"), do=p.uses()),
    "wicked-hack": T(p.strikes, do=p.uses()),
    "battle-trance": T(p.strikes, do=p.uses()),
    "breakthrough": T(p.charges, do=p.uses()),
    "adrenaline-rush": T(p.strikes, is_=["injured"], do=p.uses()),
    "barbaric-rage": T(p.strikes, is_=["angry"]),
    "devastator": ARMOUR,
    "muscles-like-arnold": HEALTHY,
    "wizard-slayer": T(p.strikes, foe="sorcerer"),
    "uncatchable": T(p.passes("Leave a fight")),
    "point-blank-shot": T(p.may_shoot, do=IN_A_FIGHT),
    "watchdog": R(p.sleeps_safely),
    "great-hound": T(partial(p.strikes, who="a's hound")),
    "therapy-dog": R(p.recovers("afraid", "b"), friend=["afraid"]),
    "dog-of-war": T(p.strikes),
    "pack": T(lambda game: len(game.state.on_table(0))),
    "mockery": T(p.is_not("angry"), is_=["angry"], do=p.uses("b")),
    "soothing-song": R(p.recovers("sick", "b"), friend=["sick"]),
    "every-rose": R(p.pays("brothel"), town=["brothel"]),
    "inspiring-tune": R(p.recovers("angry", "b"), friend=["angry"]),
    "warriors-of-the-world": NERVE,
    "a-welcome-guest": R(p.pays("inn"), town=["inn"]),
    "heroic-end": T(p.strikes, friend=None, do=p.uses()),
    "solo": T(p.strikes, friend=None),
    "bloody-shroud": recovers("injured"),
    "feel-no-pain": T(p.strikes, is_=["injured"], do=p.uses()),
    "nothing-to-lose-anger": T(p.is_not("angry"), do=made("angry")),
    "nothing-to-lose-fear": T(p.is_not("afraid"), do=made("afraid")),
    "solemnity": T(p.is_not("injured"), is_=["injured"]),
    "will-to-live": HEALTHY,
    "tactician": ARMOUR,
    "battle-commands": PARRY,
    "defender": GUARD,
    "maintain-equipment": R(p.has("armour"), halts=False, leg={"length": "epic"}, do=p.is_driven_back),
    "weapons-practice-mace": T(p.strikes, foe_gear=["vest"]),
    "weapons-practice-sword": T(p.strikes),
    "weapons-practice-flail": T(p.charges),
    "bolster-defenses": T(p.parries),
    "bellow-rampart-crush": T(p.parries, do=p.uses()),
    "retribution": T(unhurt("z"), friend=None, do=beaten(2)),
    "circle-of-protection": T(partial(p.parries, who="b"), foe="undead", do=p.uses()),
    "circle-of-binding": T(lambda game: -p.moves(game, "z"), foe="undead", do=p.uses("z")),
    "vulnerability-hex": T(partial(p.shoots, who="b"), do=p.uses("z")),
    "sacrificial-stab": T(p.dice_in("Arcanist"), do=p.uses("b")),
    "weakening-curse": T(p.parries, do=p.uses("z")),
    "wyrd-reconstruction": T(p.is_not("injured", "b"), friend=["injured"], do=p.uses("b")),
    "enchanted-cauldron": R(lambda trek: p.found(trek, "Cook", "")[0].chance, is_=["hungry"], friend=["hungry"]),
    "abandon-hope": T(lambda game: game.state.turn.actions_left.get("a", 2), is_=["afraid"], do=p.uses(), **DARK),
    "dark-ritual": T(p.dice_in("Arcanist", "b"), pal="occultist"),
    "dark-strength": T(partial(p.strikes, who="b"), do=p.uses("b")),
    "hands-from-the-abyss": NIMBLE,
    "human-sacrifice": T(p.dice_in("Arcanist"), do=p.does(Charge("a", "z"), fight=[6, 1], injury=6)),
    "eldritch-slayer": T(p.strikes, foe="cosmic"),
    "unspeakable-commune": shakes_off("sick"),
    "renounce-humanity": T(p.strikes),
    "battlefield-medicine": PARRY,
    "experimental-vapors": T(p.is_not("afraid", "b"), friend=["afraid"], do=p.uses("b")),
    "disorienting-blast": T(p.may_shoot),
    "emboldening-vapors": R(p.recovers("afraid", "b"), friend=["afraid"]),
    "gift-of-the-healer": R(p.treats, friend=["sick"]),
    "leeches": R(p.treats, friend=["injured"]),
    "resistance": R(
        lambda trek: p.pool_of(trek.band, trek.band.models["a"], "Will", "recovery from sick").margin(3, 3)
    ),
    "immunity": T(p.is_not("sick"), do=made("sick")),
    "incision": T(p.strikes),
    "precision-striker": T(p.strikes),
    "preventative-medicine": T(p.is_not("sick", "b"), do=made("sick", "b")),
    "fear-not-the-reaper": R(p.has("on_table", "b"), is_=["bandage", "taught healer", "blessed"], do=p.loses_a_friend),
    "meditator": recovers("afraid"),
    "consecration": R(lambda trek: p.dice_in("Ritualist")(trek.band), do=p.takes()),
    "faster": R(p.recovers("afraid"), is_=["hungry", "afraid"], do=p.takes()),
    "flagellation": rests_off("taxed nature", town=["inn"]),
    "chant-with-the-choir": T(p.is_not("angry", "b"), friend=["angry"], do=p.uses()),
    "dazzling-light": FRIEND_SEES,
    "judgement": T(p.charges),
    "sanctuary": R(p.sleeps_safely, do=p.takes()),
    "bless": T(partial(p.shoots, who="b"), do=p.uses("b")),
    "divine-grace": T(p.is_not("injured", "b"), friend=["injured"], do=p.uses("b")),
    "hand-of-light": T(lambda game: not game.models["z"].on_table, foe="undead", do=p.uses("z")),
    "curious-incantation": recovers("afraid"),
    "protect-me": T(p.parries),
    "get-down": T(p.ducks, **GUN),
    "resupply": SCROUNGES,
    "make-off": T(p.moves, do=p.uses()),
    "from-the-armchair-into-the-dungeon": T(p.strikes),
    "emboldening-fumes": T(p.is_not("afraid", "b"), friend=["afraid"], do=p.uses("b")),
    "reinvigorating-fumes": T(p.is_not("exhausted", "b"), friend=["exhausted"], do=p.uses("b")),
    "vapour-mastery": T(p.dice_in("Alchemist")),
    "lash's-solace": rests_off("angry"),
    "endure": HEALTHY,
    "lash's-kiss": rests_off("afraid"),
    "punish": T(p.strikes),
    "lash's-cure": rests_off("sick"),
    "suffer": T(p.is_not("injured", "b"), do=made("injured", "b")),
    "redeem": R(p.recovers("injured"), is_=["injured", "festering"], do=p.takes()),
}
WORSE = {
    "final-stage": T(p.is_not("sick")),
    "there's-nothing-we-can-do": R(
        p.is_not("injured"), is_=["injured"], pal="plague-doctor", do=p.takes("", "Treat", "b")
    ),
    "lash's-anger": R(p.is_not("angry"), do=p.takes()),
}
OFFERED = {b.name: (c.name, n) for c in CALLINGS.values() for n in sorted(c.levels)[::-1] for b in c.offers(n)}


def test_each_offered_benefit_has_its_case():
    assert BETTER.keys() | WORSE.keys() == OFFERED.keys()


@pytest.mark.parametrize("name", OFFERED)
def test_a_benefit_changes_an_outcome(name):
    (calling, level), needs = OFFERED[name], [name_of(title) for title in BENEFITS[name].needs[:1]]
    with_it, without = (
        (BETTER | WORSE)[name]({"hero": calling, "level": level, "benefits": each}) for each in ([*needs, name], needs)
    )
    assert with_it > without if name in BETTER else with_it < without
