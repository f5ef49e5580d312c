"""The middle of the screen when it is not the map: the shop, the camp and the end."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from skirmish.engine.wording import counted, joined
from skirmish.expedition.files.itinerary import STORES
from skirmish.expedition.hexcrawl import load
from skirmish.expedition.hexcrawl.hexes import days_to_enter, way_between
from skirmish.expedition.long_mission import marching
from skirmish.expedition.outfitting import lot
from skirmish.expedition.trek import Order, Trek
from skirmish.render.drawing.lettering import Face
from skirmish.render.drawing.style import BAD, BLOOD, FADED, INK, icon
from skirmish.rules.road.module import BURDENED
from skirmish.ui.forms import scrolling
from skirmish.ui.inputs import Inputs, Option
from skirmish.ui.widgets import Act, Line, Sheet, heading

Give = Callable[[Order], object]


def act_of(order: Order, give: Give) -> Act | None:
    """What the order's button does. None if the order is refused."""
    return None if order.refusal else partial(give, order)


def draw_shop(sheet: Sheet, page: pygame.Rect, trek: Trek, orders: Sequence[Order], give: Give) -> None:
    """A row for each store, to buy or hand back, and how long the stores will last."""
    sheet.paper(page)
    u = sheet.u
    room = page.inflate(-sheet.u(36), -sheet.u(24))
    shop = trek.plan.shop
    top = sheet.write(
        "The market" if trek.plan.is_journey and trek.now.day else "Outfitting",
        Face.HEADING,
        26,
        INK,
        topleft=room.topleft,
    ).bottom
    sheet.write(f"{trek.has('gp')} gp to spend", Face.BOLD, 16, INK, topright=(room.right, room.top + u(6)))
    outlook, is_bad = _outlook(trek)
    foot = sheet.write(outlook, Face.BOLD, 13.5, BLOOD if is_bad else INK, room.width, True, bottomleft=room.bottomleft)
    height = min(u(62), (foot.top - top - u(8)) // len(shop))
    for n, (store, goods) in enumerate(shop.items()):
        row = pygame.Rect(room.left, top + u(2) + n * height, room.width, height)
        words = STORES[store]["words"]
        sheet.rule(row.left, row.right, row.top)
        sheet.surface.blit(icon(STORES[store]["icon"], u(28), INK), (row.left, row.centery - u(14)))
        price = f"for {goods['price']} gp" if goods["price"] else "at a time, free"
        name = sheet.write(
            words[:1].upper() + words[1:], Face.BOLD, 14, INK, bottomleft=(row.left + u(38), row.centery + u(1))
        )
        sheet.write(f"{lot(trek, store)} {price}", Face.PLAIN, 12, BLOOD, midleft=(name.right + u(10), name.centery))
        sheet.write(goods["note"], Face.PLAIN, 11.5, FADED, row.width - u(160), topleft=name.bottomleft)
        less, count, more = sheet.row(pygame.Rect(row.right - u(116), row.centery - u(14), u(116), u(28)), 3, 2)
        sheet.write(str(trek.has(store)), Face.BOLD, 16, INK, center=count.center)
        for box, sign, kind in ((less, "\u2212", "return"), (more, "+", "buy")):
            order = next(each for each in orders if (each.kind, each.what) == (kind, store))
            if sheet.button(sign, box, act_of(order, give), size=17) and order.refusal:
                sheet.note([Line(order.refusal)], box)
            sheet.hot(f"{kind} {store}", box, act_of(order, give))


def _outlook(trek: Trek) -> tuple[str, bool]:
    """What the stores come to, and whether that is a worry."""
    plan = trek.plan
    pawns = len(trek.pawns)
    if plan.is_journey:
        mouths = len(plan.band.sides[0].listed) + trek.has("mules")
        words = f"That is food for {counted(trek.has('food') // mouths, 'halt')}, unless somebody cooks."
        legs = trek.now.along // 2 if trek.now.homeward else 2 * len(plan.route) - trek.now.along // 2
        return f"{words} {counted(legs, 'leg')} to go, and each leaves everyone hungry.", trek.has("food") < mouths
    if not plan.lands:
        days = trek.has("supply") / pawns
        needed = marching.days_left(trek)
        heavy = [pawn.name for pawn in trek.pawns if BURDENED in pawn.marks]
        words = f"That is Supply for {days:.3g} days. On foot it takes {needed}, there and back."
        if heavy:
            words += f" With no beast to carry it, {joined(heavy)} will be Burdened, and the march at half speed."
        return words, bool(heavy) or days < needed
    way = way_between(plan, plan.hex_with("town"), plan.hex_with("goal"))
    needed = sum(days_to_enter(plan, at) for at in (*way[1:], *way[:-1]))
    food, water = (trek.has(store) // (pawns + trek.has("mules")) for store in ("food", "water"))
    light = trek.has("torches") // 3
    is_heavy = load.load(trek) > load.capacity(trek)
    words = f"That is food for {counted(food, 'day')}, water for {water} and torches for {light}."
    words += f" The quickest way takes {needed}, there and back."
    if is_heavy:
        words += " It is more than the party can carry at full speed."
    return words, is_heavy or min(food, light) < needed - 1


def draw_rest_actions(
    sheet: Sheet, page: pygame.Rect, trek: Trek, inputs: Inputs, orders: Sequence[Order], give: Give
) -> None:
    """A line for each pawn. An action that could be used in several ways opens a list."""
    sheet.paper(page)
    room = page.inflate(-sheet.u(28), -sheet.u(16))
    with scrolling(sheet, inputs, "camp", room) as form:
        form.heading("Rest Actions", "one for each pawn, with its cost in Supply")
        if not any(order.pawn for order in orders):
            form.words("There is no shelter here, so there is no Rest.", INK, 14)
        for pawn in trek.pawns:
            if kinds := list(dict.fromkeys(order.kind for order in orders if order.pawn == pawn.id)):
                name, *cells = sheet.row(form.line(32), 4, 4)
                sheet.write(
                    pawn.name, Face.BOLD, 14, INK, name.width, bottomleft=(name.left, name.centery + sheet.u(2))
                )
                sheet.write(
                    trek.plan.roles[pawn.id], Face.PLAIN, 11, FADED, topleft=(name.left, name.centery + sheet.u(1))
                )
                for cell, kind in zip(cells[-len(kinds) :], kinds, strict=True):
                    ways = [order for order in orders if (order.pawn, order.kind) == (pawn.id, kind)]
                    _draw_ways(sheet, cell, inputs, ways, give)
        if others := [order for order in orders if not order.pawn and order.kind not in ("sleep", "press on")]:
            form.heading("From the stores")
            form.options((Option(order.label, partial(give, order), note=order.note) for order in others), 3, 28)


def _draw_ways(sheet: Sheet, cell: pygame.Rect, inputs: Inputs, ways: list[Order], give: Give) -> None:
    first = ways[0]
    listed = [Option(way.label.removeprefix(f"{way.kind}: "), partial(give, way)) for way in ways]
    if first.refusal or first.label == first.kind:
        act = act_of(first, give)
    else:
        act = partial(inputs.offer, first.kind, listed)
    if sheet.button(f"{first.kind} ({first.cost})", cell, act, size=12):
        lines = [heading(first.kind), Line(first.note)]
        if first.refusal:
            lines.append(Line(first.refusal, BAD))
        sheet.note(lines, cell)
    sheet.hot(f"{first.pawn}: {first.kind}", cell, act)


def draw_end(sheet: Sheet, page: pygame.Rect, trek: Trek, inputs: Inputs) -> None:
    """How it ended, who was lost to what, and the accounts of every store."""
    sheet.paper(page)
    now = trek.now
    room = page.inflate(-sheet.u(56), -sheet.u(36))
    top = sheet.write((trek.ending or "").capitalize(), Face.HEADING, 38, BLOOD, midtop=room.midtop).bottom
    with scrolling(
        sheet, inputs, "end", pygame.Rect(room.left, top + sheet.u(6), room.width, room.bottom - top)
    ) as form:
        form.words(now.journal[-1][1] if now.journal else "", INK, 16)
        facts = [counted(now.day, "day"), counted(now.battles, "battle")]
        if taken := now.notes.get("photographs"):
            facts.append(f"{counted(taken, 'photograph')} worth {now.notes.get('BP', 0)} BP")
        form.words(f"{joined(facts)}. The seed was {trek.seed}.", FADED, 13)
        for pawn in trek.band.models.values():
            if pawn.id in now.fates:
                form.words(f"{pawn.name} was lost to {now.fates[pawn.id]}.", BLOOD, 14)
        form.heading("The accounts")
        for store, entries in now.accounts.items():
            sums = ", ".join(f"{amount:+} {why}" for why, amount in entries.items() if amount)
            if sums:
                form.words(f"{STORES[store]['words']}: {sums}; {trek.has(store)} left.", INK, 13)
