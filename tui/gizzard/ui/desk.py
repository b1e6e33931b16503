"""The campaign on the board: carrying commands out, and looking after its file."""

from collections.abc import Callable
from contextlib import suppress

from gizzard import home
from gizzard.campaign.campaign import Campaign
from gizzard.campaign.plan import Plan
from gizzard.language.parse import Parsed, parse
from gizzard.language.who import Recall
from gizzard.present.outcome import outcome
from gizzard.refusal import Refusal
from gizzard.store.savefile import Lost, Unwritable
from gizzard.ui.guard import Guard
from gizzard.ui.playing import planned
from gizzard.ui.prompts import Ask, Flow
from gizzard.ui.session import Session
from gizzard.ui.views.log import Story


class Desk:
    def __init__(
        self, session: Session, campaign: Campaign, scratch: bool, on_commit: Callable[[Plan], None]
    ) -> None:
        self._session, self._on_commit = session, on_commit
        self.scratch = scratch
        self._adopt(campaign)
        self.last_played: Parsed | None = None  # Kept through an undo, to redo on someone else.
        timeline = campaign.timeline
        if timeline.entries:
            with suppress(Refusal):
                before = timeline.state_at(len(timeline) - 1)
                self.last_played = parse(timeline.entries[-1].command, before, Recall())

    def _adopt(self, campaign: Campaign) -> None:
        self.campaign, self.story, self.guard = campaign, Story(campaign.timeline), Guard(campaign)
        self._session.warning = ""
        if not self.scratch:
            home.remember(campaign.path)
        if campaign.file.torn:
            try:
                campaign.mend_torn_end()
            except Refusal as refusal:
                self._session.say(f"{campaign.torn_notice} {refusal}", alarm=True)
        self._pass_on_notices()

    def _pass_on_notices(self) -> None:
        for notice in self.campaign.take_notices():
            self._session.say(notice, alarm=True)

    def poll(self) -> bool:
        changed = self.guard.poll()
        self._session.warning = self.guard.warning
        return changed

    def run(self, line: str) -> Flow[None]:
        self.commit((yield from self.plan(line)))

    def plan(self, line: str) -> Flow[Plan]:
        self.poll()
        if self.guard.warning:
            raise Refusal("Nothing was changed.")
        return planned(self._session, self.campaign, line)

    def commit(self, plan: Plan) -> None:
        try:
            self.campaign.commit(plan)
        except (Unwritable, Lost) as refusal:
            raise Refusal(f"{refusal} Type :saveas to carry on in another file.") from None
        finally:
            self._pass_on_notices()
        if plan.record.kind == "play":
            self.last_played = plan.parsed
        else:
            self._session.message += outcome(plan)
        self._on_commit(plan)

    def import_party(self, typed: str) -> Flow[None]:
        from gizzard.ui.importing import choose_party

        party = yield from choose_party(self.campaign.state, typed)
        yield from self.run(party.command)
        self._session.say(party.columns)

    def save_as(self, typed: str) -> Flow[None]:
        typed = typed or (
            yield Ask("Save as:", f"A path, or a name to keep in {home.campaign_folder()}")
        )
        self.campaign.save_as(home.path_for(typed))
        self.scratch = False
        self._adopt(self.campaign)
        self._session.say(f"Play carries on in {self.campaign.path}. Point any 'watch' there too.")

    def reload(self) -> None:
        self.poll()
        if self.guard.unsaved:
            raise Refusal("That would drop the only copy of what you see. Use :saveas first.")
        self._adopt(Campaign(self.campaign.path))
        self._session.say(f"Opened {self.campaign.path} as it is on disk.")
