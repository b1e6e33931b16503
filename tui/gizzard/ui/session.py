"""The open pages, the prompt and the message line. Plain Python, driven one key at a time."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from gizzard import home
from gizzard.present.log_lines import Line
from gizzard.progress import Cancelled
from gizzard.refusal import Refusal
from gizzard.ui.actions import ACTIONS, Action, rebound
from gizzard.ui.input_bytes import NOT_UTF8
from gizzard.ui.layouts import latin_key, layout_hint
from gizzard.ui.prompts import Flow, Pick, Prompt
from gizzard.ui.text import Row, fit, paragraph, tall, under
from gizzard.ui.views.footer import footer
from gizzard.ui.views.log import TONES, pick_lines

if TYPE_CHECKING:
    from gizzard.ui.pages.page import Page

_WAYS_ON = "Type :saveas to carry on in a new file, or :reload to open what is there now."
_NOT_UTF8 = "A letter was left out, as it did not arrive in UTF-8. Set the terminal to UTF-8."
_SMALLEST = (40, 10)
_ROOMY = 24  # Rows from which the footer may take a third.


class Session:
    def __init__(self, no_colour: bool = False) -> None:
        self.no_colour = no_colour
        self.width, self.height = 80, 24
        self.pages: list[Page] = []
        self.message: list[Line] = []
        self.warning = ""  # That the file has gone. It stays up, and is printed on leaving.
        self.finished = self.may_cancel = False
        self.cleanup = ExitStack()
        self.prompt: Prompt | None = None
        self._flow: Flow[None] | None = None
        self._prompt_top = 0
        self.covered = 0  # Rows at the foot of the page that a prompt or a message lies over.
        self.actions, self.theme = ACTIONS, ""
        try:
            config = home.read_config()
            self.actions, self.theme = rebound(config.keys), config.theme
        except Refusal as refusal:
            self.say(f"{home.config_path()} is not in use: {refusal}", alarm=True)
        self.theme = self.theme or ("light" if home.recall().theme == "light" else "dark")

    @property
    def page(self) -> "Page":
        return self.pages[-1]

    def open(self, page: "Page") -> None:
        self.pages.append(page)

    def close(self) -> None:
        if len(self.pages) > 1:
            self.pages.pop()
        else:
            self.quit()

    def quit(self) -> None:
        if not self.finished:
            self.finished = True
            for page in self.pages:
                page.poll()  # A last chance to notice that the file has gone.
            self.cleanup.close()

    def say(self, text: str, alarm: bool = False) -> None:
        self.message.append(Line(text, "alarm" if alarm else "heading"))

    def key_for(self, action: str, page: str = "board") -> str:
        shown = next(each.shown for each in self.actions[page] if each.id == action)
        return shown or f":{action}"

    @property
    def see_the_log(self) -> str:
        return f" ({self.key_for('log')} shows all)"

    @contextmanager
    def cancellable(self) -> Iterator[None]:
        """Marks work that changes nothing, and that Esc may therefore stop."""
        self.may_cancel = True
        try:
            yield
        except Cancelled:
            raise Refusal("Cancelled. Nothing was changed.") from None
        finally:
            self.may_cancel = False

    def resize(self, width: int, height: int) -> None:
        self.width, self.height = width, height

    @property
    def _too_small(self) -> bool:
        return self.width < _SMALLEST[0] or self.height < _SMALLEST[1]

    def key(self, key: str) -> None:
        self.message = []
        if key == NOT_UTF8:
            self.say(_NOT_UTF8, alarm=True)
        elif key.startswith(("alt+", "escape+")):
            self._word_key(*key.split("+"))
        elif key == "ctrl+q" or (key == "ctrl+c" and not self.prompt):
            self._end_flow()
            self.start(self.pages[0].do_quit)
        elif self._too_small and (self.prompt or latin_key(key).lower() != "q"):
            pass  # Nothing may happen unseen.
        elif self.prompt and key in ("escape", "ctrl+c"):
            self._end_flow()
        elif isinstance(self.prompt, Pick):
            self._answer(self.prompt.key(latin_key(key)))
            self._hint_at_layout(key)
        elif self.prompt:
            self._answer(self.prompt.key(key))
        elif action := self._action_for(key) or self._action_for(latin_key(key)):
            self.start(lambda: self.page.perform(action.id))
        else:
            self.start(lambda: self.page.unbound(latin_key(key)))
            self._hint_at_layout(key)

    def _word_key(self, modifier: str, key: str) -> None:
        if self._too_small:
            return
        if self.prompt and self.prompt.edits_words(f"alt+{key}"):
            self._answer(self.prompt.key(f"alt+{key}"))
        elif self.prompt and modifier == "escape" and len(key) == 1:
            # There is no word to move over, so this was an Esc that ran into the next key.
            self.key("escape")
            self.key(key)

    def _hint_at_layout(self, key: str) -> None:
        if hint := layout_hint(key):
            self.say(hint)

    def _action_for(self, key: str) -> Action | None:
        key = "space" if key == " " else key.lower()
        return next((each for each in self.actions[self.page.name] if key in each.keys), None)

    def paste(self, text: str) -> None:
        if not (self.prompt and self.prompt.paste(text.replace(NOT_UTF8, ""))):
            self.message = [Line("Pasted text goes into a prompt. Open one first.", "heading")]
        elif NOT_UTF8 in text:
            self.message = [Line(_NOT_UTF8, "alarm")]

    def click(self, x: int, y: int) -> None:
        if self._too_small:
            return
        if self.prompt:
            self._answer(self.prompt.click(y - self._prompt_top))
        else:
            self.start(lambda: self.page.click(x, y))

    def scroll(self, x: int, y: int, by: int) -> None:
        if self.prompt:
            self.prompt.scroll(by)
        else:
            self.page.scroll(x, y, by)

    def start(self, action: Callable[[], Flow[None] | None]) -> None:
        def flow() -> Flow[None]:
            yield from action() or ()

        self._flow = flow()
        self._resume(None)

    def _answer(self, answer: str | None) -> None:
        if answer is not None:
            self._resume(answer)

    def _resume(self, answer: str | None) -> None:
        try:
            if self._flow:
                self.prompt = next(self._flow) if answer is None else self._flow.send(answer)
        except StopIteration:
            self._end_flow()
        except (Refusal, OSError) as error:
            self.say(str(error), alarm=True)
            self._end_flow()

    def _end_flow(self) -> None:
        if self._flow:
            self._flow.close()
        self._flow = self.prompt = None

    def idle(self) -> tuple[bool, bool]:
        """Whether the screen needs drawing again, and whether more work is waiting."""
        polled = [page.poll() for page in list(self.pages)]
        changed, more = self.page.work()
        return changed or any(polled), more

    def draw(self) -> list[Row]:
        width, height = self.width, self.height
        if self._too_small:
            rows = paragraph(
                "Make the window larger: 80×24 is enough. Until then, keys are off.", "warn", width
            )
            return [fit(row, width) for row in tall(rows, height)]
        keys = footer(self.page.target(), self.page.offered(), width, 2 + (height >= _ROOMY))
        bottom = self.prompt.draw(width, height - 4) if self.prompt else keys
        self._prompt_top = height - max(len(bottom), len(keys))
        lines = [Line(f"{self.warning} {_WAYS_ON}", "alarm")] if self.warning else []

        def rows_of(line: Line) -> list[Row]:
            return paragraph(line.text, TONES[line.tone], width)

        lines = pick_lines(
            lines + self.message, height // 2, lambda each: len(rows_of(each)), self.see_the_log
        )
        told = [row for line in lines for row in rows_of(line)]
        bottom = [*told, *tall(bottom, height - self._prompt_top)][1 - height :]
        self.covered = len(bottom) - len(keys)
        page = tall(self.page.draw(width, height - len(keys)), height - len(bottom))
        return [fit(row, width) for row in page] + [
            under("on:bar", fit(row, width)) for row in bottom
        ]
