"""What is said of body heat."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from gizzard.present import describe
from gizzard.present.events.description import Description, Fold, Phrase, without_dice
from gizzard.present.events.moment import Moment
from gizzard.present.events.sight import if_known
from gizzard.present.line import Line, secret_mark
from gizzard.rules import events
from gizzard.rules.heat import band_of, collapse, ranks_of, sealed, system_of
from gizzard.rules.state import State
from gizzard.store.records import Entry
from gizzard.wording.grammar import counted, how_often, listed

_HELD = {
    "cap": "the heat cap stops it there",
    "warmer": "cannot cool in a warmer place",
    "colder": "cannot warm in a colder place",
}


_ROLLS_FOR_HEAT = Fold("rolls for heat")


def _warms_or_cools(moment: Moment[Any]) -> str:
    rise = moment.after.heat - moment.before.heat
    if not rise:
        return f"{moment.name}'s {moment.heat}"
    return f"{moment.name} {'warms' if rise > 0 else 'cools'}: {moment.heat}"


@Description(events.HeatRolled, seen=if_known, with_dice=True, fold=_ROLLS_FOR_HEAT)
def _rolled(moment: Moment[events.HeatRolled]) -> str:
    before, held = moment.before, moment.event.held
    why = [_HELD[held]] if held else []
    if (held == "warmer" and before.chilled) or (held == "colder" and before.cold_coins):
        why[0] += ", which cancels the exposure"
    if moment.rolls and sealed(moment.state, before):
        why.append("insulation lets no heat through")
    if before.tapped:
        why.append(f"{before.tapped} untapped")
    if not (why or moment.rolls or before.heat != moment.after.heat):
        # In a fight the next turn's line is answer enough.
        return "" if moment.state.fight else f"{_warms_or_cools(moment)}, with no roll needed"
    return "; ".join([_warms_or_cools(moment), *why])


@Description(events.HeatDrifted, seen=if_known, fold=Fold("changes in heat"), gathered=True)
def _drifted(moment: Moment[events.HeatDrifted]) -> Phrase:
    """However often a reptile collapsed and woke, its hours of heat are one line."""
    # The line says how they began and ended, so only what came between is counted.
    began_fallen = collapse(moment.state, moment.before)
    between = [(word or "awake", time) for word, time in moment.spells[:-1] if word or began_fallen]
    if between:
        counts = Counter(word for word, _ in between).items()
        meanwhile = ", ".join(f"{word} {how_often(times)}" for word, times in counts)
        when = ("first " if between[1:] else "") + describe.at_time(between[0][1])
        return f"{_warms_or_cools(moment)} ({meanwhile} on the way, {when})", "warn"
    return _warms_or_cools(moment) if moment.before.heat != moment.after.heat else ""


@Description(
    events.Exposed, seen=if_known, with_dice=True, fold=Fold("is exposed"), disguise=without_dice
)
def _exposed(moment: Moment[events.Exposed]) -> str:
    by, result = moment.event.by, moment.heat
    if moment.before.heat == moment.after.heat and system_of(moment.state).taps:
        result = ", ".join(describe.heat_facts(moment.state, moment.after))
    source = "heat" if by > 0 else "cold"
    return f"{moment.name} is exposed to {counted(abs(by), 'point')} of {source}: {result}"


@Description(events.HeatSet, seen=if_known, fold=Fold("has a new heat"))
def _set(moment: Moment[events.HeatSet]) -> str:
    if not moment.after.reptile:
        return ""
    if moment.event.converted:
        return f"{moment.name}'s heat is now {describe.heat(moment.state, moment.after)}"
    return f"The GM sets {moment.name}'s {moment.heat.replace('stays at', 'to')}"


@Description(events.RankRead, seen=if_known, tone="warn")
def _rank_read(moment: Moment[events.RankRead]) -> str:
    event, state, after = moment.event, moment.state, moment.after
    used = "tapped" if system_of(state).taps else "spent"
    counts = {
        ("thing helps", "things help"): event.bonuses,
        ("thing hinders", "things hinder"): event.penalties,
        (f"{used} point of heat helps", f"{used} points of heat help"): event.taps,
    }
    reasons = [counted(count, *words) for words, count in counts.items() if count]
    if event.band:
        spent = 0 if system_of(state).taps else event.taps
        band = band_of(state, replace(after, heat=after.heat + spent))
        how_much = f" by {abs(event.band)}" if abs(event.band) > 1 else ""
        being = "being" if band == band_of(state, after) else "having been"
        reasons.append(f"{being} {band.name} {'helps' if event.band > 0 else 'hinders'}{how_much}")
    shift = f"{describe.ranks(event.shift)} than usual" if event.shift else "as hard as usual"
    wanting = [each for each in state.needs_of(after) if each.modifier(after.levels[each.slot])]
    stages = [*(describe.stage(after, need) for need in wanting), *describe.in_all(state, after)]
    why = f": {listed(reasons)}" if reasons else ""
    beside = f", and apply {', '.join(stages)}" if stages else ""
    told = f"{moment.name}'s task is {shift}{why}. Roll for it as your game does{beside}"
    if event.taps and ranks_of(state, after) != event.band:
        return f"{told}. Being {band_of(state, after).name} counts only for later tasks"
    return told


def _checks_again(state: State, entry: Entry) -> Iterator[Line]:
    """A tap after the attempt changes the result of the check."""
    checked = {each.who for each in entry.events if isinstance(each, events.RankRead)}
    for who in (each.who for each in entry.events if isinstance(each, events.Tapped)):
        check = state.checks.get(who)
        if check and check.character == state.characters.get(who) and who not in checked:
            event, reptile = events.RankRead.of(check), check.character
            text = _rank_read(Moment(event, state, (), state, reptile, reptile))
            secret = secret_mark(reptile)
            yield Line(text + secret, "warn", who, event, reptile.name)


@Description(events.Tapped, seen=if_known, closing=_checks_again)
def _tapped(moment: Moment[events.Tapped]) -> str:
    if moment.event.spent:
        return f"{moment.name} spends {counted(moment.event.spent, 'point')} of heat: {moment.heat}"
    facts = ", ".join(describe.heat_facts(moment.state, moment.after))
    points = counted(moment.after.tapped - moment.before.tapped, "point")
    return f"{moment.name} taps {points} of heat: {facts}"
