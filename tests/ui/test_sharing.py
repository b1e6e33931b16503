"""The board, while players act from their phones."""

import re
import socket
import subprocess
import sys

import pytest

from gizzard.campaign.campaign import Campaign
from gizzard.campaign.proposal import propose
from gizzard.web.links import LinkFile
from gizzard.web.qr import qr_rows
from gm import GM
from serving import request

PARTY = ("add Rue calories=20 and Bo and Spy hidden", "stock apple 5 3", "activity bo 4")
EAT = {"kind": "eat", "food": "apple", "acts_made": 0}


def shared(save):
    with socket.create_server(("127.0.0.1", 0)) as free:  # Other tests may want the usual port.
        LinkFile(Campaign(save)).change(port=free.getsockname()[1])
    gm = GM(save, *PARTY)
    gm.press(":share 127.0.0.1<enter><down>")
    return gm, link_on(gm)


def link_on(gm):
    return re.search(r"http://\S+", gm.until("http://"))[0]


def player_eats(save):
    campaign = Campaign(save)
    campaign.commit(propose(campaign.timeline, "eat rue apple", by="Rue#1"))


def test_a_seat_is_shown_used_revoked_and_stopped(save):
    gm, link = shared(save)
    assert all("".join(cell for cell, _ in row) in gm.screen for row in qr_rows(link, 38, 20))
    assert "Spy" not in gm.screen
    assert "Sharing: 0" in gm.press("<escape>")
    assert request(link, EAT)[0] == 200
    assert "Rue's player: Rue eats an apple" in gm.until("23/40")
    gm.press("@r<down>xy")
    new = link_on(gm)
    assert [request(link)[0], request(new, EAT | {"acts_made": 1})[0]] == [404, 409]
    assert "Sharing:" not in gm.press("s")
    with pytest.raises(ConnectionError):
        request(new)
    gm.press("@<down>")
    assert link_on(gm) == new


def test_each_link_says_whom_to_show_it_to(save, monkeypatch):
    gm, _ = shared(save)
    monkeypatch.setattr(gm.app.board.sharing, "link", lambda seat: "http://laptop.example/")
    assert "Anyone may scan this" in gm.press("<up>")
    assert "Show this to Rue's player alone." in gm.press("<down>")


def test_the_board_works_on_if_the_server_fails(save):
    gm, _ = shared(save)
    gm.press("<escape>")
    gm.app.board.sharing._process.kill()
    assert "Sharing:" not in gm.until("The players' pages are off")
    assert "Day 2" in gm.press("d")


def test_an_address_that_is_not_this_computers_is_named(save):
    gm = GM(save, *PARTY)
    gm.press(":share 192.0.2.1<enter>")
    assert "Cannot listen on 192.0.2.1" in gm.until("pages are off")


def test_leaving_the_board_stops_the_server(save):
    gm, link = shared(save)
    gm.close()
    with pytest.raises(ConnectionError):
        request(link)


def test_an_act_leaves_a_half_typed_roll_alone(save):
    gm = GM(save, *PARTY, "dice table")
    gm.press("<tab>am5<enter>3")
    player_eats(save)
    assert "Rue's player: Rue eats an apple" in gm.screen
    gm.press("<enter><tab>")
    assert (gm["Rue"]["calories"], gm["Bo"]["calories"]) == (18, 33)


def test_an_act_leaves_a_preview_alone_and_outlasts_the_gms_undo(save):
    gm = GM(save, *PARTY)
    gm.press("ls")
    player_eats(save)
    assert "Make this change?" in gm.screen
    gm.press("y")
    assert (gm["Rue"]["calories"], gm["Bo"]["calories"]) == (23, 40)
    assert "Undid entry 3: Bo makes an effort" in gm.press("uu")
    assert (gm["Rue"]["calories"], gm["Bo"]["calories"]) == (23, 40)


def test_a_seats_view_in_a_terminal_has_its_own_pack_only(save, gizzard):
    gizzard("do", save, *PARTY, "stock jerky 1 2 for rue", "stock truffle 1 2 for bo")
    assert "Spy" not in gizzard("watch", save, "--as", "spi").err
    screen = GM(save, page="watch", seat="Rue#1").screen
    assert ("Pack: jerky ×1" in screen, "truffle" in screen) == (True, False)


def test_starting_up_loads_nothing_of_the_server():
    code = "import sys, gizzard.cli.main, gizzard.ui.launch; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert {"gizzard.web", "starlette", "uvicorn", "jinja2", "psutil"}.isdisjoint(
        loaded.stdout.split()
    )


def test_the_board_shows_the_new_code_of_a_link_revoked_from_the_shell(save, gizzard):
    gm, old = shared(save)
    gizzard("serve", save, "--revoke", "rue")
    new = LinkFile(Campaign(save)).read().token("Rue#1")
    assert old not in gm.until(new)
