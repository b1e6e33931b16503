from collections import Counter
from itertools import product

import pytest

from gizzard.campaign.roller import RecordingRoller, program
from gizzard.rules.dice import Request
from table import Table


def faces(seed=1, number=1, who="Bo", purpose="food", count=2, sides=4, turn=1):
    roller = RecordingRoller(seed, number, None, (), program)
    for _ in range(turn):
        roller(Request(who, who, purpose, (sides,) * count))
    return tuple(map(int, roller.rolls[-1].answer.split()))


def chi_squared(seen, outcomes):
    counts, expected = Counter(seen), len(seen) / len(outcomes)
    assert set(counts) == set(outcomes)
    return sum((count - expected) ** 2 / expected for count in counts.values())


# The bounds are the 99.9th percentiles of chi-squared, with one degree fewer than the outcomes.
@pytest.mark.parametrize(("sides", "bound"), [(4, 16.27), (6, 20.52), (10, 27.88), (100, 148.23)])
def test_every_face_is_as_likely(sides, bound):
    seen = [face for n in range(200) for face in faces(number=n, count=100, sides=sides)]
    assert chi_squared(seen, range(1, sides + 1)) < bound


@pytest.mark.parametrize(
    "other", [{"seed": 2}, {"who": "Mara"}, {"purpose": "upkeep"}, {"turn": 2}, "entry", "die"]
)
def test_rolls_are_independent(other):
    def pair(n):
        if other == "die":
            return faces(number=n)
        changed = {"number": n + 1} if other == "entry" else {"number": n} | other
        return faces(number=n)[0], faces(**changed)[0]

    seen = [pair(n) for n in range(0, 3_200, 2)]
    assert chi_squared(seen, list(product(range(1, 5), repeat=2))) < 37.70


def test_undo_is_no_free_reroll():
    table = Table("add Bo and Mara", "activity all 20d6")
    first = table.timeline.entry(2).dice
    table.do("undo", "eat all meal", "undo", "activity all 20d6")
    assert table.timeline.entry(2).dice == first
    table.do("undo", "activity Mara 20d6")
    assert table.timeline.entry(2).dice[0].answer == first[1].answer != first[0].answer
