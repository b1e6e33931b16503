"""Asking about a fight, from who the enemies are to clearing them away."""

from collections.abc import Sequence
from functools import partial

from gizzard.language.reader import Reader
from gizzard.language.who import Names
from gizzard.language.words import number_within
from gizzard.present.panels.overview import Fighter, fighters
from gizzard.rules.fight.initiative import everyone_fighting, rolling_together
from gizzard.rules.state import Character, State
from gizzard.rules.transaction import Who
from gizzard.ui.flows.jobs import END_THE_FIGHT
from gizzard.ui.flows.prompts import Target, keyed_by_name, with_default
from gizzard.ui.flows.questions import Ask, Flow, Option, Pick, insist
from gizzard.ui.flows.recruiting import ask_for_enemies
from gizzard.ui.flows.scores import SCORE_TITLES
from gizzard.ui.flows.targeting import briefly, named
from gizzard.wording.grammar import some_of

_MOST_NAMES = 4


def _names(characters: Sequence[Character]) -> str:
    return some_of([each.name for each in characters], _MOST_NAMES)


def fight(target: Target) -> Flow[str | list[str]]:
    state, marked = target.state, bool(target.selection.marks)
    if state.fight:
        return "fight end"
    target.selection.who(state)
    who = target.who if marked else "all"
    fighting = target.name if marked else "those on the board"
    arrival = yield from ask_for_enemies(
        state, f"Enter alone adds no enemies, and starts a fight among {fighting}."
    )
    if not arrival:
        return f"fight {who}"
    if who != "all":
        who += f",{arrival.who}"
    ways = _ways_to_settle(target, "In the order marked" if marked else "In the order listed")
    way = yield Pick("How is initiative settled?", ways)
    return [arrival.command, *(yield from _settled(arrival.state, "fight", who, way))]


def _initiative_words(state: State) -> str:
    dice, abilities = state.rules.initiative
    return str(dice) + "".join(
        f" {'plus' if sign > 0 else 'minus'} {SCORE_TITLES[name]}'s modifier"
        for sign, name in abilities
    )


def _ways_to_settle(target: Target, without_dice: str) -> list[Option]:
    if target.real_dice:
        about = "You type the players' dice. Gizzard rolls the rest."
        rolling = [Option("r d enter", "Roll it", "roll", about)]
    else:
        rolling = [
            Option("r enter", "Gizzard rolls it", "roll", _initiative_words(target.state)),
            Option(
                "d", "Roll real dice", "real", "From now on, Gizzard asks for every player's roll."
            ),
        ]
    return [
        *rolling,
        Option("t", "Type each total…", "type", "With bonuses added, for the enemies too"),
        Option("l", without_dice, "", "No dice"),
    ]


def _settled(state: State, verb: str, who: str, way: str) -> Flow[list[str]]:
    """Returns the commands that start or join a fight in one of the `_ways_to_settle`."""
    if way == "type":
        return [f"{verb} {(yield from _typed(state, Reader(who, state).who()))}"]
    line = f"{verb} {who} roll" if way else f"{verb} {who}"
    return ["dice table", line] if way == "real" else [line]


def _typed(state: State, who: Who) -> Flow[str]:
    def read(text: str) -> str:
        return text.strip() and f"={number_within('An initiative', text.strip(), -999, 999)}"

    typed, rolled = list[str](), list[str]()
    for ids in rolling_together(state, who):
        question = f"Initiative of {_names([state.characters[one] for one in ids])}:"
        number = yield from insist(partial(Ask, question, "Enter alone has it rolled."), read)
        (typed if number else rolled).append(briefly(state, ids) + number)
    return ",".join(typed + rolled) + (" roll" if rolled else "")


def _joining(target: Target, state: State, who: str) -> Flow[list[str]]:
    *others, last = _ways_to_settle(target, "They go last")
    others = [each._replace(keys=each.keys.removesuffix(" enter")) for each in others]
    way = yield Pick("What is their initiative?", with_default([last, *others]))
    return (yield from _settled(state, "join", who, way))


def initiative_again(target: Target) -> Flow[list[str]]:
    state = target.state
    *ways, _ = _ways_to_settle(target, "")
    way = yield Pick("How is the new initiative settled?", ways)
    if way == "type":
        return [f"initiative {(yield from _typed(state, everyone_fighting(state)))}"]
    return ["dice table", "initiative"] if way == "real" else ["initiative"]


def enemies(target: Target) -> Flow[list[str]]:
    """If there is a fight on, they join it."""
    arrival = yield from ask_for_enemies(target.state, "They never go hungry.")
    if not arrival:
        return []
    if not target.state.fight:
        return [arrival.command]
    return [arrival.command, *(yield from _joining(target, arrival.state, arrival.who))]


def _removal(state: State, extras: Sequence[Character]) -> str:
    """The command names their group if they are one, whether or not they are alive."""
    names, ids = Names(state), {each.id for each in extras}
    groups = (name for name, members in state.groups.items() if {*members} == ids)
    group = next((names.spelt(name) for name in groups if not names.whole(name)), "")
    return f"remove {group or named(state, extras)}"


def _enemies_stand(state: State) -> bool:
    order = state.fight.order if state.fight else ()
    return any(each.extra and each.takes_turns and each.id in order for each in state.present)


def _offer_to_end() -> Flow[list[str]]:
    options = [
        Option("y f enter", "Yes, end it", "fight end", END_THE_FIGHT.about),
        Option("n", "No, it goes on", ""),
    ]
    answer = yield Pick("No enemy is left standing. Is the fight over?", options)
    return [answer] if answer else []


def after_fighting(target: Target, before: State) -> Flow[list[str]]:
    """Offers to end a fight when its last enemy falls, and then to clear away its extras."""
    if target.state.fight and _enemies_stand(before) and not _enemies_stand(target.state):
        return (yield from _offer_to_end())
    if not before.fight or target.state.fight:
        return []
    fought = {*before.fight.order, *dict(before.fight.left)}
    extras = [each for each in target.state.characters.values() if each.extra and each.id in fought]
    if not extras:
        return []
    options = [
        Option("y x enter", "Yes, clear them away", _removal(target.state, extras)),
        Option("n", "No, keep them on the board", ""),
    ]
    answer = yield Pick(f"The fight is over. Clear away {_names(extras)}?", options)
    return [answer] if answer else []


def _clear_away(state: State) -> list[Option]:
    extras = [each for each in state.characters.values() if each.extra]
    return [Option("x", f"Clear away {_names(extras)}", _removal(state, extras))] if extras else []


def order(target: Target) -> Flow[list[str]]:
    return _reorder(target) if target.state.fight else _begin(target)


def _begin(target: Target) -> Flow[list[str]]:
    state, marked = target.state, bool(target.selection.marks)
    who = target.who if marked or not state.characters else "all"
    ways = _ways_to_settle(target, "In the order marked" if marked else "In the order listed")
    question = f"A fight starts for {target.name if marked else 'everyone'}. Who goes first?"
    answer = yield Pick(question, ways + _clear_away(state))
    if answer not in (way.answer for way in ways):
        return [answer]
    return (yield from _settled(state, "fight", who, answer))


def _moves(target: Target, everyone: list[Fighter]) -> list[Option]:
    """The ways in which the target can change their place in the order."""
    ids, who, spelt = {each.id for each in target.characters}, target.who, Names(target.state).spelt
    places = [at for at, each in enumerate(everyone) if each.id in ids]
    if not places:
        return []
    options = []
    if places[-1] + 1 < len(everyone):
        name = everyone[places[-1] + 1].name
        options.append(Option("n", f"Go after {name}", f"delay {who} after {spelt(name)}"))
    if places[0]:
        name = everyone[places[0] - 1].name
        options.append(Option("b", f"Go before {name}", f"delay {who} before {spelt(name)}"))
    options += [
        Option("d", "Go after someone else…", "delay"),
        Option("l", "Leave the fight", f"leave {who}"),
    ]
    return [each._replace(heading=f"For {target.name}") for each in options]


def _reorder(target: Target) -> Flow[list[str]]:
    state, ids = target.state, {each.id for each in target.characters}
    everyone = [each for each in fighters(state) if each.present or each.id in ids]
    fighting = {each.id for each in everyone}
    waiting = [each for each in state.present if each.id not in fighting]
    newcomers = [each for each in waiting if each.id in ids] or waiting
    others = [Option("j", f"Bring in {_names(newcomers)}…", "join")] if newcomers else []
    others += [Option("e", "More enemies arrive…", "enemies"), *_clear_away(state)]
    options = _moves(target, everyone) + [each._replace(heading="For others") for each in others]
    options.append(Option("r", "Roll initiative again…", "again", heading="For everyone"))
    answer = yield Pick("How does the turn order change?", options)
    if answer == "again":
        return (yield from initiative_again(target))
    if answer == "enemies":
        return (yield from enemies(target))
    if answer == "join":
        return (yield from _joining(target, state, briefly(state, [c.id for c in newcomers])))
    if answer == "delay":
        spelt = Names(state).spelt
        rest = [Option("", each.name, spelt(each.name)) for each in everyone if each.id not in ids]
        return [f"delay {target.who} after {(yield Pick('After whom?', keyed_by_name(rest)))}"]
    return [answer]
