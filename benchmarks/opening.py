"""Opens one store in a fresh process, and prints the seconds and the bytes that it took."""

import gc
import sys
import time

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from gizzard.campaign.campaign import Campaign


class Eater(Aggregate):
    def __init__(self):
        self.calories = 40

    @event("Spent")
    def spend(self, calories, on):
        self.calories = calories


def application(path):
    return Application(env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": path})


def fill(path, events):
    eater = Eater()
    for number in range(int(events) - 1):
        eater.spend(number % 40, "jog")
    application(path).save(eater)
    print(eater.id)


def peak_bytes():
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))


def measure(load):
    gc.set_threshold(100_000)  # As Gizzard's own start-up does, and so for both.
    before, started = peak_bytes(), time.perf_counter()
    kept = load()
    print(time.perf_counter() - started, peak_bytes() - before)
    return kept


if __name__ == "__main__":
    from pathlib import Path
    from uuid import UUID

    match sys.argv[1:]:
        case ["fill", path, events]:
            fill(path, events)
        case ["peer", path, aggregate]:
            store = application(path)
            measure(lambda: store.repository.get(UUID(aggregate)))
        case ["gizzard", path]:
            measure(lambda: Campaign(Path(path)).state)
