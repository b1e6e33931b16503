"""What the heading above the roster says, and what is in the stores."""

from textual.content import Content

from gizzard.odds.supplies import supplies
from gizzard.present import describe, plan_words, supply_words
from gizzard.present.panels.overview import EXTRA, MANY, headcount
from gizzard.present.panels.surroundings import at_place, next_change, unusual_temperatures
from gizzard.rules.fight.turn_order import active
from gizzard.rules.state import HOME, LARDER, State
from gizzard.ui.themes import BAND_STYLES
from gizzard.ui.widgets.amount_bar import amount_bar
from gizzard.ui.widgets.styles import (
    ALARM,
    DIM,
    NOTE,
    TONES,
    WARN,
    band_chip,
    cell,
    clickable,
    packed,
    spread,
    text,
)

_MOST_PLACES = 3
_FEW_DAYS = 3
_FOOD_WIDTH = 15


def heading(state: State, badge: Content, width: int, with_plans: bool) -> list[Content]:
    """It takes a second line rather than cut anything, but for the chapter."""
    items = [
        badge,
        text((describe.clock(state), "bold")),
        _turn(state),
        *_temperatures(state),
        text((next_change(state), DIM)),
        *_supplies(state),
        *(_overlooked(state) if with_plans else ()),
        _troubles(state),
        _next_due(state, width - 2) if with_plans else Content(),
    ]
    lines = [line.pad_left(1) for line in packed(filter(None, items), width - 2, "  ")]
    chapter = text((f"  {describe.chapter(state)} ", DIM))
    if state.chapter and lines[-1].cell_length + chapter.cell_length <= width:
        lines[-1] = spread(lines[-1], chapter, width)
    return lines


def _next_due(state: State, width: int) -> Content:
    if state.fight or not (words := plan_words.next_due(state)):
        return Content()
    due = text(("◆ ", WARN), (describe.capital(words), NOTE))
    return clickable(due.truncate(width, ellipsis=True), "calendar")


def _turn(state: State) -> Content:
    if not state.fight:
        return Content()
    if not (turn := active(state)):
        return text(("Nobody is left in the fight", f"bold {WARN}"))
    fighter, round_number = turn
    words = text((f"Round {round_number}: {describe.whose_turn(state)}", f"bold {WARN}"))
    return clickable(words, "select", fighter.id)


def _temperatures(state: State) -> list[Content]:
    chips = [
        clickable(
            text((f" {each.words} ", band_chip(BAND_STYLES[each.level]))),
            "ambient_at",
            "" if each.place == HOME else each.place,
        )
        for each in unusual_temperatures(state)
    ]
    if len(chips) > _MOST_PLACES + 1:
        chips[_MOST_PLACES:] = [text((f"and {len(chips) - _MOST_PLACES} more places", DIM))]
    return chips


def _supplies(state: State) -> list[Content]:
    """The players' state has no plans, so they are not told when a supply will be gone."""
    left = supplies(state)
    told = [(words, (end.at - state.now) // 24) for words, end in supply_words.soonest_first(state)]
    told += ((left.in_brief(need), days) for need, days in left.lasts.items()) if left else ()
    return [
        clickable(text((describe.capital(words), ALARM if days < _FEW_DAYS else "")), "outlook")
        for words, days in told
    ]


def _overlooked(state: State) -> list[Content]:
    told = supply_words.overlooked(state, state.eaters)
    return [clickable(text((each, ALARM)), "routines") for each in told]


def _troubles(state: State) -> Content:
    """Counts those who are not well, in a roster that is too long to take in at a glance."""
    if len(state.characters) <= MANY:
        return Content()
    counts = (
        text((f"{count} {standing.word}", TONES[standing.tone]))
        for standing, count in headcount(state).items()
        if standing.tone != "good" and standing != EXTRA
    )
    return clickable(Content(", ").join(counts), "sort")


def _in_stock(state: State, holder: str) -> dict[str, int]:
    return {food: portions for food, portions in state.held(holder).items() if portions}


def larder(state: State) -> list[Content]:
    foods = _in_stock(state, LARDER).items()
    return [text(food, (f" ×{portions:,}", "bold")) for food, portions in foods]


def stores(state: State, width: int) -> dict[str, list[Content]]:
    """A bar for each food, under the title of the larder or the place that holds it."""
    held = {"Larder": _in_stock(state, LARDER)} if state.larder else {}
    for place in state.places:
        if foods := _in_stock(state, f"@{place}"):
            held[f"Stored {at_place(place)}"] = foods
    most = max((portions for foods in held.values() for portions in foods.values()), default=0)
    figures = len(f" ×{most:,}")

    def line(food: str, portions: int) -> Content:
        bar = amount_bar(portions, most, width - _FOOD_WIDTH - 1 - figures, "$text-primary")
        return text(cell(food, _FOOD_WIDTH), bar, (f"×{portions:,}".rjust(figures), "bold"))

    nothing = [text(("Nothing is left.", WARN))]
    return {
        title: [line(*each) for each in foods.items()] or nothing for title, foods in held.items()
    }
