"""A GM finds things with no manual: by the tabs, by Enter, and in their own words."""

import pytest

from gizzard.campaign.campaign import Campaign
from gizzard.rules import house
from gizzard.ui import keys
from gizzard.ui.flows import jobs
from gizzard.ui.flows.board_menu import board_menu
from gizzard.ui.flows.builders import BUILDERS
from gizzard.ui.flows.prompts import Target
from gizzard.ui.flows.questions import Menu, Option, Pick
from gizzard.ui.flows.targeting import Targeting
from gizzard.ui.screens.board import BoardScreen
from gizzard.ui.widgets.menu_rows import OpenMenu
from gizzard.ui.widgets.pick_rows import OpenPick
from gm import GM, played
from table import Table

JOBS = [
    *jobs.FOR_THE_SELECTED, *jobs.HEAT, *jobs.FIGHT, *jobs.WORLD, *jobs.PARTY, *jobs.MISTAKES,
    *jobs.TABLE,
]  # fmt: skip


def found(typed, *commands):
    target = Target(Table("add Bo and Liz reptile", *commands).state, Targeting())
    return board_menu(target, {}).search(typed)


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("sleep", "day"), ("march", "activity"), ("Marching", "activity"), ("freezer", "ambient"),
        ("weather", "ambient"), ("bandits", "enemies"), ("monster", "enemies"), ("npc", "enemies"),
        ("lock", "rank"), ("pick a lock", "rank"), ("skill", "rank"), ("mistake", "log"),
        ("thirst", ":rulebook thirst"), ("water", ":rulebook thirst"), ("air", "rules"),
        ("new campaign", "open"), ("players", "share"), ("real dice", "dice"), ("swim", "activity"),
        ("rations", "routine"), ("wether", "ambient"), ("liz", "select Liz#1"),
    ],
)  # fmt: skip
def test_the_search_knows_a_gms_words(typed, action):
    assert action in [each.answer for each in found(typed)[:3]]


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("chill a reptile", "ambient"), ("fix a roll", "log"), ("players", "share"), ("log", "log"),
        ("new food", "define"), ("level up", "override"), ("storm", "ambient"), ("night", "day"),
        ("stealth", "rank"), ("end session", "quit"), ("real dice", "dice"), ("freezer", "ambient"),
        ("poison", "effect"), ("burning", "effect"), ("bleeding", "effect"), ("dose", "effect"),
        ("exhaustion", "level"), ("new effect", "define_effect"), ("wisdom", "override"),
        ("ability scores", "override"), ("mule", "appetite"), ("reroll initiative", "initiative"),
    ],
)  # fmt: skip
def test_the_likeliest_job_comes_first(typed, action):
    assert found(typed)[0].answer == action


def test_a_search_that_names_someone_acts_on_them(save):
    gm = GM(save, 'add Bo and "Doc Edna" reptile and Guard x2 extra')
    assert "Kill: Guard 2" in gm.press(" <enter>kill guard 2")
    gm.press("<enter><enter>edna basks<enter><enter><enter>hurt bo<enter>3<enter>")
    assert gm.commands[1:] == ['kill "Guard 2"', 'bask "Doc Edna"', "hurt Bo 3"]


def test_every_job_is_an_action_and_every_key_is_a_job():
    actions = {job.action for job in JOBS if not job.action.startswith(":")}
    assert {each for each in actions if not hasattr(BoardScreen, f"action_{each}")} <= {*BUILDERS}
    moving = {"up", "down", "page_up", "page_down", "first", "last", "clear", "menu", "players"}
    assert {keys.name_of(each) for each in keys.BINDINGS["board"]} - moving <= actions


def test_every_job_in_the_menu_does_something(save):
    played(save, "define supply air", "rulebook seasons")
    played(save, "add Liz reptile and Bo and Cy", "stock apple 3", "effect Liz dazed", "away Cy")
    gm, tried = GM(save, "group pair Liz,Bo", "fight all", patient=False), set()

    def outcome():
        return gm.run(lambda: (gm.app.screen, gm.asking, len(gm.app.board._log.timeline)))

    # These show their effect on the board alone, and sharing and quitting have tests of their own.
    elsewhere = {"party", "mark", "density", "sort", "unfold", "theme", "share", "quit"}
    for job in JOBS:
        item = next(e for e in found_on(gm) if e.answer == job.action)
        if job.action in elsewhere or item.off:
            continue
        before = outcome()
        gm.press("<enter>")
        gm.run(lambda action=job.action: gm.app.action_enqueue("answer", action))
        assert not any(line.tone == "alarm" for line in gm.app.message) or job.action == "redo"
        assert outcome() != before or gm.app.message, job.label
        tried.add(job.action)
        while gm.app.screen is not gm.app.board or gm.asking:
            gm.press("<escape>")
        if job.action in ("kill", "back", "fight"):
            gm.press("u")
    gm.press("<home>xk<enter>resurrect<enter>")
    assert gm.commands[-1] == "revive Liz"
    assert {job.action for job in JOBS} - tried - elsewhere == {"revive"}


def found_on(gm):
    return board_menu(gm.app.board._session.target, {}).items


def test_a_pick_is_steered_by_arrows_or_clicked_and_enter_alone_is_never_rash(save):
    gm = GM(save, "add Bo")
    assert "Press one of these keys" in gm.press("w<enter>")
    gm.press("<down><down><down><up><enter>a")
    gm.click("Hard work")
    assert gm.commands[1:] == ["ambient cold", "activity Bo high"]


def test_only_what_fits_is_listed_and_a_fight_comes_first():
    assert "tap" not in [each.answer for each in found("")]
    assert found("", "fight all")[0].label == "End the turn"


def test_a_job_that_is_off_says_why(save):
    gm = GM(save, "add Bo")
    assert "Select a reptile first." in gm.press("<enter>tap")
    assert "Select a reptile first." in gm.press("<enter>")
    assert gm.commands == ["add Bo"]


def test_a_job_is_chosen_by_arrows_by_typing_or_by_a_click(save):
    gm = GM(save, "add Bo")
    gm.press("<enter><down><enter>r<enter>sleep<enter><enter>")
    gm.click("Sleep until morning")
    assert gm.commands[1:] == ["eat Bo rich", "day", "day"]
    assert "Nothing matches. A note" in gm.press("<enter>qqqq")


def test_a_key_that_does_nothing_says_where_to_look(save):
    assert "Enter lists what you can do" in GM(save, "add Bo").press("%")


def test_every_tab_is_a_key_or_a_click_from_every_other(save):
    gm = GM(save, "add Bo")
    names = ["stores", "routines", "outlook", "calendar", "log", "players", "rules"]
    for key, name in [*enumerate(names, 1), (2, "routines"), (6, "players"), (1, "stores")]:
        assert "7 Rules" in gm.press(str(key)).splitlines()[0]
        assert (gm.app.screen.TAB, len(gm.app.screen_stack)) == (name, 2)
    assert gm.app.board.sharing is None
    gm.click("Board")
    assert gm.app.screen is gm.app.board


def test_thirst_is_a_switch_that_keeps_the_gms_own_rules(save):
    gm = GM(save, "add Bo", "rule multiplier 3", "define activity dig 2d4")
    before = Campaign(save).state.rules.document
    gm.press("7<enter><enter>")
    assert "water" in gm["Bo"]["needs"] and "● on" in gm.screen
    gm.press("<enter><enter>")
    assert Campaign(save).state.rules.document == before


def test_a_switch_strands_nothing(save):
    gm = GM(save, "add Bo", "rulebook thirst", "stock water 3")
    gm.press("7<enter>")
    assert "'water', which is still in the stores" in gm.text


def test_the_help_opens_on_a_first_nights_jobs(save):
    assert "pick a lock" in GM(save, "add Bo").press("h")


def test_the_start_screen_says_who_is_in_each_campaign_but_for_secrets(home):
    home.mkdir()
    Campaign.new(home / "desert.toml")
    played(home / "desert.toml", "add Bo calories=0 and Mara and Spy hidden calories=0")
    assert "Day 1: Bo and Mara. Bo is Starving." in GM(None, page="start").until("Day 1")


def test_tab_leaves_a_list_for_the_next_tab_even_with_nobody_in_the_campaign(save):
    gm = GM(save)
    assert "Nobody is in play." in gm.press("1<tab>")
    assert "Nothing has happened yet." in gm.press("4<tab>")


def test_enter_hurts_the_first_enemy_in_a_fight_of_ten_too(save):
    gm = GM(save, "add Al and Bo and Orc x8 extra", "fight all")
    gm.press("!<enter>3<enter>")
    assert gm.commands[-1] == 'hurt "Orc 1" 3'


def test_a_menu_with_nothing_to_suggest_takes_the_gms_own_words():
    menu = OpenMenu(Menu("What will Al do?", [], "Type a new activity."))
    menu.search("dig")
    assert "Take it as typed." in menu.rows(80, 10)[0].plain


def test_the_rules_tab_has_every_house_rule_and_none_is_cut_short(save):
    gm = GM(save, "add Bo reptile")
    shown = gm.press("7") + gm.press("<end>")
    listed = {row.name for row in gm.app.screen.rows()}
    assert listed >= house.in_force(gm.app.board.state.rules).keys() - {"name"}
    assert "Organ failure kills after 24 hours, unless" in shown and "…" not in shown


def test_a_rulebook_that_cannot_be_added_stays_listed_and_says_why(save):
    gm = GM(save, "rulebook thirst")
    assert "Fifth edition cannot be used while Thirst is on" in gm.press("7")
    assert "in different ways" in gm.press("<down><down><enter>")
    assert len(gm.commands) == 1


def test_going_somewhere_offers_neither_where_they_are_nor_one_way_twice(save):
    gm = GM(save, "add Bo and Al", "move Bo @cave")
    offered = gm.press("g").split("Where will Bo go?")[1]
    assert "Bring Bo back to the party" in offered
    assert "To the party" not in offered and "To the cave" not in offered
    gm.press("1")  # The digit that the place has always had still works.
    assert gm["Bo"]["place"] == gm["Al"]["place"]


@pytest.mark.parametrize("keys", ["a", "e", "x", "xl", "*", "w", "g", "pf2 orcs<enter><enter>"])
def test_no_choice_is_cut_short_on_a_small_screen(save, keys):
    gm = GM(save, "add Xerxes reptile and Borin", "rulebook thirst")
    rows = [row.rstrip() for row in gm.press(keys).splitlines()]
    assert gm.asking and not [row for row in rows if row.endswith("…") and len(row) > 76]


@pytest.mark.parametrize("width", range(60, 70))
def test_a_long_explanation_of_a_choice_is_wrapped_and_not_cut(width):
    about = "This explanation is far too long to stand beside its label on one row of the screen."
    rows = OpenPick(Pick("Which?", [Option("1", "A long enough label", "1", about)])).rows(
        width, 20
    )
    assert about in " ".join(" ".join(row.plain for row in rows).split())
