"""What the board shows."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

import moving_world
from gizzard.campaign.campaign import Campaign
from gizzard.campaign.proposal import propose
from gizzard.campaign.verify import verify
from gm import GM, OPEN


def test_five_troubled_characters_fit_80_by_24(save):
    names = ["Doc Edna", "Xerxes", "Grükuk", "K'ssa", "Mara"]
    party = [f'add "{name}" reptile heat=7 calories=0 hp=20' for name in names]
    gm = GM(save, "rule heat_interval off", *party, "day = 2, 3, 6, 4, 1, 7, 3, 5", "stock apple 2")
    screen = gm.press("<escape>")
    roster = screen.split("\n─ ")[0]
    for fact in ("Wis 7 (−3)", "hallucinating 4 hours", "cannot act", "7 of 20 hp", "Str 9 (−1)"):
        assert fact in roster
    for fact in ("Starving −2", "Warm 7", "skills +1 rank", "unfed"):
        assert roster.count(fact) == 5
    assert all(name in roster for name in names)
    assert "Day 2, 06:00" in screen and "apple ×2" in screen
    assert " more" not in roster


def test_the_log_shows_the_working_and_flags_what_to_say(save):
    gm = GM(save, "add Bo calories=18")
    assert "! Bo jogs: Calories 18 → 14, now Hungry" in gm.press(":activity bo jog = 3 1<enter>")


def test_a_long_entry_keeps_its_loud_lines_in_view(save):
    gm = GM(save, "add First calories=2", *(f"add N{number}" for number in range(12)))
    assert "! Starving: First" in gm.press("d")


def test_thirty_scroll_and_the_board_follows(save):
    gm = GM(save, *(f"add Scout{number:02}" for number in range(30)))
    gm.press("<escape>")

    def in_view(name):
        return any(name in row[:14] and "│" in row for row in gm.screen.splitlines())

    assert in_view("Scout00") and not in_view("Scout27")
    gm.press(":eat scout27 meal<enter>")
    assert in_view("Scout27") and not in_view("Scout00")
    gm.press("al")
    assert in_view("Scout00")


def test_awkward_names_are_whole_and_aligned(save):
    names = ["Grükuk", "K'ssa", "蜥蜴", "[b]Rex", "[/"]
    gm = GM(save, *(f"add {name}" for name in names))
    rows = [row for row in gm.screen.splitlines() if "│" in row]
    assert [name in row for name, row in zip(names, rows, strict=True)] == [True] * 5
    assert len({cell_len(row.split("│")[0]) for row in rows}) == 1


@pytest.mark.parametrize("others", [0, 4])
def test_a_sixty_letter_name_is_whole(save, others):
    gm = GM(save, "add " + "W" * 60, *(f"add N{number}" for number in range(others)))
    assert "W" * 60 in gm.screen.split("─ Log")[0]


def test_a_heat_only_game_has_no_bars(save):
    screen = GM(save, "add Edna reptile", "rule calories off").screen.split("─ Log")[0]
    assert "Moderate 5" in screen
    assert "Fed" not in screen and "│" not in screen


def test_a_forecast_is_blank_until_ready_and_never_stale(save):
    gm = GM(save, "add Edna reptile heat=1 insulation=5", "ambient scorching", "fight all")
    assert "Shock in ~9 turns" in gm.screen  # 8.506 in the rules' table.
    cooler = propose(Campaign(save).timeline, "ambient moderate").after
    assert gm.app.board._forecasts.of(cooler, cooler.present[0]).text == ""
    assert "Starving in ~8 days" in gm.press("w3")  # 40 Calories at 5 a day, and some overshoot.


def test_the_mouse_selects_and_scrolls(save):
    gm = GM(save, *(f"add Scout{number:02}" for number in range(30)))
    assert "Scout15" not in gm.screen.split("─ Log")[0]
    gm.wheel("Scout05", 2)
    gm.click("Scout15 ")
    gm.press("al")
    assert gm.commands[-1] == "activity Scout15 low"


def test_reopening_tells_the_last_night(save):
    night = ["chapter One", "add Bo calories=1", "add Cy", "kill Cy", "chapter Two", "day = 5"]
    text = GM(save, *night, "chapter Three").text
    assert "Last time you played (Chapter 2: Two): Bo was Starving on day 2" in text
    assert "Bo: Starving −2" in text
    assert "Cy died" not in text


def test_an_empty_board_says_how_to_begin(save):
    assert "c adds a character" in GM(save).text


KEYS = [*'abcdefghijklmnoprstuvwxyz0123456789 :/+-[]@,="蜥', "<enter>", "<escape>", "<tab>"]
KEYS += ["<up>", "<down>", "<left>", "<right>", "<backspace>", "<enter>", "<escape>", "<end>"]


@settings(
    max_examples=settings().max_examples // 3,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.sampled_from(["dicepool", "die-tap", "flip-tap"]),
    st.lists(st.sampled_from(KEYS), min_size=20, max_size=60),
    st.tuples(st.integers(30, 170), st.integers(8, 55)),
    st.integers(0, 3),
    st.sampled_from([[], [*moving_world.UNDER_WAY, "in 1h: effect all weary +1"]]),
)
def test_no_keys_at_any_size_break_the_board(
    tmp_path_factory, monkeypatch, heat, keys, size, count, world
):
    save = tmp_path_factory.mktemp("keys") / "campaign.toml"
    Campaign.new(save, heat, 1)
    party = ["add Bo calories=1 hp=3", 'add "蜥蜴 the ' + "Long " * 9 + '" reptile', "add Cy con=0"]
    monkeypatch.chdir(save.parent)  # The keys may save a recap.
    gm = GM(save, *party[:count], *world, size=size)
    for at in range(0, len(keys), 4):
        gm.press("".join(keys[at : at + 4]))
    OPEN.pop().close()
    verify(Campaign(save).timeline)


def test_loud_lines_that_outgrow_the_log_lie_over_the_panels(save):
    party = [f"add N{number} reptile calories=0" for number in range(5)]
    screen = GM(save, *party).press(":day = 3, 4, 5, 3, 4<enter>")
    assert all(f"N{number} is weakened" in screen for number in range(5))


def test_names_are_found_without_their_accents_or_punctuation(save):
    gm = GM(save, "add Grükuk", "add [b]Rex")
    gm.press(":eat grukuk,rex apple<enter>:kill gru<tab><enter>")
    assert gm.commands[2:] == ["eat Grükuk,[b]Rex apple", "kill Grükuk"]
    assert "Entry 1" in gm.press("l/grukuk joins<enter>")


@pytest.mark.parametrize("heat", ["dicepool", "flip-tap"])
def test_five_reptiles_three_days_starved_and_fighting_still_fit(save, heat):
    party = [f'add "Scout {number}" reptile calories=0 hp=20' for number in range(5)]
    days = [", ".join([answers] * 5) for answers in ("2, 2", "2", "4, 3")]  # Rows 2, 3 and 6.
    gm = GM(save, f"rule heat {heat}", *party, *(f"day = {day}" for day in days), "fight all")
    panels = gm.screen.split("\n─ ")[0]
    assert panels.count("hallucinating 3 hours") == panels.count("unfed") == 5


def test_keys_are_off_while_the_window_is_too_small_to_show_them(save):
    gm = GM(save, "add Bo", size=(30, 8))
    gm.press("dxk")
    assert gm.commands == ["add Bo"]
    gm.press("q")
    assert gm.finished


def test_the_selection_stays_in_view_when_the_window_shrinks(save):
    gm = GM(save, *(f"add Scout{number:02}" for number in range(30)), size=(160, 50))
    gm.press("<end>")
    gm.resize(80, 24)
    assert "▶ Scout29" in gm.screen


def test_a_forced_pool_warns_of_torpor_before_any_tap(save):
    gm = GM(save, "rule heat flip-tap", "add Rex reptile", "ambient freezing", "fight all")
    assert "34% risk of torpor this turn" in gm.screen  # Three hot coins, each 7 in 10.
