"""`gizzard odds`, `plan` and `outlook`. Imports wait until needed, as in `calls`."""

from argparse import Namespace

import msgspec

from gizzard import limits
from gizzard.cli.calls import read_only
from gizzard.cli.output import say
from gizzard.language.steps import first_choices, parse_routine
from gizzard.language.who import Names
from gizzard.language.words import clean
from gizzard.present import describe
from gizzard.present.as_json import dumps
from gizzard.refusal import Refusal, within
from gizzard.rules.heat import system_of
from gizzard.wording.grammar import counted


def odds(arguments: Namespace) -> None:
    from gizzard.odds import heat, hunger, tables

    if arguments.days is None and arguments.routine:
        arguments.wrong_call("--routine goes with --days, not --turns or --hours")
    state = read_only(arguments.save).state
    who, _ = Names(state, None).resolve([clean(arguments.who).strip(' "')], "anyone")
    if len(who.ids) > 1:
        raise Refusal("Odds are for one character at a time. 'gizzard plan' covers the party.")
    character = state.characters[who.ids[0]]
    setting = f"{character.name}, {', '.join(describe.surroundings(state, character))}"
    if arguments.days is None:
        hourly = arguments.turns is None
        forecast = heat.forecast(
            state, character, arguments.hours if hourly else arguments.turns, hourly
        )
        rows = tables.heat_table(forecast, system_of(state).top, "Hour" if hourly else "Turn")
        verdict = (
            tables.collapse_by(state, character) if hourly else tables.collapse_words(forecast)
        )
        table = [setting, *rows, verdict]
        say([dumps(forecast)] if arguments.json else table)
        return
    typed = arguments.routine
    routine = first_choices(character.routine if typed is None else parse_routine(typed, state))
    days = hunger.forecast(state, character, arguments.days, routine)
    assumptions = hunger.assumptions(state, character, routine)
    table = [f"{setting}, {tables.routine_words(routine)}"]
    for need in state.rules.needs:
        table += ["", need.title] * (len(state.rules.needs) > 1) + tables.hunger_table(days, need)
    table += tables.assumed(assumptions)
    say([dumps({"days": days, "assumes": assumptions})] if arguments.json else table)


def plan(arguments: Namespace) -> None:
    from gizzard.odds import planner, tables

    state = read_only(arguments.save).state
    routine = first_choices(parse_routine(arguments.routine or "", state))
    plans = planner.plans(state, arguments.days, routine)
    table = [f"{counted(arguments.days, 'day')}, {tables.routine_words(routine, 'at rest')}"]
    for each, need in zip(plans, state.rules.needs, strict=True):
        table += ["", need.title] * (len(plans) > 1)
        table += [*tables.plan_table(each, need), *tables.plan_totals(each, need)]
    table += tables.plan_notes(plans)
    figures = msgspec.to_builtins(plans[0]) | {"needs": {each.need: each for each in plans}}
    say([dumps(figures)] if arguments.json else table)


def outlook(arguments: Namespace) -> None:
    from gizzard.odds import rations
    from gizzard.odds.outlook import RUNS, begin
    from gizzard.present import outlook_text

    timeline = read_only(arguments.save).timeline
    count = within("--runs", RUNS if arguments.runs is None else arguments.runs, 1, limits.RUNS)
    found = begin(timeline.state, arguments.days, timeline.seed).sharpened(count)
    if arguments.json:
        say([dumps(outlook_text.as_json(found))])
        return
    say(outlook_text.table(found))
    if ration := rations.even_ration(found.state, found.days, found.seed):
        say([outlook_text.suggestion(ration, found.days)])
