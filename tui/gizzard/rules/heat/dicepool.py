from typing import NamedTuple

from gizzard.rules.heat.system import Drift, HeatSystem, toward
from gizzard.rules.state import Character
from gizzard.rules.transaction import Transaction
from gizzard.wording.grammar import counted


class BandEffects(NamedTuple):
    actions: str
    ranks: int
    metabolism: str


EFFECTS = (
    BandEffects("no actions", 0, "no metabolism"),
    BandEffects("major only", -2, "slowed metabolism"),
    BandEffects("major, minor", -1, "normal metabolism"),
    BandEffects("major, minor", 0, "normal metabolism"),
    BandEffects("major, 2 minor", 1, "increased metabolism"),
    BandEffects("major, minor", 0, "normal metabolism"),
    BandEffects("no actions", 0, "unconscious"),
)


class Dicepool(HeatSystem):
    title = "Dicepool"
    summary = "One die per band between body and ambient; each hit moves a point toward ambient."
    start = 5
    top = 11
    taps = False

    def band(self, points: int) -> int:
        return (points + 1) // 2

    def lowest_in(self, band: int) -> int:
        return max(0, band * 2 - 1)

    def ranks(self, points: int) -> int:
        return EFFECTS[self.band(points)].ranks

    def drift(self, game: Transaction, character: Character, ambient: int) -> Drift:
        band = self.band(character.heat)
        return Drift(toward(ambient, band) * game.hits(character, "heat", abs(ambient - band)))

    def facts(self, character: Character, ambient: int) -> list[str]:
        actions, ranks, metabolism = EFFECTS[self.band(character.heat)]
        shift = ("+" if ranks > 0 else "") + counted(ranks, "rank").replace("-", "−")
        return (
            [shift, actions, metabolism] if 0 < character.heat < self.top else [actions, metabolism]
        )
