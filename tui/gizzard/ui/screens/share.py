"""Each seat's QR code, and who is connected."""

from typing import ClassVar, Protocol

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content

from gizzard.campaign.open_campaign import OpenCampaign
from gizzard.present.players.audience import Audience
from gizzard.refusal import Refusal
from gizzard.ui import keys
from gizzard.ui.flows.prompts import numbered
from gizzard.ui.flows.questions import Option, Pick
from gizzard.ui.screens.base import GizzardScreen
from gizzard.ui.widgets.choice_list import ChoiceList
from gizzard.ui.widgets.line_view import LineView
from gizzard.ui.widgets.styles import DIM, GOOD, KEY, WARN, cell, text, wrapped
from gizzard.web.addresses import addresses
from gizzard.web.links import TABLE
from gizzard.web.qr import qr_rows
from gizzard.web.sharing import Sharing

_LINK_ROWS = 2
_BESIDE_THE_CODE = 42  # The list of seats takes this many columns.
_WIDEST_WORDS = 50
_TOO_SHORT = ["The code needs a window of 24 rows."]
_INVITATION = [
    "Each player can have their character on their own phone, and eat or tap from there. A "
    "television can show the whole party.",
    "There is nothing to install. They need only the same Wi-Fi as this laptop. The pages are "
    "not encrypted, so use a network that you trust.",
    "Press {start} to start sharing.",
]


class Host(Protocol):
    """The board."""

    game: OpenCampaign
    sharing: Sharing | None

    def start_sharing(self, host: str) -> None: ...

    def stop_sharing(self) -> None: ...


class ShareScreen(GizzardScreen):
    KEYS, TAB = "share", "players"
    BINDINGS: ClassVar[list[BindingType]] = keys.bindings_of(KEYS)

    def __init__(self, board: Host) -> None:
        super().__init__()
        self._board, self._at = board, 0
        self._audience = Audience(board.game.campaign.timeline)
        self._link = LineView(id="link")
        self._code, self._list = LineView(id="code"), ChoiceList("copy", "seats")

    def compose_body(self) -> ComposeResult:
        yield from (Horizontal(self._code, self._list), self._link)

    @property
    def _seats(self) -> dict[str, str]:
        return {TABLE: "The table"} | {who: c.name for who, c in self._audience.seats().items()}

    @property
    def _seat(self) -> str:
        return list(self._seats)[self._at % len(self._seats)]

    def _require_sharing(self) -> Sharing:
        if self._board.sharing is None:
            raise Refusal(f"Nothing is being shared. {self.key_for('start')} starts it.")
        return self._board.sharing

    def offered(self) -> dict[str, str]:
        labels, sharing = super().offered(), self._board.sharing
        if sharing is None:
            return {action: labels[action] for action in ("start", "close")}
        del labels["start"]
        return labels | ({"read_only": "let them act"} if sharing.links.read_only else {})

    async def draw_body(self) -> None:
        sharing, (width, height), seat = self._board.sharing, self.room, self._seat
        link = sharing.link(seat) if sharing else ""
        height -= _LINK_ROWS
        code = qr_rows(link, width - _BESIDE_THE_CODE, height) if link else []
        if code and len(code) <= height:
            rows = [text(" ", *row) for row in code]
            across = 2 + rows[0].cell_length
        else:
            across = min(width // 2, _WIDEST_WORDS)
            said = _TOO_SHORT if code else ["Starting…"] if sharing else _INVITATION
            paragraphs = (each.format(start=self.key_for("start")) for each in said)
            rows = [
                row.pad_left(1)
                for paragraph in paragraphs
                for row in (Content(), *wrapped(text(paragraph), across - 3))
            ]
        self._code.styles.width = across
        self._code.show(rows)
        names = min(24, max(8, width - across - 19))
        self._list.show([self._row(who, name, names) for who, name in self._seats.items()])
        self._list.bring_into_view(self._at % len(self._seats), height)
        self._link.show([text(" ", link), text(" ", self._advice(link))] if link else [])

    def _row(self, who: str, name: str, width: int) -> Content:
        sharing, chosen = self._board.sharing, who == self._seat
        pages = sharing.connected.get(who, 0) if sharing else 0
        state = "○ waiting" if sharing else "", DIM
        if pages:
            state = "● connected" if pages == 1 else f"● {pages} pages", GOOD
        return text(
            ("▶ " if chosen else "  ", KEY), cell(name, width, KEY if chosen else ""), state
        )

    def _advice(self, link: str) -> Content:
        if link.startswith("http://127."):
            return text(("Phones cannot reach this address. Is the laptop on Wi-Fi?", WARN))
        whom = "Anyone may scan this, to look."
        if self._seat != TABLE:
            whom = f"Show this to {self._seats[self._seat]}'s player alone."
        if self._require_sharing().links.read_only:
            return text((whom, "bold"), (" Players may only look.", WARN))
        return text((whom, "bold"), (" Use a network that you trust.", DIM))

    def action_start(self) -> None:
        if self._board.sharing is None:
            self._board.start_sharing("")

    def action_jump(self, row: int) -> None:
        self._at = min(row, len(self._seats)) - 1

    def action_down(self) -> None:
        self._at = (self._at + 1) % len(self._seats)

    def action_up(self) -> None:
        self._at = (self._at - 1) % len(self._seats)

    async def action_revoke(self) -> None:
        self._require_sharing()
        seat = self._seat
        whom = "the table" if seat == TABLE else self._seats[seat]
        await self.ask(Pick(f"End the link for {whom}?", [Option("y enter", "Yes, end it", "")]))
        self._require_sharing().revoke(seat)
        self.say("The old link no longer works. This is the new one.")

    def action_read_only(self) -> None:
        sharing = self._require_sharing()
        sharing.set_read_only(not sharing.links.read_only)

    async def action_address(self) -> None:
        own = addresses()
        labels = [f"{address} ({adapter})" for address, adapter in own.items()]
        self._board.start_sharing(await self.ask(Pick("Share on:", numbered(labels, list(own)))))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._require_sharing().link(self._seat))
        self.say(self.host.copy_outcome)

    async def action_stop(self) -> None:
        self._require_sharing()
        self._board.stop_sharing()
        await self.action_close()
        self.say("Sharing has stopped. The same links will work next time.")
