"""Moving portions in and out of a state's stores, for events to do."""

from collections.abc import Iterable
from math import inf

from gizzard.rules.state import Batch, State


def put(state: State, holder: str, food: str, added: Iterable[Batch]) -> None:
    store = state.stores.get(holder, {})
    by_time: dict[int, int] = {}
    for batch in (*store.get(food, ()), *added):
        by_time[batch.spoils] = by_time.get(batch.spoils, 0) + batch.portions
    oldest_first = sorted(by_time, key=lambda spoils: spoils or inf)
    batches = tuple(Batch(by_time[spoils], spoils) for spoils in oldest_first if by_time[spoils])
    state.stores[holder] = {**store, food: batches}


def take(state: State, holder: str, food: str, portions: int) -> list[Batch]:
    """The oldest portions. The food stays counted there, even with none left."""
    store = state.stores[holder]
    taken, left = [], []
    for batch in store[food]:
        if portions >= batch.portions:
            taken.append(batch)
            portions -= batch.portions
        elif portions:
            taken.append(Batch(portions, batch.spoils))
            left.append(Batch(batch.portions - portions, batch.spoils))
            portions = 0
        else:
            left.append(batch)
    state.stores[holder] = {**store, food: tuple(left)}
    return taken
