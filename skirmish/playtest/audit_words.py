"""An audit in plain words, and as JSON."""

from typing import Any

from skirmish.ai.game_plans import Handicap, Manner
from skirmish.engine.wording import joined
from skirmish.playtest import verdict
from skirmish.playtest.auditing import Audit, BestPlan, Cost, Shortcoming
from skirmish.playtest.replaying import Replay
from skirmish.playtest.sitting import opening_of
from skirmish.playtest.statistics import Estimate, difference

SHORTCOMINGS: dict[Shortcoming, str] = {
    Handicap.IGNORE_LIGHT: "Ignoring the light",
    Handicap.NEVER_THROW: "Never throwing a light",
    Handicap.NEVER_DOUSE: "Never dousing a light",
    Manner.HEADLONG: "Playing as Easy does",
}
WORTH_CARING = 0.1  # in score


def headline(audit: Audit) -> str:
    """Whether it could be broken."""
    if verdict.finding_of(audit.playtest) is verdict.Finding.STALLED:
        return "There is nothing to break: too many games stall."
    if audit.broken_by:
        return f"It can be broken, by {joined([_name(audit, each.side) for each in audit.broken_by])}."
    if len(audit.best_plans) < len(audit.playtest.scenario.players):
        return "The search did not finish, so there is no answer."
    limit = 1 / len(audit.playtest.rivals) + verdict.LEEWAY
    found = f"No plan was found that scores clearly over {limit:.0%} against the best reply to it."
    if verdict.finding_of(audit.playtest) is verdict.Finding.UNFAIR:
        return f"It is not fair even when played as usual. {found}"
    if suspects := [_name(audit, each.side) for each in audit.best_plans if each.score.value > limit]:
        return f"It is not settled: the best plan of {joined(suspects)} scored over {limit:.0%}, but not clearly."
    return found


def plan_words(audit: Audit, best: BestPlan) -> str:
    """As "Threshold scored 77% (71% to 82%) by sprinting, against Lurkers playing as usual."."""
    scenario = audit.playtest.scenario
    opening = opening_of(scenario)
    plans = {side: plan.words(opening, side) for side, plan in zip(scenario.players, best.plans, strict=True)}
    replies = [f"{_name(audit, side)} {plans[side]}" for side in scenario.opponents(best.side) if side in plans]
    against = f", against {joined(replies)}" if replies else ""
    if best.seed is None:
        return f"{_name(audit, best.side)} won no game by {plans[best.side]}{against}. No better plan was found."
    return f"{_name(audit, best.side)} scored {best.score} by {plans[best.side]}{against}."


def cost_words(cost: Cost) -> str:
    """For a cell of a table."""
    return _points(cost.loss) if cost.losses else "It never does so anyway"


def cost_to_all(audit: Audit, shortcoming: Shortcoming) -> Estimate | None:
    """On average over the sides, once each has been tried."""
    costs = [each.losses for each in audit.costs if each.shortcoming == shortcoming]
    if len(costs) < len(audit.playtest.scenario.players) or not all(costs):
        return None
    return difference([sum(game) / len(costs) for game in zip(*costs, strict=False)])


def lessons(audit: Audit) -> list[str]:
    """Whether the dark matters, and whether the better player wins."""
    found = []
    if dark := cost_to_all(audit, Handicap.IGNORE_LIGHT):
        found.append(f"The dark {_matters(dark)}: a side that ignores the light {_fares(dark)}.")
    if skill := cost_to_all(audit, Manner.HEADLONG):
        found.append(f"Skill {_matters(skill)}: a side played by Easy in place of Hard {_fares(skill)}.")
    return found


def _points(cost: Estimate) -> str:
    return cost.points.replace("+", "")


def _fares(cost: Estimate) -> str:
    if cost.value < 0:
        return f"gains {_points(Estimate(-cost.value, -cost.high, -cost.low))}"
    return f"loses {_points(cost)}"


def _matters(cost: Estimate) -> str:
    if cost.high < WORTH_CARING:
        return "matters little here"
    return "matters here" if cost.low > 0 else "may or may not matter here"


def as_json(audit: Audit, replay: Replay) -> dict[str, Any]:
    """What `audit --json` prints."""
    scenario = audit.playtest.scenario
    opening = opening_of(scenario)

    def values_of(best: BestPlan) -> dict[str, Any]:
        return {
            "side": _name(audit, best.side),
            "plan": best.plans[scenario.players.index(best.side)].words(opening, best.side),
            "score": best.score._asdict(),
            "seed": best.seed,
            "words": plan_words(audit, best),
            "plans": list(map(str, best.plans)),
            "watch": None if best.seed is None else replay(best.seed, best.plans),
        }

    return {
        "verdict": headline(audit),
        "finding": verdict.finding_of(audit.playtest).value,
        "warnings": verdict.warnings(audit.playtest),
        "score": audit.playtest.score()._asdict(),
        "first_turn": audit.playtest.first_turn._asdict(),
        "broken_by": list(map(values_of, audit.broken_by)),
        "best_plans": list(map(values_of, audit.best_plans)),
        "costs": [
            {
                "side": _name(audit, each.side),
                "of": each.shortcoming.value,
                "loss": each.loss._asdict() if each.losses else None,
            }
            for each in audit.costs
        ],
        "lessons": lessons(audit),
        "games": audit.games,
        "errors": audit.errors,
        "stopped": not audit.is_complete,
    }


def _name(audit: Audit, side: int) -> str:
    return audit.playtest.scenario.sides[side].name
