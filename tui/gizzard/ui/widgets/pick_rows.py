"""An open pick: which option the arrows have reached, and how the options are set out."""

import textwrap
from math import ceil

from rich.cells import cell_len
from textual.content import Content

from gizzard.ui import keys
from gizzard.ui.flows.questions import Item, Option, Pick
from gizzard.ui.widgets.menu_rows import choice_row, heading_row, steering_hints
from gizzard.ui.widgets.styles import DIM, KEY, WARN, hanging, spread, text, wrapped

_TALLEST_COLUMN = 13
_NARROWEST_COLUMN = 36
_NARROWEST_EXPLANATION = 20
_MARKER_AND_GAPS = 4


def _shown_key(option: Option) -> str:
    return next((keys.shown(key) for key in option.keys.split() if key != "enter"), "")


class OpenPick:
    def __init__(self, pick: Pick) -> None:
        self._pick = pick
        self._shown = [option for option in pick.options if option.label]
        # With no default, Enter does nothing until an arrow has chosen, so it is never rash.
        defaults = (at for at, each in enumerate(self._shown) if "enter" in each.keys.split())
        self._at = next(defaults, None)
        self._missed = False

    @property
    def answers(self) -> dict[str, str]:
        """Each answer, by the name of its key."""
        answers = {
            keys.textual_key(key): option.answer
            for option in reversed(self._pick.options)
            for key in option.keys.split()
        }
        if self._at is not None:
            answers["enter"] = self._shown[self._at].answer
        return answers

    def press(self, key: str) -> str | None:
        """Returns the answer, if this key gives one."""
        self._missed = False
        if key in self.answers:
            return self.answers[key]
        if key in ("down", "right", "tab") and self._shown:
            self._at = 0 if self._at is None else (self._at + 1) % len(self._shown)
        elif key in ("up", "left") and self._shown:
            self._at = ((self._at or 0) - 1) % len(self._shown)
        else:
            self._missed = True
        return None

    def rows(self, width: int, most: int) -> list[Content]:
        asked = wrapped(text((self._pick.question, KEY)), width)
        options = self._option_rows(width, max(1, most - len(asked) - 1))
        details = [row for line in self._pick.details for row in _detail(line, width)]
        room = max(1, most - len(asked) - len(options) - 1)
        if len(details) > room:
            details[room - 1 :] = [text(("… a taller window shows more", DIM))]
        if self._missed:
            advice = ("Press one of these keys, or Esc", f"bold {WARN}")
        else:
            advice = ("or press a choice's key" if any(map(_shown_key, self._shown)) else "", DIM)
        hints, aside = steering_hints(self._pick.goes_back), text(advice)
        if not self._missed and hints.cell_length + aside.cell_length >= width:
            aside = Content()
        return [*asked, *details, *options, spread(hints, aside, width)]

    def _option_rows(self, width: int, most: int) -> list[Content]:
        """A long list goes into columns, and scrolls if it is still too tall."""
        count = len(self._shown) + len({option.heading for option in self._shown} - {""})
        columns = ceil(count / min(most, _TALLEST_COLUMN))
        longest = max((cell_len(option.label) for option in self._shown), default=0)
        columns = max(1, min(columns, width // max(_NARROWEST_COLUMN, longest)))
        cells, chosen = self._cells((width + 1) // columns - 1, wrap=columns == 1)
        if len(cells) > most:
            cells, chosen = self._cells((width + 1) // columns - 1, wrap=False)
        height = max(1, ceil(len(cells) / columns))
        rows = [Content(" ").join(cells[row::height]) for row in range(height)]
        top = max(0, chosen % height - most + 1)
        return rows[top : top + most]

    def _cells(self, width: int, wrap: bool) -> tuple[list[Content], int]:
        """Returns the headings and the options in order, and the chosen one's place among them."""
        key_width = 1 + max((cell_len(_shown_key(each)) for each in self._shown), default=0)
        explained = max((cell_len(each.label) for each in self._shown if each.about), default=0)
        cells, chosen, heading = list[Content](), 0, ""
        for at, option in enumerate(self._shown):
            if option.heading and option.heading != heading:
                heading = option.heading
                cells.append(heading_row(heading, width))
            if at == self._at:
                chosen = len(cells)
            label_width = explained if option.about else width
            room = width - key_width - label_width - _MARKER_AND_GAPS
            fits = not wrap or room < _NARROWEST_EXPLANATION
            first, *more = [option.about] if fits else textwrap.wrap(option.about, room)
            items = [Item(_shown_key(option), option.label, option.answer, about=first)]
            items += [Item("", "", option.answer, about=each) for each in more]
            for row, item in enumerate(items):
                is_chosen = at == self._at and not row
                cells.append(choice_row(item, is_chosen, key_width, label_width, width))
        return cells, chosen


def _detail(line: str, width: int) -> list[Content]:
    bullet = "• " if line.startswith("• ") else ""
    return hanging(text(bullet), text(line.removeprefix(bullet)), width)
