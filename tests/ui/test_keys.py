"""Each key builds the command that the docs say it does."""

import pytest
from textual.actions import parse as parse_action

from gizzard.campaign.campaign import Campaign
from gizzard.ui.keys import BINDINGS, name_of
from gm import GM

PARTY = (
    "rule heat die-tap",
    'add "Doc Edna" reptile',
    "add Bo con=8",
    "add Mara",
    'stock "salt fish" 3 1d6',
)


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        ("al", 'activity "Doc Edna" low'),
        ("AH", 'activity "Doc Edna" high'),
        ("<down>ac", "activity Bo combat"),
        ("<tab>am", "activity all medium"),
        ("<down> <down> al", "activity Bo,Mara low"),
        ("<down> <escape><down>al", "activity Mara low"),
        ("<end>aosw<tab><enter>", "activity Mara swim"),
        ("<tab>er", "eat all rich"),
        ("<down>en", "eat Bo regular"),
        ("<down>e1", 'eat Bo "salt fish"'),
        ("d", "day"),
        ("n", "turn"),
        ("t", 'tap "Doc Edna"'),
        ("s5h<enter>", "wait 5h"),
        ("s7f<enter>", "skip 7 fed"),
        ("s2 walk meal<enter>", "skip 2 walk meal"),
        ("w6", "ambient scorching"),
        ("wf", "ambient freezing"),
        ("<down>gncave<enter>w1", "ambient cold @cave"),
        ("<down>gncave<enter><tab>w1", "ambient cold"),
        ("<down>gnice cave<enter>g1", "move Bo @party"),
        ("<down>gagb", "back Bo"),
        ("bs", 'shade "Doc Edna"'),
        ("bx-2<enter>", 'expose "Doc Edna" -2'),
        ("<end> <up> f<enter>", "fight Mara,Bo"),
        ("f<enter>f", "fight end"),
        ("k+2-1t<enter>", 'rank "Doc Edna" +2 -1 tap'),
        (
            "cOld Tam<enter>12<enter>b5<enter>9<enter>",
            'add "Old Tam" con=12 hp=9 insulation=5 reptile heavy',
        ),
        ("cq<enter><enter><enter><enter>", "add q"),
        ("cBo<enter>Cy<enter>12.5<enter>9<enter><enter><enter>", "add Cy con=9"),
        ("cSpy<enter><enter>sr<enter><enter>", "add Spy reptile hidden"),
        ("cZed<enter><enter><enter><enter>al", "activity Zed low"),
        ("ijerky 4<enter><enter><enter>", "stock jerky 4"),
        ("s2 wa<tab><enter>", "skip 2 walk"),
        ("<down> <down> f<enter><end> n", 'turn "Doc Edna"'),
        ("<down> <down> f<enter> n", "turn"),
        ("<enter>feed<enter>r", 'eat "Doc Edna" rich'),
        ("<down>xc-3<enter>t", "set Bo calories -3"),
        ("<down>xc-3<enter><enter>", "set Bo calories by -3"),
        ("<down>xd+3<enter>", "set Bo damage +3"),
        ("<down> s7 chop meal<enter>", "skip 7 chop meal for Bo"),
        ("<down> s7f<enter>", "skip 7 fed"),
        ("<down> s2 force<enter>", "skip 2 force"),
        ("s1d4 hours<enter>", "wait 1d4 hours"),
        ("s1 week<enter>", "wait 7d"),
        ("suntil dawn<enter>", "wait until dawn"),
        ("<down>xk", "kill Bo"),
        ("<down>xe", "hide Bo"),
        ("<down>xrBig Bo<enter>", 'rename Bo "Big Bo"'),
        ("xl15", "rule multiplier 5"),
        ("xl43", "rule heat flip-tap"),
        ("iseal fat 4 2d6<enter>", 'stock "seal fat" 4 2d6'),
        ('jhe said "a = b" #1<enter>', 'note he said "a = b" #1'),
        ("mNight two<enter>", "chapter Night two"),
        ("<down>ah<down>z", "activity Mara high"),
        ("<down>ahu<down>z", "activity Mara high"),
        (":act<tab>ed<tab>jo<tab><enter>", 'activity "Doc Edna" jog'),
        (":eat bo meal<enter>d:<up><enter>", "eat Bo meal"),
        (":dya<left><backspace><end>y<enter>", "day"),
        ("<enter>end the day<enter>", "day"),
        ("<end><enter>away<enter>a", "away Mara"),
        ("<down>a<down><enter>", "activity Bo low"),
        ("a<tab>t", "activity all march"),
        ("ao2d6<enter>", 'activity "Doc Edna" 2d6'),
        ("eoapples<enter>", 'eat "Doc Edna" apple'),
        ("eoaple<enter><enter>", 'eat "Doc Edna" apple'),
        ("i6 apples and two salt fish<enter>", 'stock apple 6 and "salt fish" 2'),
        ("iapples<enter>4<enter>", "stock apple 4"),
        ("i-2 salt fish<enter>", 'stock "salt fish" -2'),
        ("s5 hours<enter>", "wait 5h"),
        ("s7 days fed<enter>", "skip 7 fed"),
        ("s2 days walk meal<enter>", "skip 2 walk meal"),
        ("*estunned 3 turns<enter><enter>", 'effect "Doc Edna" stunned 3t'),
        ("<down>k2<enter>1<enter>", "rank Bo +2 -1"),
        ("<down>xt", "set Bo reptile yes"),
        ("<down><delete><enter>", "remove Bo"),
        ("<down>gncave<enter><home>gb", "move Bo @party"),
        ("f<enter>!b 3<enter>", "hurt Bo 3"),
        ("f<enter><end>!3<enter>", "hurt Mara 3"),
    ],
)
def test_keys_build_commands(save, keys, command):
    gm = GM(save, *PARTY)
    gm.press(keys)
    assert gm.commands[-1] == command
    assert not gm.asking


@pytest.mark.parametrize(
    "keys",
    [
        "a",
        "e",
        "s7",
        "cTam<enter>",
        "xl1",
        ":day",
        "<enter>",
        "pd4",
        "f3 bandits<enter>8<enter>",
        "wl0",
        "i20 rations<enter><enter>",
    ],
)
def test_escape_changes_nothing(save, keys):
    gm = GM(save, *PARTY)
    gm.press(keys + "<escape>")
    assert len(gm.commands) == len(PARTY)
    assert not gm.asking


def test_undo_and_redo_say_what_they_did(save):
    gm = GM(save, *PARTY)
    assert "Undid entry 6: Day 1 ends" in gm.press("du")
    assert "Redid entry 6: Day 1 ends" in gm.press("r")


def test_the_prompt_shows_usage_and_suggests(save):
    gm = GM(save, *PARTY)
    assert "expose WHO +D|-D" in gm.press(":expose ")
    assert "Did you mean 'activity'?" in gm.press("<ctrl+u>actviity bo jog<enter>")


def test_a_fight_moves_the_marker_and_the_selection(save):
    gm = GM(save, *PARTY)
    gm.press("<end> <home> f<enter>n")
    assert any("Doc Edna" in row and "TURN" in row for row in gm.screen.splitlines())
    gm.press("t")
    assert gm["Doc Edna"]["heat"]["tapped"] == 1


@pytest.mark.parametrize("populated", [False, True])
@pytest.mark.parametrize(
    ("page", "opener"),
    [
        *(("board", ""), ("log", "l"), ("replay", "v"), ("outlook", "o"), ("help", "h")),
        *(("chart", "vc"), ("recap", "<ctrl+r>"), ("start", "<ctrl+o>")),
    ],
)
def test_every_action_has_a_handler(save, page, opener, populated):
    gm = GM(save, *(PARTY if populated else ["add Bo", "day"]), patient=False)
    for binding in BINDINGS[page]:
        while gm.asking or gm.app.screen.KEYS not in (page, "board"):
            gm.press("<escape>")
        if page != gm.app.screen.KEYS:
            gm.press(opener)
        assert page == gm.app.screen.KEYS
        _, action, arguments = parse_action(binding.action)
        assert hasattr(gm.app.screen, f"action_{action}")
        # Opening a tab is slow, so the bare campaign opens each from the board alone.
        if name_of(binding) != "quit" and (action != "tab" or populated or page == "board"):
            gm.run(lambda a=action, b=arguments: gm.app.action_enqueue(a, *b))
            assert gm.screen


def test_keys_are_rebound_in_the_config(save, home):
    home.mkdir()
    config = '\ufefftheme = "Light"\r\n[keys]\r\nday = ["F", "f2"] # mine\r\n'
    (home / "config.toml").write_bytes(config.encode())
    gm = GM(save, *PARTY)
    assert "f sleep" in gm.press("df<tab>")
    gm.press("<f2>")
    assert gm.commands[len(PARTY) :] == ["day", "day"]
    assert gm.app.theme == "light"


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        ('[keys]\nudno = "f"', "Did you mean 'undo'?"),
        ('[keys]\neat = "f"\nday = "f"', "'f' is given to two actions"),
        ('[keys]\neat = "shift"', "is not a key for eat"),
        ("[keys]\neat = f", "line 2"),
        ('theme = "pink"', "is not a theme"),
        ("a = " + "[" * 50_000, "not valid TOML"),
    ],
)
def test_a_bad_config_is_explained_and_the_usual_keys_work(save, home, config, complaint):
    home.mkdir()
    (home / "config.toml").write_text(config)
    gm = GM(save, *PARTY)
    assert complaint in gm.text
    gm.press("d")
    assert gm.commands[-1] == "day"


@pytest.mark.parametrize("keys", ["dlus\r", "cZed\r\r\r\ru al", "xmal", "ddlg2\rw2\ral"])
def test_no_key_depends_on_the_screen_having_been_drawn(tmp_path, keys):
    """A burst skips the drawing between keys."""
    logs = []
    for drawn in (True, False):
        gm = GM(Campaign.new(tmp_path / f"{drawn}.toml", seed=1).path, *PARTY)
        typed = [key.replace("\r", "<enter>") for key in keys]
        for some in typed if drawn else ["".join(typed)]:
            gm.press(some)
        logs.append(gm.commands)
    assert logs[0] == logs[1]
