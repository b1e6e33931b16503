"""The `:` prompt and the menu of every action."""

from collections.abc import Collection, Sequence

from gizzard.language.commands import COMMANDS
from gizzard.language.parse import completions
from gizzard.rules.state import State
from gizzard.ui.actions import Action
from gizzard.ui.prompts import Ask, Item, Menu
from gizzard.wording.suggestions import did_you_mean

BOARD_WORDS = dict.fromkeys(("import", "saveas", "odds", "theme"), True) | dict.fromkeys(
    ("reload", "log", "replay", "plan", "help", "quit"), False
)
"""Actions that the prompt takes by name, beside the game's commands; and if an argument fits."""


def command_prompt(
    question: str, state: State, text: str, history: Sequence[str] = (), words: Collection[str] = ()
) -> Ask:
    def complete(line: str) -> list[str]:
        own = [f"{word} " for word in words if word.startswith(line.lower())]
        return completions(line, state) + own

    def hint(line: str) -> str:
        verb, space, _ = line.lstrip().lower().partition(" ")
        options = [option[line.rfind(" ") + 1 :].strip() for option in complete(line[:500])[:20]]
        offer = f"Tab: {'  '.join(options)}" if options else ""
        if command := COMMANDS.get(verb):
            return f"{command.usage}  —  {command.summary}\n{offer if space else ''}"
        if verb and not options and verb not in words:
            return f"No command is called that.{did_you_mean(verb, [*COMMANDS, *words])}\n"
        return f"Tab completes; ↑ recalls; Esc cancels.\n{offer}"

    return Ask(question, hint, text, complete, history)


def menu(actions: Sequence[Action]) -> Menu:
    """Answers with an action's id, or with `:` and a command to finish typing."""
    movement = ("up", "down", "page_up", "page_down", "first", "last", "menu")
    items = [
        Item(each.shown, each.about, each.id, each.id)
        for each in actions
        if each.id not in movement
    ]
    ids = {action.id for action in actions}
    items += [
        Item(":", f"{verb}: {command.summary}", f":{verb} ", verb)
        for verb, command in COMMANDS.items()
        if verb not in ids
    ]
    return Menu("Action:", items)
