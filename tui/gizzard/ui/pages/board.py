"""The GM's board. A key only builds a command, which runs as if it had been typed."""

from collections.abc import Sequence
from functools import partial

from gizzard import home
from gizzard.campaign.campaign import Campaign
from gizzard.campaign.plan import Plan
from gizzard.language.who import Names
from gizzard.present.milestones import previously
from gizzard.refusal import Refusal, unknown
from gizzard.rules import events
from gizzard.rules.fight import active
from gizzard.rules.heat import system_of
from gizzard.rules.state import Character, State
from gizzard.ui import builders
from gizzard.ui.actions import Action
from gizzard.ui.builders import BUILDERS, Target
from gizzard.ui.command_line import BOARD_WORDS, command_prompt, menu
from gizzard.ui.desk import Desk
from gizzard.ui.forecasts import Forecasts
from gizzard.ui.pages.page import Page
from gizzard.ui.prompts import Flow, Option, Pick, key_hint
from gizzard.ui.selection import Selection
from gizzard.ui.session import Session
from gizzard.ui.text import Row, indent
from gizzard.ui.views.log import Log
from gizzard.ui.views.panel import Badges
from gizzard.ui.views.roster import Roster
from gizzard.ui.views.stage import Stage, header

_RECALLED = 50
_PAGE = 5  # Not what is in view, which a burst of keys may not have drawn yet.


class Board(Page):
    name = "board"

    def __init__(self, session: Session, campaign: Campaign, scratch: bool = False) -> None:
        super().__init__(session)
        self.selection, self._roster, self._stage = Selection(), Roster(), Stage()
        self._forecasts = Forecasts()
        self._desk = Desk(session, campaign, scratch, self._committed)
        self._log = Log(self._desk.story)
        self._log.footnote = previously(campaign.timeline) if self.state.characters else []
        self._log.where_else = session.see_the_log
        entries = campaign.timeline.entries
        self._history = [entry.command for entry in entries[-_RECALLED:] if entry.command]
        self._top = 0
        self._window = (0, 0)

    @property
    def campaign(self) -> Campaign:
        return self._desk.campaign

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
        labels |= {"fight": "end fight", "turn": "next"} if state.fight else {"turn": "turn all"}
        if builders.turn(Target(state, self.selection)) != "turn":
            labels["turn"] = "turn marked"
        return [
            action._replace(label=labels[action.id]) if action.id in labels else action
            for action in super().offered()
            if applies.get(action.id, True)
        ]

    def draw(self, width: int, height: int) -> list[Row]:
        state, timeline = self.state, self.campaign.timeline
        self._log.story = self._desk.story
        if self._window != (width, height):
            self._window = (width, height)
            self._roster.follow = self._roster.follow or self.selection.cursor
        name = "Demo" if self._desk.scratch else "Gizzard"
        badge = (f" {name} ", "bold ground on:accent")
        if timeline.table_dice:
            badge = (" Table dice ", "bold ground on:warn")
        where = "not kept; :saveas keeps it" if self._desk.scratch else self.campaign.path.stem
        top = header(state, [badge], width, where)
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
            "import": "brings in a party from a spreadsheet",
            "menu": "lists everything that you can do",
            "help": "shows the keys and the rules",
        }
        hints = [key_hint(f"{self.session.key_for(each):>8} ", steps[each]) for each in steps]
        return indent([[], [("Nobody is here yet.", "bold")], [], *hints, []], 3)

    def poll(self) -> bool:
        changed = self._desk.poll()
        if changed:
            self._log.footnote = []
        return changed

    def work(self) -> tuple[bool, bool]:
        return self._forecasts.work(self.state, self._roster.shown)

    # Running commands

    def perform(self, action: str) -> Flow[None] | None:
        self.selection.tidy(self.state)
        if action not in BUILDERS:
            return super().perform(action)
        return self._build(action)

    def _build(self, action: str) -> Flow[None]:
        line = yield from builders.build(action, Target(self.state, self.selection))
        yield from self._desk.run(line)
        if action == "add":
            self.selection.select(next(reversed(self.state.characters)))

    def _committed(self, plan: Plan) -> None:
        self._log.footnote, self._log.back = [], 0
        self.selection.tidy(self.state)
        loud = []
        if plan.record.kind == "play":
            loud = [line for line in self._desk.story[plan.record.n] if line.loud]
            if loud and not self._log.has_room_for(loud):
                self.session.message += loud  # Over the panels, until the next key.
        happened = (plan.subject or plan.record).events
        touched = [event.who for event in happened if isinstance(event, events.Personal)]
        if touched:
            gravest = (line.who for line in loud if line.who and line.tone == "alarm")
            cursor = self.selection.cursor
            self._roster.follow = next(gravest, cursor if cursor in touched else touched[0])
        if self.state.fight != plan.before.fight:
            self.selection.marks = []
            if turn := active(self.state):
                self.selection.select(turn[0].id)
                self._roster.follow = turn[0].id

    def do_repeat(self) -> Flow[None]:
        if self._desk.last_played is None:
            raise Refusal("There is no command to repeat yet.")
        aimed = self._desk.last_played.who_at is not None
        return self._desk.run(
            self._desk.last_played.aimed_at(self.selection.who(self.state) if aimed else "")
        )

    def do_dice(self) -> Flow[None]:
        return self._desk.run(f"dice {'program' if self.campaign.timeline.table_dice else 'table'}")

    def do_own_dice(self) -> Flow[None]:
        uses = self.campaign.timeline.uses_table_dice
        table = all(uses(each.id) for each in self.selection.characters(self.state))
        return self._desk.run(
            f"dice {'program' if table else 'table'} {self.selection.who(self.state)}"
        )

    def do_command(self, text: str = "") -> Flow[None]:
        line = (yield command_prompt(":", self.state, text, self._history, BOARD_WORDS)).strip()
        if not line:
            return
        self._history = [*(each for each in self._history if each != line), line]
        verb, _, rest = line.removeprefix(":").partition(" ")
        verb = {"q": "quit", "exit": "quit"}.get(verb.lower(), verb.lower())
        if verb in BOARD_WORDS:
            arguments = [rest.strip()] if rest.strip() else []
            if arguments and not BOARD_WORDS[verb]:
                raise Refusal(f"'{verb}' takes nothing after it.")
            yield from getattr(self, f"do_{verb}")(*arguments) or ()
        else:
            yield from self._desk.run(line.removeprefix(":"))

    def do_menu(self) -> Flow[None]:
        chosen = yield menu(self.session.actions[self.name])
        yield from (self.do_command(chosen[1:]) if chosen[0] == ":" else self.perform(chosen)) or ()

    def do_import(self, typed: str = "") -> Flow[None]:
        return self._desk.import_party(typed)

    def do_saveas(self, typed: str = "") -> Flow[None]:
        return self._desk.save_as(typed)

    def do_reload(self) -> None:
        self._desk.reload()
        self._log.footnote = []

    def do_quit(self) -> Flow[None]:
        self._desk.poll()
        if self._desk.guard.unsaved:
            yield Pick("Quitting would lose the campaign.", [Option("!", "lose it", "")])
        self.session.quit()

    # Other pages

    def do_log(self) -> None:
        from gizzard.ui.pages.history import History

        self.session.open(History(self.session, self._desk, self.selection))

    def do_replay(self) -> None:
        from gizzard.ui.pages.replay import Replay

        self.session.open(Replay(self.session, self.campaign, len(self.campaign.timeline)))

    def do_odds(self, name: str = "", view: str = "") -> None:
        from gizzard.ui.pages.odds import Odds

        self.selection.who(self.state)
        who = Names(self.state, None).find(name.strip('"')).id if name else self.selection.cursor
        self.session.open(Odds(self.session, self.campaign, who, view))

    def do_plan(self) -> None:
        self.do_odds(view="plan")

    def do_theme(self, name: str = "") -> None:
        theme = name.lower() or ("light" if self.session.theme == "dark" else "dark")
        if theme not in home.THEMES:
            raise unknown("a theme", name, home.THEMES)
        self.session.theme = theme
        home.remember(theme=theme)

    # Selecting

    def _move(self, by: int) -> None:
        self.selection.move(self.state, by)
        self._roster.follow = self.selection.cursor

    def do_up(self) -> None:
        self._move(-1)

    def do_down(self) -> None:
        self._move(1)

    def do_page_up(self) -> None:
        self._move(-_PAGE)

    def do_page_down(self) -> None:
        self._move(_PAGE)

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
        who = self._roster.at(x, y - self._top)
        if who and who in self.state.characters:
            if who == self.selection.cursor and not self.selection.party:
                self.selection.toggle_mark()
            self.selection.select(who)

    def scroll(self, x: int, y: int, by: int) -> None:
        if self._stage.in_log(x, y - self._top):
            self._log.back = max(0, self._log.back - 2 * by)
        else:
            self._roster.scroll(by)
