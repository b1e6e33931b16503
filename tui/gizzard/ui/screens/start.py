"""Recent campaigns, a new one, or a demo."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.worker import get_current_worker

from gizzard import __version__, home, progress
from gizzard.campaign.cache import forget_deleted_saves
from gizzard.campaign.campaign import Campaign
from gizzard.present.panels.glimpse import all_is_well, how_they_fare, who_is_in
from gizzard.refusal import Refusal
from gizzard.rules.state import State
from gizzard.store.folders import campaign_folder, goes_with_python, path_to_open
from gizzard.ui import keys
from gizzard.ui.demo import demo_campaign
from gizzard.ui.flows.campaigns import earlier_campaign, new_campaign, new_path
from gizzard.ui.flows.questions import Ask
from gizzard.ui.screens.base import GizzardScreen
from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.styles import DIM, FAINT, GOOD, KEY, WARN, cell, clickable, spread, text
from gizzard.ui.widgets.title_picture import title_picture
from gizzard.wording.grammar import listed

_OFFERS = {
    "new": ("New campaign", "Start with an empty party."),
    "sequel": ("Sequel", "Copy a campaign's party, food and rules into a new one."),
    "demo": ("Three nights", "Five adventurers, three of them reptiles, in mid-fight."),
    "castaways": ("Castaways", "Five on an island, who fish, forage and hoard."),
    "village": ("The village", "24 people, with a harvest and a winter to come."),
    "adrift": ("Adrift", "Four smugglers on a starship, with sixty hours of air."),
}
_HEADINGS = {"new": "Begin", "demo": "Look round a demo"}
_WIDEST, _WIDEST_NAME, _ROWS_FOR_THE_PICTURE = 100, 24, 20
_OTHER_ROWS = 10  # These are the margin, the motto, the headings and the footer.
_NAMES_THAT_MAY_FIT = (8, 6, 4, 3)


def _glimpses(state: State) -> list[Content]:
    trouble = how_they_fare(state)
    fare = (trouble, WARN) if trouble else (all_is_well(state), GOOD)
    return [text((who_is_in(state, most), DIM), " ", fare) for most in _NAMES_THAT_MAY_FIT]


class StartScreen(GizzardScreen):
    KEYS = "start"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(n), f"recent({n - 1})", show=False, priority=True) for n in range(1, 10)),
        *keys.bindings_of(KEYS),
    ]
    DEFAULT_CSS = "StartScreen #title { margin-top: 1; }"

    def __init__(self, enter: Callable[[Campaign, bool], Awaitable[None]]) -> None:
        super().__init__()
        self._enter, self._campaigns = enter, home.campaigns()
        offers = (offer for offer in _OFFERS if offer != "sequel" or self._campaigns)
        self._choices: list[Path | str] = [*self._campaigns, *offers]
        self._at = 0
        self._glimpses: dict[Path, list[Content]] = {}  # Each has its wordings, the longest first.
        self._title, self._list = LineView(id="title"), LineView(classes="scrolling")
        forget_deleted_saves()

    def compose_body(self) -> ComposeResult:
        yield from (self._title, self._list)
        self.run_worker(self._look_into_each, thread=True)
        if at_risk := [each.stem for each in self._campaigns if goes_with_python(each)]:
            self.say(
                f"Uninstalling this Python would delete {listed(at_risk)}. To keep a campaign in "
                f"{campaign_folder()}, open it and choose Save a copy from the menu.",
                alarm=True,
            )

    def _look_into_each(self) -> None:
        """This runs in a thread, and gives way as soon as the GM opens a campaign."""
        worker = get_current_worker()

        def stop_if_left(*_: object) -> None:
            if worker.is_cancelled or self.host.long_work.running:
                raise progress.Cancelled

        progress.listener.set(stop_if_left)
        with suppress(progress.Cancelled):
            for path in self._campaigns:
                stop_if_left()
                try:
                    self._glimpses[path] = _glimpses(Campaign(path).state)
                except Refusal:
                    self._glimpses[path] = [text(("It does not open. Choose it to see why.", WARN))]
                self.app.call_from_thread(self.host.inputs.ask_redraw)

    async def draw_body(self) -> None:
        width = min(self.room.width - 4, _WIDEST)
        margin = (self.room.width - width) // 2
        motto = text(("Hunger and reptile body heat, quicker than paper.", DIM))
        spare = self.room.height - len(self._choices) - _OTHER_ROWS
        title = title_picture(width, spare) if self.room.height >= _ROWS_FOR_THE_PICTURE else []
        title += [Content(), spread(motto, text((f"Gizzard {__version__}", FAINT)), width)]
        self._title.styles.height = len(title)
        self._title.show([row.pad_left(margin) for row in title])
        rows, chosen_row = list[Content](), 0
        for at, choice in enumerate(self._choices):
            heading = _HEADINGS.get(choice) if isinstance(choice, str) else not at and "Carry on"
            if heading:
                rule = "─" * (width - len(heading) - 1)
                rows += [Content(), text((heading, "bold"), (f" {rule}", FAINT))]
            chosen_row = len(rows) if at == self._at else chosen_row
            rows.append(self._row(at, choice, width))
        self._list.show([row.pad_left(margin) for row in rows])
        height = self.room.height - len(title) - 1
        self._list.bring_into_view(chosen_row if self._at else 0, height)

    def _row(self, at: int, choice: Path | str, width: int) -> Content:
        stems = [path.stem for path in self._campaigns]
        names = min(_WIDEST_NAME, max(map(cell_len, ["New campaign", *stems]))) + 1
        if isinstance(choice, Path):
            key, name = str(at + 1) if at < 9 else "", choice.stem
            wordings, room = self._glimpses.get(choice, [Content()]), width - names - 5
            about = next((each for each in wordings if each.cell_length <= room), wordings[-1])
            if stems.count(name) > 1:
                about = text((f"In {choice.parent.name}. ", DIM), about)
        else:
            key, (name, words) = self.key_for(choice), _OFFERS[choice]
            about = text((words, DIM))
        chosen = at == self._at
        row = text((f"{'▶' if chosen else ' '} {key:<1} ", KEY), cell(name, names, "bold"), about)
        row = clickable(row.truncate(width, ellipsis=True, pad=True), "choose", at)
        return row.stylize_before("on $primary 25%") if chosen else row

    def offered(self) -> dict[str, str]:
        fits = {"close": len(self.app.screen_stack) > 1, "sequel": bool(self._campaigns)}
        return {key: label for key, label in super().offered().items() if fits.get(key, True)}

    async def _open(self, path: Path) -> None:
        await self._enter(await self.work(partial(Campaign, path)), False)

    async def action_choose(self, at: int | None = None) -> None:
        choice = self._choices[self._at if at is None else at]
        if isinstance(choice, Path):
            await self._open(choice)
        else:
            await self.run_action(choice)

    async def action_recent(self, index: int) -> None:
        if index < len(self._campaigns):
            await self._open(self._campaigns[index])

    async def action_demo(self) -> None:
        await self._enter(demo_campaign(), True)

    async def action_castaways(self) -> None:
        await self._enter(demo_campaign("castaways"), True)

    async def action_village(self) -> None:
        await self._enter(demo_campaign("village"), True)

    async def action_adrift(self) -> None:
        await self._enter(demo_campaign("adrift"), True)

    async def action_sequel(self) -> None:
        path = await self.run_flow(earlier_campaign(self._campaigns))
        old = await self.work(partial(Campaign, path))
        await self._enter(Campaign.sequel(await self.run_flow(new_path()), old.state), False)

    async def action_browse(self) -> None:
        typed = await self.ask(Ask("Open:", "A campaign's name, or the path of its file"))
        await self._open(path_to_open(typed))

    async def action_new(self) -> None:
        await self._enter(await self.run_flow(new_campaign()), False)

    def action_up(self) -> None:
        self._at = (self._at - 1) % len(self._choices)

    def action_down(self) -> None:
        self._at = (self._at + 1) % len(self._choices)

    async def action_close(self) -> None:
        if len(self.app.screen_stack) > 1:
            await super().action_close()
