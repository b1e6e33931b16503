"""A forecast as a chart and a few lines."""

from collections.abc import Sequence

from gizzard.odds import heat, hunger, planner, tables
from gizzard.odds.pressing import percent
from gizzard.rules.heat import system_of
from gizzard.rules.state import Character, State
from gizzard.ui.text import Row, paragraph
from gizzard.ui.views.chart import Curve, chart
from gizzard.wording.grammar import counted

_PERCENT = {0: "0%", 50: "50%", 100: "100%"}


def hunger_pane(
    state: State,
    who: Character,
    routine: Sequence[str],
    days: int,
    size: tuple[int, int],
    no_colour: bool,
) -> list[Row]:
    rows = hunger.forecast(state, who, days, routine)
    styles = {"fed": "good", "hungry": "warn", "starving": "alarm", "dead": "note"}
    curves = [
        Curve(word.title(), style, {row.day: 100 * getattr(row, word) for row in rows})
        for word, style in styles.items()
    ]
    chances = ", ".join(f"{word.title()} {percent(getattr(rows[-1], word))}" for word in styles)
    summary = f"Day {days}: {chances}; organ failure {percent(rows[-1].organ_failure)}"
    return _pane(curves, days, summary, size, no_colour)


def heat_pane(
    state: State, who: Character, turns: int, size: tuple[int, int], no_colour: bool
) -> list[Row]:
    forecast, top = heat.forecast(state, who, turns), system_of(state).top
    rows, last = forecast.turns, forecast.turns[-1]
    curves = [
        Curve(f"Mean, of {top}", "warn", {row.turn: 100 * row.mean / top for row in rows}),
        Curve("Torpid", "blue", {row.turn: 100 * row.torpid for row in rows}),
        Curve("Shocked", "alarm", {row.turn: 100 * row.shocked for row in rows}),
    ]
    summary = (
        f"After {counted(turns, 'turn')}: mean {last.mean:.1f}, torpid {percent(last.torpid)}, "
        f"shocked {percent(last.shocked)}. {tables.collapse_words(forecast)}"
    )
    return _pane(curves, turns, summary, size, no_colour)


def _pane(
    curves: list[Curve],
    span: int,
    summary: str,
    size: tuple[int, int],
    no_colour: bool,
) -> list[Row]:
    width, height = size
    plot = chart(curves, range(1, span + 1), _PERCENT, (width, min(28, height - 3)), no_colour)
    return plot + paragraph(summary, "bold", width)


def plan_pane(state: State, routine: Sequence[str], days: int, width: int) -> list[Row]:
    plan = planner.plan(state, days, routine)
    (heading, *people), totals = tables.plan_table(plan), tables.plan_totals(plan)
    return [
        *(row for line in totals for row in paragraph(line, "bold", width)),
        [],
        [(f" {heading}", "dim")],
        *([(f" {line}", "")] for line in people),
    ]
