"""One character's panel: a low slab where room is short, and a card where it is not."""

from typing import NamedTuple

from gizzard.odds.pressing import Pressing
from gizzard.present import describe
from gizzard.rules.heat import band_of, system_of
from gizzard.rules.state import Character, State
from gizzard.ui.palette import chip
from gizzard.ui.text import Row, fit, flow, spread, tall, under, width_of, wrap
from gizzard.ui.views.gauges import HUNGER_STYLES, calorie_bar, calorie_scale, coins, heat_scale

_TURN = 5
_SHORTEST_BAR = 10
_FORECAST = 32  # As wide as the longest.
_FIGURES = 20  # As wide as " −19/40 Starving −2 ".
_SHORTER = {"insulation ": "ins ", "metabolism": "metab.", " (−": "(−"}
_SHORTER |= dict.fromkeys(("● ", "○ ", "◌ "), "")


def _terse(text: str) -> str:
    """For a crowded slab, so that five of them still fit in 24 rows."""
    for words, shorter in _SHORTER.items():
        text = text.replace(words, shorter)
    return text


class Badges(NamedTuple):
    """What the page knows of a character, beyond the state."""

    selected: bool = False
    targeted: bool = False
    mark: int = 0
    turn: int = 0  # Place in the fight's order.
    active: bool = False
    own_dice: str = ""
    forecast: Pressing = Pressing("")


class Panel:
    def __init__(self, state: State, character: Character, badges: Badges) -> None:
        self.state, self.character, self.badges = state, character, badges
        self.band = band_of(state, character) if character.reptile and not character.dead else ""
        self.hunger = state.hunger(character)

    def _cursor(self) -> Row:
        badges = self.badges
        mark = f"{badges.mark}" if 0 < badges.mark < 10 else "✓" if badges.mark else " "
        return [
            ("▶" if badges.selected else "›" if badges.targeted else " ", "bold accent"),
            (mark, "bold ground on:accent" if badges.mark else ""),
        ]

    def _name_style(self) -> str:
        return (
            "bold accent" if self.badges.targeted else "bold" if self.character.present else "dim"
        )

    def _figures(self) -> Row:
        style = HUNGER_STYLES[self.hunger]
        word = describe.hunger(self.state, self.character)
        loud = self.hunger in ("starving", "dead")
        return [
            (f" {describe.calories(self.state, self.character):>6} ", "bold"),
            (word, "bold alarm on:alarm_ground" if loud else f"bold {style}"),
        ]

    def _bar(self, width: int) -> Row:
        most = self.state.max_calories(self.character)
        return calorie_bar(self.character.calories, most, self.hunger, width)

    def _calories(self, width: int) -> Row:
        if not self.state.rules.calories:
            return [("Dead", "bold alarm on:alarm_ground")] if self.character.dead else []
        figures = self._figures()
        return [*self._bar(width - max(_FIGURES, width_of(figures))), *figures]

    def _heat(self) -> list[Row]:
        if not self.band:
            return []
        word: Row = [(f" {describe.heat(self.state, self.character)} ", chip(self.band))]
        first, *others = describe.heat_facts(self.state, self.character)
        held = coins(self.character) if system_of(self.state).taps else []
        return [[*word, (" ", ""), *held, (first, "")], *([(fact, "")] for fact in others)]

    def _setting(self) -> list[Row]:
        facts = describe.surroundings(self.state, self.character)
        return [[(fact, "dim")] for fact in facts] if not self.character.dead else []

    def _turn(self) -> Row:
        turn, active = self.badges.turn, self.badges.active
        if active:
            return [("TURN", "bold ground on:warn"), (" ", "")]
        return [(f"#{turn} ", "warn")] if turn else []

    def _tags(self) -> list[Row]:
        words = [*describe.tags(self.character), self.badges.own_dice]
        return [[(tag, "dim" if tag == "heavy" else "bold note")] for tag in words if tag]

    def _afflictions(self, crowded: bool = False) -> list[Row]:
        state, character = self.state, self.character
        grave = [[(fact, "bold alarm")] for fact in describe.effects(state, character)]
        starved = [] if crowded else describe.days_starved(state, character)
        return grave + [[(fact, "warn")] for fact in describe.injuries(character) + starved]

    def _forecast(self) -> Row:
        text, urgent = self.badges.forecast
        return [(f" {text} ", "bold italic warn" if urgent else "dim italic")] if text else []

    def slab(self, width: int, name_width: int, shade: bool) -> list[Row]:
        inner, name = width - 4, self.character.name
        turn = fit(self._turn(), _TURN) if self.state.fight else []
        if width_of([(name, "")]) <= name_width:
            above, lead = [], fit([(name, self._name_style())], name_width + 1) + turn
        else:
            above, lead = wrap(name, self._name_style(), inner), turn
        facts = [*self._heat(), *self._setting(), *self._tags()]
        forecast, beside_bar = self._forecast(), inner + 1 - width_of(lead)
        crowded = len(flow([*facts, *self._afflictions(), forecast], inner)) > 2
        facts += self._afflictions(crowded)
        if crowded:
            facts = [[(_terse(text), style) for text, style in fact] for fact in facts]
        below = flow(facts, inner)
        # A reptile's facts come and go with every turn, so it keeps a spare row to stay still.
        below = tall(below, max(len(below), 2 if self.band else 1))
        figures = self._calories(beside_bar)
        if width_of(below[-1] + forecast) <= inner + 1:
            below[-1] = spread(below[-1], forecast, inner + 1)
        elif len(below) > 1 and beside_bar - width_of(forecast) >= _FIGURES + _SHORTEST_BAR:
            figures = spread(self._calories(beside_bar - width_of(forecast)), forecast, beside_bar)
        else:
            below.append(spread([], forecast, inner + 1))
        rows = [*above, lead + figures, *below]
        edge = ("▌", f"{self.band}_edge" if self.band else "line")
        ground = f"on:{f'{self.band}_tint' if self.band else 'slab'}{'' if shade else '2'}"
        return [
            under(ground, fit([edge, *(self._cursor() if not at else [("  ", "")]), *row], width))
            for at, row in enumerate(rows)
        ]

    def _card_body(self, inner: int, height: int, setting: list[Row]) -> list[Row]:
        state, character = self.state, self.character
        counts = state.rules.calories
        bar = inner - max(_FIGURES, width_of(self._figures()))
        scores = [[(score, "dim")] for score in describe.scores(character)]
        # Each part with the height that it is worth showing at; 0 for those that always show.
        parts: list[tuple[int, list[Row]]] = [
            (8, [[]]),
            (0, [self._calories(inner)] if counts or character.dead else []),
            (7, [self._bar(bar)] if counts else []),
            (3, [calorie_scale(state.max_calories(character), bar)] if counts else []),
            (4, [heat_scale(state, character, bar)] if self.band else []),
            (0, flow([*self._heat(), *setting], inner)),
            (5, flow(scores, inner, ("  ", ""))),
            (0, flow(self._afflictions(), inner)),
        ]
        for most in range(max(0, height), -1, -1):
            rows = [row for worth, part in parts if worth <= most for row in part]
            if len(rows) <= height:
                break
        return rows

    def card(self, width: int, height: int) -> list[Row]:
        inner = width - 4
        edge = f"{self.band}_edge" if self.band else "accent" if self.badges.targeted else "line"
        corners, across, side = ("┏┓┗┛", "━", "┃") if self.badges.targeted else ("╭╮╰╯", "─", "│")

        def border(ends: str, left: Row, right: Row) -> Row:
            fill = across * (width - 3 - width_of(left + right))
            return [(ends[0], edge), *left, (fill, edge), *right, (across + ends[1], edge)]

        def inset(items: list[Row], room: int) -> Row:
            """The items as a label in the border, if they fit on one."""
            rows = flow(items, max(2, room - 3))
            return [(" ", ""), *rows[0], (" ", "")] if len(rows) == 1 else []

        name, *more = wrap(self.character.name, self._name_style(), inner - 3 - _TURN)
        title = [*self._cursor(), *name, (" ", ""), *self._turn()]
        tags = inset(self._tags(), inner - width_of(title))
        setting = inset(self._setting(), inner - _FORECAST)
        homeless = ([] if setting else self._setting()) + ([] if tags else self._tags())
        body = more + self._card_body(inner, height - 2 - len(more), homeless)
        ground = f"on:{self.band}_tint" if self.band else "on:slab"
        return [
            border(corners[:2], title, tags),
            *(
                [(side, edge), *under(ground, fit([(" ", ""), *row], width - 2)), (side, edge)]
                for row in tall(body, max(len(body), height - 2))
            ),
            border(corners[2:], setting, self._forecast()),
        ]
