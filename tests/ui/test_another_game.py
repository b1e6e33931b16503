"""The bundled fifth-edition rulebook feels like the board's own game."""

import re

from gizzard.campaign.campaign import Campaign
from gizzard.ui.flows.board_menu import board_menu
from gizzard.ui.flows.prompts import Target
from gizzard.ui.flows.targeting import Targeting
from gm import GM

FOREIGN = re.compile(r"(?i)calorie|reptile|heat point|insulation|bask|gives nothing|costs nothing")


def test_a_party_crosses_a_desert_with_a_mule_from_the_start_screen():
    gm = GM(page="start")
    assert "5E's hunger and thirst" in gm.press("ndunes<enter>r")
    gm.click("Fifth edition")
    gm.press("cBo<enter><enter><enter>Mara<enter><enter><enter>Mule<enter>l4<enter><enter><enter>")
    gm.save = gm.app.board.game.campaign.path
    gm.press("i60 rations and 20 gallons<enter><enter>daily rations<enter>" + "<enter>" * 5)

    def exhaustion_by_morning():
        gm.press("d")
        return [gm[name]["levels"].get("exhaustion", 0) for name in ("Bo", "Mara", "Mule")]

    # Six gallons a day leave two for day 4, which is too few for the mule. Day 5 has none.
    assert [exhaustion_by_morning() for _ in range(5)] == [*[[0, 0, 0]] * 3, [0, 0, 1], [1, 1, 2]]
    assert "exhaustion 2 (−4)" in gm.text
    gm.press("i50 gallons<enter>")
    assert [exhaustion_by_morning() for _ in range(2)] == [[0, 0, 1], [0, 0, 0]]


def test_no_tab_question_or_page_of_help_speaks_of_calories_or_reptiles(gizzard, tmp_path):
    save = tmp_path / "dunes.toml"
    gizzard("new", save, "--rulebook", "fifth-edition")
    gm = GM(save, "add Bo", "stock ration 9", size=(120, 150))
    questions = [*"aex*wktbn", "<enter>", "ao", "eo", "xl", "xlo", "xo"]
    questions += ["cAl<enter>", "cAl x3<enter><enter>", "i3 apples<enter>", "1", "2", "4", "7"]
    for keys in [*questions, *("h" + "<right>" * page for page in range(5))]:
        screen = gm.press(keys).replace("not Calories and body heat", "")  # Its own switch.
        assert not FOREIGN.findall(screen), keys
        while gm.app.screen is not gm.app.board or gm.asking:
            gm.press("<escape>")
    items = board_menu(Target(Campaign(save).state, Targeting()), {}).items
    assert not [each.label for each in items if FOREIGN.search(each.label + each.about + each.off)]
