"""The board's part in playing. A key only builds a command, which runs as if it had been typed."""

from typing import TYPE_CHECKING

from gizzard.present.line import Line
from gizzard.present.log.kept_lines import LogCache
from gizzard.refusal import Refusal
from gizzard.rules import events
from gizzard.rules.fight.turn_order import active
from gizzard.rules.state import State
from gizzard.ui.flows.questions import Flow
from gizzard.ui.screens.hosting import HostingScreen
from gizzard.wording.plain_text import quoted

if TYPE_CHECKING:
    from gizzard.campaign.proposal import Proposal
    from gizzard.ui.screens.playing import Session


class CommandingScreen(HostingScreen):
    _log: LogCache
    _history: list[str]  # These are the commands that the `:` prompt can recall.
    _footnote: list[Line]  # These lines follow the log until something is played.
    _newest: list[Line]  # These are the lines of an entry that has not been drawn yet.
    _told_upto: int  # The GM has been shown this many of the log's entries.
    # This is the state before the last command, and how many keys had been pressed by then.
    _before: tuple[State, int] | None

    @property
    def state(self) -> State:
        return self.game.campaign.state

    @property
    def before_the_key(self) -> State | None:
        """The state before the last key, if that key changed it."""
        fresh = self._before and self._before[1] == self.host.keys_pressed
        return self._before[0] if self._before and fresh else None

    @property
    def _session(self) -> "Session":
        from gizzard.ui.screens.playing import Session

        return Session(self.game, self._log, self.selection, self._played)

    async def action_job(self, name: str) -> None:
        """A job is either an action of the screen's own, or else one of the builders."""
        await (self.run_action if hasattr(self, f"action_{name}") else self._build)(name)

    async def _build(self, action: str) -> None:
        from gizzard.ui.flows import builders

        self.selection.tidy(self.state)
        before, follow_up = self.state, builders.FOLLOW_UPS.get(action)
        lines = await self.run_flow(builders.build(action, self._session.target))
        while lines:
            for line in lines:
                await self._run(line, sure=True)
            if action == "add":
                self.selection.select(next(reversed(self.state.characters)))
            self._say_what_may_follow(action)
            lines = (
                await self.run_flow(follow_up(self._session.target, before)) if follow_up else []
            )

    def _say_what_may_follow(self, action: str) -> None:
        from gizzard.ui.flows.rank_checks import can_tap

        turn, skip, tap, day = map(self.key_for, ("turn", "skip", "tap", "day"))
        if action == "activity" and not self.state.now:
            self.say(f"Work does not move the clock. Press {day} when the day is over.")
        if action == "ambient" and any(each.reptile for each in self.state.present):
            self.say(_when_heat_changes(self.state.rules.heat_interval, turn, skip))
        if action == "rank" and can_tap(self._session.target):
            self.say(
                f"If the roll fails, press {tap} to make it one rank easier, for a point of heat."
            )

    async def _run_all(self, flow: Flow[list[str]]) -> None:
        for line in await self.run_flow(flow):
            await self._run(line, sure=True)

    async def action_schedule(self) -> None:
        from gizzard.ui.flows.planning import new_plan

        await self._run_all(new_plan(self._session.target, self.host.keymap))

    async def action_weather(self) -> None:
        from gizzard.ui.flows.random_tables import daily_weather

        await self._run_all(daily_weather(self._session.target))

    async def action_table(self) -> None:
        from gizzard.ui.flows.random_tables import new_table

        await self._run_all(new_table(self._session.target, self.host.keymap))

    async def action_ambient_at(self, place: str) -> None:
        from gizzard.ui.flows import surroundings

        await self._run(await self.run_flow(surroundings.ambient_at(place)))

    async def _run(self, line: str, sure: bool = False) -> None:
        await self._session.run(self, line, sure)

    def _played(self, proposal: "Proposal") -> None:
        if self.sharing:
            self.sharing.tell_of_change()
        self._footnote, self._told_upto = [], len(self._log.timeline)
        if not self.before_the_key:
            self._before = proposal.before, self.host.keys_pressed
        self.selection.tidy(self.state)
        lines = self._log[len(self._log.timeline)] if proposal.record.kind == "play" else []
        self._newest = lines
        happened = (proposal.subject or proposal.record).events
        if touched := [event.who for event in happened if isinstance(event, events.Personal)]:
            gravest = (line.who for line in lines if line.who and line.tone == "alarm")
            cursor = self.selection.cursor
            self._follow = next(gravest, cursor if cursor in touched else touched[0])
        self._follow_the_turn(proposal.before)

    def _follow_the_turn(self, before: State) -> None:
        """Each turn of a fight drops the marks, and selects the fighter whose turn it is."""
        was, now = (turn and (turn[0].id, turn[1]) for turn in map(active, (before, self.state)))
        if now == was and bool(self.state.fight) == bool(before.fight):
            return
        self.selection.marks = []
        if self.state.fight and not before.fight:
            self.selection.by_need = False
        if now:
            self.selection.select(now[0], on_purpose=False)
            self._follow = now[0]

    async def action_repeat(self) -> None:
        last = self.game.last_played
        if last is None:
            raise Refusal("There is no command to repeat yet.")
        aimed = last.who_at is not None
        await self._run(last.aimed_at(self.selection.who(self.state) if aimed else ""))

    async def action_group(self) -> None:
        from gizzard.ui.flows import groups

        if line := await self.run_flow(groups.aim_or_form(self._session.target)):
            await self._run(line)
        self._follow = self.selection.cursor

    async def action_dice(self) -> None:
        table = self.game.campaign.timeline.table_dice
        await self._run(f"dice {'program' if table else 'table'}")

    async def action_own_dice(self) -> None:
        uses = self.game.campaign.timeline.uses_table_dice
        table = all(uses(each.id) for each in self.selection.characters(self.state))
        await self._run(f"dice {'program' if table else 'table'} {self.selection.who(self.state)}")

    async def action_command(self, start: str = "") -> None:
        from gizzard.ui.flows.command_line import BOARD_WORDS, TAKING_AN_ARGUMENT, command_prompt

        prompt = command_prompt(":", self.state, start, self._history, BOARD_WORDS)
        if not (line := (await self.ask(prompt)).strip()):
            return
        self._history = [*(each for each in self._history if each != line), line]
        verb, _, rest = line.removeprefix(":").partition(" ")
        verb = {"q": "quit", "exit": "quit"}.get(verb.lower(), verb.lower())
        if verb == "rulebook" and not rest.strip():
            await self.run_action("rulebook")
        elif verb not in BOARD_WORDS:
            await self._run(line.removeprefix(":"))
        elif rest.strip() and verb not in TAKING_AN_ARGUMENT:
            raise Refusal(f"'{verb}' takes nothing after it.")
        else:
            await self.app.run_action(("screen", verb, (rest.strip(),) if rest.strip() else ()))

    async def action_menu(self) -> None:
        from gizzard.ui.flows.board_menu import SELECT, THEN, board_menu

        answer = await self.ask(board_menu(self._session.target, self.host.keymap))
        if answer.startswith(SELECT):
            self._follow, _, answer = answer.removeprefix(SELECT).partition(THEN)
            self.selection.select(self._follow)
            if not answer:
                return
            self.selection.marks = []
        items = board_menu(self._session.target, self.host.keymap).items
        if off := next((each.off for each in items if each.answer == answer), ""):
            raise Refusal(off)
        if answer.endswith(" "):
            await self.action_command(answer[1:])
        elif answer.startswith(":"):
            await self._run(answer[1:])
        else:
            await self.action_job(answer)

    def say_what_to_press(self, unused: str) -> None:
        self.say(
            f"{quoted(unused)} does nothing here. {self.key_for('menu')} lists what you can do."
        )

    async def action_import(self, typed: str = "") -> None:
        from gizzard.ui.flows.importing import choose_party

        party = await self.run_flow(choose_party(self.state, typed))
        await self._run(party.command)
        self.say(party.columns)


def _when_heat_changes(interval: int, turn_key: str, skip_key: str) -> str:
    each_turn = f"Reptiles roll for heat once a turn (press {turn_key})"
    often = "once an hour" if interval == 1 else f"every {interval} hours"
    return f"{each_turn}, or {often} (press {skip_key})." if interval else f"{each_turn}."
