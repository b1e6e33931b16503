"""Ids for the characters that an entry adds. Later entries follow an id, not a name."""

from collections.abc import Callable, Sequence
from functools import cached_property

from gizzard.language.words import split
from gizzard.rules.events import Added
from gizzard.store.records import Entry


def added_by(versions: Sequence[Entry]) -> dict[str, str]:
    """Ids by name, from the newest version that added everyone in it, and any newer ones."""
    found: dict[str, str] = {}
    for version in versions:
        added = {event.name: event.who for event in version.events if isinstance(event, Added)}
        found = {name: who for name, who in added.items() if who not in found.values()} | found
        if added and not version.left_out:
            break
    return found


class Ids:
    def __init__(
        self,
        command: str,
        number: int,
        versions: Sequence[Entry],
        added_elsewhere: Callable[[str], str | None] | None,
    ) -> None:
        self._command, self._number, self._versions = command, number, versions
        self._added_elsewhere = added_elsewhere
        self._given: set[str] = set()

    @cached_property
    def _had(self) -> dict[str, str]:
        return added_by(self._versions)

    def next_for(self, name: str) -> str:
        who = self._had.get(name) or self._respelt() or self._moved(name) or self._fresh(name)
        self._given.add(who)
        return who

    def _respelt(self) -> str | None:
        """An amended `add` that drops one name for another corrects that name."""
        words = {word.text for word in split(self._command)} if self._had else set()
        spare = (who for name, who in self._had.items() if name not in words)
        return next((who for who in spare if who not in self._given), None)

    def _moved(self, name: str) -> str | None:
        return self._added_elsewhere(name) if self._added_elsewhere else None

    def _fresh(self, name: str) -> str:
        who = f"{name}#{self._number}"
        while who in self._given or who in self._had.values():
            who += "+"
        return who
