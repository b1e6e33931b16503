"""Scratch copies of the bundled campaigns."""

import atexit
from pathlib import Path
from tempfile import TemporaryDirectory

from gizzard.campaign.campaign import Campaign

DEMOS = Path(__file__).parent.parent / "demos"


def demo_campaign(name: str = "three-nights") -> Campaign:
    folder = TemporaryDirectory(prefix="gizzard-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    copy = Path(folder.name, "demo.toml")
    copy.write_bytes((DEMOS / f"{name}.toml").read_bytes())
    return Campaign(copy)
