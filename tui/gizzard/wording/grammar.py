"""Lists and plurals."""

from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if abs(count) == 1 else plural or noun + 's'}"
