"""Background tints that a terminal can really tell apart."""

from collections.abc import Iterable, Mapping

from rich.color import Color, ColorSystem
from rich.console import COLOR_SYSTEMS


def distinct_tints(
    tints: Mapping[str, str], taken: Iterable[str], colour_system: str | None
) -> dict[str, str]:
    """All the tints, or none if two would look alike or one would look like a `taken` colour.

    Colours are `#rrggbb`, and `colour_system` is `App.console.color_system`. Keeping only some
    would make the untinted bands look like no band at all.
    """
    if colour_system is None:
        return {}
    system = COLOR_SYSTEMS[colour_system]
    shown = {_as_shown(tint, system) for tint in tints.values()}
    shown -= {_as_shown(colour, system) for colour in taken}
    return dict(tints) if len(shown) == len(tints) else {}


def _as_shown(colour: str, system: ColorSystem) -> tuple[int, int, int]:
    return Color.parse(colour).downgrade(system).get_truecolor()
