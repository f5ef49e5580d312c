"""Goals put together: a way to win, in steps, and what is worth points."""

from __future__ import annotations

import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from skirmish.engine.goals import Goal, Progress

if TYPE_CHECKING:
    from skirmish.engine.game import Game
    from skirmish.engine.state import Model


@dataclass(frozen=True)
class Victory:
    """One way to win: goals that must all be met at once, and `then` perhaps others."""

    goals: tuple[Goal, ...] = ()
    then: Victory | None = None

    @cached_property
    def steps(self) -> tuple[Victory, ...]:
        """This, and each that follows it."""
        return (self, *self.then.steps) if self.then else (self,)

    def now(self, game: Game, side: int) -> Victory:
        """The step that the side has come to."""
        return self.then.now(game, side) if self.then and self._is_taken(game, side) else self

    def words(self, game: Game) -> str:
        """To follow "set out to"."""
        words = ""
        for goal in self.goals:
            if words:
                words += ", " if goal.is_a_proviso else " and "
            words += goal.words(game)
        return f"{words}, and then {self.then.words(game)}" if self.then else words

    def scores(self, game: Game, side: int) -> list[tuple[Goal, Progress]]:
        """Each goal of every step, with how far it has got."""
        found = []
        before: Victory | None = None
        for step in self.steps:
            for number, goal in enumerate(step.goals):
                done, needed = goal.progress(game, side)
                if step.then and step._is_taken(game, side):
                    done = needed
                elif before and not before._is_taken(game, side):
                    done = 0
                elif before:
                    done = max(0, done - game.state.tally.get(before._head_start(side, number), 0))
                found.append((goal, Progress(done, needed)))
            before = step
        return found

    def progress(self, game: Game, side: int) -> float:
        """From 0 to 1, with each goal counting alike. It is 0 while a proviso is not met."""
        shares = []
        current = self.now(game, side).goals
        for goal, progress in self.scores(game, side):
            if not goal.is_a_proviso:
                shares.append(progress.share)
            elif not progress.done and goal in current:
                return 0.0
        return sum(shares) / len(shares) if shares else 1.0

    def is_won(self, game: Game, side: int) -> bool:
        """Whether every goal is met."""
        return all(progress.share == 1 for _, progress in self.scores(game, side))

    def is_lost(self, game: Game, side: int) -> bool:
        """Whether something that is still to be done is past hoping for."""
        return any(goal.is_lost(game, side) for step in self.now(game, side).steps for goal in step.goals)

    def take_step(self, game: Game, side: int) -> Victory | None:
        """If the step that the side has come to is met and another follows, move on. Returns the new step."""
        step = self.now(game, side)
        scores = (progress for goal, progress in self.scores(game, side) if any(goal is each for each in step.goals))
        if not step.then or any(progress.share < 1 for progress in scores):
            return None
        game.state.tally[f"side {side}", step._name] = 1
        for number, goal in enumerate(step.then.goals):
            if goal.adds_up:
                so_far = goal.progress(game, side).done
                # Rounds are counted whole, so the one that is under way is not among them.
                is_mid_round = goal.is_waiting and game.state.round > game.state.rounds_over
                game.state.tally[step._head_start(side, number)] = so_far + is_mid_round
        return step.then

    def rounds_to_go(self, game: Game, side: int) -> int | None:
        """If waiting is all that is left to do, how many more rounds must end."""
        if self.now(game, side).then or self.is_lost(game, side):
            return None
        waits = []
        for goal, progress in self.scores(game, side):
            if goal.is_waiting:
                waits.append(progress.needed - progress.done + self._rounds_not_counted(game, side, goal))
            elif progress.share < 1:
                return None
        return max(waits, default=None)

    def _rounds_not_counted(self, game: Game, side: int, goal: Goal) -> int:
        if not self.then:
            return 0
        before, last = self.steps[-2:]
        number = next((n for n, each in enumerate(last.goals) if each is goal), -1)
        return max(0, game.state.tally.get(before._head_start(side, number), 0) - game.state.rounds_over)

    def _is_taken(self, game: Game, side: int) -> bool:
        return (f"side {side}", self._name) in game.state.tally

    def _head_start(self, side: int, goal: int) -> tuple[str, str]:
        return f"side {side}", f"{self._name} {goal}"

    @cached_property
    def _name(self) -> str:
        return f"step {zlib.crc32(repr(self.values()).encode())}"

    def values(self) -> dict[str, Any]:
        """As a scenario file has it."""
        values: dict[str, Any] = {}
        for goal in self.goals:
            for key, value in goal.values().items():
                values[key] = values.get(key, {}) | value if isinstance(value, dict) else value
        return values | {"then": self.then.values()} if self.then else values

    def turns_needed(self, game: Game, side: int) -> float:
        """Work adds up, but waiting goes on meanwhile."""
        total = 0.0
        for step in self.now(game, side).steps:
            work = sum(goal.turns_needed(game, side) for goal in step.goals if not goal.is_waiting)
            scores = self.scores(game, side) if any(goal.is_waiting for goal in step.goals) else ()
            waits = (each.needed - each.done for goal, each in scores if goal.is_waiting and goal in step.goals)
            total += max([work, *waits])
        return total

    def should_leave(self, game: Game, model: Model) -> bool:
        """Whether one goal wants the model off the table, and all the others can spare it."""
        return any(
            goal.wants_off_the_table(game, model)
            and all(other.can_spare_models(game, model.side) for other in self.goals if other is not goal)
            for goal in self.goals
        )

    @cached_property
    def is_a_task(self) -> bool:
        """Whether there is more to it than fighting and waiting."""
        return any(not (goal.is_a_fight or goal.is_waiting or goal.is_a_proviso) for goal in self.goals)

    @cached_property
    def exit(self) -> str | None:
        """The edge that its models may leave by."""
        return next((goal.exit for goal in self.goals if goal.exit), None)

    @cached_property
    def loot(self) -> tuple[str, ...]:
        """The objectives that must be found and picked up."""
        return tuple(name for goal in self.goals for name in goal.loot)

    @cached_property
    def ground(self) -> tuple[str, ...]:
        """The objectives that must be held."""
        return tuple(name for goal in self.goals for name in goal.ground)

    @cached_property
    def beacons(self) -> tuple[str, ...]:
        """The lights that it turns on."""
        return tuple(name for goal in self.goals for name in goal.beacons)

    @cached_property
    def wants_tokens(self) -> bool:
        """Whether tokens, such as photographs, count towards it."""
        return any(goal.wants_tokens for goal in self.goals)

    @cached_property
    def work(self) -> tuple[str, ...]:
        """The objectives that must be completed."""
        return tuple(name for goal in self.goals for name in goal.work)

    @cached_property
    def places(self) -> tuple[str, ...]:
        """Those that must be reached."""
        return tuple(name for goal in self.goals for name in goal.places)

    @cached_property
    def named_models(self) -> tuple[str, ...]:
        """Those whose fate it turns on."""
        return tuple(name for goal in self.goals for name in goal.named_models)


@dataclass(frozen=True)
class Points:
    """What something is worth at the end of the game: once, or for each that is done."""

    victory: Victory
    worth: int
    each: str | None = None  # the key, of its last step, that a file gives as `each`

    def scored(self, game: Game, side: int) -> int:
        """If the game ended now."""
        scores = self.victory.scores(game, side)
        if not self.each:
            return self.worth * all(progress.share == 1 for _, progress in scores)
        is_earned = all(progress.share == 1 for goal, progress in scores if goal is not self._counted)
        return self.worth * is_earned * next(progress.done for goal, progress in scores if goal is self._counted)

    def words(self, game: Game) -> str:
        """As "3 if they complete the store", or "1 for each enemy removed"."""
        if not self.each:
            goals = self.victory.goals
            if not goals:
                return f"{self.worth} from the start"
            return f"{self.worth} {'' if goals[0].is_a_proviso else 'if they '}{self.victory.words(game)}"
        others = [goal for step in self.victory.steps for goal in step.goals if goal is not self._counted]
        terms = (goal.words(game) if goal.is_a_proviso else f"once they {goal.words(game)}" for goal in others)
        return ", ".join([f"{self.worth} for each {self._counted.unit(game)}", *terms])

    def values(self) -> dict[str, Any]:
        """As a scenario file has it."""
        values = last = self.victory.values()
        while "then" in last:
            last = last["then"]
        if self.each == "track":
            last["track"] = dict.fromkeys(last["track"], "each")
        elif self.each:
            last[self.each] = "each"
        return values | {"worth": self.worth}

    @cached_property
    def _counted(self) -> Goal:
        return next(goal for goal in self.victory.steps[-1].goals if self.each in goal.values())
