"""What a click would do: the action's own preview, and then who would be lit and who could shoot."""

from skirmish.engine.actions import ModelAction
from skirmish.engine.game import Game
from skirmish.engine.light import Grade
from skirmish.engine.previews import Preview, Remark, Tone, percent
from skirmish.engine.state import Model
from skirmish.rules.core.movement import Move
from skirmish.rules.core.resolve import shaken
from skirmish.rules.core.shooting import Shoot
from skirmish.rules.inspection import shot_odds
from skirmish.rules.light.reasons import what_it_means
from skirmish.rules.light.survey import survey

MOST_NAMES = 5


def preview(game: Game, action: ModelAction) -> Preview:
    """Of any action, legal or not. A Move that is too long is shown going as far as it can."""
    refusal = game.refusal(action)
    if not refusal:
        found = action.preview(game)
    elif isinstance(action, Move) and (shorter := action.preview_as_far_as_it_goes(game)):
        found = shorter
    else:
        return Preview([Remark(refusal, Tone.BAD)])
    for warn in game.hooks.warnings:
        found.lines += warn(game, found.action or action, found)
    if found.shows_light and found.after:
        model = found.after.models[action.model]
        found.lines += _who_would_be_lit(game, found.after, model)
        if model.on_table:
            _add_who_could_shoot(found.after, model, found)
    return found


def _who_would_be_lit(game: Game, after: Game, model: Model) -> list[Remark]:
    now = survey(game)
    then = survey(after)
    regraded = [
        other
        for other in after.state.on_table()
        if other is model or (other.id in now.order and now.grade(other) != then.grade(other))
    ]
    lines = []
    for grade in reversed(Grade):
        named = [other.name for other in regraded if then.grade(other) is grade]
        if named:
            words = f"{grade.word.capitalize()}: {', '.join(named[:MOST_NAMES])}"
            if len(named) > MOST_NAMES:
                words += f" and {len(named) - MOST_NAMES} more"
            lines.append(Remark(words, Tone.DARK if grade is Grade.DARK else Tone.LIT))
        if model.on_table and grade is then.grade(model) and (meaning := what_it_means(after, then, model)):
            lines.append(Remark(f"{model.name}: {meaning[0].lower()}{meaning[1:]}", Tone.ASIDE))
    return lines


def _add_who_could_shoot(after: Game, model: Model, found: Preview) -> None:
    shots = []
    for enemy in after.state.enemies(model):
        if enemy.standing and not shaken(enemy) and survey(after).has_line(enemy, model):
            odds = shot_odds(after, Shoot(enemy.id, model.id), in_full=False)
            if not odds.refused:
                shots.append((enemy, odds.wound))
    shots.sort(key=lambda shot: -shot[1])
    found.threats = [enemy for enemy, _ in shots]
    for enemy, wound in shots[:MOST_NAMES]:
        found.lines.append(Remark(f"{enemy.name} could shoot", Tone.BAD, f"{percent(wound)} to wound"))
    if len(shots) > MOST_NAMES:
        found.lines.append(Remark(f"and {len(shots) - MOST_NAMES} more", Tone.BAD))
    if not shots:
        nobody = "Nobody in sight" if after.hooks.conceal else "Nobody"
        found.lines.append(Remark(f"{nobody} could shoot {model.name}", Tone.GOOD))
