"""The forecast on a panel. It stands alone so that the first paint loads none of the odds."""

from typing import NamedTuple


class Pressing(NamedTuple):
    text: str
    urgent: bool = False
    assuming: str = ""  # The card has room to add this, such as "without food".
