"""The keys of the Players and Rules tabs, the help, the start screen and the players' view."""

from gizzard.ui.key_tables.common import (
    HELP,
    LISTING,
    TO_TABS,
    UNDOING,
    UP_DOWN,
    Table,
)

TABLES: dict[str, Table] = {
    "share": (
        *TO_TABS,
        ("start", "enter", "start sharing", "Start sharing"),
        ("down", "down right tab", "next player", "Show the next player's code"),
        ("up", "up left", "", "Show the previous player's code"),
        ("revoke", "x", "revoke", "End this link, and make a new one"),
        ("read_only", "r", "read-only", "Let players only look, or let them act again"),
        ("address", "a", "address", "Use another of this computer's addresses"),
        ("stop", "s", "stop", "Stop sharing"),
        ("copy", "c", "copy", "Copy this link"),
        ("close", "escape q @", "back", "Go back, and go on sharing"),
    ),
    "rules": (
        ("change", "enter space", "change", "Turn this rule on or off, or give it another value"),
        ("edit", "e", "edit as text", "Read or edit the whole rulebook"),
        ("file", "f", "import rules", "Add a rulebook file of your own to these rules"),
        *UNDOING,
        *LISTING,
    ),
    "rulebook": (
        ("adopt", "ctrl+s f2", "use these rules", "Play by these rules from here on"),
        ("mistake", "ctrl+g", "go to the mistake", "Go to the line that has a mistake"),
        ("close", "escape", "back", "Go back"),
    ),
    "help": (
        *TO_TABS,
        ("right", "right tab", "next section", "Show the next section"),
        ("left", "left", "previous", "Show the previous section"),
        ("down", "down", "scroll", "Scroll down"),
        ("up", "up", "", "Scroll up"),
        ("page_down", "pagedown space", "page", "Go down a page"),
        ("page_up", "pageup", "", "Go up a page"),
        ("close", "escape q h ?", "back", "Go back"),
    ),
    "start": (
        ("choose", "enter", "choose", "Open the selected line"),
        ("new", "n", "new", "Start a campaign"),
        ("demo", "d", "demo", "Open the demo"),
        ("castaways", "c", "", "Open the castaways' demo"),
        ("village", "v", "", "Open the village's demo"),
        ("adrift", "a", "", "Open the starship's demo"),
        ("sequel", "s", "sequel", "Start a campaign with another's party, stores and rules"),
        ("browse", "o", "open a file", "Open a campaign by its path"),
        *UP_DOWN,
        HELP,
        ("close", "escape", "back", "Go back to the board, if one is open"),
        ("quit", "q", "quit", "Quit"),
    ),
    "watch": (
        ("down", "down", "scroll", "Scroll down"),
        ("up", "up", "", "Scroll up"),
        ("density", "-", "layout", "Change the layout: one row each, or everyone's details"),
        ("unfold", ".", "", "Show the latest long entry in full, or in short"),
        ("close", "q", "quit", "Quit"),
    ),
}
