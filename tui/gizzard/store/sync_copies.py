"""Notices the copy that a sync folder makes when two machines have both played."""

import re
from collections.abc import Iterator

from gizzard.paths import names_in
from gizzard.refusal import Refusal
from gizzard.store.decode import read_header
from gizzard.store.savefile import SaveFile, read_save
from gizzard.wording.grammar import counted
from gizzard.wording.plain_text import quoted

_ENDINGS = (
    r" ?\(.*conflict.*\)",  # Dropbox, Nextcloud
    r"[._]\S*conflict.*",  # Syncthing, ownCloud
    r" \(\d+\)",  # Google Drive
    r" \d",  # iCloud
    r"-(?:[A-Z][A-Z0-9-]{3,}|.*Mac.*)",  # OneDrive adds the computer's name.
)


def sync_notices(save: SaveFile) -> Iterator[str]:
    """A name only suggests a copy. It must also be this campaign, and hold play that this lacks."""
    stem, suffix = save.path.stem, save.path.suffix
    for name in names_in(save.path.parent):
        ending = name[len(stem) :].removesuffix(suffix)
        if name != stem + ending + suffix or not ending:
            continue
        if any(re.fullmatch(each, ending) for each in _ENDINGS) and (own := _extra(save, name)):
            yield (
                f"{name} looks like a sync folder's conflicted copy. It has "
                f"{counted(len(own), 'command')} that {save.path.name} lacks, up to "
                f"{quoted(own[-1])}. Play on in one of them, and move the other away."
            )


def _extra(save: SaveFile, name: str) -> list[str]:
    from gizzard.store.conflict import commands_beyond

    path = save.path.with_name(name)
    try:
        if read_save(path, lambda file: read_header(file, name)[0].seed) != save.header.seed:
            return []
        return commands_beyond(SaveFile(path).entries, save.entries)
    except Refusal:
        return []
