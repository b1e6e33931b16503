"""A recap as the text of a file."""

from pathlib import Path

from gizzard.campaign.campaign import Campaign
from gizzard.present import recap
from gizzard.present.markdown import markdown
from gizzard.wording.plain_text import printable


def is_page(file: Path) -> bool:
    return file.suffix.lower() in (".html", ".htm")


def recap_text(campaign: Campaign, only: int | None, gm: bool, as_html: bool) -> str:
    chapters = recap.chapters(campaign.timeline, only, gm, charts=as_html)
    title = recap.title(campaign.path.stem, gm)
    if as_html:
        from gizzard.present.html import html  # Only a page waits for Jinja to load.

        text = html(title, chapters)
    else:
        text = markdown(title, chapters)
    return "".join(f"{printable(line)}\n" for line in text.split("\n"))
