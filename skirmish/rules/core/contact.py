"""Who is in base contact, and what is within arm's reach."""

from skirmish.engine.game import Game, remembered
from skirmish.engine.state import Model
from skirmish.geometry.shapes import SLACK, Point
from skirmish.rules.core.settings import REACH


def is_open_between(game: Game, a: Point, b: Point) -> bool:
    """Whether the straight line meets no wall or shut door, nor the edge of a roof that is out of reach."""
    field = game.battlefield
    if field.heights.ledges and not field.ledges.higher_than(game[REACH]).is_open(a, b, SLACK / 2):
        return False
    return field.walls(game.state.open_doors).is_open(a, b, SLACK / 2)


def in_contact(game: Game, a: Model, b: Model) -> bool:
    """Bases that touch the two sides of one wall are not in contact."""
    return a.distance(b) <= SLACK and is_open_between(game, a.at, b.at)


@remembered
def foes_in_contact(game: Game, model: Model) -> list[Model]:
    """The enemies that it is in a fight with, standing or not."""
    x = model.at[0]
    reach = model.radius + 2 * SLACK
    abreast = (enemy for enemy in game.state.enemies(model) if abs(enemy.at[0] - x) <= reach + enemy.radius)
    return [enemy for enemy in abreast if in_contact(game, model, enemy)]


def can_reach(game: Game, model: Model, point: Point, beyond: float = 0.0) -> bool:
    """`beyond` is the radius of whatever stands at the point."""
    return model.distance_to(point) - beyond <= game[REACH] + SLACK and is_open_between(game, model.at, point)
