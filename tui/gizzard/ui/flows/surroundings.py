"""Asking where characters go, and how warm it is there."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from gizzard.language.who import Names
from gizzard.language.words import quote, split
from gizzard.refusal import Refusal
from gizzard.rules.state import AMBIENTS, HOME, Character, State, place_name
from gizzard.ui.flows.prompts import (
    Target,
    after,
    as_name,
    choose,
    for_one_or_all,
    numbered,
    rest_of,
    with_default,
)
from gizzard.ui.flows.questions import Ask, Flow, Option, Pick, insist
from gizzard.ui.flows.targeting import named
from gizzard.wording.grammar import some_of

_LEVEL_LETTERS = "fcomwhs"
_DAY_AND_NIGHT = Option("/ d", "Different by day and by night…", "/")
_ONLY, _EVERYWHERE, _BACK = "only", "everywhere", "back"


def _where(place: str) -> str:
    if not place:
        return "everywhere"
    return "where the party is" if place == HOME else f"at {place_name(place)}"


def _levels(now: int | None = None) -> list[Option]:
    return [
        Option(f"{level} {letter}", name.title(), name, "as it is now" if level == now else "")
        for level, (name, letter) in enumerate(zip(AMBIENTS, _LEVEL_LETTERS, strict=True))
    ]


def ask_climate(where: str, now: int | None = None, others: Sequence[Option] = ()) -> Flow[str]:
    """Returns a level, a level for the day and one for the night, or one of the other answers."""
    answer = yield Pick(f"How warm is it {where}?", [*others, *_levels(now), _DAY_AND_NIGHT])
    if answer != _DAY_AND_NIGHT.answer:
        return answer
    day = yield Pick(f"How warm is it by day, {where}?", _levels())
    night = yield Pick(f"How warm is it by night, {where}?", _levels())
    return f"{day}/{night}"


def ambient_at(place: str) -> Flow[str]:
    """With no place, it is set everywhere."""
    return _ambient_command((yield from ask_climate(_where(place))), place)


def _ambient_command(climate: str, place: str) -> str:
    return f"ambient {climate} @{quote(place)}" if place else f"ambient {climate}"


def ambient(target: Target) -> Flow[str | list[str]]:
    """When the party is split, this is about where the target is."""
    state, chosen = target.state, target.characters
    places = {character.place for character in chosen}
    apart = len({character.place for character in state.present} | places) > 1
    place = min(places) if apart and len(places) == 1 else ""
    # Heat matters to reptiles, so a selection with none is unlikely to be the one that is meant.
    meant = not target.selection.party and (
        bool(target.selection.marks) or any(each.reptile for each in chosen)
    )
    others = []
    if any(each not in chosen and each.place in places for each in state.present) or (
        target.selection.party and len(chosen) > 1
    ):
        whom = target.name if meant else "one character"
        others.append(
            Option("tab l", f"Only for {whom}, such as in a freezer or by a fire…", _ONLY)
        )
    if place:
        others.append(Option("e" if others else "tab e", "Everywhere instead…", _EVERYWHERE))
    others += _bringing_back(target)
    now = None if apart and not place else state.ambient_at(min(places, default=HOME))
    answer = yield from ask_climate(_where(place), now, others)
    if answer == _EVERYWHERE:
        return (yield from ambient_at(""))
    if answer == _BACK:
        return _rejoining(state, _apart(target))
    if answer != _ONLY:
        return _ambient_command(answer, place)
    if not meant:
        reptiles_first = sorted(state.present, key=lambda each: not each.reptile)
        options = [
            Option(str(number), each.name, each.id, "a reptile" if each.reptile else "")
            for number, each in enumerate(reptiles_first, 1)
        ]
        everyone = Option("tab", "The whole party", _EVERYWHERE)
        who = yield from choose("Who is it for?", with_default(options), everyone)
        if who == _EVERYWHERE:
            return (yield from ambient_at(place))
        target = target.at(who)
    return (yield from _set_apart(target))


def _set_apart(target: Target) -> Flow[list[str]]:
    state = target.state
    everywhere = Option("tab e", "Everywhere instead…", _EVERYWHERE)
    place, others = target.characters[0].place, [everywhere, *_bringing_back(target)]
    together = all(each.place == place for each in target.characters)
    now = state.ambient_at(place) if together else None
    climate = yield from ask_climate(f"for {target.name}", now, others)
    if climate == _BACK:
        return [_rejoining(state, _apart(target))]
    if climate == _EVERYWHERE:
        return [(yield from ambient_at(""))]
    taken = {each.place for each in state.characters.values() if each not in target.characters}
    taken.add(HOME)
    if together and place not in taken:  # They have a place to themselves already.
        return [_ambient_command(climate, place)]
    kind = "freezer" if climate == AMBIENTS[0] else f"{climate.partition('/')[0]} spot"
    names = (kind if number == 1 else f"{kind} {number}" for number in count(1))
    usual = next(name for name in names if Names(state).place(name) not in taken)

    def read(text: str) -> list[str]:
        place = split(as_name(text.strip().lstrip("@") or usual))[0].text
        if Names(state).place(place) in taken:
            raise Refusal("That would change it for others too. Give this place another name.")
        commands = [f"move {target.who} @{quote(place)}", _ambient_command(climate, place)]
        after(state, *commands)
        return commands

    hint = f"Enter alone calls it “{place_name(usual)}”."
    if state.rules.larder_stays:
        hint += f"\nUntil they come back, {target.name} cannot share the party's food."
    hint += "\nLater, select them, and the temperature menu will offer to bring them back."
    ask = Ask("What is the place called?", hint)
    return (yield from insist(lambda: ask, read, keep=True))


@for_one_or_all
def bask(target: Target) -> Flow[str]:
    who = target.who
    options = [
        Option("b enter", "Bask", f"bask {who}", "One step warmer than the air, until they stop"),
        Option("s", "Take shade", f"shade {who}", "One step cooler than the air, until they stop"),
        Option("n 0", "Stop", f"bask {who} 0", "Neither sun nor shade"),
        Option("m", "Bask more…", "bask", "Several steps warmer, as beside a fire"),
        Option("d", "Deeper shade…", "shade", "Several steps cooler, as in a spring"),
        Option("x", "Sudden heat or cold…", "expose", "Heat points gained or lost at once"),
    ]
    follow_ups = {
        "bask": ("How many steps warmer?", "From 0 to 6."),
        "shade": ("How many steps cooler?", "From 0 to 6."),
        "expose": ("How many heat points?", "+2 for a heat ray, -1 for an icy blast, or +1d4."),
    }
    answer = yield Pick(f"How will {target.name} warm up or cool down?", options)
    if answer not in follow_ups:
        return answer
    return (yield from rest_of(target, f"{answer} {who} ", *follow_ups[answer]))


def _going_to(state: State, place: str) -> str:
    whither = "the party" if place == HOME else place_name(place)
    return f"To {whither}, where it is {AMBIENTS[state.ambient_at(place)].title()}"


@for_one_or_all
def go(target: Target) -> Flow[str]:
    state, who = target.state, target.who
    strays = _to_bring_back(target)
    others = (each for each in target.characters if each not in strays)
    returning = bool(strays) and all(each.place == _meeting_place(state) for each in others)
    # Those that would do nothing, or the same as bringing them back, keep their keys unseen.
    needless = {_meeting_place(state)} if returning and not strays[0].away else set()
    needless |= {p for p in state.places if all(each.place == p for each in target.characters)}
    labels = ["" if place in needless else _going_to(state, place) for place in state.places]
    back_label = f"Bring {some_of([each.name for each in strays], 3)} back to the party"
    options = [
        *numbered(labels, [f"move {who} @{quote(place)}" for place in state.places]),
        Option("n enter", "To a new place…", "new"),
        Option("a", "Away", f"away {who}", "For an absent player: they skip meals and nights"),
    ]
    options.append(Option("b", back_label if strays else "", "back"))
    answer = yield Pick(f"Where will {target.name} go?", options)
    if answer == "back":
        return back(target)
    if answer != "new":
        return answer
    hint = "It starts as warm as the place that they leave."
    return (yield from rest_of(target, f"move {who} @", "What is the place called?", hint, _place))


def _place(text: str) -> str:
    return text and as_name(text.strip().lstrip("@"))


def _meeting_place(state: State) -> str:
    """This is where the party began, unless all have left it and are split."""
    crowds = Counter(each.place for each in state.present if not each.extra)
    return HOME if HOME in crowds or len(crowds) < 2 else crowds.most_common(1)[0][0]


def _partys_own(state: State) -> list[Character]:
    return [each for each in state.characters.values() if not (each.extra or each.hidden)]


def _apart(target: Target) -> list[Character]:
    """Those who have split from the party. If any of them is selected, the others are left out."""
    party = [each for each in _partys_own(target.state) if each.present]
    if _meeting_place(target.state) not in {each.place for each in party}:
        return []
    return _elsewhere(target.state, target.characters) or _elsewhere(target.state, party)


def _elsewhere(state: State, among: Sequence[Character]) -> list[Character]:
    meeting_place = _meeting_place(state)
    return [each for each in among if each.present and each.place != meeting_place]


def _bringing_back(target: Target) -> list[Option]:
    names = some_of([each.name for each in _apart(target)], 3)
    return [Option("b", f"Bring {names} back to the party", _BACK)] if names else []


def _rejoining(state: State, strays: Sequence[Character]) -> str:
    return f"move {named(state, strays)} @{quote(_meeting_place(state))}"


def _to_bring_back(target: Target) -> list[Character]:
    """Those who are away, or else those who are elsewhere.

    They are looked for among the selected, then the party's own, and last extras and the hidden.
    """
    state, selected = target.state, target.characters
    return (
        [each for each in selected if each.away]
        or _elsewhere(state, selected)
        or [each for each in _partys_own(state) if each.away]
        or _elsewhere(state, _partys_own(state))
        or [each for each in state.characters.values() if each.away]
    )


def back(target: Target) -> str:
    state, strays = target.state, _to_bring_back(target)
    if not strays:
        raise Refusal("The party is together already. To bring anyone else to it, select them.")
    if strays[0].away:
        return f"back {named(state, strays)}"
    return _rejoining(state, strays)
