"""Flip Tap, in which hot and cold coins gather in a pool that is rolled each turn."""

from gizzard import limits
from gizzard.refusal import Refusal
from gizzard.rules import events
from gizzard.rules.heat.system import Drift, HeatSystem, in_hand
from gizzard.rules.state import Character
from gizzard.rules.transaction import Transaction


def pool(character: Character, ambient: int) -> tuple[int, int]:
    """The hot and the cold coins that the turn's end will roll."""
    excess = character.heat - ambient
    hot = min(character.heat, max(character.tapped, excess) + character.chilled)
    return hot, max(0, -excess) + character.cold_coins


class FlipTap(HeatSystem):
    title = "Flip Tap"
    gist = "Tap heat for tasks, at the risk of losing it."
    summary = (
        "Roll a die for each tapped point, and lose the point if it beats the insulation. Colder "
        "air forces a tap for each step of difference. In warmer air, roll a die for each step, "
        "and gain a point for each that beats the insulation."
    )

    def expose(self, character: Character, by: int) -> events.Exposed:
        chilled = character.chilled + min(max(0, -by), in_hand(character))
        cold_coins = character.cold_coins + max(0, by)
        if cold_coins > limits.DICE:
            raise Refusal(
                f"Exposure is limited to {limits.DICE} cold coins in one pool. End "
                f"{character.name}'s turn first."
            )
        return events.Exposed(
            character.id, character.heat, character.tapped, chilled, cold_coins, by
        )

    def drift(self, game: Transaction, character: Character, ambient: int) -> Drift:
        hot, cold = pool(character, ambient)
        lost = game.hits(character, "hot coins", hot)
        net = game.hits(character, "cold coins", cold) - lost
        if net < 0 and character.heat < ambient:
            return Drift(0, "warmer")
        if net > 0 and character.heat > ambient:
            return Drift(0, "colder")
        return Drift(net)

    def facts(self, character: Character, ambient: int) -> list[str]:
        hot, cold = pool(character, ambient)
        chilled = [f"{character.chilled} chilled"] if character.chilled else []
        return [
            f"{in_hand(character)} in hand",
            f"{character.tapped} tapped",
            *chilled,
            f"{hot} hot and {cold} cold in the pool",
        ]
