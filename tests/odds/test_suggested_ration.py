"""The suggested ration is the one on which the fewest die. No dice are rolled for food here."""

from gizzard.odds.suggested_ration import suggest
from gizzard.present.ration_text import suggestion
from table import Table

RULES = ("rule calories.upkeep 4", "rule calories.table.1-12 death", "define food grain 2")


def suggested_and_played(table, days):
    """Returns the words, once playing the suggestion has left everyone alive."""
    found = suggest(table.state, days, 1)
    words = suggestion(table.state, found, days)
    table.do(*found.commands(table.state), f"skip {days} force")
    assert not any(each.dead for each in table.state.characters.values())
    return words


def test_eating_as_needed_gives_the_worker_what_the_idler_does_not_need():
    # Al needs four portions a day and Bo two. Three each lose Al 2 a day, and four are too many.
    table = Table(*RULES, "define activity dig 4", "add Al calories=20 and Bo con=99 calories=20")
    table.do("stock grain 190", "routine al dig grain")
    assert suggested_and_played(table, 30) == (
        "Eating as needed would make the stores last the next 30 days"
    )


def test_less_work_is_suggested_only_when_it_saves_lives():
    table = Table(*RULES, "define activity dig 8", "add Al calories=20", "stock grain 62")
    table.do("routine al dig grain")
    assert suggested_and_played(table, 30) == (
        "With no work, eating as needed would make the stores last the next 30 days. "
        "At their usual work, probably nobody would survive"
    )
    fed = Table(*RULES, "define activity dig 8", "add Al", "stock grain 900", "routine al dig")
    assert suggest(fed.state, 30, 1).ration.work == "usual"


def test_those_who_find_food_keep_working():
    table = Table(*RULES, "define activity dig 8", "define activity reap 2 finds grain 5")
    table.do("add Al calories=22 and Bo calories=22", "routine al dig grain and bo reap grain")
    assert suggested_and_played(table, 30).startswith("With no work but finding food, ")


def test_a_ration_changes_at_the_harvest():
    # One portion loses 2 a day, which 30 Calories bear for the ten days but not for thirty.
    table = Table(*RULES, "add Al calories=30", "stock grain 10", "at day 11: stock grain 500")
    state = table.state
    assert suggested_and_played(table, 30) == (
        "One portion a day each until day 11, and then eating as needed, "
        "would last the next 30 days"
    )
    adopted = Table(*RULES, "add Al calories=30", "stock grain 10", "at day 11: stock grain 500")
    adopted.do(*suggest(state, 30, 1).commands(state))
    again = suggest(adopted.state, 30, 1)
    assert again.commands(adopted.state) == []
    assert "until a plan changes that on day 11" in suggestion(adopted.state, again, 30)


def test_running_short_is_suggested_if_it_kills_fewer():
    # On one portion Al is empty on day 4. On two, the grain is gone after eight of the nine days.
    table = Table(*RULES, "add Al calories=6", "stock grain 16")
    assert suggested_and_played(table, 9).endswith(
        "would leave someone short within the next 9 days, but nobody should die"
    )
