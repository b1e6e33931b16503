"""What is true of a campaign at one moment."""

from msgspec import Struct, field, structs

from gizzard.rules.dice import Dice

ABILITIES = ("str", "dex", "con", "int", "wis")
AMBIENTS = ("freezing", "cold", "cool", "moderate", "warm", "hot", "scorching")
HOME = "party"
DAWN = 6
HUNGRY_AT = 16
DEAD_AT = -20
HUNGER_MODIFIERS = {"fed": 0, "hungry": -1, "starving": -2, "dead": 0}


class HouseRules(Struct, frozen=True):
    multiplier: int = 4
    first_starving_roll: int = 0
    calories: bool = True
    heat: str = "dicepool"
    heat_die: int = 10
    heat_cap: int = 0
    cold_blooded: bool = False
    stowaways: bool = False


class Character(Struct, frozen=True, gc=False):
    id: str
    name: str
    scores: tuple[int, ...]  # In the order of ABILITIES, before any drain.
    calories: int
    hp: int = 0  # 0: the GM gave none.
    reptile: bool = False
    heavy: bool = False
    place: str = HOME
    bask: int = 0
    away: bool = False
    hidden: bool = False
    dead: bool = False
    damage: int = 0
    nonlethal: int = 0
    starving_days: int = 0
    lost: tuple[int, ...] = (0, 0, 0, 0, 0)  # What starvation has taken from each score for good.
    drain: int = 0
    hallucinating_until: int = 0
    coma_until: int = 0
    organ_hour: int = 0  # Which hour of organ failure comes next; 0 without it.
    heat: int = 0
    insulation: int = 3
    tapped: int = 0
    chilled: int = 0
    cold_coins: int = 0

    @property
    def present(self) -> bool:
        return not (self.dead or self.away)

    @property
    def starving(self) -> bool:
        return self.calories <= 0

    @property
    def abilities(self) -> dict[str, int]:
        """The scores in force."""
        scores = dict(zip(ABILITIES, self.scores, strict=True))
        for drained in ("int", "wis"):
            scores[drained] = max(0, scores[drained] - self.drain)
        return scores

    @property
    def effects(self) -> list[str]:
        timers = {
            "coma": self.coma_until,
            "hallucinating": self.hallucinating_until,
            "organ_failure": self.organ_hour,
        }
        return [effect for effect, timer in timers.items() if timer]


class Stock(Struct, frozen=True):
    portions: int
    worth: Dice


class Fight(Struct, frozen=True):
    order: tuple[str, ...] = ()
    position: int = 0  # Where in the order the marker stands.
    round: int = 1
    early: tuple[str, ...] = ()  # Who comes after the marker, but has had this round's turn.


class State(Struct):
    """Only events change a state, and only one that nobody else holds: see `copy`."""

    rules: HouseRules = HouseRules()
    now: int = 0  # Hours since 06:00 on day 1.
    characters: dict[str, Character] = field(default_factory=dict)  # By id, in roster order.
    places: dict[str, int] = field(default_factory=lambda: {HOME: AMBIENTS.index("moderate")})
    larder: dict[str, Stock] = field(default_factory=dict)
    fight: Fight | None = None
    chapter: int = 0
    chapter_title: str = ""

    def copy(self) -> "State":
        return structs.replace(
            self,
            characters=self.characters.copy(),
            places=self.places.copy(),
            larder=self.larder.copy(),
        )

    @property
    def day(self) -> int:
        return self.now // 24 + 1

    @property
    def hour(self) -> int:
        return (self.now + DAWN) % 24

    @property
    def present(self) -> list[Character]:
        return [character for character in self.characters.values() if character.present]

    def max_calories(self, character: Character) -> int:
        return character.scores[2] * self.rules.multiplier

    def ambient(self, character: Character) -> int:
        return max(0, min(len(AMBIENTS) - 1, self.places[character.place] + character.bask))

    def hunger(self, character: Character) -> str:
        if character.dead:
            return "dead"
        if character.calories > HUNGRY_AT or not self.rules.calories:
            return "fed"
        return "starving" if character.starving else "hungry"

    def modifier(self, character: Character) -> int:
        return HUNGER_MODIFIERS[self.hunger(character)]
