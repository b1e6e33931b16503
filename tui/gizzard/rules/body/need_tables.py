"""Each character's part in a day's end, and the hours of failing organs that may follow."""

from gizzard.rules import events
from gizzard.rules.body import consequences, needs
from gizzard.rules.dice import Dice
from gizzard.rules.rulebook.model import Need, Rulebook, TableRow
from gizzard.rules.rulebook.phrases import spelt_rolls
from gizzard.rules.state import State
from gizzard.rules.transaction import Transaction

EACH_DAY_ADDS = "plus 1 for each earlier day in a row"


def row_words(row: TableRow, need: Need) -> str:
    return "; ".join(consequences.words_for(row.effects, need))


def rolls_of(row: TableRow, need: Need) -> str:
    """A total beyond the table counts as its last row."""
    return f"{row.first}+" if row == need.table[-1] else spelt_rolls(row.first, row.last)


def first_roll(rules: Rulebook, need: Need) -> Dice:
    """What is rolled on the first day that the need is empty, such as "1d6+1"."""
    return Dice(need.table_die.sides, need.table_die.bonus + rules.first_starving_roll)


def end_day(game: Transaction, who: str, need: Need, upkeep: Dice) -> None:
    """Takes one need's upkeep, and rolls its table for someone who is empty."""
    character = game[who]
    needs.spend(game, who, need, upkeep, "upkeep", "upkeep")
    level = (game[who] if need.table_at_once else character).levels[need.slot]
    if level > 0 or game[who].dead or not need.table:
        return
    days = character.empty_days[need.slot]
    plus = days + game.state.rules.first_starving_roll
    total = min(need.table[-1].last, game.roll(character, need.table_name, need.table_die) + plus)
    game.emit(events.Starved(who, total, plus, days + 1, need=need.name))
    consequences.befall(game, who, consequences.Cause(need), need.row(total).effects)


def failing(state: State) -> list[str]:
    """The ids of those present whose organs are failing for want of a need that is in play."""
    in_play = {need.name for need in state.rules.needs}
    return [each.id for each in state.eaters if each.organ_hour and in_play & {*each.organ_needs}]


def organs_fail_for_an_hour(game: Transaction, who: str, unaided: bool) -> None:
    """Deals an hour's damage. If time runs on and nobody stops to help, in the end it kills."""
    character, rules = game[who], game.state.rules
    hour, need, die = character.organ_hour, character.organ_needs[0], rules.organ_die
    last_hour = rules.organ_hours if unaided else 0
    if not 0 < last_hour < hour:
        amount = game.roll(character, "organ damage", Dice(die.sides * hour, die.bonus * hour))
        game.emit(events.OrgansFailing(who, hour + 1, character.damage + amount, need=need))
    if 0 < last_hour <= hour:
        game.emit(events.Died(who, "organs", need=need))
