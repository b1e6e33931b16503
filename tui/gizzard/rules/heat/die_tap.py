"""Die Tap, in which one die a turn moves the body toward the air."""

from gizzard.rules.heat.system import Drift, HeatSystem, in_hand, toward
from gizzard.rules.state import Character
from gizzard.rules.transaction import Transaction


class DieTap(HeatSystem):
    title = "Die Tap"
    gist = "Tap heat for tasks, and get it back next turn."
    summary = (
        "Points that were tapped for tasks come back, and then one die is rolled. "
        "If it beats the insulation, body heat moves one point toward the air's."
    )

    def drift(self, game: Transaction, character: Character, ambient: int) -> Drift:
        direction = toward(ambient, character.heat)
        return Drift(direction * game.hits(character, "heat", abs(direction)))

    def facts(self, character: Character, ambient: int) -> list[str]:
        return [f"{in_hand(character)} in hand", f"{character.tapped} tapped"]
