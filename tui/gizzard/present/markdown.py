"""A recap for a wiki or a chat."""

import re
from itertools import groupby

from gizzard.present.recap import Chapter

_MARKUP = re.compile(r"[\\`*_\[\]|~#$&<>]|^[-+=]|(?<=\d)[.)](?= )|:(?=//)|(?<=www)\.")


def _text(words: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", words)
    # A backslash does not stop a chat from paging people; a word joiner does.
    return re.sub(r"@(?=everyone|here|channel)|(?<=<)@", "@\u2060", escaped)


def markdown(title: str, chapters: list[Chapter]) -> str:
    blocks = [f"# {_text(title)}"]
    for chapter in chapters:
        blocks += [f"## {_text(chapter.title)}", f"*{chapter.days}*"]
        for day, happenings in groupby(chapter.happenings, key=lambda each: each[0]):
            items = (
                f"- **{_text(line.text)}**" if line.tone == "alarm" else f"- {_text(line.text)}"
                for _, line in happenings
            )
            blocks += [f"### Day {day}", "\n".join(items)]
        standing = [f"- {_text(name)}: {_text(how)}" for name, how in chapter.standing.values()]
        standing += [f"- Larder: {_text(chapter.larder)}"] if chapter.larder else []
        if standing:
            blocks += ["### Where things stand", "\n".join(standing)]
    return "\n\n".join(blocks)
