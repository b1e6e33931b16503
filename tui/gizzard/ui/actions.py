"""Every key of every page. Bindings, the footer, the menu, the help and the docs come from here."""

from collections.abc import Mapping
from typing import NamedTuple

from gizzard.refusal import Refusal, unknown
from gizzard.wording.plain_text import quoted

KEY_NAMES = {
    "enter": "Enter", "escape": "Esc", "space": "Space", "tab": "Tab", "backspace": "Backspace",
    "up": "↑", "down": "↓", "left": "←", "right": "→", "pageup": "PgUp", "pagedown": "PgDn",
    "home": "Home", "end": "End", "delete": "Delete", "insert": "Insert",
    **{f"f{number}": f"F{number}" for number in range(1, 13)},
    **{f"ctrl+{letter}": f"Ctrl+{letter.upper()}" for letter in "abdefgklnoprtuvwxy"},
}  # fmt: skip


class Action(NamedTuple):
    id: str
    keys: tuple[str, ...]
    label: str  # In the footer; without one it stays out.
    about: str

    @property
    def shown(self) -> str:
        return KEY_NAMES.get(self.keys[0], self.keys[0]) if self.keys else ""

    @property
    def all_shown(self) -> str:
        return " ".join(KEY_NAMES.get(key, key) for key in self.keys)


def _table(*rows: tuple[str, str, str, str]) -> tuple[Action, ...]:
    return tuple(Action(id_, tuple(keys.split()), label, about) for id_, keys, label, about in rows)


_UP_DOWN = (("up", "up", "", "Move up"), ("down", "down", "", "Move down"))
_PAGING = (("page_up", "pageup", "", "A page up"), ("page_down", "pagedown", "", "A page down"))
_ENDS = (("first", "home", "", "To the start"), ("last", "end", "", "To the end"))
_HELP = ("help", "h ?", "help", "Help: keys, commands and a rules crib")
_CLOSE = ("close", "escape q", "back", "Go back")

# The footer has room for the first few, so each table runs from most used to least.
ACTIONS = {
    "board": _table(
        ("activity", "a", "act", "Log an activity: low, medium, high or combat"),
        ("eat", "e", "eat", "Eat or feed: rich, regular, light, or from the larder"),
        ("day", "d", "day", "End the day"),
        ("turn", "n", "turn", "End the turn: the active fighter's, else everyone's or the marked"),
        ("tap", "t", "tap", "Tap a heat point"),
        ("party", "tab", "party", "Aim keys at the whole party, or back at the selection"),
        ("mark", "space", "mark", "Mark or unmark, to act on several"),
        ("undo", "u", "undo", "Undo"),
        ("fight", "f", "fight", "Start a fight, in the order marked, or end it"),
        ("skip", "s", "skip", "Wait hours, skip days, or rest"),
        ("ambient", "w", "ambient", "Set the ambient temperature"),
        ("add", "c", "new", "Create a character"),
        ("log", "l", "log", "Read the log; amend, strike or insert an entry"),
        ("repeat", "z", "again", "Repeat the last command on the current target"),
        ("redo", "r", "redo", "Redo"),
        ("bask", "b", "bask", "Bask, take shade, or be exposed to heat or cold"),
        ("go", "g", "go", "Go to a place; be away or come back"),
        ("override", "x", "set", "Override Calories, heat, scores or damage; cure, kill, hide"),
        ("odds", "o", "odds", "Forecasts, and what-ifs"),
        ("replay", "v", "replay", "Replay the campaign"),
        ("dice", "p", "dice", "Use the table's own dice, or go back to the program's"),
        ("rank", "k", "rank", "Read out a rank check"),
        ("stock", "i", "larder", "Stock the larder"),
        ("note", "j", "note", "Write a private note"),
        ("own_dice", "y", "own dice", "Switch dice for the target only"),
        ("chapter", "m", "chapter", "Mark a new game night"),
        ("rule", "", "", "Change a house rule, or the heat system"),
        ("plan", "", "", "Plan rations for a journey"),
        ("import", "", "", "Import a party from a spreadsheet"),
        ("saveas", "", "", "Save the campaign elsewhere, and carry on there"),
        ("reload", "", "", "Open the file again, as it is on disk"),
        ("theme", "", "", "Switch between the dark and the light theme"),
        ("up", "up left", "", "Select the previous character"),
        ("down", "down right", "", "Select the next character"),
        *_PAGING,
        *_ENDS,
        ("clear", "escape", "", "Cancel; clear the marks"),
        ("menu", "enter", "menu", "Search every action"),
        ("command", ":", "type", "Type a command"),
        _HELP,
        ("quit", "q", "quit", "Quit. Everything is saved already"),
    ),
    "log": _table(
        ("edit", "e enter", "edit", "Edit the entry's command"),
        ("who", "w", "wrong character", "Give the entry to another character"),
        ("strike", "s x", "strike", "Strike the entry, or restore a struck one"),
        ("insert", "i", "insert before", "Insert what was forgotten, before the entry"),
        ("insert_after", "a", "after", "Insert what was forgotten, after the entry"),
        ("undo", "u", "undo", "Undo"),
        ("redo", "r", "redo", "Redo"),
        ("search", "/", "search", "Search back through the log"),
        ("find_next", "n", "next match", "Search again"),
        ("go_to", "g", "go to", "Go to an entry by number"),
        ("replay", "v", "replay", "Replay from this entry"),
        ("left", "left", "", "Scroll a long entry up"),
        ("right", "right", "", "Scroll a long entry down"),
        *_UP_DOWN,
        *_PAGING,
        *_ENDS,
        _HELP,
        ("close", "escape q l", "back", "Go back"),
    ),
    "replay": _table(
        ("left", "left", "back", "One entry back"),
        ("right", "right", "on", "One entry on"),
        ("up", "up", "day back", "One day back"),
        ("down", "down", "day on", "One day on"),
        ("play", "space", "play", "Play or pause"),
        ("charts", "c", "charts", "Switch between panels and charts"),
        ("chapter_back", "[ pageup", "chapter back", "One chapter back"),
        ("chapter_on", "] pagedown", "on", "One chapter on"),
        ("search", "/", "search", "Search the log"),
        ("filter", "f", "filter", "Follow one character"),
        ("go_to", "g", "go to", "Go to an entry by number"),
        ("first", "b home", "start", "To the start"),
        ("last", "e end", "end", "To the end"),
        ("milestone", "m", "milestone", "To the next milestone"),
        ("find_next", "n", "next match", "To the next match"),
        ("faster", "+ =", "faster", "Play faster"),
        ("slower", "-", "slower", "Play slower"),
        ("scroll_up", "k", "", "Scroll the panels up"),
        ("scroll_down", "j", "", "Scroll the panels down"),
        _HELP,
        ("close", "escape q v", "leave", "Leave the replay"),
    ),
    "odds": _table(
        ("view", "tab", "hunger, heat, plan", "Switch between hunger, heat and the planner"),
        ("ambient", "w right", "warmer", "Try a warmer ambient"),
        ("colder", "c left", "colder", "Try a colder ambient"),
        ("insulation", "i", "insulation", "Try another insulation"),
        ("shade", "b", "shade", "Try shade or basking"),
        ("routine", "r", "routine", "Try another routine"),
        ("edit", "e", "type one", "Type a routine to try"),
        ("longer", "+ =", "longer", "Look further ahead"),
        ("shorter", "-", "shorter", "Look less far"),
        ("span", "d", "days", "Type how far to look"),
        ("down", "down", "next character", "The next character; scroll the plan"),
        ("up", "up", "", "The previous character; scroll the plan"),
        ("reset", "0", "reset", "Drop the what-if"),
        ("close", "escape q o", "back", "Go back"),
    ),
    "help": _table(
        ("right", "right tab", "next section", "The next section"),
        ("left", "left", "previous", "The previous section"),
        ("down", "down", "scroll", "Scroll down"),
        ("up", "up", "", "Scroll up"),
        ("page_down", "pagedown space", "page", "A page down"),
        ("page_up", "pageup", "", "A page up"),
        ("close", "escape q h ?", "back", "Go back"),
    ),
    "start": _table(
        ("choose", "enter", "open", "Open the selected line"),
        ("new", "n", "new", "Start a campaign"),
        ("demo", "d", "demo", "Open the demo"),
        ("browse", "o", "open a file", "Open a campaign by its path"),
        *_UP_DOWN,
        _HELP,
        ("quit", "q", "quit", "Quit"),
    ),
    "watch": _table(
        ("down", "down", "scroll", "Scroll down"),
        ("up", "up", "", "Scroll up"),
        ("close", "q", "quit", "Quit"),
    ),
}
ALWAYS_SHOWN = ("menu", "command", "help", "quit", "close")


def config_name(page: str, action: Action) -> str:
    return action.id if page == "board" else f"{page}_{action.id}"


def _key(name: str, typed: str) -> str:
    key = {" ": "space", "esc": "escape", "return": "enter"}.get(
        typed.lower(), typed.strip().lower()
    )
    if key not in KEY_NAMES and not (len(key) == 1 and key.isprintable()):
        instead = "Use one character, or a name such as enter, space, f2 or ctrl+e."
        raise unknown(f"a key for {name}", typed, KEY_NAMES, instead)
    return key


def rebound(config: Mapping[str, object]) -> dict[str, tuple[Action, ...]]:
    """The tables with a config's keys. A key given to one action leaves its old one."""
    names = [config_name(page, action) for page in ACTIONS for action in ACTIONS[page]]
    chosen: dict[str, tuple[str, ...]] = {}
    for name, keys in config.items():
        if name.lower() not in names:
            raise unknown("an action", name, names, "The help's Keys section gives their names.")
        typed = map(str, keys if isinstance(keys, list) else [keys])
        chosen[name.lower()] = tuple(dict.fromkeys(_key(name, key) for key in typed if key))
    tables = {}
    for page, table in ACTIONS.items():
        taken = [key for action in table for key in chosen.get(config_name(page, action), ())]
        if twice := next((key for key in taken if taken.count(key) > 1), None):
            raise Refusal(f"{quoted(twice)} is given to two actions. Give each its own key.")
        tables[page] = tuple(
            action._replace(
                keys=chosen.get(
                    config_name(page, action), tuple(k for k in action.keys if k not in taken)
                )
            )
            for action in table
        )
    return tables
