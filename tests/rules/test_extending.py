"""A fourth heat system needs one class and one line, as docs/architecture.md says."""

import json

from gizzard.rules.heat import SYSTEMS
from gizzard.rules.heat.system import Drift, HeatSystem, toward
from gm import GM


class Leap(HeatSystem):
    title = "Leap"
    summary = "One die: a hit goes straight to the ambient."

    def drift(self, play, character, ambient):
        gap = ambient - character.heat
        return Drift(gap * play.hits(character, "heat", abs(toward(ambient, character.heat))))

    def facts(self, character, ambient):
        return [f"leaps to {ambient}"]


def test_a_fourth_system_reaches_the_shell_the_odds_and_the_board(gizzard, tmp_path, monkeypatch):
    monkeypatch.setitem(SYSTEMS, "leap", Leap())
    save = tmp_path / "leap.toml"
    gizzard("new", save, "--heat", "leap")
    gizzard("do", save, "add Edna reptile insulation=5", "ambient scorching")
    odds = json.loads(gizzard("odds", save, "edna", "--turns", 1, "--json").out)
    assert odds["mean_turns_to_collapse"] == 2  # An even chance each turn.
    gm = GM(save)
    assert "leaps to 6" in gm.screen
    assert "Shocked 6" in gm.press(":turn = 6<enter>")
