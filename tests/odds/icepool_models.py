"""The rules written again for Icepool, as an independent check. Imports nothing from Gizzard."""

from typing import NamedTuple

from icepool import Die, d

D4S = {"run": 3, "jog": 2, "combat": 2, "walk": 1, "hunt": 1, "stroll": 0}
FOODS = {"meal": 2 @ d(4), "apple": d(4), "celery": Die([1])}
DEAD = -20


def day_steps(routine, most, *, upkeep=2, heavy=False, first_roll=0, foods=FOODS):
    """A day as functions for `Die.map`, from (Calories, starving days, row 10 met)."""

    def state(calories, days, organs):
        return (DEAD, 0, organs) if calories <= DEAD else (calories, days, organs)

    def spend(d4s):
        cost = d4s @ d(4)

        def step(calories, days, organs):
            if calories <= 0:
                return state(calories - min(1, d4s), days, organs)
            return cost.map(lambda lost: state(calories - lost, days, organs))

        return step

    def eat(gain):
        def step(calories, days, organs):
            if calories == DEAD:
                return calories, days, organs
            fed = (gain + calories).clip(calories, most)
            return fed.map(lambda now: (now, 0 if calories <= 0 < now else days, organs))

        return step

    pay_upkeep = spend(upkeep)

    def end_day(calories, days, organs):
        left = calories - min(1, upkeep)
        if calories > 0 or left <= DEAD:
            return pay_upkeep(calories, days, organs)
        rows = d(6) + days + first_roll
        return rows.map(
            lambda row: state(DEAD if row >= 12 else left, days + 1, organs or row == 10)
        )

    costs = D4S | ({"combat": 3} if heavy else {})
    return [spend(costs[each]) if each in costs else eat(foods[each]) for each in routine] + [
        end_day
    ]


def hunger_forecast(days, routine=(), *, most=40, calories=None, starving_days=0, **house):
    """A row for each day, with the keys of `gizzard odds --days --json`."""
    steps = day_steps(routine, most, **house)
    now = Die([(most if calories is None else calories, starving_days, False)])
    rows = []
    for day in range(1, days + 1):
        for step in steps:
            now = now.map(step, star=True)
        left = now.marginals[0]
        dead, empty, low = (left.probability("<=", edge) for edge in (DEAD, 0, 16))
        shares = {"fed": 1 - low, "hungry": low - empty, "starving": empty - dead, "dead": dead}
        shares["organ_failure"] = now.marginals[2].probability(True)
        rows.append({"day": day} | {name: float(share) for name, share in shares.items()})
    return rows


def never_starving(days, routine, meals, *, most=40, calories=None, starving_days=0, **house):
    """Meals follow the routine. Someone who sets out Starving has until their first meals end."""
    steps = day_steps([*routine, *["meal"] * meals], most, **house)
    start = most if calories is None else calories
    grace = len(steps) - 1 if start <= 0 else 0
    now = Die([(start, starving_days, False)])
    for taken, step in enumerate(steps * days, 1):
        now = now.map(step, star=True)
        if taken >= grace:
            now = now.map(lambda state: state if state[0] > 0 else (DEAD, 0, False), star=False)
    return float(now.marginals[0].probability(">", 0))


def days_unfed(calories, until, *, starving_days=0, **house):
    """The mean days until Calories stand at `until` or below."""
    [end_day] = day_steps([], calories, **house)
    now, mean = Die([(calories, starving_days, False)]), 0
    while waiting := now.marginals[0].probability(">", until):
        mean += waiting
        now = now.map(end_day, star=True)
    return float(mean)


class Reptile(NamedTuple):
    system: str
    insulation: int
    ambient: int
    sides: int = 10
    cap: int = 99

    @property
    def top(self):
        return 11 if self.system == "dicepool" else 6

    def turn(self, points, tapped=0, chilled=0, added=0):
        """The points after one turn's end."""
        hit = (d(self.sides) > self.insulation).if_else(1, 0)
        band = (0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6)[points] if self.top == 11 else points
        gap = self.ambient - band
        if self.system == "flip-tap":
            hot = min(points, max(tapped, -gap) + chilled)
            move = (max(0, gap) + added) @ hit - hot @ hit
            move = move.clip(0 if gap > 0 else None, 0 if gap < 0 else None)
        else:
            dice = abs(gap) if self.system == "dicepool" else min(1, abs(gap))
            move = (dice @ hit) * (1 if gap > 0 else -1)
        return (move.clip(-self.cap, self.cap) + points).clip(0, self.top)

    def forecast(self, turns, points, *pool):
        """A row for each turn, with the keys of `gizzard odds --turns --json`."""
        now, rows = self.turn(points, *pool), []
        for turn in range(1, turns + 1):
            torpid, shocked = (float(now.probability(end)) for end in (0, self.top))
            rows.append(
                {"turn": turn, "mean": float(now.mean()), "torpid": torpid, "shocked": shocked}
            )
            now = now.map(lambda points: self.turn(points))
        return rows

    def turns_to_collapse(self, points, *pool):
        def onward(points):
            return points if points in (0, self.top) else self.turn(points)

        if points in (0, self.top):
            return 0
        now, mean = self.turn(points, *pool), 1
        if set(now.map(onward, repeat="inf")) - {0, self.top}:
            return None
        # Summed by turn: Icepool 2.1.3's mean_time_to_absorb scales with the dice's denominators.
        while (waiting := 1 - now.probability(0) - now.probability(self.top)) > 1e-13:
            mean += waiting
            now = now.map(onward).simplify()
        return float(mean)
