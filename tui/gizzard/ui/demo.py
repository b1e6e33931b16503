"""A scratch copy of the bundled campaign."""

import atexit
from pathlib import Path
from tempfile import TemporaryDirectory

from gizzard.campaign.campaign import Campaign

DEMO = Path(__file__).parent.parent / "demo.toml"


def demo_campaign() -> Campaign:
    folder = TemporaryDirectory(prefix="gizzard-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    copy = Path(folder.name, "demo.toml")
    copy.write_bytes(DEMO.read_bytes())
    return Campaign(copy)
