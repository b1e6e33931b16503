"""What the server tells the GM."""

from msgspec import Struct


class News(Struct, omit_defaults=True):
    listening: str = ""  # The host and port of the links.
    failed: str = ""
    connected: dict[str, int] | None = None  # Open pages, by seat.
    acted: str = ""
    notices: list[str] = []
