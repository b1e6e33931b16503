"""The players' view, the help and the start screen."""

import pytest

from gm import GM, commands_in, played


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_watch_follows_and_keeps_secrets(save, size):
    secrets = ("add Assassin", "move assassin @lair", "ambient hot @lair", "note poison")
    gm = GM(save, "add Bo", *secrets, "fight assassin,bo", page="watch", size=size)
    assert "Assassin" in gm.screen
    played(save, "hide assassin", "day = 5, 2")
    assert "40 → 35" in gm.screen
    assert not any(secret in gm.screen for secret in ("Assassin", "lair", "poison", "#2", "38"))
    played(save, "amend 8 day = 8, 2")
    assert "40 → 32" in gm.screen
    played(save, "undo", "remove assassin")
    before = save.read_bytes()
    assert "40 → 35" in gm.press("ad:u") and "Assassin" not in gm.screen
    assert save.read_bytes() == before


def test_a_long_run_of_secrets_does_not_empty_the_players_log(save):
    gm = GM(save, "add Bo", "say Wolves howl.", *["note Hush"] * 250, page="watch")
    assert "Wolves howl." in gm.screen


def test_the_start_screen_makes_and_reopens_a_campaign(home):
    GM(page="start").press("nSalt Road<enter>3cBo<enter><enter><enter><enter><enter>")
    assert commands_in(home / "Salt Road.toml") == ["add Bo"]
    gm = GM(page="start")
    assert "Salt Road" in gm.screen
    assert "Bo" in gm.press("<enter>")
    assert gm.app.board.state.rules.heat == "flip-tap"


def test_the_demo_is_a_scratch_copy_that_can_be_kept(home):
    gm = GM(page="demo")
    assert "Day 9" in gm.press("w3d")
    gm.press(":saveas kept<enter>q")
    assert "Day 9" in GM(home / "kept.toml").screen
    assert "Day 8" in GM(page="demo").screen


def test_help_has_the_keys_and_the_crib(save):
    gm = GM(save)
    text = gm.press("?") + "".join(gm.press("<right>") for _ in range(5))
    for fact in ("ends the day", "peanut butter", "coma for 1d6 days", "Shocked", "Dicepool"):
        assert fact in text


def test_an_amendment_that_unhides_someone_says_so(save, gizzard):
    said = gizzard("do", save, "add Spy hidden", "amend 1 add Spy con=12").out
    assert "! The players would newly see Spy" in said


def test_a_fight_among_the_hidden_leaves_no_trace(save):
    gm = GM(save, "add Bo", "add Spy hidden", "fight spy", "turn", "fight end", page="watch")
    assert "fight" not in gm.screen.lower() and "round" not in gm.screen.lower()


@pytest.mark.parametrize(
    ("typed", "file"), [("Week 1/2", "Week 1-2"), ("x" * 300, "x" * 60), ("NUL", "NUL campaign")]
)
def test_any_campaign_name_makes_a_file_in_the_data_folder(home, typed, file):
    GM(page="start").press(f"n{typed}<enter><enter>")
    assert [path.stem for path in home.glob("*.toml")] == [file]


def test_watch_carries_on_once_its_file_is_back(save):
    gm = GM(save, "add Bo", page="watch")
    aside = save.rename(save.with_name("aside.toml"))
    assert "Waiting" in gm.screen
    aside.rename(save)
    gm.until("Players")
    played(save, "day")
    assert "Day 2" in gm.screen


@pytest.mark.parametrize("secret", ["note Hush", "hurt spy 1", "in 3h: hurt bo 2"])
def test_watch_shows_the_last_change_and_a_secret_does_not_wipe_it(save, secret):
    gm = GM(save, "add Bo and Spy hidden", page="watch")
    assert "−6" not in gm.screen
    played(save, "activity bo run = 6")
    shown = gm.screen
    assert "34 −6" in shown
    played(save, secret)
    assert gm.screen == shown
