"""The pages as they stand now, in parts."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from gizzard.campaign.campaign import Campaign
from gizzard.campaign.following import Following
from gizzard.present import describe
from gizzard.present import seat as seats
from gizzard.present.players import Audience
from gizzard.present.public_log import PublicLog
from gizzard.present.rendering import TEMPLATES
from gizzard.web import acts
from gizzard.web.links import TABLE, LinkFile

Parts = dict[str, Any]

_LOOK_ONLY = "The GM has made the seats read-only."


@lru_cache(maxsize=1024)
def _part(name: str, *arguments: object) -> Markup:
    """Most of a page is the same for everyone, and from one key to the next."""
    return Markup(getattr(TEMPLATES.get_template("parts.html").module, name)(*arguments))


class Pages:
    def __init__(self, campaign: Campaign) -> None:
        self._following, self.file = Following(campaign), LinkFile(campaign)
        self._links = self.file.read()
        self._adopt()

    @property
    def campaign(self) -> Campaign:
        return self._following.campaign

    def _adopt(self) -> None:
        self._timeline = self.campaign.timeline
        self.audience = Audience(self._timeline)
        self._log = PublicLog(self._timeline, self.audience)
        self._renew()

    def _renew(self) -> None:
        state = self.campaign.state
        self._log.catch_up()
        self._seats = {self._links.token(seat): seat for seat in (TABLE, *state.characters)}
        self._parts: dict[str, Parts] = {}
        self._table = table = self.audience.view(state)
        self._panels = {who: seats.panel(table, each) for who, each in table.characters.items()}

    def catch_up(self) -> bool:
        """Whether anything may have changed."""
        changed, links = self._following.poll(), self.file.read()
        changed, self._links = changed or links != self._links, links
        if self.campaign.timeline is not self._timeline:
            self.file = LinkFile(self.campaign)  # Another campaign in its place has other links.
            self._links = self.file.read()
            self._adopt()
        elif changed:
            self._renew()
        return changed

    def seat_of(self, token: str) -> str | None:
        return self._seats.get(token)

    def parts(self, seat: str) -> Parts:
        if seat not in self._parts:
            table, seated = self._table, seat in self._panels and seat in self.audience.seats()
            order = (each.id for each in seats.overview(table).order)
            others = [
                who for who in dict.fromkeys([*order, *self._panels]) if who != seat or not seated
            ]
            cards = tuple(_part("card", *self._panels[who], 3) for who in others)
            lines = tuple(line[:2] for line in self._log.latest(seat if seated else TABLE))
            self._parts[seat] = {
                "heading": _part("heading", seats.overview(table), seated),
                "own": self._own(seat)
                if seated
                else _part("own", None, None, seat and acts.OUT_OF_SIGHT),
                "party": _part("party", cards, describe.store(table)),
                "log": _part("log", lines),
                "acts_made": self._timeline.acts.get(seat, 0),
                "waiting": self._following.waiting,
            }
        return self._parts[seat]

    def _own(self, seat: str) -> Markup:
        view = self.audience.view(self.campaign.state, seat)
        own = view.characters[seat]
        offered = seats.choices(view, own, self._timeline.uses_table_dice(seat))
        notice = seats.hindrance(view, own) or _LOOK_ONLY * self._links.read_only
        return _part("own", self._panels[seat], offered, notice)

    def page(self, seat: str) -> str:
        own = self._table.characters.get(seat)
        title = f"{own.name} · Gizzard" if own else "Gizzard"
        page = TEMPLATES.get_template("player.html")
        return page.render(title=title, seat=bool(seat), parts=self.parts(seat))

    def act(self, seat: str, act: acts.Act) -> str:
        if seat == TABLE or self._links.read_only:
            raise acts.Declined(_LOOK_ONLY if seat else "The table's view is read-only.")
        try:
            return acts.perform(self.campaign, self.audience, seat, act)
        finally:
            self._renew()
