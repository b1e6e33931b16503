"""An outlook as a few lines and two charts: the people's and the food's."""

from collections.abc import Collection, Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from gizzard.odds.outlook import Outlook
from gizzard.present import outlook_text
from gizzard.ui.widgets.chart import COLOURS, Chart, Curve
from gizzard.ui.widgets.forecast_pane import PERCENT
from gizzard.ui.widgets.styles import packed, text

_NEED_COLOURS = ("text-error", "band-cold", "text-warning", "text-success")
_DOTS = 20


def _curve(outlook: Outlook, name: str, colour: str, chances: Sequence[float]) -> Curve:
    days = range(0, len(chances), max(1, len(chances) // _DOTS))
    unsure = (day for day in days if 0 < chances[day] < 1)
    margins = [(day, 100 * end) for day in unsure for end in outlook.interval(chances[day])]
    return Curve(name, colour, {day: 100 * each for day, each in enumerate(chances)}, margins)


class OutlookPane(Vertical):
    def __init__(self, title: str) -> None:
        super().__init__(classes="pane")
        self._title = title
        self._summary, self._people, self._food = Static(), Chart(), Chart()
        self._shown: object = None

    def compose(self) -> ComposeResult:
        yield from (self._summary, self._people, self._food)

    def show_words(self, words: Content) -> None:
        self._shown, self.border_title = None, self._title
        self._summary.update(words)
        self._summary.set_class(True, "-alone")
        self._people.display = self._food.display = False

    def show(
        self, outlook: Outlook, label: str, ids: Collection[str], charts: str, width: int
    ) -> None:
        """`charts` names which to draw: people, food, or both."""
        shown = (id(outlook.state), outlook.days, len(outlook.runs), ids, charts, width)
        if shown == self._shown:
            return
        self._shown = shown
        self.border_title = f"{self._title}: {outlook_text.sureness(outlook)}"
        foods = outlook_text.foods(outlook)
        self._summary.set_class(False, "-alone")
        facts = [text((outlook_text.deaths(outlook), "bold")), *map(text, foods)]
        self._summary.update(Content("\n").join(packed(facts, width - 3)[:2]))
        self._people.display, self._food.display = charts != "food", charts != "people"
        days = range(outlook.days + 1)
        if self._people.display:
            curves = [
                _curve(outlook, need.word("empty"), colour, outlook.empty(ids, need))
                for need, colour in zip(outlook.state.rules.needs, _NEED_COLOURS, strict=False)
            ]
            curves.append(_curve(outlook, "Dead", "text-secondary", outlook.dead(ids)))
            self._people.show(curves, days, PERCENT, label[:14])
        if self._food.display:
            # What is eaten as it is found, or is never touched, would only hide the others.
            gone = {food: outlook.gone(food) for food in outlook.foods}
            telling = [food for food, by_day in gone.items() if by_day[-1] and by_day[1] <= 0.5]
            curves = [
                _curve(outlook, food, colour, gone[food])
                for food, colour in zip(telling or gone, COLOURS, strict=False)
            ]
            self._food.show(curves, days, PERCENT, "Gone")
