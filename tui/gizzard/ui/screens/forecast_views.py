"""What the Forecast tab says of a need, of heat, and of packing for a journey.

Each view is given the campaign as it is and then, if there is one, as the what-if leaves it.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from textual.content import Content

from gizzard.odds import heat_forecast, planner, runs
from gizzard.odds.outlook import Outlook
from gizzard.odds.pressing import percent
from gizzard.odds.suggested_routines import usual_routines
from gizzard.present import describe, forecast_text, outlook_text, plan_marks
from gizzard.present.routine_words import in_bulk
from gizzard.rules.heat import system_of
from gizzard.rules.rulebook.model import CALORIES, Need
from gizzard.rules.state import State
from gizzard.ui.flows.rationing import People, routine_words
from gizzard.ui.widgets.amount_bar import amount_bar
from gizzard.ui.widgets.day_axis import Mark
from gizzard.ui.widgets.share_chart import AMBER, BLUE, GREEN, GREY, RED, Amount, Layer, ShareChart
from gizzard.ui.widgets.styles import BAD, DIM, WARN, text
from gizzard.wording.grammar import counted

_BAR = 36
_PATIENCE = 1.5  # A key waits this many seconds for a journey's plan, or for heat.
_FALLEN = "No hp"
_SHORTEST_CHART = 7  # Days.

Figure = tuple[str, Content]
"""A column's heading, and what stands under it in one row."""


class View(Protocol):
    """`side` is 0 for the campaign as it is, and 1 for the what-if."""

    def answer(self, side: int, row: People) -> list[str]:
        """Sentences, of which the first matters most."""

    def setting(self, side: int, row: People) -> str: ...

    def sureness(self, row: People) -> list[str]: ...

    def chart(self, side: int, row: People) -> ShareChart | None: ...

    def figures(self, side: int, row: People) -> list[Figure]: ...


def _risk(chance: float) -> Content:
    style = DIM if chance < 1e-12 else f"bold {BAD}" if chance >= 0.5 else WARN
    return text((percent(chance), style))


def _days_worth_drawing(outlook: Outlook) -> int:
    """A chart ends soon after everyone is dead, as the rest of it would be all grey."""
    last = outlook.day_of_the_last_death()
    return outlook.days if last is None else min(outlook.days, max(_SHORTEST_CHART, last + 2))


class NeedView:
    def __init__(self, outlooks: Sequence[Outlook], need: Need) -> None:
        self._outlooks, self._need = outlooks, need
        colours = (GREEN, AMBER, RED, GREY)
        self._layers = [Layer(*each) for each in zip((*need.words, "Dead"), colours, strict=True)]
        self._days = max(map(_days_worth_drawing, outlooks))
        self._may_fall = any(run.fell for each in outlooks for run in each.runs)
        if self._may_fall:
            self._layers.insert(-1, Layer(_FALLEN, BLUE))
        self._portions = [self._portions_in(each) for each in outlooks]
        self._amounts = [self._amounts_on(side) for side in range(len(outlooks))]
        self._charts: dict[tuple[int, People], ShareChart | None] = {}

    def _portions_in(self, outlook: Outlook) -> dict[str, list[int]]:
        """A food that is eaten as it is found is left out, unless a store of it builds up."""
        foods = outlook_text.eaten(outlook, outlook.foods_for(self._need))
        by_day = ((food, outlook.portions(food)) for food in foods)
        a_store = 2 * len(outlook.state.eaters)
        kept = {food: left for food, left in by_day if left[0] or max(left) >= a_store}
        supplies = {name: outlook.portions(name) for name in outlook.supplies}
        return {name: left for name, left in supplies.items() if any(left)} | kept

    def _amounts_on(self, side: int) -> list[Amount]:
        """Both sides show the same foods on the same scales: supplies, then the most plentiful."""
        most = Counter[str]()
        for each in self._portions:
            most |= Counter({food: max(left) for food, left in each.items()})
        outlook, amounts = self._outlooks[side], []
        supplies, known = outlook.state.rules.supplies, outlook.runs[0].portions
        for food, top in sorted(most.most_common(), key=lambda each: each[0] not in supplies):
            left = outlook.portions(food) if food in known else [0] * (outlook.days + 1)
            name = in_bulk(outlook.state.rules, food)
            amounts.append(Amount(f"{left[0]:>{len(f'{top:,}')},} {name}", left, top))
        return amounts

    def answer(self, side: int, row: People) -> list[str]:
        outlook = self._outlooks[side]
        if not (ids := outlook.covers(row.ids)):
            return [f"{row.label} is not in play."]
        # They may die for want of another need, so any food that runs out is named.
        needs = outlook.state.rules.needs
        every_food = (food for need in needs for food in outlook.foods_for(need))
        running_out = filter(outlook.median_day, every_food)
        foods = dict.fromkeys([*outlook.foods_for(self._need), *running_out])
        return outlook_text.answer(outlook, ids, [*foods])

    def setting(self, side: int, row: People) -> str:
        outlook = self._outlooks[side]
        if self._days < outlook.days and len(self._outlooks) == 1 and not outlook.newcomers()[0]:
            return "the chart ends early, as all who are in it have died"
        return routine_words(outlook.state, row.ids)

    def sureness(self, row: People) -> list[str]:
        estimates = [each for each in self._outlooks if not each.is_exact(row.ids)]
        fewest = min((len(each.runs) for each in estimates), default=0)
        if any(each.rough for each in estimates):
            return [f"A first guess, from {counted(fewest, 'trial run')}"]
        return forecast_text.sureness_to_fit(fewest)

    def chart(self, side: int, row: People) -> ShareChart | None:
        if (side, row) not in self._charts:
            self._charts[side, row] = self._chart(side, row)
        return self._charts[side, row]

    def _chart(self, side: int, row: People) -> ShareChart | None:
        outlook = self._outlooks[side]
        need = next((n for n in outlook.state.rules.needs if n.name == self._need.name), None)
        if not (need and (ids := outlook.covers(row.ids))):
            return None
        if not self._may_fall:
            shares = outlook.shares(ids, need)
        elif outlook.falls(ids):
            shares = outlook.shares_with_the_fallen(ids, need)
        else:
            shares = [(*stages, 0.0, dead) for *stages, dead in outlook.shares(ids, need)]
        shown, today = slice(self._days + 1), outlook.state.day
        every = (*self._levels(side, ids), *self._amounts[side])
        amounts = [each._replace(by_day=each.by_day[shown]) for each in every]
        return ShareChart(self._layers, shares[shown], today, "Day", amounts, self._marks(side))

    def _levels(self, side: int, ids: Sequence[str]) -> list[Amount]:
        """Their mean level of each effect that stacks, if anyone on either side has any."""
        outlook = self._outlooks[side]
        felt = {
            name
            for each in self._outlooks
            for run in each.runs
            for (_, name), levels in run.levels.items()
            if any(levels)
        }
        return [
            Amount(name, outlook.levels(ids, name), outlook.state.rules.effect(name).levels)
            for name in runs.stacking_effects(outlook.state)
            if name in felt
        ]

    def _marks(self, side: int) -> list[Mark]:
        outlook, marks = self._outlooks[side], []
        for name, left in self._portions[side].items():
            if name in outlook.supplies:
                if (when := outlook.used_up(name)[1]) is not None:
                    marks.append(Mark(when // 24 + 1, f"no {name}"))
            elif left[0] and (day := outlook.median_day(name)):
                marks.append(
                    Mark(outlook.state.day + day, f"no {in_bulk(outlook.state.rules, name)}")
                )
        return [*marks, *(Mark(*each) for each in plan_marks.marks(outlook.state))]

    def figures(self, side: int, row: People) -> list[Figure]:
        chart = self.chart(side, row)
        last = [*map(_risk, chart.shares[-1])] if chart else [Content()] * len(self._layers)
        worst = _FALLEN if self._may_fall else self._need.word("empty")
        return [(worst, last[-2]), ("Dead", last[-1])]


class HeatView:
    def __init__(self, states: Sequence[State], span: int, hourly: bool, seed: int) -> None:
        self._states, self._hourly = states, hourly
        reptiles = sum(each.reptile for state in states for each in state.characters.values())
        patience = _PATIENCE / max(1, reptiles)
        self._found = [
            {
                who: heat_forecast.of_heat(state, each, span, hourly, seed, patience)
                for who, each in state.characters.items()
                if each.reptile and not each.dead
            }
            for state in states
        ]

    def answer(self, side: int, row: People) -> list[str]:
        state, (who,) = self._states[side], row.ids
        if not (found := self._found[side].get(who)):
            return [f"{row.label} would have no heat to follow."]
        return forecast_text.heat_answer(state, state.characters[who], found, self._hourly, 1)

    def setting(self, side: int, row: People) -> str:
        who = self._states[side].characters.get(row.ids[0])
        return ", ".join(describe.surroundings(self._states[side], who)) if who else ""

    def sureness(self, row: People) -> list[str]:
        theirs = (each[row.ids[0]].method.runs for each in self._found if row.ids[0] in each)
        return forecast_text.sureness_to_fit(min(filter(None, theirs), default=0))

    def chart(self, side: int, row: People) -> ShareChart | None:
        if not (found := self._found[side].get(row.ids[0])):
            return None
        state = self._states[side]
        torpid, shocked = (state.rules.bands[end].collapsed.capitalize() for end in (0, -1))
        layers = [Layer(torpid, BLUE), Layer("On their feet", GREEN), Layer(shocked, RED)]
        shares = [(t.torpid, 1 - t.torpid - t.shocked, t.shocked) for t in found.turns]
        mean = Amount("Heat", [each.mean for each in found.turns], system_of(state).top)
        return ShareChart(layers, shares, 1, "Hour" if self._hourly else "Turn", [mean])

    def figures(self, side: int, row: People) -> list[Figure]:
        found = self._found[side].get(row.ids[0])
        risks = (found.turns[-1].torpid, found.turns[-1].shocked) if found else (0, 0)
        ends = (self._states[0].rules.bands[end].collapsed.capitalize() for end in (0, -1))
        return list(zip(ends, map(_risk, risks), strict=True))


class PackingView:
    def __init__(self, states: Sequence[State], days: int, seed: int) -> None:
        self._states = states
        # Those who have routines do their own work. A party that has none simply travels.
        self._routines = [
            None if any(each.routine for each in state.eaters) else usual_routines(state.rules)[2]
            for state in states
        ]
        self._plans = [
            planner.plans(state, days, routine, seed, _PATIENCE)
            for state, routine in zip(states, self._routines, strict=True)
        ]

    def answer(self, side: int, row: People) -> list[str]:
        plans = zip(self._plans[side], self._states[side].rules.needs, strict=True)
        totals = [forecast_text.plan_totals(self._states[side], plan, need) for plan, need in plans]
        if self._states[1:]:  # Beside a what-if, there is room for little more than the amounts.
            return [" ".join(lines[0] for lines in totals), *(totals[0][1:] if totals else ())]
        return [line for lines in totals for line in lines]

    def setting(self, side: int, row: People) -> str:
        return forecast_text.plan_setting(self._states[side], self._routines[side])

    def sureness(self, row: People) -> list[str]:
        counts = [plans[0].method.runs for plans in self._plans]
        return forecast_text.sureness_to_fit(min(filter(None, counts), default=0))

    def chart(self, side: int, row: People) -> None:
        return None

    def figures(self, side: int, row: People) -> list[Figure]:
        state, figures = self._states[side], list[Figure]()
        for plan, need in zip(self._plans[side], state.rules.needs, strict=True):
            if not plan.food:
                continue
            everyone = zip(state.eaters, plan.characters, strict=True)
            theirs = [ration for who, ration in everyone if who.id in row.ids]
            daily = sum(each.meals_per_day or 0 for each in theirs)
            unsafe = any(each.meals is None for each in theirs)
            each_day = text(("never safe", WARN)) if unsafe and not daily else text(f"{daily:,}")
            what = "Meals" if need.name == CALORIES else need.title
            figures.append((f"{what} a day", each_day))
            if len(self._states) * len(state.rules.needs) <= 2:
                figures.append(("To pack", text((f"{daily * plan.days:,}", "bold"))))
            if len(self._states) * len(state.rules.needs) == 1:
                bar = amount_bar(daily * plan.days, plan.total_meals, _BAR, "$text-primary")
                figures.append(("", bar))
        return figures
