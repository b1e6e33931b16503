"""A change of rules adds up, and destroys or strands nothing."""

import pytest

from gizzard.language.rulebook_file import MistakeAtLine, read_text
from gizzard.present.rulebook.changes import summary
from gizzard.rules import house
from table import Table

HOUSE = ("rule multiplier 3", "define activity trudge 1d4", "add Bo", "routine bo trudge meal")


def test_a_rulebook_is_laid_over_the_rules_in_force():
    table = Table(*HOUSE, "rulebook thirst")
    assert table.json["rules"]["multiplier"] == "3"
    assert "goes without" not in table.do("day = 2, 3, 4, 5")
    # From 30: the trudge takes 2, the meal gives 3 up to the maximum, and upkeep takes 4.
    assert table["Bo"]["calories"] == 26


def test_thirst_adds_water_to_a_cost_that_the_gm_has_changed():
    table = Table("define activity high 5", "add Bo", "rulebook thirst", "activity bo high = 2")
    assert table.state.characters["Bo#2"].levels == (35, 18)


def test_two_rulebooks_add_up_under_both_names():
    rules = Table("rulebook gentle", "rulebook thirst", "rulebook thirst").state.rules
    assert (rules.name, rules.needs[0].dead, rules.needs[1].name) == (
        "Gentle + Thirst",
        -40,
        "water",
    )


def test_a_file_may_build_on_what_the_campaign_has(tmp_path):
    (tmp_path / "tea.toml").write_text("[foods]\ntea = { water = '2' }")
    table = Table("rulebook thirst", "add Bo water=5", f"rulebook {tmp_path / 'tea.toml'}")
    assert "Water 5 → 7" in table.do("drink bo tea")
    assert "[needs.water]" in table.refuses(f"rulebook {tmp_path / 'tea.toml'} only")


@pytest.mark.parametrize("command", ["rulebook default", "rulebook gentle ONLY"])
def test_default_and_only_replace_the_rules_but_strand_no_routine(command):
    table = Table(*HOUSE)
    assert "'trudge', which is in the routine of Bo" in table.refuses(command)
    table.do("routine bo off", command)
    assert "trudge" not in table.state.rules.activities
    assert table.json["rules"]["multiplier"] != "3"


def test_a_food_in_a_routine_or_a_store_is_not_stranded():
    table = Table("rulebook thirst", "add Bo", "routine bo walk apple|sip")
    assert "'sip', which is in the routine of Bo" in table.refuses("rulebook default")
    table.do("routine bo off", "stock melon 2 for bo")
    assert "'melon', which is still in the stores" in table.refuses("rulebook default")


def test_the_preview_starts_with_what_would_be_lost():
    table = Table(*HOUSE[:2])
    before = table.state.rules
    table.do("rulebook thirst only")
    assert summary(before, table.state.rules)[:10] == [
        "These activities would go: trudge.",
        "Everyone would need Water, and lose 3d4 of it each night, or 4d4 after a Hot or "
        "Scorching day.",
        "They would hold 2 Water for each point of Con, and be Thirsty at 8, "
        "Parched at 0 and dead at −10.",
        "Their physical and social rolls would be −1 while Thirsty, and −2 while Parched.",
        "Each day spent Parched would bring a roll of 1d4, plus 1 for each earlier day in a row.",
        "On 1: 1d4 Wis and Int drained until no longer Parched. On 2: hallucinates for 2d6 hours. "
        "On 3+: death.",
        "That roll can kill by itself, even on the first such day.",
        "Hard work (run, climb, chop) would also cost 1d4 Water.",
        "Steady work (jog, swim) would also cost 1 Water.",
        "A character holds up to 4 (not 3) Calories for each point of Constitution.",
    ]


def test_a_food_whose_holder_has_gone_can_be_defined():
    table = Table("add Bo and Al calories=10", "stock jerky 3 1d6 for bo", "remove Bo")
    table.do("define food jerky 2d4", "eat al jerky = 8")
    assert table["Al"]["calories"] == 18


def test_a_rulebook_that_defines_a_stocked_food_gives_it_that_worth():
    own = "rulebook { foods = { melon = { calories = '1' } } }"
    table = Table("add Al calories=10", "stock melon 3 2d6", own, "eat al melon")
    assert table["Al"]["calories"] == 11


@pytest.mark.parametrize("name", ["extra", "hidden", "from", "x2", "starving_days", "air_days"])
def test_a_need_cannot_take_a_word_that_commands_use(name):
    with pytest.raises(MistakeAtLine, match="already means something else"):
        read_text(f"[needs.{name}]\nmax = 9\nlow = 3\ndead = -3\nupkeep = '1'")


def test_a_bands_words_do_not_set_its_speed():
    table = Table("add Liz reptile", "rule bands.moderate.metabolism no change")
    table.do("dose liz venom 2h", "wait 2h")
    assert table["Liz"]["effects"] == []
    table.do("rule bands.moderate.speed half", "dose liz venom 2h", "wait 3h")
    assert table["Liz"]["effects"] == ["venom"]
    table.do("wait 1h")
    assert table["Liz"]["effects"] == []


def test_stowaways_is_read_and_ignored():
    table = Table()
    assert "no longer does anything" in table.do("rule stowaways on")
    assert "stowaways" not in table.json["rules"]
    assert read_text("stowaways = true\nheat_die = 6") == {"heat_die": 6}


def test_a_mistake_in_a_long_string_is_found_with_few_readings(monkeypatch):
    import rtoml

    readings, loads = [], rtoml.loads
    monkeypatch.setattr(rtoml, "loads", lambda text: readings.append(1) or loads(text))
    text = "# [name\nheat_die = 6\nname = '''\n" + "name = [ #\n" * 1400 + "'''\n"
    with pytest.raises(MistakeAtLine) as mistake:
        read_text(text)
    assert mistake.value.line == 3
    assert len(readings) < 10


@pytest.mark.parametrize(
    ("rule", "value", "with_it", "without_it"),
    [
        ("recovery", "1d4", "heals 1d4 damage each night", "nobody heals overnight"),
        ("heat_cap", "2", "by at most 2 in one turn", "by any amount in one turn"),
        ("heat_interval", "3", "every 3 hours", "not when hours or days pass"),
        ("heat_interval", "1", "every hour", "not when hours or days pass"),
        ("organ_hours", "1", "unless you play it out hour by hour", "never kills by itself"),
        ("cold_blooded", "on", "that a cold day costs", "burn food as anyone else does"),
    ],
)
def test_a_house_rule_reads_as_it_was_set(rule, value, with_it, without_it):
    for word, ending in ((value, with_it), ("off", without_it)):
        table = Table()
        assert table.do(f"rule {rule} {word}").endswith(ending)
        assert house.in_force(table.state.rules)[rule] == word


@pytest.mark.parametrize(
    ("line", "instead"),
    [
        ("rule needs.calories.upkeep-cold 2", "'upkeep_cold'"),
        ("rule needs.fresh-air { max = 9, low = 2, dead = 0, upkeep = '1' }", "'fresh_air'"),
    ],
)
def test_a_rule_with_a_hyphen_is_told_its_spelling(line, instead):
    assert instead in Table().refuses(line)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("rule calories.low 12", "House rule: a character is Hungry at 12 Calories or less"),
        ("rule calories.dead -30", "House rule: a character dies at −30 Calories"),
        ("rule initiative 1d6+wis", "House rule: fighters roll 1d6 + their Wis modifier for init"),
        ("rulebook thirst", "Thirst is added to the rules: everyone now needs Calories and Water"),
        (
            "rulebook seasons",
            "Seasons is added to the rules\nThese tables are added: spring",
        ),
        ("rulebook gentle; rulebook default only", "Gentle is taken out of the rules"),
        ("rulebook gentle; rulebook seasons only", "The rules are now Seasons, in place of Gentle"),
    ],
)
def test_a_change_of_rules_is_told_in_a_sentence(command, said):
    *earlier, last = command.split("; ")
    assert Table(*earlier).do(last).startswith(said)


@pytest.mark.parametrize(
    ("commands", "said"),
    [
        (["rule calories.dead 0"], "a character dies at 0 Calories"),
        (["rule calories.dead off"], "running out is not death by itself"),
        (["rule calories.upkeep 1"], "everyone loses 1 Calorie overnight"),
        (["rule calories.max 3+con"], "can hold is 3 + their Con modifier"),
        (["rule heat_interval 1"], "roll for heat every hour"),
        (["rule organ_hours 1"], "kills after 1 hour, unless"),
        (["rule name Camp-1 hours -5 -con"], "is called Camp-1 hours -5 -con"),
        (["in 1d: rule calories.modifiers -1, -2"], "change rolls by −1, −2"),
        (["in 1d: rule calories.table.1-2 nothing"], "a roll of 1-2 on the starvation table"),
        (["in 3d: rule name [Draft]"], "is called [Draft]"),
        (["in 1d: rulebook thirst", "in 2d: rule water.table.1 nothing"], "on the water table"),
        (["rulebook gentle", "strike 1"], "The starvation table is different."),
        (["rulebook thirst", "strike 1"], "Hard work now costs 3d4 Calories."),
        (["rule calories.dead off", "strike 1"], "dies at −20 Calories."),
        (["rule calories.start 5", "strike 1"], "has all the Calories that they can hold"),
        (["add Bo", "insert 1 rulebook thirst"], "Characters now need Water."),
    ],
)
def test_a_rule_is_stated_as_what_it_does(commands, said):
    *earlier, last = commands
    told = Table(*earlier).do(last)
    assert said in told and "none" not in told


@pytest.mark.parametrize(("bonus", "kills"), [(0, True), (1, False)])
def test_a_death_below_the_lowest_roll_is_not_warned_of(tmp_path, bonus, kills):
    book = tmp_path / "sleep.toml"
    book.write_text(
        '[needs.sleep]\nwords = ["Rested", "Tired", "Spent"]\nmax = 4\nlow = 2\ndead = "off"\n'
        'upkeep = "2"\ntable_die = "1d4"\ntable = { 1 = "death", 2 = "nonlethal 1" }\n'
    )
    table = Table(f"rule first_starving_roll {bonus}")
    before = table.state.rules
    table.do(f'rulebook "{book}"')
    assert any("can kill" in line for line in summary(before, table.state.rules)) == kills
