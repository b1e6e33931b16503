"""The words for each kind of event."""

from collections.abc import Sequence
from typing import NamedTuple

from gizzard.language.answers import faces_of
from gizzard.present import describe
from gizzard.present.describe import number, signed
from gizzard.present.stage_changes import Tone
from gizzard.rules import events, food, house, starvation
from gizzard.rules.dice import sides_in
from gizzard.rules.heat import band_of, collapse, sealed, system_of
from gizzard.rules.state import Character, State
from gizzard.store.records import Roll
from gizzard.wording.grammar import counted

Phrase = tuple[str, Tone]

_DOINGS = {
    "run": "runs", "climb": "climbs", "chop": "chops", "jog": "jogs", "swim": "swims",
    "combat": "fights", "walk": "walks", "hunt": "hunts", "lift": "lifts", "stroll": "strolls",
    "maintenance": "mends gear", "drive": "drives", "lockpick": "picks a lock",
}  # fmt: skip
_HELD = {
    "cap": "held by the heat cap",
    "warmer": "cannot cool in a warmer place",
    "colder": "cannot warm in a colder place",
}
_FLAGS = {
    "away": ("is back", "is away"),
    "hidden": ("is revealed to the players", "is hidden from the players"),
    "reptile": ("is not a reptile", "is a reptile"),
    "heavy": ("is not heavy", "is heavy"),
}
_RELIEFS = {
    "coma": "wakes from the coma",
    "hallucinating": "stops hallucinating",
    "organ_failure": "is cured of organ failure",
    "drain": "regains the drained Wis and Int",
    "damage": "is healed of all damage",
    "nonlethal": "is healed of all nonlethal damage",
}
_STOPS = {
    "organs": "Only an hour passed: {}'s organs are failing. Feed, cure or kill, or 'day force'",
    "starving": "Stopped early: {} is Starving. Feed them, or add 'force'",
    "dead": "Stopped early: {} has died",
    "collapse": "Stopped early: {} has collapsed",
}


class Moment(NamedTuple):
    state: State  # After the event.
    before: Character
    after: Character
    rolls: Sequence[Roll]

    @property
    def dice(self) -> str:
        """The rolls, ready to stand before a result."""
        return "".join(f"{shown(roll)}, " for roll in self.rolls)

    @property
    def calories(self) -> str:
        return f"{number(self.before.calories)} → {number(self.after.calories)}"

    @property
    def heat(self) -> str:
        band = "" if collapse(self.state, self.after) else f", {band_of(self.state, self.after)}"
        if self.before.heat == self.after.heat:
            return f"stays at {self.after.heat}, {band_of(self.state, self.after)}"
        return f"{self.before.heat} → {self.after.heat}{band}"


def shown(roll: Roll) -> str:
    faces = faces_of(roll.answer, len(sides_in(roll.dice)))
    coins = f"{roll.purpose} " if roll.purpose.endswith("coins") else ""
    result = f"[{roll.answer.replace(' ', ', ')}]" if faces else f"= {roll.answer}"
    bonus = f" {'+' if roll.bonus > 0 else '−'} {abs(roll.bonus)}" if roll.bonus else ""
    return f"{coins}{roll.dice} {result}{bonus}" + (" (new dice)" if roll.new else "")


def _spent(moment: Moment, event: events.Spent) -> str:
    if event.on in _DOINGS:
        doing = f" {_DOINGS[event.on]}"
    else:
        doing = ", upkeep" if event.on == "upkeep" else f", {event.on} activity"
    if moment.rolls or moment.before.calories != event.calories:
        flat = "Starving, so 1, " if moment.before.starving else ""
        return f"{doing}: {moment.dice}{flat}{moment.calories}"
    return f"{doing}: no cost"


def _ate(moment: Moment, event: events.Ate) -> str:
    gained = event.calories - moment.before.calories
    wasted = f"rolled {event.worth}, gained {gained}, " if gained != event.worth else ""
    dish = f"{event.food} food" if event.food in food.GRADES else event.food
    left = f" ({moment.state.larder[event.food].portions} left)" if event.from_larder else ""
    return f" eats {dish}{left}: {moment.dice}{wasted}{moment.calories}"


def _heat_rolled(moment: Moment, event: events.HeatRolled) -> str:
    before = moment.before
    why = [_HELD[event.held]] if event.held else []
    if (event.held == "warmer" and before.chilled) or (
        event.held == "colder" and before.cold_coins
    ):
        why.append("which cancels the exposure")
    if moment.rolls and sealed(moment.state, before):
        why.append("insulation lets no heat through")
    if before.tapped:
        why.append(f"untaps {before.tapped}")
    return (
        f", heat: {moment.dice or 'no roll, '}{''.join(each + ', ' for each in why)}{moment.heat}"
    )


def _exposed(moment: Moment, event: events.Exposed) -> str:
    source = f" is exposed to {'heat' if event.by > 0 else 'cold'} ({signed(event.by)})"
    if moment.before.heat == event.points and system_of(moment.state).taps:
        return f"{source}: {', '.join(describe.heat_facts(moment.state, moment.after))}"
    return f"{source}: {moment.heat}"


def _rank(moment: Moment, event: events.RankRead) -> str:
    terms = [f"+{event.bonuses}", f"−{event.penalties}"]
    terms += [f"+{event.taps} tapped"] if event.taps else []
    terms += [f"{signed(event.band)} {band_of(moment.state, moment.after)}"] if event.band else []
    way = "easier" if event.shift > 0 else "harder"
    shift = f"{counted(abs(event.shift), 'rank')} {way}" if event.shift else "no shift"
    hunger = describe.hunger(moment.state, moment.after)
    beside = f", and {hunger}" if moment.state.modifier(moment.after) else ""
    return f", rank check: {' '.join(terms)} → {shift}{beside}"


def _recovered(before: Character) -> str:
    ended = ["organ failure ends"] * bool(before.organ_hour)
    ended += ["Wis and Int return"] * bool(before.drain)
    return f": {', '.join(ended)}" if ended else ""


def _overridden(moment: Moment, event: events.Overridden) -> str:
    if event.field in moment.before.abilities:
        was, now = moment.before.abilities[event.field], moment.after.abilities[event.field]
        drained = f" ({event.value} before the drain)" if now != event.value else ""
        return f": {event.field.title()} set, {was} → {now}{drained}"
    return f": {event.field} set, {getattr(moment.before, event.field)} → {event.value}"


def personal(moment: Moment, event: events.Personal) -> Phrase:
    if isinstance(event, events.Stopped):
        return _STOPS[event.why].format(moment.before.name), "alarm"
    predicate, tone = _predicate(moment, event)
    return predicate and moment.before.name + predicate, tone


def _predicate(moment: Moment, event: events.Personal) -> Phrase:
    state, before, after, _ = moment
    match event:
        case events.Spent():
            return _spent(moment, event), "plain"
        case events.Ate():
            return _ate(moment, event), "plain"
        case events.HeatRolled():
            return _heat_rolled(moment, event), "plain"
        case events.Added():
            facts = describe.introduction(state, after)
            trouble = describe.troubles(state, after)
            return " joins" + (": " + ", ".join(facts)) * bool(
                facts
            ), "warn" if trouble else "plain"
        case events.Removed():
            return " is removed from the roster", "plain"
        case events.Renamed(name=name):
            return f" is now called {name}", "plain"
        case events.Overridden():
            return _overridden(moment, event), "plain"
        case events.Flagged(flag=flag, on=on):
            return f" {_FLAGS[flag][on]}", "plain"
        case events.Died(cause=cause):
            return " is dead" if cause == "gm" else " starves to death", "alarm"
        case events.Revived():
            return f" is revived: {moment.calories}", "good"
        case events.PassedOver(why=why):
            return f" is passed over: {why}", "warn"
        case events.CaloriesSet(why=why):
            how = {"gm": ": Calories set,", "max": " drops to the new Max:"}
            return f"{how.get(why, ' rests and eats well:')} {moment.calories}", "plain"
        case events.Recovered():
            return _recovered(before), "good"
        case events.WentWithout(food=dish):
            return f" goes without: no {dish} left", "warn"
        case events.Starved(row=row, plus=plus):
            rolled = f"{moment.dice[:-2]}{f' + {plus}' if plus else ''}"
            return f", starvation: {rolled}, row {row}: {starvation.TABLE[row].result}", "alarm"
        case events.Bruised():
            amount = after.nonlethal - before.nonlethal
            return f" takes {amount}: {moment.dice}{describe.tally(after, 'nonlethal')}", "warn"
        case events.Drained():
            scores = f"Wis {after.abilities['wis']}, Int {after.abilities['int']}"
            return f" is drained: {moment.dice}{scores}", "warn"
        case events.Weakened(ability=ability, score=score):
            return (
                f" weakens: {moment.dice}{ability.title()} {before.abilities[ability]} → {score}",
                "warn",
            )
        case events.Afflicted(effect=effect, until=until):
            doing = "is in a coma" if effect == "coma" else "hallucinates"
            return f" {doing}: {moment.dice}{describe.duration(until - state.now)} to go", "warn"
        case events.OrgansFailing() if not before.organ_hour:
            return "'s organs are failing: 1d6 damage next hour, then more", "alarm"
        case events.OrgansFailing():
            taken = f"takes {after.damage - before.damage}, {describe.tally(after, 'damage')}"
            return f", organ failure: {moment.dice}{taken}", "alarm"
        case events.Relieved(of=ailment):
            return f" {_RELIEFS[ailment]}", "good"
        case events.Moved(place=place, ambient=ambient):
            doing = "stays at" if before.place == place else "moves to"
            return f" {doing} @{place} ({describe.ambient_name(ambient)})", "plain"
        case events.Basked(by=by):
            doing = "basks" if by > 0 else "takes shade" if by else "neither basks nor shades"
            return f" {doing}: own ambient {describe.ambient_name(state.ambient(after))}", "plain"
        case events.Exposed():
            return _exposed(moment, event), "plain"
        case events.HeatSet(converted=converted) if after.reptile:
            if converted:
                return f": heat is now {describe.heat(state, after)}", "plain"
            return f": heat set, {moment.heat}", "plain"
        case events.Tapped():
            facts = describe.heat_facts(state, after)
            return f" taps {after.tapped - before.tapped}: {', '.join(facts)}", "plain"
        case events.RankRead():
            return _rank(moment, event), "warn"
        case events.TurnBegan(round=this_round):
            return f"'s turn, round {this_round}", "heading"
    return "", "plain"


def general(state: State, event: events.Event, rolls: Sequence[Roll]) -> Phrase:
    match event:
        case events.WaitRolled(total=total, unit=unit):
            length = counted(total, unit.removesuffix("s"))
            return f"The wait: {', '.join([*map(shown, rolls), length])}", "plain"
        case events.Stocked(food=dish, portions=portions, worth=worth):
            return f"The larder holds {counted(portions, 'portion')} of {dish} ({worth})", "plain"
        case events.Unstocked(food=dish):
            return f"The larder no longer counts {dish}", "plain"
        case events.AmbientSet(level=level, place=place):
            where = f"at @{place}" if place else "everywhere"
            return f"It is {describe.ambient_name(level)} {where}", "plain"
        case events.FightEnded():
            return "The fight ends", "heading"
        case events.RuleChanged(rule=rule, value=value):
            return f"House rule: {rule} is {house.word_for(rule, value)}", "plain"
        case events.HeatSystemChanged():
            return f"House rule: heat is {system_of(state).title}", "plain"
        case events.Noted(text=text):
            return f"Note: {text}", "note"
    return describe.chapter(state), "heading"
