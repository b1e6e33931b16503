"""What the recap tells and leaves out, and that each count and date agrees with the log."""

import re
from collections import Counter, defaultdict
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gizzard.present.recap.chapters import chapters
from gizzard.present.recap.markdown import markdown
from gizzard.refusal import Refusal
from gizzard.rules import events
from table import Table


def recap(*commands):
    return markdown("Night", chapters(Table(*commands).timeline, None, gm=False))


def test_a_fight_is_told_with_who_was_in_it_and_who_fell():
    told = recap(
        *("add Bo hp=9 and Wolf x3 hp=4 extra", "fight all", "hurt wolf 1,wolf 3 9", "hurt bo 5"),
        *("turn 2", "fight end"),
    )
    assert "Bo is in a fight, as are 3 wolves. 2 wolves fall. Bo takes 5 damage." in told
    assert "The fight ends in round 3." in told
    assert "Wolf" not in told


def test_a_hired_guard_is_not_taken_for_an_enemy():
    told = recap("add Bo and Al and Guard extra and Wolf x2 extra", "fight all")
    assert "Bo and Al are in a fight, as are Guard and 2 wolves." in told


def test_the_others_in_a_crowded_fight_are_counted_one_by_one():
    kinds = ("Imp", "Orc", "Rat", "Bat", "Elf", "Cat", "Dog")
    told = recap("add " + " and ".join(f"{kind} x2 extra" for kind in kinds), "fight all")
    assert "Imp 1, Imp 2, Orc 1, Orc 2 and 10 others are in a fight." in told


def test_a_fight_runs_on_into_the_next_chapter():
    first, second = recap("add Bo and Ogre extra", "fight all", "turn 1", "chapter").split("## C")
    assert "Bo is in a fight, as is Ogre. The fight is still going on in round 2." in first
    assert "Bo is still in a fight, as is Ogre." in second


@pytest.mark.parametrize("gm", [False, True])
@pytest.mark.parametrize(
    ("commands", "words"),
    [
        (["effect bo poison 3h damage 2", "wait 4h force"], "Bo takes 6 damage from poison."),
        (["effect bo burning 3t damage 2", "wait 1h force"], "Bo takes 6 damage from burning."),
        (
            ["effect bo acid 3h damage 1", "effect bo poison 3h damage 2", "wait 4h force"],
            "Bo takes 3 damage from acid. Bo takes 6 damage from poison.",
        ),
        (
            ["effect bo smoke 30h nonlethal 1", "effect al smoke 2h nonlethal 1", "skip 2 force"],
            "**Days 1 to 2.** Bo takes 30 nonlethal damage from smoke and Al takes 2.",
        ),
        (
            ["fight bo", "hurt bo 5", "effect bo poison 3t damage 2", "turn 3", "fight end"],
            "Bo takes 5 damage. Bo takes 6 damage from poison. The fight ends",
        ),
    ],
)
def test_the_damage_that_an_effect_does_is_told(commands, words, gm):
    table = Table("add Bo and Al", *commands)
    assert words in markdown("Night", chapters(table.timeline, None, gm))


def test_what_an_effect_does_to_an_extra_or_to_someone_hidden_is_not_told():
    victims = "add Bo and Spy hidden and Wolf extra hp=30", "effect spy,wolf poison 3h damage 2"
    assert "poison" not in recap(*victims, "wait 4h force")


def test_the_days_of_each_kind_of_work_are_counted():
    marches = ["activity bo march", "activity bo march", "day"] * 3
    told = recap("define activity march 0", "add Bo", *marches, "skip 4 fed")
    assert "Bo marches on 3 days. Everyone rests and eats well for 4 days." in told


def test_each_food_runs_out_on_its_own_day():
    stores = "stock pork 1 1", "stock grain 9 1"
    told = recap("add Bo con=40 calories=99", *stores, "routine bo pork|grain*2", "skip 8 force")
    assert "**Day 2.** The larder runs out of pork." in told
    assert "**Day 6.** The larder runs out of grain." in told


def test_a_food_runs_out_in_the_words_in_which_it_is_eaten():
    told = recap("add Bo calories=9", "stock meal 1", "eat bo meal")
    assert "lives on meals." in told and "The larder runs out of meals." in told


def test_a_harvest_a_raid_and_what_the_gm_has_said_are_told():
    plans = "at day 3: stock grain 300", "at day 5: say Raiders come; stock grain -50%"
    told = recap("stock grain 20 1", *plans, "at day 6: stock grain -9", "wait 9d force")
    assert "**Day 3.** The larder gains 300 portions of grain." in told
    assert "**Day 5.** Raiders come. The larder loses 160 portions of grain." in told
    assert "Day 6" not in told


def test_a_long_routine_does_not_repeat_itself():
    daily = "rulebook seasons", "every day: roll winter; say Snow falls."
    told = recap("add Bo", "routine bo walk meal as needed", *daily, "skip 90 force")
    assert "**Days 2 to 91.** Snow falls. This happens 90 times." in told
    assert "walks every day" in told and "The weather ranges from Freezing to Cool." in told
    assert told.count("\n\n") < 9


def test_hunger_that_is_over_by_the_next_day_is_left_out():
    told = recap(
        "add Bo calories=17", "day = 2", "eat bo 20", "activity bo 20", "day = 2", "eat bo 9"
    )
    assert "Hungry" not in told


def test_ninety_days_for_a_village_fit_a_page():
    party = "add " + " and ".join(f"V{n}" for n in range(24))
    told = recap(party, "stock grain 2400 rich", "skip 90 walk grain grain force")
    # Two portions a day for 24 last for 50 days, and nobody outlives the other 40.
    assert "**Day 51.** The larder runs out of grain." in told and "starve to death" in told
    assert told.count("\n\n") < 25 and "d4" not in told


@pytest.mark.parametrize(
    ("commands", "ending"),
    [
        (["kill bo", "revive bo", "kill bo"], "Bo dies."),
        (["move bo @inn", "move bo @mill", "move bo @inn"], "Bo goes to the inn."),
        (["set bo calories 0", "set bo calories 30"] * 3, "Bo is fed again."),
        (["effect bo dread +1"] * 3 + ["effect bo dread -1"], "Bo reaches level 3 of dread."),
    ],
)
def test_a_recap_ends_on_what_is_true(commands, ending):
    assert recap("add Bo", *commands).split("**Where")[0].rstrip().endswith(ending)


def test_someone_who_eats_and_is_starving_again_by_dawn_is_starving_throughout():
    # Bo eats 4 and loses 4 at each dawn, so he goes from 0 to 4 and back.
    told = recap(
        *("rule calories.upkeep 4", "add Bo calories=8", "stock gruel 9 4", "skip 2 force"),
        *("routine bo gruel", "skip 6 force", "eat bo 30"),
    )
    assert "**Day 3.** Bo is Starving.\n\n**Day 9.** Bo is fed again.\n" in told


def test_a_relapse_is_counted_and_hides_nothing_that_came_first():
    spell = ["set bo calories 0", "day force", "set bo calories 40", "day force"]
    told = recap(
        *("rule calories.upkeep 0", "rule calories.table.1-12 nothing", "add Bo"),
        *("set bo calories 5", "day", "day", *spell * 4),
    )
    assert told.split("story. ")[1].split("\n\n")[:4] == [
        "Bo goes Hungry.",
        "**Day 3.** Bo is Starving.",
        "**Days 5 to 9.** Bo is Starving again, on 3 of these days.",
        "**Day 10.** Bo is fed again.",
    ]


def test_what_happens_in_a_fight_is_told_before_it_ends():
    told = recap("add Dag hp=20", "fight all", "hurt dag 20", "heal dag 5", "fight end")
    assert "Dag is out of hit points. Dag has hit points again. The fight ends in round 1." in told


@pytest.mark.parametrize(
    ("between", "then"),
    [
        (["stock paste 1", "eat bo paste"], "\n"),
        (["day", "stock paste 1", "eat bo paste"], "Day 2.** The larder runs out of paste again."),
    ],
)
def test_a_food_does_not_run_out_twice_in_the_same_words(between, then):
    told = recap("add Bo calories=30", "stock paste 3 1", "stock paste -100%", *between)
    assert told.count("runs out of paste.") == 1 and then in told.split("out of paste.")[1]


def test_organ_failure_from_the_starvation_table_names_hunger():
    told = recap(
        "rule calories.table.1-12 organ failure", "add Ann calories=0 hp=2", "skip 2 force"
    )
    assert "Ann suffers organ failure from starvation. Ann dies of organ failure." in told
    assert "hit points" not in told


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        (["effect ann rot 3h organ failure"], ""),
        (["at day 2: effect ann rot 3h organ failure"], ""),
        (
            ["rulebook thirst", "rule water.table.1-3 organ failure", "set ann water 0"],
            " from thirst",
        ),
    ],
)  # fmt: skip
def test_organ_failure_with_another_cause_is_not_put_down_to_starvation(cause, words):
    told = recap("rule calories.table.1-12 nothing", "add Ann calories=0", *cause, "skip 3 force")
    assert f"Ann suffers organ failure{words}." in told and "Ann dies of organ failure." in told


def test_a_rule_that_moves_a_mark_is_told_of_those_whom_the_players_know():
    told = recap(
        "add Bo calories=17 and Spy calories=14 hidden", "activity bo 3", "rule calories.upkeep 0",
        "skip 2 force", "rule calories.low 12",
    )  # fmt: skip
    assert "Bo goes Hungry.\n\n**Day 3.** Bo counts as Fed, under a new rule." in told
    assert "Spy" not in told


def test_a_need_that_begins_after_someone_joins_moves_no_mark():
    told = recap("add Bo", "rulebook thirst")
    assert "Bo joins" in told and "under a new rule" not in told


@pytest.mark.parametrize("interval", [1, 2, 5])
@pytest.mark.parametrize("arrival", ["add Ssk reptile", "in 3h: add Ssk reptile"])
def test_the_log_and_the_recap_date_a_collapse_by_when_it_came(interval, arrival):
    """With nothing to stop for but the collapse, an unforced wait ends at its very hour."""
    start = f"rule heat_interval {interval}", "ambient freezing", "wait 16h", "every 7h: say Drip."
    start += (f"{arrival} insulation=0",)
    halted, forced = Table(*start, heat="die-tap"), Table(*start, heat="die-tap")
    while "has collapsed" not in halted.do("wait 3d"):
        pass
    now = halted.state.now
    hour = f"{(now + 6) % 24:02}:00"
    assert f"now torpid, since {hour} on " in forced.do("wait 3d force")
    told = markdown("Night", chapters(forced.timeline, None, gm=False))
    assert re.search(rf"Day {now // 24 + 1}\.\*\*.*Ssk collapses", told)


LINES = [
    "activity al run", "activity all walk", "eat all grain", "day force", "day force",
    "skip 3 force", "skip 6 walk force", "wait 9h force", "routine all trap grain", "kill cy",
    "routine bo run grain*2", "stock grain 40", "stock grain -50%", "in 2d: stock grain 30",
    "set bo calories 2", "fight all", "turn", "turn 2", "fight end", "hurt al 1d6",
    "routine all grain", "skip 9 force", "set all calories 3", "heal al 3",
]  # fmt: skip
VERBS = {"run": "runs", "walk": "walks", "trap": "traps"}


NAMES = ("Al", "Bo", "Cy")


def note_how_the_day_ended(days, state):
    for each in state.present:
        stage = "starving" if each.calories <= 0 else "hungry" if each.calories <= 16 else "fed"
        days[f"{each.name} ends {stage}"].add(state.day)


def from_the_log(table):
    """Each fact's days or total, read from the events alone."""
    days, totals, state = defaultdict(set), Counter(), table.timeline.state_at(0)
    for entry in table.timeline.entries:
        timed, stocked = False, Counter()
        for event in entry.events:
            before, held = state.copy(), state.larder.get("grain", 0)
            event.apply(state)
            timed |= isinstance(event, events.TimePassed)
            if isinstance(event, events.Spent) and event.on in VERBS:
                days[VERBS[event.on]].add(state.day - timed)
            if isinstance(event, events.Found):
                totals["found"] += event.portions
            if isinstance(event, events.Stocked):
                # Plans that fall due together may be told as one change.
                stocked[state.day] += event.portions - held
                for change in (event.portions - held, stocked[state.day]):
                    days[f"{change:+}"].add(state.day)
            if held and not state.larder["grain"]:
                days["ran out"].add(state.day)
            for who, each in state.characters.items():
                was = before.characters.get(who, each)
                if each.dead and not was.dead:
                    days[f"{each.name} dead"].add(state.day)
                if each.calories <= 0 < was.calories:
                    days[f"{each.name} starving"].add(state.day)
                if 0 < each.calories <= 16 < was.calories:
                    days[f"{each.name} hungry"].add(state.day)
            if isinstance(event, events.Weakened):
                days[f"{state.characters[event.who].name} weakened"].add(state.day)
            if isinstance(event, events.Afflicted):
                victim = before.characters[event.who]
                if not victim.effect(event.effect).name:
                    days[f"{victim.name} {event.effect}"].add(state.day)
            if isinstance(event, events.TimePassed) and state.day > before.day:
                note_how_the_day_ended(days, before)
    note_how_the_day_ended(days, state)
    return days, totals


@given(st.lists(st.sampled_from(LINES), min_size=5, max_size=25), st.integers(0, 99))
def test_every_count_and_date_agrees_with_the_log(lines, seed):
    table = Table("add Al hp=6 and Bo con=6 and Cy", "stock grain 6 1d4", seed=seed)
    table.do("define activity trap 1 finds pigeon 1d4 on d20>=12")
    for line in lines:
        with suppress(Refusal):
            table.do(line)
    days, totals = from_the_log(table)
    (chapter,) = chapters(table.timeline, None, gm=False)
    for verb in VERBS.values():
        assert (verb in chapter.summary) == bool(days[verb])
        if often := re.search(rf"{verb}[a-z ,]*? (every day|on (\d+) day)", chapter.summary):
            every_day = set(range(1, table.state.day))
            assert len(days[verb]) == int(often[2]) if often[2] else days[verb] >= every_day
    found = re.search(r"find (\d+) pigeon", chapter.summary)
    assert (int(found[1]) if found else 0) == totals["found"]
    told_dead = set()
    for each in (each for passage in chapter.passages for each in passage.sentences):
        names, ends = re.findall("Al|Bo|Cy", each.text), {each.first_day, each.last_day}
        if re.search(r" (dies?|starves? to death)", each.text):
            assert ends <= set().union(*(days[f"{name} dead"] for name in names))
            told_dead |= {*names}
        elif re.search("(is|are) Starving", each.text):
            assert ends <= set().union(*(days[f"{name} starving"] for name in names))
        elif "runs out of grain" in each.text:
            assert ends <= days["ran out"]
        elif change := re.fullmatch(
            r"The larder (gains|loses) (\d+) portions of grain.", each.text
        ):
            assert ends <= days[f"{'+' if change[1] == 'gains' else '-'}{change[2]}"]
    assert told_dead == {
        each["name"] for each in table.json["characters"] if each["hunger"] == "dead"
    }
    sentences = [each for passage in chapter.passages for each in passage.sentences]
    check_that_each_blow_is_covered(sentences, days)
    check_that_no_lasting_hunger_is_left_out(sentences, days)


def saying(sentences, pattern, name=""):
    return [each for each in sentences if re.search(pattern, each.text) and name in each.text]


def days_covered(sentences):
    return {day for each in sentences for day in range(each.first_day, each.last_day + 1)}


def check_that_each_blow_is_covered(sentences, days):
    for kind, words in (("weakened",) * 2, ("hallucinating", "hallucinat"), ("coma",) * 2):
        for name in NAMES:
            told, true = saying(sentences, words, name), days[f"{name} {kind}"]
            assert true <= days_covered(told) and bool(true) == bool(told)
            for each in saying(told, "of these days"):
                assert f"on {len(true)} of" in each.text
        anyones = set().union(*(days[f"{name} {kind}"] for name in NAMES))
        for each in saying(sentences, words):
            assert {each.first_day, each.last_day} <= anyones


def check_that_no_lasting_hunger_is_left_out(sentences, days):
    for name in NAMES:
        fed, hungry, starving = (
            days[f"{name} ends {stage}"] for stage in ("fed", "hungry", "starving")
        )
        told = days_covered(saying(sentences, "(is|are) Starving", name))
        assert {day for day in starving if day - 1 not in starving} <= told
        for each in saying(sentences, "(is|are) Starving again", name):
            assert each.first_day > min(days[f"{name} starving"])
        for each in saying(sentences, "no longer Starving|fed again", name):
            assert each.first_day < each.last_day or each.first_day not in starving
        # Hunger that lasts three days, after two without it, is told on the day on which it came.
        unfed, told = hungry | starving, days_covered(saying(sentences, "go(es)? Hungry", name))
        for day in days[f"{name} hungry"]:
            if {day - 2, day - 1} <= fed and {day, day + 1, day + 2} <= unfed:
                assert day in told


def test_work_that_only_one_did_is_not_put_down_to_the_party():
    told = recap("add Bo and Al and Cy", "activity all walk", "activity bo hunt", "eat all apple")
    assert "The party walks. Bo hunts. The party lives on apples." in told
