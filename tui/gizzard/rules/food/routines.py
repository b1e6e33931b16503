"""A day's activities and foods: a standing routine, or the steps typed into a `skip`."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.rules import events, secrecy
from gizzard.rules.body import needs
from gizzard.rules.dice import Dice
from gizzard.rules.food import activities, meals, stores
from gizzard.rules.food.meals import Share, Sharing, Worth
from gizzard.rules.rulebook.model import Need
from gizzard.rules.state import AS_NEEDED, Character, Routine, State, Step, choices
from gizzard.rules.transaction import Transaction, Who


def check_length(steps: int) -> None:
    if steps > limits.STEPS:
        raise Refusal(f"A routine is limited to {limits.STEPS} steps.")


def set_standing(game: Transaction, who: Who, routine: Routine) -> None:
    routine = playable(game, routine)
    for each in needs.with_needs(game, who) if routine else game.each(who):
        game.emit(events.RoutineSet(each.id, routine))


def playable(game: Transaction, routine: Routine) -> Routine:
    """Checks each step. An entry from the log loses those that the rules no longer allow."""
    kept = []
    for step in routine:
        with game.part_of(""):
            needs.require_needs(game.state)
            for name in choices(step):
                if name not in game.state.rules.activities:
                    meals.check_nourishing(game.state, name)
            kept.append(step)
    return tuple(kept)


def standing(state: State) -> dict[str, Routine]:
    return {each.id: each.routine for each in state.eaters if each.routine and state.rules.needs}


def _sought(state: State, routines: Iterable[Routine]) -> set[str]:
    """The foods that these routines may find."""
    known = state.rules.activities
    done = (known.get(name) for routine in set(routines) for step in routine for name in step)
    return {each.find.food for each in done if each and each.find}


def findable(state: State) -> set[str]:
    """The foods that the standing routines of those present may find."""
    return _sought(state, standing(state).values())


def hunted(state: State) -> set[str]:
    """The foods that any standing routine may find, even that of someone absent or dead."""
    return _sought(state, (each.routine for each in state.characters.values()))


def never_short(state: State, character: Character) -> list[str]:
    """The foods in their routine that nothing counts."""
    counted = secrecy.as_each_knows(state, lambda known: {*stores.stocked(known), *hunted(known)})
    named = dict.fromkeys(name for step in character.routine for name in choices(step))
    limited = {*state.rules.activities, *counted(character)}
    return [name for name in named if name not in limited]


def needs_met(state: State, routine: Routine) -> set[Need]:
    steps = (step for step in routine if step[0] not in state.rules.activities)
    foods = {name for step in steps for name in choices(step)}
    in_play = state.rules.needs
    return {need for need in in_play if any(stores.gives(state, f, need).mean for f in foods)}


def unmet(state: State, people: Iterable[Character]) -> list[Need]:
    """The needs that none of their routines meets."""
    distinct = {each.routine for each in people}
    met = {need for routine in distinct for need in needs_met(state, routine)}
    return [need for need in state.rules.needs if need not in met]


def overlooked(state: State, people: Sequence[Character]) -> dict[Need, list[Character]]:
    """For each need, those whose routine meets their other needs but not this one."""
    in_play = state.rules.needs
    distinct = {each.routine for each in people} if in_play[1:] else set()
    met = {routine: its for routine in distinct if (its := needs_met(state, routine))}
    fed = [each for each in people if each.routine in met]
    lacking = {need: [each for each in fed if need not in met[each.routine]] for need in in_play}
    return {need: those for need, those in lacking.items() if those}


def enough(character: Character, need: Need, upkeep: Dice) -> int:
    """The level from which this upkeep cannot bring them down to the low mark."""
    return min(character.most(need), need.low + upkeep.highest + 1)


class Day:
    """Everyone takes their first step, then everyone their second, and so on."""

    def __init__(
        self, state: State, routines: Mapping[str, Routine], typed: Collection[str], hours: int = 24
    ) -> None:
        """Those who follow `typed` steps eat even when they are full.

        `hours` is how many of the day's hours have yet to be counted as cold or hot.
        """
        self._hours = hours
        self._state, self._routines, self._typed = state, routines, typed
        self._standing = any(who not in typed for who in routines)
        self.rounds = range(max(map(len, routines.values()), default=0))
        named = {name for routine in set(routines.values()) for step in routine for name in step}
        named.discard(AS_NEEDED)
        foods = named.intersection(stores.menu(state))
        self._worths: dict[str, Worth] = {name: meals.worth(state, name) for name in foods}
        # A food that a standing routine hunts is counted, even before the first catch.
        self._sought = secrecy.as_each_knows(state, self._hunted)
        self._gone = named - foods - state.rules.activities.keys()  # The rules have dropped them.

    def _hunted(self, state: State) -> set[str]:
        untyped = (who for who in state.characters if who not in self._typed)
        return hunted(state) if any(map(self._routines.get, untyped)) else set()

    def shares(self, number: int, among: Collection[str] = ()) -> dict[str, Share | None]:
        """What each takes in this round, or None for those who go without. It changes nothing."""
        state, wishes = self._state, []
        for who in among or self._routines:
            character, routine = state.characters[who], self._routines[who]
            if number < len(routine) and not character.dead:
                step, level = self._wanted(character, routine[number])
                if step:
                    wishes.append((level, character, step))
        stocked = secrecy.as_each_knows(state, stores.stocked)

        def counted(diner: Character, name: str) -> bool:
            return name in stocked(diner) or name in self._sought(diner) or name in self._gone

        return Sharing(state, counted, standing=self._standing).among(wishes)

    def _wanted(self, character: Character, step: Step) -> tuple[Step, int]:
        """The choices that are of use to them, and their level in the first food's need."""
        wanted: list[str] = []
        level, levels = None, character.levels
        as_needed = step[-1] == AS_NEEDED
        choosy = as_needed or character.id not in self._typed
        for name in step[:-1] if as_needed else step:
            gives = self._worths.get(name)
            if gives is None:
                # Work that stands in for a meal is no use to someone who wants no meal.
                if wanted or name == step[0]:
                    wanted.append(name)
                continue
            for need, _ in gives:
                target = self._enough(character, need) if as_needed else character.most(need)
                if not choosy or levels[need.slot] < target:
                    wanted.append(name)
                    level = levels[gives[0][0].slot] if level is None else level
                    break
        return tuple(wanted), level or 0

    def _enough(self, character: Character, need: Need) -> int:
        return enough(character, need, needs.upkeep_cost(self._state, character, need, self._hours))

    def play(self, game: Transaction, unable: Mapping[str, str] = {}) -> list[str]:
        """Returns the ids of those who went without a food that they did not the day before.

        `unable` says, by id, why some cannot do the day's work. They are still fed.
        """
        newly: list[str] = []
        for number in self.rounds:
            taking: Collection[str] = self._routines
            for _ in range(limits.HELPINGS):
                shares = self.shares(number, taking)
                taking = [who for who in taking if who in shares]
                for who in taking:
                    if (share := shares[who]) is None:
                        self._go_without(game, who, self._routines[who][number], newly)
                    elif share.name in self._worths:
                        meals.serve(game, who, share, self._worths[share.name])
                    else:
                        activities.perform(game, game[who], share.name, unable.get(who, ""))
                taking = [
                    who
                    for who in taking
                    if shares[who] and self._routines[who][number][-1] == AS_NEEDED
                ]
                if not taking:
                    break
        return newly

    def _go_without(self, game: Transaction, who: str, step: Step, newly: list[str]) -> None:
        first, *others = choices(step)
        last = dict(game[who].went_without).get(first)
        if last is None or self._state.now - last > 24:
            newly.append(who)
        game.emit(events.WentWithout(who, first, tuple(others)))
