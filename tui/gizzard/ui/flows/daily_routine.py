"""Asking what some characters do and eat each day."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from gizzard import limits
from gizzard.language.routine_commands import command_for, who_for
from gizzard.language.steps import parse_routine, written
from gizzard.language.words import number_within
from gizzard.present.describe import capital, consuming
from gizzard.present.routine_words import routine_words
from gizzard.refusal import Refusal, within
from gizzard.rules.body import needs
from gizzard.rules.food import stores
from gizzard.rules.food.routines import needs_met, unmet
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import AS_NEEDED, Routine, State, Step, choices
from gizzard.ui.flows import catalogue, rationing, spoken
from gizzard.ui.flows.defining import known_or_new
from gizzard.ui.flows.prompts import Target, after, numbered, with_default
from gizzard.ui.flows.questions import Ask, Flow, Item, Menu, Option, Pick, insist, insist_in_steps
from gizzard.wording.grammar import listed, some_of

_OFF = "off"
_KEEP = "\t"  # This answer keeps what they have now.


def routine(target: Target) -> Flow[list[str]]:
    """For the board, where rations are more often meant for everyone than for one."""
    state, ids, label = target.state, [each.id for each in target.characters], target.name
    target.selection.who(state)
    everyone = [each.id for each in state.eaters]
    if target.selection.party:
        ids = everyone
    elif not target.selection.marks and len(everyone) > 1:
        options = [Option("e tab enter", "Everyone", "all"), Option("o", f"Only {label}", "")]
        if (yield Pick("Whose daily rations are these?", options)):
            ids, label = everyone, "everyone"
    return (yield from ask_routine(state, ids, label))


def offer_the_others(target: Target, before: State) -> Flow[list[str]]:
    """Offers the routines that others have to any newcomers who have none."""
    state = target.state
    new = [c for c in state.eaters if c.id not in before.characters and not c.routine]
    usual = [each for each in rationing.routines_of(before, [c.id for c in before.eaters]) if each]
    if not (new and usual):
        return []
    ids, names = [each.id for each in new], some_of([each.name for each in new], 3)
    options = numbered(
        [capital(routine_words(state.rules, each)) for each in usual],
        [f"routine {who_for(state, ids)} {written(each)}" for each in usual],
    )
    options += [Option("o", "Another routine…", "other"), Option("n", "None for now", "")]
    answer = yield Pick(f"Which daily routine will {names} follow?", with_default(options))
    if answer == "other":
        return (yield from ask_routine(state, ids, names))
    return [answer] if answer else []


def ask_routine(state: State, ids: Collection[str], label: str) -> Flow[list[str]]:
    """Asks for the work, the food and the portions, or takes them all in one answer.

    Returns the commands to play in order: any that define a new name, and then `routine`.
    """
    needs.require_needs(state)
    draft = _Draft(state, ids)
    # Where no work costs anything, the question is needed only to end a routine.
    worth_asking = catalogue.activities(state) or any(rationing.routines_of(state, ids))
    answer = (yield from draft.ask_for_work(label)) if worth_asking else ""
    is_an_addition = answer == _KEEP or bool(draft.foods)
    if answer != _OFF and not draft.foods:
        for need in draft.unmet if answer == _KEEP else state.rules.needs:
            if need not in needs_met(draft.state, draft.steps):
                yield from draft.ask_for_food(need, label)
    if is_an_addition:
        now = {who: state.characters[who].routine for who in ids}
        wanted = {who: _added_to(draft.state, each, draft.steps) for who, each in now.items()}
        if {*wanted.values()} != {draft.steps}:
            return [*draft.definitions, *filter(None, [command_for(state, wanted)])]
    line = f"routine {who_for(state, ids)} {written(draft.steps) or _OFF}"
    return [*draft.definitions, line]


def _is_work(state: State, step: Step) -> bool:
    return step[0] in state.rules.activities


def _added_to(state: State, old: Routine, new: Routine) -> Routine:
    """Naming only the water keeps the food, and the work too unless other work is named."""
    met = needs_met(state, new)
    meals = [step for step in old if needs_met(state, (step,)) - met]
    if not meals and (needs_met(state, old) or any(_is_work(state, step) for step in new)):
        return new
    work = [step for step in new if _is_work(state, step)]
    work = work or [step for step in old if _is_work(state, step)]
    return (*work, *meals, *(step for step in new if not _is_work(state, step)))


class _Draft:
    """A routine so far, and the state as it will be once the routine's new names are defined."""

    def __init__(self, state: State, ids: Collection[str]) -> None:
        self.state, self._ids = state, ids
        self.steps: Routine = ()
        self.definitions: list[str] = []

    @property
    def foods(self) -> list[str]:
        activities = self.state.rules.activities
        return [name for step in self.steps for name in choices(step) if name not in activities]

    @property
    def unmet(self) -> list[Need]:
        """The needs that none of the routines meets so far."""
        return unmet(self.state, [self.state.characters[who] for who in self._ids])

    def ask_for_work(self, label: str) -> Flow[str]:
        rules, now = self.state.rules, rationing.routines_of(self.state, self._ids)
        question = f"What work will {label} do each day?"
        items = [Item("", "No work", "", about="They only eat.")]
        if len(now) == 1 and (work := tuple(s for s in now[0] if s[0] in rules.activities)):
            items.insert(
                0, Item("", "The same work", written(work), about=routine_words(rules, work))
            )
        if any(now) and (lacking := listed(need.title for need in self.unmet)):
            items.insert(0, Item("", f"Only add {lacking}", _KEEP, about="All the rest is kept."))
            question = f"Add {lacking} to this routine, or start a new one by choosing its work?"
        if any(now):
            items.append(Item("", "No routine at all", _OFF, about="You tell Gizzard each meal."))
        items += catalogue.activity_items(self.state)
        own = "Or type the whole day, such as: march, 2 rations"
        menu = Menu(question, items, own)
        if not catalogue.activities(self.state):
            items = [Item("", "New rations", "", about="Say what they eat and drink."), *items[1:]]
            menu = Menu(f"What changes for {label}?", items, "Or type it, such as: 2 rations")
        return (yield from self._ask(menu, ""))

    def ask_for_food(self, need: Need, label: str) -> Flow[None]:
        diners = [self.state.characters[who] for who in self._ids]
        items = [
            item
            for item in catalogue.food_items(self.state, diners)
            if need.name in stores.worth_of(self.state, item.answer)
        ]
        now = rationing.routines_of(self.state, self._ids)
        same = tuple(step for step in now[0] if need in needs_met(self.state, (step,)))
        if same and not now[1:]:
            about = routine_words(self.state.rules, same)
            items.insert(0, Item("", "The same as now", _KEEP, about=about))
        question = f"What will {label} eat each day?"
        own = "Or type it. “2 fish or coconut” has them eat coconut once the fish is gone."
        if need != self.state.rules.first_need:
            verb = consuming([need.name])
            wanted = f"take for {need.title}" if verb == "take" else verb
            question = f"What will {label} {wanted} each day?"
            own = f"Or type it with a number of portions, such as: 2 {need.ration or need.name}"
        before = len(self.steps)
        menu = Menu(question, [*items, Item("", "Nothing", "", heading="Or")], own)
        if (answer := (yield from self._ask(menu, "food"))) == _KEEP:
            self.steps += same
            return
        one_step = len(self.steps) == before + 1 and AS_NEEDED not in self.steps[-1]
        if one_step and spoken.count_and_name(answer)[0] is None:
            low = need.word("low")
            hint = "Enter alone gives 1.\n"
            hint += f"Or type “as needed”, and they take some whenever they are nearly {low}."
            ask = partial(Ask, "How many portions a day, for each?", hint)
            *earlier, step = self.steps
            portions = yield from insist(ask, _portions)
            self.steps = (*earlier, *([step] * portions or [(*step, AS_NEEDED)]))

    def _ask(self, menu: Menu, kind: str) -> Flow[str]:
        def read(answer: str) -> Flow[str]:
            if answer == _KEEP:
                return answer
            steps = yield from self._read(answer, kind)
            self.steps += steps
            return answer.strip().lower()

        return insist_in_steps(menu, read)

    def _read(self, text: str, kind: str) -> Flow[Routine]:
        """`kind` is what a new name is taken for, if it need not be asked."""
        if spoken.known_as(text, self._names):
            return (((yield from self._name(text, kind)),),)
        with suppress(Refusal):
            return parse_routine(text, self.state)
        steps: Routine = ()
        for part in spoken.parts_of(text):
            if re.search(r"[|*]| as needed$", part):
                steps += parse_routine(part, self.state)
                continue
            count, words = spoken.count_and_name(re.sub(r" (a|each|per) day$", "", part))
            times = within("The number of portions", 1 if count is None else count, 1, limits.STEPS)
            names = []
            for word in re.split(r" (?:or else|or|else) ", words):
                names.append((yield from self._name(word, "food" if count else kind)))
            steps += tuple(tuple(names) for _ in range(times))
        return steps

    @property
    def _names(self) -> list[str]:
        return [*catalogue.activities(self.state), *catalogue.foods(self.state)]

    def _name(self, typed: str, kind: str) -> Flow[str]:
        name, definitions = yield from known_or_new(self.state, typed, self._names, kind)
        self.state = after(self.state, *definitions)
        self.definitions += definitions
        return name


def _portions(text: str) -> int:
    """Eating as needed is given as 0."""
    if text.strip().lower() in ("n", "needed", "as needed"):
        return 0
    return number_within("The number of portions", text.strip() or "1", 1, limits.STEPS)
