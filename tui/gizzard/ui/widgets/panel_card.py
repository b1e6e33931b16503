"""A character's card, as a column beside the log or as a few lines above it."""

from textual.content import Content

from gizzard.odds.panel_forecast import Pressing
from gizzard.present.describe import capital
from gizzard.present.panels.details import Detail, details_of, kind_of
from gizzard.rules.heat import system_of
from gizzard.rules.state import Character, State
from gizzard.ui.widgets import gauges
from gizzard.ui.widgets.panel_text import PanelExtras, forecast_words
from gizzard.ui.widgets.styles import DIM, KEY, TONES, fitted, packed, rule, text

_LABEL_WIDTH = len(" Conditions  ")
_GAP = "   "


def card_title(character: Character, width: int) -> Content:
    kind = kind_of(character)
    return rule(text((character.name, KEY)), text((f" {kind} " if kind else "", DIM)), width)


def _words(detail: Detail) -> Content:
    return text((detail.words, TONES[detail.tone]))


def _forecast(forecast: Pressing) -> Content:
    in_full = capital(f"{forecast.text} {forecast.assuming}".rstrip())
    return forecast_words(forecast._replace(text=in_full))


def as_column(state: State, character: Character, extras: PanelExtras, width: int) -> list[Content]:
    def labelled(label: str, words: Content) -> list[Content]:
        """Wraps after commas where it can, which keeps "Con 12" on one line."""
        first, *more = packed(words.split(", ", include_separator=True), width - _LABEL_WIDTH, "")
        head = fitted(text((f" {label}", DIM)), _LABEL_WIDTH)
        return [head + first, *(line.pad_left(_LABEL_WIDTH) for line in more)]

    lines = []
    for detail in details_of(state, character, extras.for_the_gm):
        lines += labelled(detail.label, _words(detail))
        if detail.label == "Heat":
            body, ambient = system_of(state).band(character.heat), state.ambient(character)
            lines += labelled("", gauges.heat_scale(body, ambient, width - _LABEL_WIDTH))
    if extras.forecast.text:
        lines += labelled("Forecast", _forecast(extras.forecast))
    return lines


def as_lines(
    state: State, character: Character, extras: PanelExtras, width: int, height: int = 0
) -> list[Content]:
    """What their row says already is repeated only to fill out `height` lines."""
    details = details_of(state, character, extras.for_the_gm)
    items = [_forecast(extras.forecast)] if extras.forecast.text else []
    items += [_with_label(detail) for detail in details if not detail.on_the_row]
    for repeated in (_with_label(detail) for detail in details if detail.on_the_row):
        if height and len(packed([*items, repeated], width, _GAP)) <= height:
            items.append(repeated)
    return packed(items, width, _GAP)


def _with_label(detail: Detail) -> Content:
    return text((f"{detail.label}: ", DIM), _words(detail))
