"""What a player means to do with a whole game, and an agent that plays that way in a style of its own."""

import re
from enum import StrEnum
from random import Random
from typing import NamedTuple

import numpy as np

from skirmish.ai.agents import make_agent
from skirmish.ai.blinkers import BlindToLight, SingleMinded
from skirmish.ai.choice import Agent
from skirmish.ai.matchup_cache import MatchupCache
from skirmish.ai.planner import Planner
from skirmish.ai.signs import Change
from skirmish.ai.tactician import Tactician
from skirmish.ai.temper import LEANINGS, whim_of
from skirmish.engine.game import Game
from skirmish.engine.scenario import Scenario
from skirmish.engine.wording import joined

FIGHT = 0  # in place of the number of a way to win
STYLE = 0.4  # about how many steps of each leaning one player is from another
DRIFT = 1.2  # about how much a player prefers one flank, in the merit of a whole Move that way
FLANKING = 8.0  # the same, for one that means to go round
USUAL_WORDS = "playing as usual"
FLANKS = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}


class Manner(StrEnum):
    """How a side goes about it."""

    SPRINT = "sprint"
    WAIT = "wait"
    HUNT = "hunt"
    HEADLONG = "headlong"  # as the rusher plays


class Handicap(StrEnum):
    """What a side does without, to show what that is worth."""

    IGNORE_LIGHT = "ignore-light"
    NEVER_THROW = "never-throw"
    NEVER_DOUSE = "never-douse"


WHIMS = {
    Manner.SPRINT: whim_of(turns_saved=2, in_time=2, urgently=2, towards_enemy=2, their_turn=-2, risk_to_worth=-1),
    Manner.WAIT: whim_of(urgently=-2.5, impatiently=-2.5, towards_enemy=-2.5, chasing=-2, their_turn=1.5, douse=1),
    Manner.HUNT: whim_of(harm_to_leader=2.5, harm_to_stake=2, towards_stake=2, pins=1, their_turn=-1),
}
SHUNNED = {Handicap.NEVER_THROW: [Change.THROW], Handicap.NEVER_DOUSE: [Change.DOUSE]}
WORDS = {
    Manner.SPRINT: "sprinting",
    Manner.WAIT: "lying in wait",
    Manner.HUNT: "hunting the enemy's key models",
    Manner.HEADLONG: "rushing in with no thought for cover",
    Handicap.IGNORE_LIGHT: "ignoring the light",
    Handicap.NEVER_THROW: "never throwing a light",
    Handicap.NEVER_DOUSE: "never dousing a light",
}


class GamePlan(NamedTuple):
    """With nothing set, a side plays as usual, for whichever way to win looks quickest."""

    way: int | None = None  # of those that its side lists, counting from 1; or FIGHT
    manner: Manner | None = None
    flank: str | None = None
    handicap: Handicap | None = None

    def __str__(self) -> str:
        """As `--plans` takes it, such as `way2+sprint+north`."""
        way = {None: None, FIGHT: "fight"}.get(self.way, f"way{self.way}")
        return "+".join(filter(None, (way, self.manner, self.flank, self.handicap))) or "usual"

    def words(self, game: Game, side: int) -> str:
        """To follow "by"."""
        parts = []
        if self.way == FIGHT:
            parts.append("ignoring the mission to fight")
        elif self.way:
            parts.append(f"playing only to {game.scenario.sides[side].victory[self.way - 1].words(game)}")
        parts += [WORDS[each] for each in (self.manner, self.handicap) if each]
        if self.flank:
            parts.append(f"going round by the {self.flank}")
        return joined(parts) if parts else USUAL_WORDS


USUAL = GamePlan()


def plan_called(typed: str, ways: int) -> GamePlan:
    """For a side that lists so many ways to win. Raises ValueError."""
    plan = USUAL
    for part in typed.casefold().replace(" ", "").split("+"):
        if part in list(Manner):
            plan = plan._replace(manner=Manner(part))
        elif part in list(Handicap):
            plan = plan._replace(handicap=Handicap(part))
        elif part in FLANKS:
            plan = plan._replace(flank=part)
        elif part == "fight":
            plan = plan._replace(way=FIGHT)
        elif (way := re.fullmatch(r"way(\d{1,3})", part)) and 1 <= int(way[1]) <= ways:
            plan = plan._replace(way=int(way[1]))
        elif part != "usual":
            known = "usual", *(f"way{n}" for n in range(1, ways + 1)), "fight", *Manner, *FLANKS, *Handicap
            raise ValueError(f"'{part}' is no part of a plan for that side; choose from {', '.join(known)}")
    return plan


def agent_with_a_plan(
    name: str, plan: GamePlan, scenario: Scenario, side: int, seed: int, cache: MatchupCache | None = None
) -> Agent:
    """The seed gives it a style and an opening. The rusher and the random player heed only the way to win."""
    agent = make_agent("rusher" if plan.manner is Manner.HEADLONG else name, seed, side, cache)
    if plan.handicap is Handicap.IGNORE_LIGHT and isinstance(agent, Tactician):
        agent = BlindToLight(agent.random)
    tactician = agent.tactician if isinstance(agent, Planner) else agent
    if isinstance(tactician, Tactician):
        _give_a_style(tactician, plan, Random(f"style {seed}/{side}"))
    if plan.way is None:
        return agent
    way = None if plan.way == FIGHT else scenario.sides[side].victory[plan.way - 1]
    return SingleMinded(agent, scenario, side, way)


def _give_a_style(tactician: Tactician, plan: GamePlan, random: Random) -> None:
    whim = np.array([random.gauss(0, STYLE) for _ in LEANINGS])
    if plan.manner:
        whim += WHIMS[plan.manner]
    tactician.leanings = tactician.leanings.copy()
    tactician.leanings[:, 0] += whim
    east, south = FLANKS[plan.flank] if plan.flank else (0, 0)
    tactician.flank = random.gauss(east * FLANKING, DRIFT), random.gauss(south * FLANKING, DRIFT)
    if plan.handicap:
        tactician.shunned = SHUNNED.get(plan.handicap, [])
