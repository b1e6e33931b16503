"""Colours by name, for each theme.

A style is words: a colour, `on:` and a colour, `bold` or `italic`. Later words win.
"""

from functools import cache

from rich.style import Style
from textual.color import Color

from gizzard.ui.tints import distinct_tints

# Ice to fire. Neighbours differ in lightness, and the ends along blue and yellow, so the seven
# stay apart without red-green vision.
BAND_COLOURS = {
    "torpid": "#5546d6",
    "cold": "#2f9bf0",
    "chilly": "#a5e3f7",
    "moderate": "#f3efdc",
    "warm": "#ffd23e",
    "hot": "#f07d14",
    "shocked": "#b8122b",
}

_THEMES = {
    "dark": {
        "ground": "#12141a", "slab": "#1c1f28", "slab2": "#171a21", "bar": "#262b38",
        "text": "#e6e6ea", "dim": "#9aa1b2", "line": "#555d72", "accent": "#7fd8c9",
        "good": "#74d093", "warn": "#f5c04e", "alarm": "#ff7b72", "note": "#c3a8f5",
        "alarm_ground": "#4a1519", "deficit": "#7a3a3f", "blue": "#6cb6ff",
    },
    "light": {
        "ground": "#fbfaf6", "slab": "#efede5", "slab2": "#f5f3ec", "bar": "#dfdcd0",
        "text": "#1f2128", "dim": "#5c6170", "line": "#a3a499", "accent": "#076a63",
        "good": "#1d7440", "warn": "#8f5700", "alarm": "#b3171f", "note": "#6a3fb5",
        "alarm_ground": "#fbdad6", "deficit": "#d59a96", "blue": "#0b5cad",
    },
}  # fmt: skip


@cache
def colours(theme: str, colour_system: str | None = "truecolor") -> dict[str, str]:
    named = _THEMES[theme] | BAND_COLOURS
    ground, text = Color.parse(named["ground"]), Color.parse(named["text"])
    for band, value in BAND_COLOURS.items():
        colour = Color.parse(value)
        strength = 0.14 if theme == "dark" else 0.22
        named[f"{band}_tint"] = ground.blend(colour, strength).hex
        named[f"{band}_tint2"] = ground.blend(colour, strength * 0.6).hex
        named[f"{band}_ink"] = "#ffffff" if colour.brightness < 0.45 else "#111111"
        # Pale bands would vanish as lines on a light ground.
        pale = theme == "light" and colour.brightness > 0.7
        named[f"{band}_edge"] = colour.blend(text, 0.3).hex if pale else value
    for shade, plain in (("tint", "slab"), ("tint2", "slab2")):
        tints = {f"{band}_{shade}": named[f"{band}_{shade}"] for band in BAND_COLOURS}
        if not distinct_tints(tints, [named["alarm_ground"], named[plain]], colour_system):
            named |= dict.fromkeys(tints, named[plain])
    return named


def chip(band: str) -> str:
    return f"bold {band}_ink on:{band}"


@cache
def resolve(theme: str, style: str, colour_system: str | None) -> Style:
    named, words = colours(theme, colour_system), ["text", "on:ground", *style.split()]
    return Style(
        color=next(named[word] for word in reversed(words) if word in named),
        bgcolor=next(named[word[3:]] for word in reversed(words) if word.startswith("on:")),
        bold="bold" in words or None,
        italic="italic" in words or None,
    )
