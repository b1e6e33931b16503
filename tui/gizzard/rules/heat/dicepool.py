"""Dicepool, in which each band of body heat is two points wide."""

from gizzard.refusal import NotNow
from gizzard.rules import events
from gizzard.rules.heat.system import Drift, HeatSystem, toward
from gizzard.rules.state import Character
from gizzard.rules.transaction import Transaction
from gizzard.wording.grammar import counted


class Dicepool(HeatSystem):
    title = "Dicepool"
    gist = (
        "Cold makes tasks harder, and warmth helps. Spending a point of heat makes a task easier."
    )
    summary = (
        "Roll a die for each step between the body's warmth and the air's. "
        "Each die that beats the insulation moves body heat one point toward the air's."
    )
    start = 5
    top = 11
    taps = False
    banded = True

    def band(self, points: int) -> int:
        return (points + 1) // 2

    def lowest_in(self, band: int) -> int:
        return max(0, band * 2 - 1)

    def tap(self, character: Character, points: int) -> events.Tapped:
        if points >= character.heat:
            raise NotNow(
                f"{character.name} has {counted(character.heat - 1, 'point')} to spend, not "
                f"{points}. The last point cannot be spent."
            )
        return events.Tapped(character.id, 0, spent=points)

    def drift(self, game: Transaction, character: Character, ambient: int) -> Drift:
        band = self.band(character.heat)
        return Drift(toward(ambient, band) * game.hits(character, "heat", abs(ambient - band)))
