"""Lists and plurals."""

from collections.abc import Iterable, Sequence


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if abs(count) == 1 else plural or noun + 's'}"


def some_of(names: Sequence[str], most: int) -> str:
    if len(names) > most:
        return listed([*names[: most - 2], f"{len(names) - most + 2:,} others"])
    return listed(names)
