"""The questions that a flow can ask.

A flow is a generator that yields prompts and is sent their answers. It changes mode between one
key and the next, which Textual's modal screens and focus cannot, so no typed-ahead key is lost.
"""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple, TypeVar

from gizzard import limits
from gizzard.language.words import plain
from gizzard.refusal import Refusal
from gizzard.ui.actions import KEY_NAMES
from gizzard.ui.text import Row, fit, flow, indent, paragraph, spread, tall, under, width_of, window
from gizzard.wording.plain_text import CONTROL

_WORD_KEYS = ("alt+b", "alt+left", "alt+f", "alt+right", "alt+backspace")

T = TypeVar("T")
Flow = Generator["Prompt", str, T]


class Prompt:
    def key(self, key: str) -> str | None:
        """Returns the answer once there is one."""
        raise NotImplementedError

    def draw(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def paste(self, text: str) -> bool:
        return False

    def click(self, row: int) -> str | None:
        return None

    def scroll(self, by: int) -> None:
        pass

    def edits_words(self, key: str) -> bool:
        return False


def key_hint(key: str, label: str) -> Row:
    return [(key, "bold accent"), (f" {label}", "")]


class Option(NamedTuple):
    keys: str  # Separated by spaces. The first is shown.
    label: str
    answer: str


class Pick(Prompt):
    """Answered by one key. `details` are lines of text to read first."""

    def __init__(
        self, question: str, options: Sequence[Option], details: Sequence[str] = ()
    ) -> None:
        self._question, self._options, self._details = question, options, details
        self._missed = False

    def key(self, key: str) -> str | None:
        self._missed = True
        return next(
            (each.answer for each in self._options if key.lower() in each.keys.split()), None
        )

    def draw(self, width: int, height: int) -> list[Row]:
        firsts = ((option.keys.split()[0], option.label) for option in self._options)
        hints = [key_hint(KEY_NAMES.get(key, key), label) for key, label in firsts if label]
        cancel: Row = [("Press one of these keys, or Esc", "bold warn")]
        cancel = cancel if self._missed else [("Esc cancels", "dim")]
        question = spread([(f" {self._question}", "bold")], [*cancel, (" ", "")], width)
        keys = indent(flow(hints, width - 2, ("  ", "")))
        details = [row for line in self._details for row in paragraph(line, "", width)]
        room = max(1, height - 1 - len(keys))
        if len(details) > room:
            details[room - 1 :] = [[(" … a taller window shows more", "dim")]]
        return [question, *details, *keys]


class Ask(Prompt):
    """Answered by a line of text."""

    def __init__(
        self,
        question: str,
        hint: str | Callable[[str], str] = "",
        text: str = "",
        complete: Callable[[str], list[str]] | None = None,
        history: Sequence[str] = (),
        on_tab: str | None = None,
    ) -> None:
        self.text, self.error = text, ""
        self._question, self._hint, self._complete, self._on_tab = question, hint, complete, on_tab
        self._cursor = len(text)
        self._history, self._recalled = [*history, text], len(history)
        self._cycle: list[str] = []

    def edits_words(self, key: str) -> bool:
        return bool(self.text) and key in _WORD_KEYS

    def _set(self, before: str, after: str = "") -> None:
        self.text, self._cursor = before + after, len(before)

    def paste(self, text: str) -> bool:
        typed = CONTROL.sub(" ", text[: limits.COMMAND_LETTERS + 1].strip("\r\n"))
        self._set(self.text[: self._cursor] + typed, self.text[self._cursor :])
        return True

    def key(self, key: str) -> str | None:
        before, after = self.text[: self._cursor], self.text[self._cursor :]
        word_start = before.rstrip().rfind(" ") + 1
        cycle, self._cycle = self._cycle, []
        match key:
            case "enter":
                return self.text
            case "tab" if self._complete:
                if options := cycle or self._complete(before):
                    self._set(options[0], after)
                    self._cycle = [*options[1:], options[0]] if len(options) > 1 else []
            case "tab":
                return self._on_tab
            case "up" | "down":
                self._history[self._recalled] = self.text
                step = -1 if key == "up" else 1
                self._recalled = max(0, min(len(self._history) - 1, self._recalled + step))
                self._set(self._history[self._recalled])
            case "left" | "right":
                self._cursor = max(0, min(len(self.text), self._cursor + (key == "right") * 2 - 1))
            case "home" | "ctrl+a":
                self._cursor = 0
            case "end" | "ctrl+e":
                self._cursor = len(self.text)
            case "backspace":
                self._set(before[:-1], after)
            case "delete":
                self._set(before, after[1:])
            case "ctrl+u":
                self._set("", after)
            case "ctrl+w" | "alt+backspace":
                self._set(before[:word_start], after)
            case "alt+b" | "alt+left":
                self._cursor = word_start
            case "alt+f" | "alt+right":
                self._cursor = len(self.text) - len(after.lstrip().partition(" ")[2])
            case _ if len(key) == 1:
                self.paste(key)
        return None

    def line(self, width: int) -> Row:
        question = fit([(f" {self._question} ", "bold accent")], width - 12)[:1]
        before, after = self.text[: self._cursor][-width:], self.text[self._cursor :][:width] or " "
        while before and width_of([*question, (before, "")]) > width - 4:
            before = before[1:]
        return [*question, (before, ""), (after[0], "ground on:text"), (after[1:], "")]

    def draw(self, width: int, height: int) -> list[Row]:
        hint = self._hint(self.text) if callable(self._hint) else self._hint
        notes = paragraph(self.error, "bold alarm", width) if self.error else []
        first, *more = hint.split("\n")
        hints = [*paragraph(first, "dim", width), *([(f" {line}", "dim")] for line in more)]
        return [*notes, self.line(width), *hints]


def insist(make: Callable[[], Ask], read: Callable[[str], T], keep: bool = False) -> Flow[T]:
    """Asks again, saying why, until `read` accepts. `keep` leaves the answer there to correct."""
    ask = make()
    while True:
        try:
            return read((yield ask))
        except Refusal as refusal:
            ask = ask if keep else make()
            ask.error = str(refusal)


class Item(NamedTuple):
    key: str
    label: str
    answer: str
    name: str = ""  # Searched along with the label, and ranked above it.


class Menu(Prompt):
    """Answered by choosing from a list, which typing narrows."""

    _ROWS = 12

    def __init__(self, question: str, items: Sequence[Item]) -> None:
        self._search = Ask(question)
        self._items = self._found = list(items)
        self._selected = 0
        self._shown = range(0)

    def _narrow(self) -> None:
        words = plain(self._search.text).split()

        def rank(item: Item) -> tuple[bool, bool]:
            name, label = item.name, item.label.casefold()
            return not name.startswith(words[0]), f" {words[0]}" not in f" {label}"

        found = [
            item
            for item in self._items
            if all(word in plain(f"{item.label} {item.name}") for word in words)
        ]
        self._found, self._selected = sorted(found, key=rank) if words else found, 0

    def paste(self, text: str) -> bool:
        self._search.paste(text)
        self._narrow()
        return True

    def scroll(self, by: int) -> None:
        self._selected = max(0, min(len(self._found) - 1, self._selected + by))

    def click(self, row: int) -> str | None:
        return self._found[self._shown[row]].answer if 0 <= row < len(self._shown) else None

    def key(self, key: str) -> str | None:
        steps = {"up": -1, "down": 1, "tab": 1, "pageup": -self._ROWS, "pagedown": self._ROWS}
        if key == "enter":
            return self._found[self._selected].answer if self._found else None
        if key in steps:
            self.scroll(steps[key])
        else:
            self._search.key(key)
            self._narrow()
        return None

    def draw(self, width: int, height: int) -> list[Row]:
        room = min(self._ROWS, height - 2, len(self._items))
        self._shown = window(self._selected, len(self._found), room)
        rows: list[Row] = [] if self._found else [[("   Nothing matches.", "warn")]]
        for at in self._shown:
            key, label, *_ = self._found[at]
            chosen = at == self._selected
            row = [
                (" ▶ " if chosen else "   ", "accent"),
                (f"{key:<7}", "bold accent"),
                (label, ""),
            ]
            rows.append(under("bold on:ground" if chosen else "", fit(row, width)))
        hint = f" Type to search {len(self._items)} · ↑↓ move · Enter chooses · Esc cancels"
        return [*tall(rows, room), self._search.line(width), [(hint, "dim")]]
