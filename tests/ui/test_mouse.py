"""Whatever looks like a choice can be clicked, and text can be copied."""

import pytest
from textual import events

from gm import GM, key_events

PARTY = ("add Bo and Cy reptile", "stock apple 3")


@pytest.mark.parametrize(
    ("keys", "clicks", "then", "command"),
    [
        ("", ["d sleep"], "", "day"),
        ("", ["e eat", "1 Apple"], "", "eat Bo apple"),
        ("", ["▆ Moderate 5", "a march", "Hard work"], "", "activity Cy high"),
        ("", ["▆ Moderate 5", "▆ Moderate 5"], "<up> f<enter>", "fight Cy,Bo"),
        (":ambient warm<enter>", ["06:00   Warm"], "6", "ambient scorching"),
        ("", ["apple ×3"], "apple 1<enter>", "stock apple 1"),
        (":kill ", ["Cy"], "<enter>", "kill Cy"),
        ("<enter>", ["Sleep until morning"], "", "day"),
        ("a", ["Esc cancel"], "d", "day"),
        ("f<enter>", ["▆ Moderate 5"], "el", "eat Cy light"),
    ],
)
def test_clicks_build_commands(save, keys, clicks, then, command):
    gm = GM(save, *PARTY, size=(100, 30))
    gm.press("<escape>" + keys)
    for words in clicks:
        gm.click(words, at_end=words.endswith("Warm"))
    gm.press(then)
    assert gm.commands[-1] == command


def test_tabs_entries_and_the_track_can_be_clicked(save):
    gm = GM(save, *PARTY, "day", "day")
    gm.press("h")
    assert "coma for 1d6 days" in gm.click("Starvation")
    gm.press("<escape>l")
    assert "Entry 2" in gm.click(" 2  Day 1")
    gm.press("v")
    assert "Entry 0 of 4" in gm.click(" ━")


def test_the_start_screen_can_be_clicked():
    assert "Doc Edna" in GM(page="start").click("Three nights")


def test_text_is_selected_and_copied_without_quitting(save):
    gm = GM(save, "add Bo", "note the well is dry")
    x, y = gm.find("the well")
    gm.post(gm.mouse(events.MouseDown, x, y))
    gm.post(gm.mouse(events.MouseMove, x + 7, y))
    gm.post(gm.mouse(events.MouseUp, x + 7, y))
    gm.press("<ctrl+c><ctrl+c>")
    assert (gm.app.clipboard, gm.finished) == ("the well", False)


def test_a_click_typed_ahead_meets_the_screen_that_it_follows(save):
    gm = GM(save, "add Al", "add Bo", "day")
    gm.press("v")
    spot = gm.find("│")
    click = [gm.mouse(kind, *spot) for kind in (events.MouseDown, events.MouseUp)]
    assert "Entry 1 of 3" in gm.post(*key_events("b"), *click)


def test_a_places_chip_sets_the_ambient_there(save):
    gm = GM(save, "add Al and Bo", "move Bo @cellar", "ambient warm @cellar", size=(100, 30))
    gm.click("06:00   Warm at the cellar", at_end=True)
    gm.press("1")
    assert gm.commands[-1] == "ambient cold @cellar"
