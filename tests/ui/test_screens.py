"""The footer, the themes, and what can be reached from the board."""

import re

import pytest

from gizzard.campaign.campaign import Campaign
from gizzard.ui.app import GizzardApp
from gizzard.ui.themes import NAMES
from gm import GM, commands_in

MARKUP = "[b]x[/i][@click=app.quit]$accent["


def footer(gm):
    return gm.screen.splitlines()[-1]


def test_the_footer_shows_the_keys_that_suit_the_moment(save):
    gm = GM(save, "add Bo and Cy reptile")
    assert "d sleep" in footer(gm) and "! hurt" not in footer(gm)
    gm.press(":fight all<enter>")
    assert re.search("n end turn.*! hurt", footer(gm)) and "d sleep" not in footer(gm)
    gm.press("d")
    assert gm.commands[-1] == "day"


def test_the_recap_is_read_copied_and_saved_from_the_board(save, tmp_path):
    gm = GM(save, "add Bo", "note secret", "chapter Two", "kill Bo")
    assert "Bo dies" in gm.press("<ctrl+r>") and "Bo joins" not in gm.screen
    assert "Bo joins" in gm.press("<left>") and "secret" not in gm.screen
    assert "Note: secret" in gm.press("g")
    gm.press("gac")
    assert "Bo joins" in gm.app.clipboard and "secret" not in gm.app.clipboard
    gm.press(f"s<ctrl+u>{tmp_path}/night.html<enter>")
    assert "Bo dies" in (tmp_path / "night.html").read_text("utf-8")


def test_the_footers_keys_hold_still(save):
    gm = GM(save, "add Bo and Xerxes reptile", size=(160, 24))
    columns = {footer(gm).index("k try") for keys in ("<down>", "<tab>", "du") if gm.press(keys)}
    assert len(columns) == 1


def test_another_campaign_opens_without_quitting(save, home):
    gm = GM(save, "add Bo")
    assert "Bo" in gm.press("<ctrl+o><escape>")
    assert "Nobody is here" in gm.press("<ctrl+o>nOther<enter><enter>")
    gm.press(f"cAl<enter><enter><enter><enter><enter>:open {save}<enter>d")
    assert (commands_in(home / "Other.toml"), gm.commands) == (["add Al"], ["add Bo", "day"])


@pytest.mark.parametrize("theme", NAMES)
def test_every_theme_draws_the_board_and_a_chart_and_is_remembered(save, theme):
    gm = GM(save, "add Bo reptile")
    assert "Moderate 5" in gm.press(f":theme {theme}<enter>")
    assert "From day" in gm.press("o")
    assert GizzardApp("start", None).theme == theme


def test_users_text_is_never_markup(tmp_path):
    save = Campaign.new(tmp_path / "[b]x[.toml").path
    name = f'"{MARKUP}"'
    commands = [f"add {name} reptile", f"stock {name} 2 1", f"move all @{name}", f"note {MARKUP}"]
    gm = GM(save, *commands, f"chapter {MARKUP}", "fight all", size=(160, 50))
    for keys in ("", "e", "g", "x", "l", "lw", "v", "vf", "o", ":plan<enter>", "<ctrl+r>a"):
        assert MARKUP in gm.press("<escape>" * 3 + keys.replace("lw", "l<up><up><up>w")), keys
    assert MARKUP[:15] in gm.press("<escape>" * 3 + "vc")  # The chart shortens long names.
    assert "[b]x[" in gm.press("<escape>" * 3 + "<ctrl+o>")


def test_the_newest_line_stays_in_sight_under_a_prompt_and_after_a_resize(save):
    gm = GM(save, "add Bo and Cy", *(f"note number {n}" for n in range(90)), size=(160, 50))
    assert "number 89" in gm.resize(80, 24)
    assert "number 89" in gm.press("a")
    gm.press("<escape>l" + "<up>" * 11)
    gm.resize(160, 50)
    assert "▶ 80" in gm.resize(80, 24)


def test_the_logs_rows_follow_an_undo(save):
    gm = GM(save, "add Al and Bo", "day", "activity bo low", "amend 3 activity al high")
    assert "Bo does light work" not in gm.press("l<up><up>")
    assert "Bo does light work" in gm.press("u")


def test_a_scroll_typed_ahead_is_kept(save):
    slow, quick = GM(save), GM(save)
    for key in ("h", "<left>", "<left>", "<pagedown>"):
        slow.press(key)
    quick.press("h")
    assert quick.press("<left><left><pagedown>") == slow.screen
