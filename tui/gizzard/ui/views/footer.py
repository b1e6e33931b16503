"""The target, and as many of the keys that apply as there is room for."""

from collections.abc import Sequence

from gizzard.ui.actions import ALWAYS_SHOWN, Action
from gizzard.ui.prompts import key_hint
from gizzard.ui.text import Row, fit, flow, spread, width_of

_GAP = ("  ", "")
_WIDE = 130  # From here two rows hold every key.


def footer(target: str, actions: Sequence[Action], width: int, most_rows: int) -> list[Row]:
    chip: Row = [(f" {target} ", "bold ground on:accent")] if target else []
    chip = fit(chip, min(width_of(chip), width // 2))
    shown = [action for action in actions if action.label and action.keys]
    hints = [key_hint(each.shown, each.label) for each in shown if each.id not in ALWAYS_SHOWN]
    fixed = [key_hint(each.shown, each.label) for each in shown if each.id in ALWAYS_SHOWN]
    corner = [*next(iter(flow(fixed, width, _GAP)), []), (" ", "")]
    count = 2 if width >= _WIDE else most_rows
    rows = []
    for at in range(count):
        row = [*(chip if not at else []), (" ", "")]
        room = width - width_of(row) + len(_GAP[0]) - (width_of(corner) + 2) * (at == count - 1)
        while hints and (room := room - width_of(hints[0]) - len(_GAP[0])) >= 0:
            row += [*hints.pop(0), _GAP]
        rows.append(row[:-1])
    return [*rows[:-1], spread(rows[-1], corner, width)]
