"""What is said of the order of a fight."""

from collections.abc import Iterator

from gizzard.present.describe import number
from gizzard.present.events.description import Description, Fold, no_line
from gizzard.present.events.moment import Moment
from gizzard.present.events.sight import by_the_gm, if_known
from gizzard.present.line import Line
from gizzard.present.recap_facts import Tallied
from gizzard.rules import events
from gizzard.rules.state import Fight, State
from gizzard.store.records import Entry
from gizzard.wording.grammar import with_others


def _in_words(state: State, fight: Fight) -> str:
    initiative = {who: f" ({number(each)})" for who, each in fight.initiative}
    there = (who for who in fight.order if who in state.characters)
    names = ", ".join(state.characters[who].name + initiative.get(who, "") for who in there)
    return names or "nobody"


def _turn_order(state: State, entry: Entry) -> Iterator[Line]:
    if state.fight:
        yield Line(f"Turn order: {_in_words(state, state.fight)}")


# The count of those who share a roll could give away a hidden fighter.
@Description(events.InitiativeRolled, seen=by_the_gm, fold=Fold("rolls initiative"), with_dice=True)
def _initiative(moment: Moment[events.InitiativeRolled]) -> str:
    others = moment.event.others
    whose = f"{with_others(moment.name, others)} share" if others else f"{moment.name} has"
    return f"{whose} initiative {number(moment.event.total)}"


@Description(
    events.JoinedFight,
    seen=if_known,
    fold=Fold("joins the fight"),
    closing=_turn_order,
    recap=lambda moment: Tallied("extra" if moment.after.extra else "fighter"),
)
def _joined(moment: Moment[events.JoinedFight]) -> str:
    under_way = moment.state.fight and moment.state.fight.begun
    return f"{moment.name} joins the fight" if under_way else ""


@Description(events.Rerolled, seen=by_the_gm)
def _rerolled(moment: Moment[events.Rerolled]) -> str:
    fight, state = moment.state.fight or Fight(), moment.state
    order = _in_words(state, fight.reordered() if fight.rerolled else fight)
    return f"The new turn order{'' if moment.event.at_once else ', from next round'}: {order}"


Description(
    events.Delayed,
    lambda moment: f"{moment.name} takes another place in the order",
    seen=lambda sight, event: (
        sight.knows(event.who) and sight.fighters_before != sight.fighters_after
    ),
    closing=_turn_order,
)
Description(
    events.LeftFight,
    lambda moment: f"{moment.name} leaves the fight",
    seen=if_known,
    fold=Fold("leaves the fight"),
    closing=_turn_order,
)
# Any entry can change whose turn it is, so the log says that by comparing before and after.
Description(events.TurnBegan, no_line, seen=by_the_gm)
Description(
    events.FightEnded,
    lambda _: "The fight ends",
    seen=lambda sight, _: bool(sight.fighters_before),
    tone="heading",
    recap=Tallied("fight ends"),
)
