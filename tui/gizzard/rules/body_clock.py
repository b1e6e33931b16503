"""Heat as the hours pass, where `heat_interval` has it move."""

from gizzard.rules import events
from gizzard.rules.heat import collapse
from gizzard.rules.heat.actions import turn_of
from gizzard.rules.transaction import Transaction


class HourlyHeat:
    """For one command. Its turns are logged as a few events, and its dice not at all.

    The program's dice are fixed by entry, character and purpose, so they come again as they were.
    """

    def __init__(self, game: Transaction) -> None:
        self._game = game
        self._turns: dict[str, int] = {}  # Played since each reptile's last event.

    def run(self, hours: int, stop_at_collapse: bool) -> tuple[int, list[str]]:
        """Returns the hours that passed, and who collapsed in the last of them."""
        game, state = self._game, self._game.state
        interval, start = state.rules.heat_interval, state.now
        reptiles = [each.id for each in state.present if each.reptile] if interval else []
        if not reptiles:
            return hours, []
        for now in range(start + interval - start % interval, start + hours + 1, interval):
            with game.unrecorded():
                fallen = [who for who in reptiles if self._turn(who)]
            if fallen and (stop_at_collapse or now == start + hours):
                return now - start, fallen
        return hours, []

    def _turn(self, who: str) -> bool:
        """Whether they newly collapse."""
        state = self._game.state
        before = state.characters[who]
        after = state.characters[who] = turn_of(self._game, before).change(before)
        self._turns[who] = self._turns.get(who, 0) + 1
        if after.heat == before.heat or collapse(state, after) == collapse(state, before):
            return False
        self._log(who)
        return bool(collapse(state, after))

    def _log(self, who: str) -> None:
        self._game.emit(events.HeatDrifted(who, self._game[who].heat, turns=self._turns.pop(who)))

    def finish(self) -> None:
        for who in [each for each in self._game.state.characters if each in self._turns]:
            self._log(who)
