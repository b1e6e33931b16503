"""A recap as one page that needs no network and runs no script."""

from collections.abc import Mapping
from html import escape

from gizzard.present import describe
from gizzard.present.recap import Chapter
from gizzard.present.series import Series
from gizzard.rules.rulebook.model import Rulebook

_STYLE = """
:root { color-scheme: light dark; --ink: #23201b; --paper: #fbf8f1; --faint: #6f695e;
  --rule: #ddd6c6; --alarm: #b3261e; --calories: #2b7a4b; --heat: #c2570c }
@media (prefers-color-scheme: dark) { :root { --ink: #e8e4da; --paper: #16181d; --faint: #9a9fab;
  --rule: #343945; --alarm: #ff8a80; --calories: #6fd39a; --heat: #ffab5e } }
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif;
  color: var(--ink); background: var(--paper); overflow-wrap: anywhere }
h2 { margin: 2.5rem 0 0; border-bottom: 2px solid var(--rule) }
h2 + p, dt, figcaption span { color: var(--faint) }
dl { display: grid; grid-template-columns: 8rem 1fr; gap: .5rem } dd, ul { margin: 0 }
ul { padding: 0; list-style: none } .alarm { color: var(--alarm); font-weight: 600 }
.note { font-style: italic }
.party { display: grid; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)); gap: 1rem }
figure { margin: 0; padding: .75rem; border: 1px solid var(--rule); border-radius: .5rem }
figcaption span { display: block; font-size: .9rem }
svg { width: 100%; display: block; margin-top: .5rem } text { font-size: 9px; fill: var(--faint) }
line { stroke: var(--rule) } polyline { fill: none; stroke-width: 2; stroke-linejoin: round }
"""
_LEFT, _WIDTH, _TOP, _HEIGHT = 62, 240, 18, 56


def _chart(
    name: str, what: str, ink: str, points: Mapping[int, int], guides: Mapping[int, str]
) -> str:
    if not points:
        return ""
    first, last = min(points), max(points)
    lowest, highest = min(*guides, *points.values()), max(*guides, *points.values())

    def y(value: int) -> float:
        return round(_TOP + _HEIGHT * (highest - value) / max(1, highest - lowest), 1)

    path = " ".join(
        f"{_LEFT + (_WIDTH - _LEFT - 2) * (n - first) / max(1, last - first):.1f},{y(value)}"
        for n, value in points.items()
    )
    marks = "".join(
        f'<line x1="{_LEFT}" x2="{_WIDTH}" y1="{y(value)}" y2="{y(value)}"/>'
        f'<text x="{_LEFT - 4}" y="{y(value) + 3}" text-anchor="end">{escape(label)}</text>'
        for value, label in guides.items()
    )
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_TOP + _HEIGHT + 6}" role="img" '
        f'aria-label="{escape(name)}: {what}"><text x="{_LEFT}" y="9">{what}</text>{marks}'
        f'<polyline points="{path}" stroke="var(--{ink})"/></svg>'
    )


def _figure(name: str, condition: str, series: Series, rules: Rulebook) -> str:
    charts = []
    for need in rules.needs:
        marks = {need.low: need.word("low"), 0: need.word("empty"), need.dead: "Dead"}
        guides = {level: f"{word} {describe.number(level)}" for level, word in marks.items()}
        charts.append(
            _chart(name, need.title, "calories", series.levels.get(need.name, {}), guides)
        )
    bands = {band: describe.capital(rules.bands[band].name) for band in (0, 3, 6)}
    return (
        f"<figure><figcaption><b><bdi>{escape(name)}</bdi></b><span>{escape(condition)}</span>"
        f"</figcaption>{''.join(charts)}{_chart(name, 'Heat', 'heat', series.heat, bands)}</figure>"
    )


def _section(chapter: Chapter) -> str:
    party = "\n".join(
        _figure(name, how, chapter.series[who], chapter.rules)
        for who, (name, how) in chapter.standing.items()
    )
    days = "\n".join(
        f"<dt>{when}</dt><dd>{escape(summary)}<ul>"
        + "".join(f'<li class="{line.tone}">{escape(line.text)}</li>' for line in points)
        + "</ul></dd>"
        for when, summary, points in chapter.stretches
    )
    larder = f"<p>Larder: {escape(chapter.larder)}</p>" if chapter.larder else ""
    return (
        f"<section><h2>{escape(chapter.title)}</h2><p>{chapter.days}</p><dl>{days}</dl>"
        f'<h3>Where things stand</h3><div class="party">{party}</div>{larder}</section>'
    )


def html(title: str, chapters: list[Chapter]) -> str:
    sections = "\n".join(map(_section, chapters))
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        f"<title>{escape(title)}</title><style>{_STYLE}</style></head>\n"
        f"<body><h1>{escape(title)}</h1>\n{sections}\n</body></html>"
    )
