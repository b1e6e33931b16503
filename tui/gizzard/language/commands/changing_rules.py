"""Commands that change the rules."""

from gizzard.language import rule_words
from gizzard.language.commands.registry import command
from gizzard.language.reader import Reader
from gizzard.rules import house
from gizzard.rules.rulebook import switching
from gizzard.rules.rulebook.versions import BUNDLED
from gizzard.rules.transaction import Order, Transaction


@command("rule NAME VALUE", "Change a house rule, or any one value in the rulebook, from here on")
def _rule(reader: Reader) -> Order:
    rule, value = rule_words.rule(reader)
    return lambda game: house.change(game, rule, value)


@command(
    "define activity|food|supply|effect NAME [D] [NEED=D]... [finds FOOD D] [on CHECK] [keeps 2d]",
    "Add an activity, a food, a supply or an effect to the rulebook, or replace one. An effect "
    "takes every, does, modifier, acts, levels and fades",
)
def _define(reader: Reader) -> Order:
    rule, value = rule_words.definition(reader)
    return lambda game: house.change(game, rule, value)


@command(
    "rulebook FILE|NAME [only]",
    f"Add {', '.join(BUNDLED[1:])} or a file of your own to the rules. 'only' replaces the rules "
    "instead, as 'default' does",
)
def _rulebook(reader: Reader) -> Order:
    written, only = rule_words.rulebook(reader)

    def adopt(game: Transaction) -> None:
        # Released saves may hold such a mix, in an entry or a plan, and must play as they did.
        if not (only or game.from_log or reader.later):
            switching.check_needs_do_not_clash(game.state.rules, written)
        house.adopt(game, written, only)

    return adopt
