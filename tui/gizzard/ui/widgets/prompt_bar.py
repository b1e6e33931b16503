"""Where questions are asked and messages shown, over the foot of the screen."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Input, Label

from gizzard import limits
from gizzard.present.line import Line
from gizzard.ui.flows.questions import Ask, Menu, Pick, Question
from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.menu_rows import OpenMenu
from gizzard.ui.widgets.messages import Clicked
from gizzard.ui.widgets.pick_rows import OpenPick
from gizzard.ui.widgets.styles import (
    ALARM,
    DIM,
    KEY,
    TONES,
    clickable,
    key_hint,
    packed,
    text,
    wrapped,
)
from gizzard.wording.grammar import counted

_QUESTIONS_SHARE = 0.85  # The rest of its row is left for the answer.
_MENU_STEPS = {"up": -1, "down": 1, "tab": 1, "pageup": -10, "pagedown": 10}
_MOST_COMPLETIONS = 20
_LONGEST_COMPLETED = 500


class AnswerInput(Input):
    """Adds completion and a history."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "complete", show=False),
        Binding("up", "recall(-1)", show=False),
        Binding("down", "recall(1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__(compact=True, select_on_focus=False, max_length=limits.COMMAND_LETTERS + 1)
        self.cursor_blink = False
        self._ask = Ask("")
        self._history, self._recalled = [""], 0
        self._cycle: list[str] = []

    def begin(self, ask: Ask) -> None:
        self._ask, self._cycle = ask, []
        self._history, self._recalled = [*ask.history, ask.text], len(ask.history)
        self.put(ask.text)

    def put(self, before: str, after: str = "") -> None:
        self.value = before + after
        self.cursor_position = len(before)

    def action_complete(self) -> None:
        if self._ask.on_tab is not None:
            self.post_message(self.Submitted(self, self._ask.on_tab))
        elif self._ask.complete:
            before, after = self.value[: self.cursor_position], self.value[self.cursor_position :]
            cycling = len(self._cycle) > 1 and self._cycle[-1] == before
            if options := self._cycle if cycling else self._ask.complete(before):
                self._cycle = [*options[1:], options[0]]
                self.put(options[0], after)

    def action_recall(self, step: int) -> None:
        self._history[self._recalled] = self.value
        self._recalled = max(0, min(len(self._history) - 1, self._recalled + step))
        self.put(self._history[self._recalled])


class PromptBar(Vertical):
    """It stays mounted, as mounting it for each question would cost more than the key itself."""

    def __init__(self) -> None:
        super().__init__()
        self.question: Question | None = None
        self.menu: OpenMenu | None = None
        self.answer: str | None = None
        self.abandoned = False
        self.rows = 0  # How far up the screen it reaches.
        self.input = AnswerInput()
        self._pick: OpenPick | None = None
        self._above, self._below = LineView(), LineView()
        self._label, self._labelled = Label(markup=False), ""
        self._entry = Horizontal(self._label, self.input, id="entry")

    def compose(self) -> ComposeResult:
        yield self._above
        yield self._entry
        yield self._below

    def open(self, question: Question) -> None:
        self.question, self.answer = question, None
        self.menu = OpenMenu(question) if isinstance(question, Menu) else None
        self._pick = OpenPick(question) if isinstance(question, Pick) else None
        self.abandoned = False
        if not isinstance(question, Pick):
            self._entry.display = True
            self.input.begin(question if isinstance(question, Ask) else Ask("", text=question.text))
            self.screen.set_focus(self.input, scroll_visible=False)

    def close(self) -> None:
        if isinstance(self.question, Ask | Menu):
            self.question.text = self.input.value
        self.screen.set_focus(None)
        self.question = self.menu = self._pick = None

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.answer = event.value

    def steer_menu(self, key: str) -> bool:
        """Returns whether this was a key that moves in an open menu, or chooses from it."""
        if not isinstance(self.question, Menu) or self.menu is None:
            return False
        if key != "enter" and key not in _MENU_STEPS:
            return False
        self.menu.search(self.input.value)
        chosen = self.menu.chosen
        if key == "enter":
            self.answer = chosen.answer if chosen else None
        elif key == "tab" and self.question.own_words and chosen:
            self.input.put(chosen.label)
        else:
            self.menu.move(_MENU_STEPS[key])
        return True

    def on_mouse_scroll_down(self) -> None:
        self.post_message(Clicked("steer_menu", "down"))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(Clicked("steer_menu", "up"))

    @property
    def option_keys(self) -> dict[str, str]:
        """Each answer, by the name of its key."""
        return self._pick.answers if self._pick else {}

    def pick(self, key: str) -> None:
        if self._pick:
            self.answer = self._pick.press(key)

    def show(self, message: Sequence[Line], room: Size) -> None:
        width, question = room.width - 2, self.question
        above = _message_rows(message, width, room.height // 2)
        below: list[Content] = []
        if isinstance(question, Ask | Menu) and question.error:
            above += wrapped(text((question.error, ALARM)), width)
        if isinstance(question, Ask | Menu):
            above += self._put_question(question.question, room.width)
        if self._pick:
            above += self._pick.rows(width, room.height - 2 - len(above))
        elif self.menu:
            self.menu.search(self.input.value)
            below = self.menu.rows(width, room.height - 3 - len(above))
        elif isinstance(question, Ask):
            below = self._hint_rows(question, width)
        self._entry.display = isinstance(question, Ask | Menu)
        self.rows = len(above) + len(below) + (not isinstance(question, Pick))
        if not (above or question):
            # Moved out of sight, since hiding it would have Textual repaint the whole screen.
            self.styles.offset = (0, room.height)
            return
        # A message leaves the footer in sight, and a question takes its place.
        self.styles.offset = (0, 0 if question else -1)
        for view, rows in ((self._above, above), (self._below, below)):
            view.styles.height = len(rows)
            view.show([row.pad_left(1) for row in rows])

    def _put_question(self, words: str, width: int) -> list[Content]:
        """Sets the question's last row before the answer, and returns any rows that come first."""
        *earlier, last = wrapped(text((words, KEY)), int(width * _QUESTIONS_SHARE) - 2)
        if last.plain != self._labelled:  # Each update has Textual lay the screen out again.
            self._labelled = last.plain
            self._label.update(text(" ", last, " "))
        return earlier

    def _hint_rows(self, ask: Ask, width: int) -> list[Content]:
        typed = self.input.value
        hint = ask.hint(typed) if callable(ask.hint) else ask.hint
        rows = [row for line in hint.split("\n") for row in wrapped(text((line, DIM)), width)]
        if ask.keys:
            hints = [
                clickable(key_hint(each.keys, each.label), "answer", each.answer)
                for each in ask.keys
            ]
            escape = key_hint("Esc", "goes back" if ask.goes_back else "cancels")
            rows += packed([*hints, clickable(escape, "escape")], width, "  ")
        if ask.complete:
            options = ask.complete(typed) if len(typed) < _LONGEST_COMPLETED else []
            words = [
                clickable(text(each[typed.rfind(" ") + 1 :].strip()), "complete", each)
                for each in options[:_MOST_COMPLETIONS]
            ]
            # The row is there even when it is empty, so that the question does not move.
            listing = packed([text(("Tab:", DIM)), *words], width, "  ")
            rows.append(listing[0] if words else Content())
        return rows


def _message_rows(lines: Sequence[Line], width: int, room: int) -> list[Content]:
    """If they do not all fit, those that must be seen are kept, and then the gravest."""
    urgency = {"alarm": 0, "warn": 1, "heading": 2}
    ranks = [(not line.must_be_seen, urgency.get(line.tone, 3)) for line in lines]
    rows = {
        at: wrapped(text((lines[at].text, TONES[lines[at].tone])), width)
        for at in sorted(range(len(lines)), key=ranks.__getitem__)[: room + 1]
    }
    if sum(map(len, rows.values())) <= room:
        return [row for at in sorted(rows) for row in rows[at]]
    kept: list[int] = []
    most = room
    for at in rows:
        if (room := room - len(rows[at])) < 1 and kept:
            break
        kept.append(at)
    shown = [row for at in sorted(kept) for row in rows[at]][: most - 1]
    if left_out := len(lines) - len(kept):
        shown.append(text((f"… and {counted(left_out, 'more line')} in the log", DIM)))
    return shown
