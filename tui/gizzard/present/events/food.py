"""What is said of needs, meals and stores."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from gizzard.present import describe
from gizzard.present.events.description import Description, Fold, without_dice
from gizzard.present.events.moment import Moment
from gizzard.present.events.sight import Sight, by_the_gm, if_known
from gizzard.present.events.stages import new_health
from gizzard.present.line import Line
from gizzard.present.panels import holdings
from gizzard.present.recap_facts import Fact, News, Tallied
from gizzard.present.routine_words import in_bulk, routine_words
from gizzard.rules import events
from gizzard.rules.food import routines
from gizzard.rules.food.stores import holder_name
from gizzard.rules.rulebook.model import CALORIES, Rulebook
from gizzard.rules.state import LARDER, State, place_name
from gizzard.rules.time.halts import Reason
from gizzard.store.records import Entry
from gizzard.wording.grammar import listed, one_if_a_measure, said_of_one

_LEAST_FORTUNE = 5


def _portions(moment: Moment[Any]) -> str:
    event = moment.event
    return describe.portions({event.food: event.portions}, moment.state.rules.supplies)


def _work(moment: Moment[events.Spent]) -> Tallied | None:
    event, rules = moment.event, moment.state.rules
    is_work = event.on not in ("upkeep", "table", rules.fight_cost) and event.on in rules.activities
    return Tallied("work", _doing(event, rules)) if is_work else None


def _running_out(state: State, name: str, holder: str) -> list[Fact]:
    """Call this when some has just been taken from the holder."""
    if holder != LARDER or state.stores[LARDER].get(name):
        return []
    return [News(f"The larder runs out of {in_bulk(state.rules, name)}.", "warn", name, "ran out")]


def _doing(event: events.Spent, rules: Rulebook) -> str:
    """What the cost was for, in words that follow a name."""
    on = event.on
    if on == "upkeep":
        return f"loses {rules.all_needs[event.need].title} overnight"
    if on == "table":
        return f"suffers from {event.by}" if event.by else "loses more"
    if on not in rules.activities:  # The GM gave plain dice.
        return "makes an effort"
    if verb := rules.wording(on):
        return verb
    name = rules.wording(on, recap=True) or on
    if name.endswith("ing"):
        return f"is {name}"
    return said_of_one(name) if re.fullmatch("[a-z]+", name) else f"does {name}"


@Description(
    events.Spent,
    seen=if_known,
    with_dice=True,
    fold=lambda event, rules: Fold(_doing(event, rules)),
    recap=_work,
    disguise=lambda sight, moment: without_dice(sight, moment) if moment.event.by else moment,
    of_an_extra=new_health,
)
def _spent(moment: Moment[events.Spent]) -> str:
    name, on, need = moment.name, moment.event.on, moment.need
    loss = moment.before.levels[need.slot] - moment.after.levels[need.slot]
    is_empty = moment.before.stage(need) == "empty" and on != "table"
    if on == "upkeep":
        why = f" is {need.word('empty')}, and" if is_empty and loss else ""
        return f"{name}{why} loses {loss or 'nothing'} overnight: {moment.levels}"
    doing = f"{name} {_doing(moment.event, moment.state.rules)}"
    if not moment.rolls and not loss:
        return f"{doing}, at no cost"
    if is_empty:
        return f"{doing} while {need.word('empty')}, and loses {loss}: {moment.levels}"
    return f"{doing}: {moment.levels}"


def _without_its_source(sight: Sight, moment: Moment[events.Ate]) -> Moment[events.Ate]:
    """Every meal reads alike to the players, so that none gives away a private pack."""
    event = moment.event
    if event.drawn:  # A food that meets several needs is drawn by the first of its events.
        sight.private_meals[event.who] = "" if event.holder == LARDER else event.food
    shared = sight.totals and sight.private_meals.get(event.who) != event.food
    # The recap tells of the larder running out, which everyone can see.
    drawn = sight.totals and event.drawn and event.holder == LARDER
    event = replace(event, drawn=drawn, holder=LARDER, portions=1, also=())
    if sight.is_seat(event.who) or shared:
        return moment._replace(event=event)
    return moment._replace(event=replace(event, food="", worth=0), rolls=())


def _meal(moment: Moment[events.Ate]) -> list[Fact]:
    event, state = moment.event, moment.state
    if not event.food[:1].isalpha():
        return []
    eaten = Tallied("food", state.rules.wording(event.food, recap=True) or event.food)
    return [eaten, *(_running_out(state, event.food, event.holder) if event.drawn else ())]


def _eating(event: events.Ate, rules: Rulebook) -> str:
    known = rules.foods.get(event.food)
    verb = describe.consuming(known.gives if known else [CALORIES if event.food else event.need])
    named = rules.wording(event.food) or one_if_a_measure(event.food)
    dish = "something" if event.food[:1].isdigit() else named
    return f"{verb}s {dish}".rstrip()


@Description(
    events.Ate,
    seen=if_known,
    with_dice=True,
    fold=lambda event, rules: Fold(_eating(event, rules)),
    recap=_meal,
    disguise=_without_its_source,
    of_an_extra=new_health,
)
def _ate(moment: Moment[events.Ate]) -> str:
    event, state = moment.event, moment.state
    eats = f"{moment.name} {_eating(event, state.rules)}"
    if event.drawn:
        nearby = {LARDER: "", event.who: " in their pack"}
        where = nearby.get(event.holder, f" at {place_name(event.holder[1:])}")
        taken = event.portions + sum(portions for _, portions in event.also)
        large = f"{taken} portions, " if taken > 1 else ""
        eats += f" ({large}{state.held(event.holder)[event.food]:,} left{where})"
    return f"{eats}: {gain_words(moment)}"


def gain_words(moment: Moment[events.Ate]) -> str:
    is_full = moment.event.level >= moment.after.most(moment.need)
    return f"{moment.levels}, full" if is_full else moment.levels


_SETTINGS = {
    "gm": "is set by the GM",
    "max": "has a lower maximum",
    "downtime": "rests and eats well",
}


@Description(
    events.LevelSet,
    seen=if_known,
    fold=lambda event, _: Fold(_SETTINGS[event.why]),
    recap=lambda moment: Tallied("rest") if moment.event.why == "downtime" else None,
    of_an_extra=new_health,
)
def _level_set(moment: Moment[events.LevelSet]) -> str:
    if not moment.need_is_in_play:
        return ""
    if moment.event.why == "gm":
        return f"The GM sets {moment.name}'s {moment.levels}"
    return f"{moment.name} {_SETTINGS[moment.event.why]}: {moment.levels}"


@Description(
    events.Recovered,
    seen=if_known,
    tone="good",
    fold=Fold("recovers from going without"),
    of_an_extra=new_health,
)
def _recovered(moment: Moment[events.Recovered]) -> str:
    ended = ["organ failure ends"] if moment.after.organ_hour < moment.before.organ_hour else []
    if scores := describe.scores_regained(moment.before, moment.after):
        ended.append(f"{listed(scores)} {'return' if len(scores) > 1 else 'returns'}")
    return f"{moment.name} recovers: {', and '.join(ended)}" if ended else ""


def _choices(event: events.WentWithout) -> str:
    return listed((event.food, *event.others), "or")


def _lack_is_seen(sight: Sight, event: events.WentWithout) -> bool:
    holders = (holder for holder, store in sight.state.stores.items() if event.food in store)
    return sight.knows(event.who) and any(map(sight.sees_store, holders))


def _only_the_larders(
    sight: Sight, moment: Moment[events.WentWithout]
) -> Moment[events.WentWithout]:
    """Any other choice may be a food in a private pack."""
    event, larder = moment.event, sight.state.larder
    shared = [name for name in (event.food, *event.others) if name in larder]
    first, *others = shared or [event.food]
    return moment._replace(event=replace(event, food=first, others=tuple(others)))


def _stopped_for_want(state: State, entry: Entry) -> Iterator[Line]:
    if entry.halt and not any(isinstance(each, Reason) for each in entry.events):
        yield Line(f"Stopped on day {state.day}: someone has had to go without", "alarm")
        yield Line("Find food, change the routines, or carry on as you are", "note")


Description(
    events.WentWithout,
    lambda moment: f"{moment.name} goes without: no {_choices(moment.event)} left",
    seen=_lack_is_seen,
    tone="warn",
    fold=lambda event, _: Fold(heading=f"No {_choices(event)} left for"),
    disguise=_only_the_larders,
    closing=_stopped_for_want,
)


def _new_routine(event: events.RoutineSet, rules: Rulebook) -> Fold:
    daily = f"a routine: {routine_words(rules, event.steps)}" if event.steps else "no routine"
    return Fold(f"now has {daily}")


def _never_short(state: State, entry: Entry) -> Iterator[Line]:
    given = (each.who for each in entry.events if isinstance(each, events.RoutineSet))
    followers = [state.characters[who] for who in given if who in state.characters]
    distinct = {(each.routine, each.hidden): each for each in followers}.values()
    if free := {name: None for each in distinct for name in routines.never_short(state, each)}:
        names = listed(in_bulk(state.rules, name) for name in free)
        yield Line(f"The stores keep no count of {names}, so there is always more", "note")


@Description(
    events.RoutineSet,
    seen=by_the_gm,
    fold=_new_routine,
    closing=_never_short,
)
def _routine_set(moment: Moment[events.RoutineSet]) -> str:
    if not moment.event.steps:
        return f"{moment.name} has no routine now"
    daily = routine_words(moment.state.rules, moment.event.steps)
    return f"{moment.name}'s daily routine is now: {daily}"


def _change_of_fortune(moment: Moment[events.Stocked]) -> list[Fact]:
    """A change of a quarter or more in the larder, such as a harvest or a raid."""
    event, state = moment.event, moment.state
    held = moment.was.held(event.holder).get(event.food, 0)
    change = event.portions - held
    if event.holder != LARDER or not change:
        return []
    facts = _running_out(state, event.food, LARDER)
    if state.now and abs(change) >= max(_LEAST_FORTUNE, held / 4):
        facts.insert(0, Tallied("gained" if change > 0 else "lost", event.food, abs(change)))
    return facts


def _loss(moment: Moment[events.Used]) -> list[Fact]:
    event = moment.event
    return _running_out(moment.state, event.supply, event.holder) if event.portions else []


@Description(
    events.Stocked,
    recap=_change_of_fortune,
    seen=lambda sight, event: sight.sees_store(event.holder),
    with_dice=True,
    fold=lambda event, _: Fold(topic=f"stock {event.holder} {event.food}"),
    disguise=without_dice,
)
def _stocked(moment: Moment[events.Stocked]) -> str:
    worth = holdings.worth(moment.state, moment.event.food)
    where = describe.capital(holder_name(moment.state, moment.event.holder))
    is_food = moment.event.food not in moment.state.rules.supplies
    each = f", each worth {worth}" if worth and is_food and moment.event.portions else ""
    return f"{where} now holds {_portions(moment)}{each}"


@Description(
    events.Used,
    recap=_loss,
    seen=lambda sight, event: sight.sees_store(event.holder),
    with_dice=True,
    fold=lambda event, _: Fold(heading="Used", portions=(event.supply, event.portions)),
    disguise=without_dice,
)
def _used(moment: Moment[events.Used]) -> str:
    event, state = moment.event, moment.state
    where = holder_name(state, event.holder)
    if not event.portions:
        return (
            f"There is no {event.supply} left to use"
            if event.short
            else f"No {event.supply} is used"
        )
    left = state.held(event.holder).get(event.supply, 0)
    amount = describe.portions({event.supply: event.portions}, state.rules.supplies)
    return f"Used from {where}: {amount}, which leaves {f'{left:,}' if left else 'none'}"


Description(
    events.Unstocked,
    lambda moment: f"The larder no longer counts {moment.event.food}",
    seen=by_the_gm,
)


@Description(
    events.Found,
    with_dice=True,
    seen=lambda sight, event: sight.knows(event.who) and sight.sees_store(event.holder),
    tone="warn",
    fold=lambda event, _: Fold(heading="Found", portions=(event.food, event.portions)),
    recap=lambda moment: Tallied("found", moment.event.food, moment.event.portions),
)
def _found(moment: Moment[events.Found]) -> str:
    event = moment.event
    where = " for the larder" if event.holder == LARDER else " for their pack"
    found = _portions(moment) + (where if event.portions else "")
    checked = event.modifier and any(roll.purpose == "check" for roll in moment.rolls)
    modifier = f", searching at {describe.signed(event.modifier)}" if checked else ""
    return f"{moment.name} finds {found}{modifier}"


def _gift_is_seen(sight: Sight, event: events.Given) -> bool:
    """A player is told what they give and are given, but not who takes from them."""
    if not (sight.is_seat(event.taker) or sight.is_seat(sight.entry.by)):
        return False
    return all(sight.knows(each) or sight.sees_store(each) for each in (event.giver, event.taker))


@Description(events.Given, seen=_gift_is_seen)
def _given(moment: Moment[events.Given]) -> str:
    event = moment.event
    giver, taker = (holder_name(moment.state, each) for each in (event.giver, event.taker))
    return f"{_portions(moment)} {'goes' if event.portions == 1 else 'go'} from {giver} to {taker}"


Description(
    events.Spoiled,
    lambda moment: (
        f"Spoiled in {holder_name(moment.state, moment.event.holder)}: {_portions(moment)}"
    ),
    seen=lambda sight, event: sight.sees_store(event.holder),
    tone="warn",
    fold=lambda event, _: Fold(heading="Spoiled", portions=(event.food, event.portions)),
    recap=lambda moment: [
        Tallied("spoiled", moment.event.food, moment.event.portions),
        *_running_out(moment.state, moment.event.food, moment.event.holder),
    ],
)
