"""Drives the screens key by key, with no terminal and no thread."""

import re

from gizzard.campaign.campaign import Campaign
from gizzard.present.as_json import state_json
from gizzard.ui.launch import first_page
from gizzard.ui.session import Session
from gizzard.ui.text import width_of


class GM:
    def __init__(self, save=None, *commands, page="board", size=(80, 24), no_colour=False):
        self.save = save
        campaign = save and Campaign(save)
        for command in commands:
            campaign.run(command)
        self.session = Session(no_colour)
        self.session.resize(*size)
        self.session.open(first_page(self.session, page, campaign))
        self.press("")

    def press(self, keys):
        """Types each character; <name> is a named key. Returns the screen."""
        for name, character in re.findall(r"<([a-z+]+)>|(.)", keys):
            self.session.key(name or character)
            self.session.draw()
        return self.screen

    @property
    def screen(self):
        self.session.draw()
        while self.session.idle()[1]:
            pass
        rows = self.session.draw()
        assert [width_of(row) for row in rows] == [self.session.width] * self.session.height
        return "\n".join("".join(text for text, _ in row) for row in rows)

    @property
    def text(self):
        """The screen as running words, for messages that wrap."""
        return " ".join(self.screen.split())

    @property
    def commands(self):
        """What the file on disk holds."""
        return [entry.command for entry in Campaign(self.save).timeline.entries]

    def __getitem__(self, name):
        characters = state_json(Campaign(self.save).state, 0)["characters"]
        return next(each for each in characters if each["name"] == name)
