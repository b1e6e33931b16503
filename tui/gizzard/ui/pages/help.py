"""The keys, the commands and a rules crib."""

from collections.abc import Callable
from functools import partial

from gizzard import home
from gizzard.ui.pages.page import Page
from gizzard.ui.session import Session
from gizzard.ui.text import Row, paragraph
from gizzard.ui.views import crib
from gizzard.ui.views.stage import tabs, title_bar

_WIDEST = 110


class Help(Page):
    name = "help"

    def __init__(self, session: Session, about: str) -> None:
        super().__init__(session)
        self._sections: dict[str, Callable[[int], list[Row]]] = {
            "Keys": partial(self._keys, about),
            "Calories": crib.hunger,
            "Starvation": crib.table,
            "Heat": crib.heat,
            "Commands": crib.commands,
            "House rules": crib.house_rules,
        }
        self._section = self._top = 0

    def _keys(self, about: str, width: int) -> list[Row]:
        where = f'To rebind a key, put [keys] and a line such as eat = "f" in {home.config_path()}'
        return crib.keys(self.session.actions, about, width) + paragraph(where, "dim", width)

    def draw(self, width: int, height: int) -> list[Row]:
        names = list(self._sections)
        rows = self._sections[names[self._section]](min(width, _WIDEST))
        self._top = max(0, min(self._top, len(rows) - height + 1))
        more = "↓ more" if self._top + height - 1 < len(rows) else ""
        top = title_bar(tabs(names, names[self._section]), [(more, "dim")], width)
        return [top, *rows[self._top :]]

    def _turn(self, by: int) -> None:
        self._section, self._top = (self._section + by) % len(self._sections), 0

    def do_right(self) -> None:
        self._turn(1)

    def do_left(self) -> None:
        self._turn(-1)

    def do_down(self) -> None:
        self._top += 1

    def do_up(self) -> None:
        self._top = max(0, self._top - 1)

    def do_page_down(self) -> None:
        self._top += self.session.height - 4

    def do_page_up(self) -> None:
        self._top = max(0, self._top - self.session.height + 4)
