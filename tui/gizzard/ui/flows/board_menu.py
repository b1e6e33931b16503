"""The menu that Enter opens: first what fits the selection, and with a search everything else."""

from collections.abc import Mapping, Sequence

from gizzard.language.commands import COMMANDS
from gizzard.rules.food import stores
from gizzard.rules.state import HOME
from gizzard.ui import keys
from gizzard.ui.flows import catalogue, jobs
from gizzard.ui.flows.jobs import Job, Needs
from gizzard.ui.flows.menu_search import matches, name_in
from gizzard.ui.flows.prompts import Target
from gizzard.ui.flows.questions import Item, Menu

SELECT = "select "
"""An answer that starts so goes on with the id of a character to select."""
THEN = "\n"
"""This may follow that id, and is followed by what to do for them."""
_FOR_ANYTHING = {
    "note": "Nothing matches. A note can record it.",
    "supply": "If it is something that runs out.",
    "effect": "If it lasts on someone for a time.",
}


def _why_not(target: Target, needs: Needs) -> str:
    state, chosen = target.state, target.characters
    if needs not in ("", "supplies", "tables") and not state.characters:
        return "Add a character first."
    possible = {
        "needs": (bool(state.rules.needs), "Calories are turned off in the rules."),
        "work": (bool(catalogue.activities(state)), "No work costs anything under these rules."),
        "reptile": (any(each.reptile for each in chosen), "Select a reptile first."),
        "fight": (bool(state.fight), "There is no fight on."),
        "dead": (any(each.dead for each in chosen), "Select someone who has died."),
        "away": (
            any(each.away or each.place != HOME for each in state.characters.values()),
            "Everyone is with the party.",
        ),
        "ailing": (any(c.ailments or c.drains for c in chosen), "They are under no effect."),
        "stores": (bool(stores.stocked(state)), "Stock some food first."),
        "supplies": (bool(state.rules.supplies), "Count a supply first."),
        "tables": (bool(state.rules.tables), "Make a random table first."),
        "groups": (bool(state.groups), "There are no groups."),
        "no thirst": ("water" not in state.rules.all_needs, "Thirst is in the rules already."),
    }
    can, why = possible.get(needs, (True, ""))
    return "" if can else why


def _as_things_stand(target: Target, job: Job) -> Job:
    """Some keys do another thing at another moment, and some answer to the campaign's own words."""
    state = target.state
    if job.action == "fight" and state.fight:
        return job._replace(label=jobs.END_THE_FIGHT.label, about=jobs.END_THE_FIGHT.about)
    if job.action == "hurt" and target.must_ask_who_is_hurt:
        return job._replace(label="Hurt someone", about="Choose who is hit, and how hard.")
    if job.action == "turn" and not state.fight and any(each.reptile for each in state.present):
        return job._replace(label="Pass a turn", about="Each reptile rolls for heat.", needs="")
    if job.action == "dice" and target.real_dice:
        return job._replace(label="Stop using real dice", about="Gizzard rolls for everyone.")
    own = {"activity": state.rules.activities, "eat": stores.menu(state)}.get(job.action, ())
    return job._replace(words=" ".join([job.words, *own]))


def board_menu(target: Target, keymap: Mapping[str, str]) -> Menu:
    items = _items(target, keymap)
    names = {who: each.name for who, each in target.state.characters.items()}
    personal = {job.action for job in (*jobs.FOR_THE_SELECTED, *jobs.HEAT)} | {"ambient", "odds"}

    def search(typed: str) -> list[Item]:
        """Words such as "hurt Liz" are about Liz, whoever is selected."""
        who, rest = name_in(typed, names)
        found = matches(_items(target.at(who), keymap), rest) if who and rest else []
        return (
            [
                item._replace(
                    label=f"{item.label}: {names[who]}", answer=SELECT + who + THEN + item.answer
                )
                if item.answer in personal
                else item
                for item in found
            ]
            or matches(items, typed)
            or _nearest(items)
        )

    return Menu("What do you want to do? Type to search:", items, search=search)


def _nearest(items: Sequence[Item]) -> list[Item]:
    """Whatever Gizzard has no job for can still be written down, counted or timed."""
    by_action = {item.answer: item for item in items}
    return [by_action[action]._replace(about=about) for action, about in _FOR_ANYTHING.items()]


def _items(target: Target, keymap: Mapping[str, str]) -> list[Item]:
    state = target.state
    blows = [job for job in jobs.FOR_THE_SELECTED if job.action == "hurt" and state.fight]
    turn, *fight = jobs.FIGHT
    headings: dict[str, Sequence[Job]] = {
        f"For {target.name}": [j for j in jobs.FOR_THE_SELECTED + jobs.HEAT if j not in blows],
        "Time, weather and food": jobs.WORLD,
        "Fights": [turn, *blows, *fight],
        "Mistakes": jobs.MISTAKES,
        "The party": jobs.PARTY,
        "The game": jobs.TABLE,
    }
    first = "Fights" if state.fight else "" if state.characters else "The party"
    bound = {keys.name_of(each): keys.keys_of(each, keymap) for each in keys.BINDINGS["board"]}
    items = []
    for heading in sorted(headings, key=lambda heading: heading != first):
        for job in (_as_things_stand(target, each) for each in headings[heading]):
            key, off = "".join(bound.get(job.action, ())[:1]), _why_not(target, job.needs)
            fits = job.listed and not off
            items.append(Item(key, job.label, job.action, job.words, job.about, heading, off, fits))
    items += [
        Item("", f"Select {each.name}", SELECT + who, fits=False)
        for who, each in state.characters.items()
    ]
    known = {word for item in items for word in f"{item.label} {item.words}".lower().split()}
    items += [
        Item(":", f"Type {verb}", f":{verb} ", about=command.summary, fits=False)
        for verb, command in COMMANDS.items()
        if verb not in known
    ]
    about_heat = () if state.has_heat else [job.action for job in jobs.HEAT]
    return [item for item in items if item.answer not in about_heat]
