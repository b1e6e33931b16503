"""The table of commands. Parsing, completion, usage, the menu and the docs all come from it."""

from collections.abc import Callable
from itertools import product
from typing import Literal, NamedTuple

from gizzard import limits
from gizzard.language import arguments, lengths, rule_words
from gizzard.language.reader import Reader
from gizzard.refusal import Refusal
from gizzard.rules import activities, clock, events, fight, food, house, places, roster
from gizzard.rules.heat import actions as heat
from gizzard.rules.rulebook.phrases import TALLIES
from gizzard.rules.state import LARDER
from gizzard.rules.transaction import Order, Transaction


class UndoOrRedo(NamedTuple):
    direction: Literal["undo", "redo"]


class Amend(NamedTuple):
    number: int
    command: str | None  # None strikes the entry.


class Insert(NamedTuple):
    after: int
    command: str


class ChooseDice(NamedTuple):
    table: bool
    who: tuple[str, ...]  # Empty for everyone.


Meaning = Order | UndoOrRedo | Amend | Insert | ChooseDice
Grammar = Callable[[Reader], Meaning]


class Command(NamedTuple):
    usage: str
    summary: str
    read: Grammar
    rolls: bool
    halts: bool  # It can stop early, so its entry records whether it did.


COMMANDS: dict[str, Command] = {}


def _command(
    usage: str, summary: str, rolls: bool = False, halts: bool = False
) -> Callable[[Grammar], Grammar]:
    def register(read: Grammar) -> Grammar:
        COMMANDS[usage.split()[0]] = Command(usage, summary, read, rolls or halts, halts)
        return read

    return register


def _emit(event: events.AnyEvent) -> Order:
    return lambda game: game.emit(event)


@_command(
    "add NAME [FIELD=N]... [reptile] [heavy] [hidden] [and NAME...]",
    "Add a character. Fields: str, dex, con, int, wis, hp, heat, insulation, and each need",
)
def _add(reader: Reader) -> Order:
    recruits = reader.recruits = [arguments.recruit(reader)]
    while reader.flag("and"):
        if reader.peek() in roster.FLAGS and not reader.recall:
            reader.unless_quoted(
                f"Leave out the 'and' before {reader.peek()}: it starts a new name."
            )
        recruits.append(arguments.recruit(reader))

    def add_each(game: Transaction) -> None:
        for name, fields in recruits:
            roster.add(game, name, fields)

    return add_each


@_command("activity WHO KIND", "Pay for an activity, by name or as dice", rolls=True)
def _activity(reader: Reader) -> Order:
    who, kind = reader.who(leave=1), arguments.activity(reader)
    return lambda game: activities.activity(game, who, kind)


@_command("eat WHO FOOD", "Eat a food, by name or as dice", rolls=True)
def _eat(reader: Reader) -> Order:
    who, meal = reader.who(leave=1), arguments.meal(reader)
    return lambda game: food.eat(game, who, meal)


_command("drink WHO FOOD", "The same as eat", rolls=True)(_eat)


@_command("day [force]", "Pass time to the next 06:00", halts=True)
def _day(reader: Reader) -> Order:
    force = reader.flag("force")
    return lambda game: clock.day(game, force)


@_command(
    "wait LENGTH|until TIME [force]",
    "Pass time, stopping at trouble: 5h, 2d, 1 week, 1d4 hours, until 18:00, until dawn",
    halts=True,
)
def _wait(reader: Reader) -> Order:
    wait, force = lengths.wait(reader), reader.flag("force")
    return lambda game: wait(game, force)


@_command(
    "skip N [STEP... [for WHO]|fed] [force]",
    "Pass N days on a routine of activities and foods, or as well-fed downtime",
    halts=True,
)
def _skip(reader: Reader) -> Order:
    days = lengths.days(reader, [*food.menu(reader.state), *reader.state.rules.activities])
    if reader.flag("fed"):
        reader.flag("force")
        if reader.peek().lower() == "for":
            raise Refusal("Downtime feeds everyone present. Send the others 'away' first.")
        return lambda game: clock.downtime(game, days)
    routine, force = arguments.routine(reader, ("force", "for")), reader.flag("force")
    who = reader.who(may_be_nobody=True) if reader.flag("for") else None
    force = force or reader.flag("force")
    return lambda game: clock.skip(game, days, routine, force, who)


@_command("ambient LEVEL [@place]", "Set the ambient in one place, or everywhere")
def _ambient(reader: Reader) -> Order:
    level = arguments.ambient(reader)
    return _emit(events.AmbientSet(level, reader.place(may_be_new=False) if reader.more else ""))


def _basking(sign: int) -> Grammar:
    def read(reader: Reader) -> Order:
        who, by = reader.who(), reader.number("The modifier", 0, 6, default=1)
        return lambda game: places.bask(game, who, sign * by)

    return read


_command("bask WHO [N]", "Set someone's ambient N above their place's; 0 clears")(_basking(1))
_command("shade WHO [N]", "Set someone's ambient N below their place's; 0 clears")(_basking(-1))


@_command("turn [WHO] [N]", "End reptiles' turns, N times, or the active fighter's", halts=True)
def _turn(reader: Reader) -> Order:
    who = reader.who() if reader.at_who else None
    rounds = reader.number("The number of rounds", 1, limits.ROUNDS) if reader.more else None

    def end_turns(game: Transaction) -> None:
        if who is None:
            fight.next_turn(game, rounds)
        else:
            heat.turns(game, who, rounds or 1)

    return end_turns


@_command("tap WHO [N]", "Tap heat points, each making a task one rank easier")
def _tap(reader: Reader) -> Order:
    who, points = reader.who(), reader.number("The number of points", 1, 100, default=1)
    return lambda game: heat.tap(game, who, points)


@_command("expose WHO +N|-N", "Apply a sudden source of heat or cold")
def _expose(reader: Reader) -> Order:
    who, by = reader.who(leave=1), arguments.signed(reader, "The exposure", limits.DICE)
    if not by:
        raise Refusal("An exposure of 0 does nothing. Use +N for heat or -N for cold.")
    return lambda game: heat.expose(game, who, by)


@_command("rank WHO +B -P [tap [N]]", "Weigh bonuses against penalties, in ranks")
def _rank(reader: Reader) -> Order:
    who, (bonuses, penalties) = reader.who(), arguments.shifts(reader)
    taps = reader.number("The number of points", 1, 100, default=1) if reader.flag("tap") else 0
    return lambda game: heat.rank(game, who, bonuses, penalties, taps)


@_command("fight WHO|end", "Start a fight in the order named, or end it and pay", rolls=True)
def _fight(reader: Reader) -> Order:
    if reader.flag("end"):
        return fight.end
    who = reader.who()
    return lambda game: fight.start(game, who)


@_command("join WHO", "Bring latecomers into the fight, last in the order")
def _join(reader: Reader) -> Order:
    who = reader.who()
    return lambda game: fight.join(game, who)


@_command("move WHO @place", "Split or join the party")
def _move(reader: Reader) -> Order:
    who, place = reader.who("anyone", leave=1), reader.place(may_be_new=True)
    return lambda game: places.move(game, who, place)


@_command(
    "stock FOOD N [WORTH] [keeps 2d] [for WHO]",
    "Put portions in the larder, in packs or at an @place, or take them out with -N",
)
def _stock(reader: Reader) -> Order:
    name = arguments.larder_food(reader)
    portions = reader.number("The number of portions", -limits.PORTIONS, limits.PORTIONS)
    worth, keeps = arguments.worth(reader), arguments.keeps(reader)
    holders = arguments.holders(reader) if reader.flag("for") else [LARDER]

    def stock_each(game: Transaction) -> None:
        for holder in holders:
            with game.part_of(holder):
                food.stock(game, name, portions, worth, keeps, holder)

    return stock_each


@_command("unstock FOOD", "Stop counting a food's portions, wherever they are")
def _unstock(reader: Reader) -> Order:
    if not food.stocked(reader.state):
        raise Refusal("The larder is empty. 'stock FOOD N' fills it.")
    return _emit(
        events.Unstocked(reader.choice("a food in the larder", food.stocked(reader.state)))
    )


@_command("give FROM TO FOOD [N|all]", "Move food between packs, @places and the larder")
def _give(reader: Reader) -> Order:
    givers, takers = arguments.holders(reader, leave=2), arguments.holders(reader, leave=1)
    name = reader.choice("a stocked food", food.stocked(reader.state), "'stock' it first.")
    everything = reader.flag("all")
    portions = (
        None if everything else reader.number("The number of portions", 1, limits.PORTIONS, 1)
    )
    if (len(givers) > 1 and len(takers) > 1) or (everything and len(takers) > 1):
        raise Refusal("Give from one to several, or from several to one, and 'all' only to one.")

    def give_each(game: Transaction) -> None:
        for giver, taker in product(givers, takers):
            if giver != taker or len(givers) == len(takers):
                with game.part_of(giver if len(givers) > 1 else taker):
                    food.give(game, giver, taker, name, portions)

    return give_each


@_command(
    "set WHO FIELD VALUE|+N|by -N",
    "Set or adjust a field of add, or damage, nonlethal, starving_days",
)
def _set(reader: Reader) -> Order:
    who, rules = reader.who("anyone", leave=2), reader.state.rules
    field = reader.choice(
        "a field", (*roster.numbers(rules), *TALLIES, *roster.day_counts(rules), *roster.FLAGS)
    )
    reader.pass_over("=")
    if field in roster.FLAGS:
        value, by = arguments.field_value(reader, field), False
        reader.spelling.append(("no", "yes")[value])
    else:
        value, by = arguments.change(reader, field)
    return lambda game: roster.override(game, who, field, value, by)


@_command("cure WHO [EFFECT]", "End every effect and drain, or one ailment or tally by name")
def _cure(reader: Reader) -> Order:
    who = reader.who("anyone")
    ailment = reader.choice("an effect", roster.ailments_in(reader.state)) if reader.more else None
    return lambda game: roster.cure(game, who, ailment)


@_command("kill WHO", "Mark someone dead")
def _kill(reader: Reader) -> Order:
    who = reader.who()
    return lambda game: roster.kill(game, who)


@_command("revive WHO", "Bring someone back, with at least 1 of each need")
def _revive(reader: Reader) -> Order:
    who = reader.who("dead")
    return lambda game: roster.revive(game, who)


@_command("rename WHO NAME", "Change a name")
def _rename(reader: Reader) -> Order:
    who = reader.who("anyone", leave=1)
    if len(reader.bare_words) > 1:
        reader.pass_over("to")
    name = reader.label("A name", len(reader.bare_words))
    return lambda game: roster.rename(game, who, name)


@_command("remove WHO", "Take someone off the roster")
def _remove(reader: Reader) -> Order:
    who = reader.who("anyone")
    return lambda game: roster.remove(game, who)


@_command("away WHO", "Leave someone out of groups and day ends")
def _away(reader: Reader) -> Order:
    who = reader.who("anyone")
    return lambda game: roster.set_away(game, who, True)


@_command("back WHO", "Bring back someone who was away")
def _back(reader: Reader) -> Order:
    who = reader.who("away")
    return lambda game: roster.set_away(game, who, False)


def _hiding(hidden: bool) -> Grammar:
    def read(reader: Reader) -> Order:
        who = reader.who("anyone")
        return lambda game: roster.override(game, who, "hidden", hidden)

    return read


_command("hide WHO", "Keep someone off the players' view and the recap")(_hiding(True))
_command("reveal WHO", "Show someone to the players again")(_hiding(False))


@_command("rule NAME VALUE", "Change a house rule, or any one value in the rulebook, from here on")
def _rule(reader: Reader) -> Order:
    rule, value = rule_words.rule(reader)
    return lambda game: house.change(game, rule, value)


@_command(
    "define activity|food NAME D [NEED=D]... [finds FOOD D] [on CHECK] [keeps 2d]",
    "Add an activity or a food to the rulebook, or replace one",
)
def _define(reader: Reader) -> Order:
    rule, value = rule_words.definition(reader)
    return lambda game: house.change(game, rule, value)


@_command("rulebook FILE|NAME", "Adopt a rulebook from here on: a file, default, thirst or gentle")
def _rulebook(reader: Reader) -> Order:
    written = rule_words.rulebook(reader)
    return lambda game: house.adopt(game, written)


@_command("note TEXT", "Write a private note in the log")
def _note(reader: Reader) -> Order:
    text = reader.text("A note")
    if not text:
        raise Refusal(f"The note is empty. Usage: {reader.usage}")
    return _emit(events.Noted(text))


@_command("chapter [TITLE]", "Mark the start of a game night")
def _chapter(reader: Reader) -> Order:
    return _emit(events.ChapterBegan(reader.text("A title")))


@_command("dice table|program [WHO]", "Choose whose dice the board asks for. Not an entry")
def _dice(reader: Reader) -> ChooseDice:
    table = reader.choice("a kind of dice", ("table", "program")) == "table"
    return ChooseDice(table, reader.who("anyone").ids if reader.more else ())


_command("undo", "Take back the last command or amendment")(lambda _: UndoOrRedo("undo"))
_command("redo", "Bring back what was undone")(lambda _: UndoOrRedo("redo"))


@_command("amend N COMMAND", "Replace entry N; later entries keep their dice")
def _amend(reader: Reader) -> Amend:
    return Amend(reader.number("The entry number", 1, 10**9), _new_command(reader))


@_command("insert N COMMAND", "Add what was forgotten, straight after entry N")
def _insert(reader: Reader) -> Insert:
    return Insert(reader.number("The entry number", 0, 10**9), _new_command(reader))


def _new_command(reader: Reader) -> str:
    if command := reader.rest():
        return command
    raise Refusal(f"The new command is missing. Usage: {reader.usage}")


@_command("strike N", "Void entry N; later entries keep their dice")
def _strike(reader: Reader) -> Amend:
    return Amend(reader.number("The entry number", 1, 10**9), None)
