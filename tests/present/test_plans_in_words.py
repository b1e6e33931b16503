"""What a plan does, as a GM would say it."""

import pytest

from gizzard.present import plan_words
from gizzard.present.headlines import headline
from gizzard.present.log.narration import narrate
from table import Table

CAMP = ('add Bo and "Doc Edna"', "group crew all", "move bo @cave", "define supply air")


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        ("stock apple 3000", "stock 3,000 apples"),
        ("stock apple -50% and air 2d6 for @cave", "lose half of the apple and stock 2d6 air at "
            "the cave"),
        ("stock apple 1 keeps 2d for bo", "stock 1 apple to keep for 2 days for Bo"),
        ("rulebook thirst", "add Thirst to the rules"),
        ("rulebook gentle only", "replace the rules with Gentle"),
        ("rule recovery off", "rule that nobody heals overnight"),
        ("use air 2 each", "use 2 air for each person"),
        ("use air for doc", "use 1 air for Doc Edna"),
        ("ambient hot/cold @cave", "make it Hot by day and Cold by night at the cave"),
        ("say Run; now!", "say “Run; now!”"),
        ("hurt bo,doc 2d6", "deal 2d6 damage to Bo and Doc Edna"),
        ("effect all choking 9h damage 1d4", "everyone is choking for 9 hours, taking 1d4 damage "
            "each hour"),
        ("dose @cave venom 1h", "dose everyone at the cave with venom for 1 hour"),
        ("add Refugee x5; routine refugee swim apple|meal*2", "bring in Refugee ×5; give each "
            "refugee a daily routine of swim, then 2 apples, else meal"),
        (
"routine crew rich as needed", "give everyone in crew a daily routine of rich food as needed",
),
        ("set bo calories by -3", "change calories by -3 for Bo"),
        ("move bo @party; kill doc", "move Bo back to the party; kill Doc Edna"),
        ("shade bo 2", "shade Bo 2"),
    ],
)  # fmt: skip
def test_what_a_plan_does(commands, words):
    state = Table(*CAMP, "stock apple 9", f"at day 2: {commands}").state
    assert plan_words.doings(state.calendar[0], state) == words


def test_the_next_thing_due_passes_over_what_happens_all_the_time():
    table = Table(*CAMP, "stock air 9", "every 1h: use air 1")
    assert plan_words.next_due(table.state) == "in 1 hour: use 1 air"
    table.do("at day 9: ambient cold", "at day 5 dusk: note Riders")
    assert plan_words.next_due(table.state) == "in 4 days: remind you: “Riders”"


def test_using_what_has_run_out_is_not_due():
    table = Table(*CAMP, "stock air 1", "every 1h: use air 1 each", "wait 1h")
    assert plan_words.next_due(table.state) == ""


def test_a_changed_plan_is_listed_with_what_it_became():
    table = Table("at day 5: say Snow")
    before = table.state
    table.do("cancel 1 and at day 9: say Snow")
    entry = table.timeline.entries[-1]
    assert headline(before, entry, narrate(before.copy(), entry)).text == (
        "Plan 1 becomes plan 2: at dawn on day 9, say “Snow”"
    )
