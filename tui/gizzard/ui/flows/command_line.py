"""The `:` prompt, and the palette's list of every action."""

from collections.abc import Collection, Mapping, Sequence

from gizzard.language.commands import COMMANDS
from gizzard.language.parse import completions
from gizzard.rules.state import State
from gizzard.ui import keys
from gizzard.ui.flows.questions import Ask, Item, Menu
from gizzard.wording.suggestions import did_you_mean

BOARD_WORDS = dict.fromkeys(
    ("import", "saveas", "odds", "theme", "open", "share"), True
) | dict.fromkeys(
    ("reload", "log", "replay", "recap", "plan", "stores", "routines", "outlook", "help", "quit"),
    False,
)
"""Actions that the prompt takes by name, beside the game's commands; and if an argument fits."""

_MOVEMENT = ("up", "down", "page_up", "page_down", "first", "last", "menu")


def command_prompt(
    question: str, state: State, text: str, history: Sequence[str] = (), words: Collection[str] = ()
) -> Ask:
    def complete(line: str) -> list[str]:
        own = [f"{word} " for word in words if word.startswith(line.lower())]
        return completions(line, state) + own

    def hint(line: str) -> str:
        verb = line.lstrip().lower().partition(" ")[0]
        if command := COMMANDS.get(verb):
            return f"{command.usage}  —  {command.summary}"
        if not any(each.startswith(verb) for each in (*COMMANDS, *words)):
            return f"No command is called that.{did_you_mean(verb, [*COMMANDS, *words])}"
        return "Tab completes; ↑ recalls; Esc cancels."

    return Ask(question, hint, text, complete, history)


def menu(keymap: Mapping[str, str]) -> Menu:
    """Answers with an action's name, or with `:` and a command to finish typing."""
    bindings = keys.BINDINGS["board"]
    items = [
        Item(
            "".join(keys.keys_of(each, keymap)[:1]),
            each.tooltip,
            keys.name_of(each),
            keys.name_of(each),
        )
        for each in bindings
        if keys.name_of(each) not in _MOVEMENT
    ]
    actions = {keys.name_of(each) for each in bindings}
    items += [
        Item(":", f"{verb}: {command.summary}", f":{verb} ", verb)
        for verb, command in COMMANDS.items()
        if verb not in actions
    ]
    return Menu("Search every action…", items)
