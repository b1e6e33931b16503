"""The keys of the Log tab's four views."""

from gizzard.ui.key_tables.common import (
    CLOSE,
    ENDS,
    HELP,
    PAGING,
    TO_TABS,
    UNDOING,
    UP_DOWN,
    Table,
)

_ON_EVERY_VIEW = (
    *TO_TABS,
    ("next_view", "tab", "", "Go round Entries, Replay, Chart and Recap"),
    HELP,
)
_ENTRIES = ("entries", "l", "", "Show the list of entries")
_REPLAY = ("replay", "v", "", "Show the replay")
_CHART = ("charts", "c", "", "Show the chart")
_RECAP = ("recap", "ctrl+r", "", "Show the recap")
_GO_TO = ("go_to", "g", "go to", "Go to an entry by its number")

TABLES: dict[str, Table] = {
    "log": (
        ("roll", "d", "change a number", "Change one number or roll, and keep all the others"),
        ("strike", "s x", "strike out", "Strike the entry out, or restore a struck one"),
        *UNDOING,
        ("search", "/", "search", "Search back through the log"),
        ("insert", "i", "add before", "Add what was forgotten, before the entry"),
        ("insert_after", "a", "add after", "Add what was forgotten, after the entry"),
        ("who", "w", "change who", "Give the entry to another character"),
        ("edit", "e", "replace it", "Say what happened instead"),
        ("retype", ":", "", "Edit the entry as a typed command"),
        _GO_TO,
        ("find_next", "n", "next match", "Search again"),
        ("menu", "enter", "fix it", "List what can be done with the entry"),
        ("left", "left", "", "Scroll a long entry up"),
        ("right", "right", "", "Scroll a long entry down"),
        *UP_DOWN,
        *PAGING,
        *ENDS,
        *(_REPLAY, _CHART, _RECAP, *_ON_EVERY_VIEW),
        ("close", "escape q l", "back", "Go back"),
    ),
    "replay": (
        ("left", "left", "earlier", "Go back one entry"),
        ("right", "right", "later", "Go on one entry"),
        ("play", "space", "play", "Play or pause"),
        ("up", "up", "day back", "Go back one day"),
        ("down", "down", "day on", "Go on one day"),
        ("filter", "f", "follow one", "Follow one character"),
        ("search", "/", "search", "Search the log"),
        ("milestone", "m", "next crisis", "Go to where someone next starves, collapses or dies"),
        ("chapter_back", "[ pageup", "chapter back", "Go back one chapter"),
        ("chapter_on", "] pagedown", "chapter on", "Go on one chapter"),
        _GO_TO,
        ("first", "b home", "start", "Go to the start"),
        ("last", "e end", "end", "Go to the end"),
        ("find_next", "n", "next match", "Go to the next match"),
        ("faster", "+ =", "faster", "Play faster"),
        ("slower", "-", "slower", "Play slower"),
        ("unfold", ".", "", "Show the latest long entry in full, or in short"),
        ("scroll_up", "k", "", "Scroll the characters up"),
        ("scroll_down", "j", "", "Scroll the characters down"),
        *(_ENTRIES, _CHART, _RECAP, *_ON_EVERY_VIEW),
        ("close", "escape q v", "back", "Go back"),
    ),
    "chart": (
        ("left", "left", "earlier", "Point at an earlier day"),
        ("right", "right", "later", "Point at a later day"),
        ("entries", "enter l", "read that day", "Show the entries of the day pointed at"),
        ("replay", "v c", "replay it", "Replay from the day pointed at"),
        ("up", "up k", "", "Scroll up"),
        ("down", "down j", "", "Scroll down"),
        *PAGING,
        *ENDS,
        *(_RECAP, *_ON_EVERY_VIEW),
        CLOSE,
    ),
    "recap": (
        ("left", "left [", "earlier", "Show the previous chapter"),
        ("right", "right ]", "later", "Show the next chapter"),
        ("copy", "c", "copy", "Copy it, as Markdown"),
        ("save", "s", "save", "Save it, as Markdown or a web page"),
        ("secrets", "g", "GM's copy", "Switch between the players' copy and the GM's"),
        ("whole", "a", "all chapters", "Switch between one chapter and all of them"),
        ("down", "down", "", "Scroll down"),
        ("up", "up", "", "Scroll up"),
        *PAGING,
        *(_ENTRIES, _REPLAY, *_ON_EVERY_VIEW),
        CLOSE,
    ),
}
