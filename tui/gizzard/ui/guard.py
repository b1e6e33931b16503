"""Keeps watch on the board's file, and makes a copy at once if it goes."""

from gizzard import home
from gizzard.campaign.campaign import Campaign
from gizzard.refusal import Refusal
from gizzard.store.savefile import Lost, create


class Guard:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._rescued = (-1, "")  # How many records were last copied, and what to say of it.
        self.warning = ""

    def poll(self) -> bool:
        """Whether anything on screen should change."""
        before = self.warning
        try:
            changed, self.warning = self._campaign.catch_up(), ""
        except Lost as lost:
            self.warning = (
                f"{lost} {self._rescue()} Type :saveas to carry on in a new file, or :reload to "
                "open what is there now."
            )
            changed = False
        return changed or self.warning != before

    def _rescue(self) -> str:
        file = self._campaign.file
        if self._rescued[0] != len(file.entries):
            try:
                copy = home.rescue_path(file.path)
                create(copy, file.header, file.entries)
                self._rescued = (len(file.entries), f"What you see is saved in {copy}.")
            except (Refusal, OSError):
                self._rescued = (len(file.entries), "What you see is NOT on disk.")
        return self._rescued[1]
