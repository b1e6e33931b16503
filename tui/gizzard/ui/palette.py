"""A `Menu`, in Textual's command palette."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from gizzard.language.words import plain
from gizzard.ui.flows.questions import Item, Menu
from gizzard.ui.widgets.styles import KEY, text


def _score(item: Item, words: Sequence[str]) -> float:
    """By whole words, since letters picked from all over a sentence match nearly anything."""
    if not all(word in plain(f"{item.label} {item.name}") for word in words):
        return 0
    return 1 + 2 * item.name.startswith(words[0]) + (f" {words[0]}" in f" {plain(item.label)}")


def palette_of(menu: Menu, choose: Callable[[str], object]) -> CommandPalette:
    gutter = max((len(item.key) + 2 for item in menu.items if item.key), default=0)

    def shown(item: Item) -> Content:
        return text((item.key.ljust(gutter), KEY), item.label)

    class Items(Provider):
        async def discover(self) -> Hits:
            for item in menu.items:
                yield DiscoveryHit(shown(item), partial(choose, item.answer), item.label)

        async def search(self, query: str) -> Hits:
            for item in menu.items:
                if score := _score(item, plain(query).split() or [""]):
                    yield Hit(score / 4, shown(item), partial(choose, item.answer), item.label)

    return CommandPalette([Items], placeholder=menu.question)
