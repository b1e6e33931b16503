"""The GM's board. A key only builds a command, which runs as if it had been typed."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from os.path import expanduser
from pathlib import Path

from gizzard import home
from gizzard.campaign.campaign import Campaign
from gizzard.campaign.plan import Plan
from gizzard.language.parse import Parsed, parse
from gizzard.refusal import Refusal
from gizzard.rules import events
from gizzard.rules.fight import active
from gizzard.rules.heat import system_of
from gizzard.rules.state import Character, State
from gizzard.store.savefile import Lost, Unwritable
from gizzard.story import describe
from gizzard.story.milestones import previously
from gizzard.story.narrate import Line
from gizzard.story.outcome import outcome
from gizzard.ui.actions import Action
from gizzard.ui.builders import BUILDERS, Target
from gizzard.ui.command_line import BOARD_WORDS, command_prompt, menu
from gizzard.ui.forecasts import Forecasts
from gizzard.ui.guard import Guard
from gizzard.ui.pages.page import Page
from gizzard.ui.playing import planned
from gizzard.ui.prompts import Ask, Flow, key_hint
from gizzard.ui.selection import Selection
from gizzard.ui.session import Session
from gizzard.ui.text import Row, fit, indent, paragraph, under
from gizzard.ui.views.log import Log, Story
from gizzard.ui.views.panel import Badges
from gizzard.ui.views.roster import Roster
from gizzard.ui.views.stage import Stage, header

_RECALLED = 50


class Board(Page):
    name = "board"

    def __init__(self, session: Session, campaign: Campaign, scratch: bool = False) -> None:
        super().__init__(session)
        self.selection, self._roster, self._stage = Selection(), Roster(), Stage()
        self._forecasts = Forecasts()
        self._scratch = scratch
        self._top = 0
        self._adopt(campaign)
        entries = campaign.timeline.entries
        self._history = [entry.command for entry in entries[-_RECALLED:] if entry.command]
        self._log.footnote = previously(campaign.timeline) if self.state.characters else []
        self._last: Parsed | None = None
        if entries and not entries[-1].void:
            with suppress(Refusal):
                self._last = parse(
                    entries[-1].command, campaign.timeline.state_at(len(entries) - 1)
                )

    def _adopt(self, campaign: Campaign) -> None:
        self.campaign, self.story, self._guard = campaign, Story(campaign.timeline), Guard(campaign)
        self._log = Log(self.story)
        self.selection.tidy(self.state)
        if not self._scratch:
            home.remember(campaign.path)
        if campaign.file.torn:
            try:
                campaign.mend_torn_end()
            except Refusal as refusal:
                campaign.notices.append(f"{campaign.torn_notice} {refusal}")
        self._pass_on_notices()

    def _pass_on_notices(self) -> None:
        while self.campaign.notices:
            self.session.say(self.campaign.notices.pop(0), alarm=True)

    @property
    def state(self) -> State:
        return self.campaign.state

    # Drawing

    def target(self) -> str:
        return self.selection.label(self.state)

    def offered(self) -> Sequence[Action]:
        state = self.state
        reptiles = any(character.reptile for character in state.characters.values())
        applies = {
            "activity": state.rules.calories,
            "eat": state.rules.calories,
            "turn": reptiles or bool(state.fight),
            "tap": reptiles and system_of(state).taps,
            "redo": bool(self.campaign.timeline.undone),
        }
        if not state.characters:
            wanted = ("add", "undo", "ambient", "override", "menu", "command", "help", "quit")
            return [action for action in super().offered() if action.id in wanted]
        labels = {"party": "selection" if self.selection.party else "party"}
        labels |= {"fight": "end fight", "turn": "next"} if state.fight else {}
        return [
            action._replace(label=labels[action.id]) if action.id in labels else action
            for action in super().offered()
            if applies.get(action.id, True)
        ]

    def draw(self, width: int, height: int) -> list[Row]:
        state, timeline = self.state, self.campaign.timeline
        self.selection.tidy(state)
        name = "demo, not kept" if self._scratch else self.campaign.path.stem
        dice = "Table dice" if timeline.table_dice else ""
        asides = [name, describe.chapter(state) if state.chapter else ""]
        badge = [(f" {dice or 'Gizzard'} ", f"bold ground on:{'warn' if dice else 'accent'}")]
        top = header(state, badge, asides, width)
        if self._guard.warning:
            warning = paragraph(self._guard.warning, "bold alarm", width)
            top += [under("on:alarm_ground", fit(row, width)) for row in warning]
        self._top = len(top)
        log = partial(self._log.draw, len(timeline))
        size = (width, height - len(top))
        return top + self._stage.draw(state, self._panels, log, size, self.session.covered)

    def _panels(self, width: int, height: int) -> list[Row]:
        state, timeline, selection = self.state, self.campaign.timeline, self.selection
        if not state.characters:
            return self._welcome()
        targeted = {character.id for character in selection.characters(state)}

        def badges(character: Character) -> Badges:
            who = character.id
            own = timeline.uses_table_dice(who)
            return Badges(
                selected=who == selection.cursor and not selection.party,
                targeted=who in targeted,
                mark=selection.marks.index(who) + 1 if who in selection.marks else 0,
                own_dice="" if own == timeline.table_dice else "own dice" if own else "auto dice",
                forecast=self._forecasts.of(state, character),
            )

        return self._roster.draw(state, width, height, badges)

    def _welcome(self) -> list[Row]:
        steps = {
            "add": "creates a character",
            "import": "brings in a party from a CSV file",
            "menu": "lists everything that you can do",
            "help": "shows the keys and the rules",
        }
        hints = [key_hint(f"{self.session.key_for(each):>8} ", steps[each]) for each in steps]
        return indent([[], [("Nobody is here yet.", "bold")], [], *hints, []], 3)

    def poll(self) -> bool:
        changed = self._guard.poll()
        self.selection.tidy(self.state)
        return changed

    def work(self) -> tuple[bool, bool]:
        return self._forecasts.work(self.state, self._roster.shown)

    # Running commands

    def perform(self, action: str) -> Flow[None] | None:
        if action not in BUILDERS:
            return super().perform(action)
        return self._build(action)

    def _build(self, action: str) -> Flow[None]:
        built = BUILDERS[action](Target(self.state, self.selection))
        yield from self.run(built if isinstance(built, str) else (yield from built))

    def run(self, line: str) -> Flow[None]:
        self.commit((yield from self.plan(line)))

    def plan(self, line: str) -> Flow[Plan]:
        self.poll()
        if self._guard.warning:
            raise Refusal("Nothing was changed. Use :saveas or :reload first.")
        return planned(self.session, self.campaign, line)

    def commit(self, plan: Plan) -> None:
        try:
            self.campaign.commit(plan)
        except (Unwritable, Lost) as refusal:
            raise Refusal(f"{refusal} Type :saveas to carry on in another file.") from None
        finally:
            self._pass_on_notices()
        self._log.footnote, self._log.back = [], 0
        self.selection.tidy(self.state)
        if plan.record.kind == "play":
            self._last = plan.parsed
            lines = self.story[plan.record.n]
        else:
            self.session.message += outcome(plan)
            entry = plan.subject or plan.record
            lines = [
                Line("", who=each.who) for each in entry.events if isinstance(each, events.Personal)
            ]
        self._follow(plan, lines)

    def _follow(self, plan: Plan, lines: list[Line]) -> None:
        """Brings into view whoever the command most concerns."""
        touched = [line.who for line in lines if line.who]
        if touched:
            gravest = (line.who for line in lines if line.who and line.tone == "alarm")
            cursor = self.selection.cursor
            self._roster.follow = next(gravest, cursor if cursor in touched else touched[0])
        if self.state.fight != plan.before.fight:
            self.selection.marks = []
            if turn := active(self.state):
                self.selection.select(turn[0].id)
                self._roster.follow = turn[0].id

    def do_day(self) -> Flow[None]:
        return self.run("day")

    def do_undo(self) -> Flow[None]:
        return self.run("undo")

    def do_redo(self) -> Flow[None]:
        return self.run("redo")

    def do_repeat(self) -> Flow[None]:
        if self._last is None:
            raise Refusal("There is no command to repeat yet.")
        aimed = self._last.who_at is not None
        return self.run(self._last.aimed_at(self.selection.who(self.state) if aimed else ""))

    def do_dice(self) -> Flow[None]:
        return self.run(f"dice {'program' if self.campaign.timeline.table_dice else 'table'}")

    def do_own_dice(self) -> Flow[None]:
        uses = self.campaign.timeline.uses_table_dice
        table = all(uses(each.id) for each in self.selection.characters(self.state))
        return self.run(f"dice {'program' if table else 'table'} {self.selection.who(self.state)}")

    def do_command(self, text: str = "") -> Flow[None]:
        line = (yield command_prompt(":", self.state, text, self._history, BOARD_WORDS)).strip()
        if not line:
            return
        self._history = [*(each for each in self._history if each != line), line]
        verb, _, rest = line.removeprefix(":").partition(" ")
        verb = {"q": "quit", "exit": "quit"}.get(verb.lower(), verb.lower())
        if verb in ("import", "saveas"):
            yield from getattr(self, f"do_{verb}")(rest.strip())
        elif verb in BOARD_WORDS:
            yield from self.perform(verb) or ()
        else:
            yield from self.run(line.removeprefix(":"))

    def do_menu(self) -> Flow[None]:
        chosen = yield menu(self.session.actions[self.name])
        yield from (self.do_command(chosen[1:]) if chosen[0] == ":" else self.perform(chosen)) or ()

    # Files

    def do_import(self, path: str = "") -> Flow[None]:
        from gizzard.party_csv import read_party

        path = path or (
            yield Ask("CSV file:", "It needs a Name column; Con and others are optional.")
        )
        party = read_party(Path(expanduser(path.strip(" \"'"))), self.state)  # noqa: PTH111
        yield from self.run(party.command)
        self.session.say(party.columns)

    def do_saveas(self, path: str = "") -> Flow[None]:
        path = path or (yield Ask("Save as:", f"A path, or a name to keep in {home.data_folder()}"))
        self.campaign.save_as(home.path_for(path))
        self._scratch = False
        self._adopt(self.campaign)
        self.session.say(f"Saved. The campaign carries on in {self.campaign.path}.")

    def do_reload(self) -> None:
        self._guard.poll()
        self._adopt(Campaign(self.campaign.path))
        self.session.say(f"Opened {self.campaign.path} as it is on disk.")

    # Other pages

    def do_log(self) -> None:
        from gizzard.ui.pages.history import History

        self.session.open(History(self.session, self))

    def do_replay(self) -> None:
        from gizzard.ui.pages.replay import Replay

        self.session.open(Replay(self.session, self.campaign, len(self.campaign.timeline)))

    def do_odds(self, view: str = "") -> None:
        from gizzard.ui.pages.odds import Odds

        self.selection.who(self.state)
        self.session.open(Odds(self.session, self.state, self.selection.cursor, view))

    def do_plan(self) -> None:
        self.do_odds("plan")

    def do_theme(self) -> None:
        self.session.theme = "light" if self.session.theme == "dark" else "dark"
        home.remember(theme=self.session.theme)

    # Selecting

    def _move(self, by: int) -> None:
        self.selection.move(self.state, by)
        self._roster.follow = self.selection.cursor

    def do_up(self) -> None:
        self._move(-1)

    def do_down(self) -> None:
        self._move(1)

    def do_page_up(self) -> None:
        self._move(-len(self._roster.shown))

    def do_page_down(self) -> None:
        self._move(len(self._roster.shown))

    def do_first(self) -> None:
        self._move(-len(self.state.characters))

    def do_last(self) -> None:
        self._move(len(self.state.characters))

    def do_mark(self) -> None:
        self.selection.toggle_mark()

    def do_party(self) -> None:
        self.selection.party = not self.selection.party

    def do_clear(self) -> None:
        self.selection.marks, self._log.footnote, self._log.back = [], [], 0

    def click(self, x: int, y: int) -> None:
        if who := self._roster.at(x, y - self._top):
            if who == self.selection.cursor and not self.selection.party:
                self.selection.toggle_mark()
            self.selection.select(who)

    def scroll(self, x: int, y: int, by: int) -> None:
        if self._stage.in_log(x, y - self._top):
            self._log.back = max(0, self._log.back - 2 * by)
        else:
            self._roster.scroll(by)
