"""Bringing a party in from a sheet, on the board."""

from gizzard import home
from gizzard.party_csv import Party, read_party
from gizzard.rules.state import State
from gizzard.ui.prompts import Ask, Flow


def choose_party(state: State, typed: str) -> Flow[Party]:
    typed = typed or (yield Ask("CSV file:", "It needs a Name column; the rest is optional."))
    return read_party(home.typed_path(typed), state)
