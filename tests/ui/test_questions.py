"""What the flows ask, and the commands that their answers make. These tests need no screen."""

import pytest

from gizzard.ui.flows import builders, spoken
from gizzard.ui.flows.prompts import Target
from gizzard.ui.flows.questions import Pick
from gizzard.ui.flows.targeting import Targeting
from table import Table


def answered(action, answers, *commands):
    """A pick is answered by a key. Returns the commands, or else the question that is left."""
    target = Target(Table("add Liz reptile and Bo", *commands).state, Targeting())
    flow = builders.build(action, target)
    try:
        question = next(flow)
        for answer in answers:
            if isinstance(question, Pick):
                answer = next(o.answer for o in question.options if answer in o.keys.split())
            question = flow.send(answer)
    except StopIteration as done:
        return done.value
    return question


@pytest.mark.parametrize(
    ("plural", "one"),
    [
        ("bandits", "bandit"), ("wolves", "wolf"), ("thieves", "thief"), ("harpies", "harpy"),
        ("zombies", "zombie"), ("witches", "witch"), ("guardsmen", "guardsman"),
        ("horses", "horse"), ("fish", "fish"), ("octopus", "octopus"), ("boss", "boss"),
    ],
)  # fmt: skip
def test_plurals(plural, one):
    assert spoken.singular(plural) == one


@pytest.mark.parametrize(
    ("action", "answers", "commands"),
    [
        ("fight", ["an ogre and 2 wolves", "30", "", "l"],
         ["add Ogre extra hp=30 and Wolf x2 extra", "fight all"]),
        ("fight", ["Guard x2", "", "d"], ["add Guard x2 extra", "dice table", "fight all roll"]),
        ("fight", ["orc", "", "t", "9", "", "12"],
         ["add Orc extra", "fight Liz=9,Orc=12,Bo roll"]),
        ("ambient", ["l", "5", "the oven"], ['move Liz @"the oven"', 'ambient hot @"the oven"']),
        ("activity", ["t"], ["define activity march medium", "activity Liz march"]),
        ("activity", ["o", "forage", "low", "y", "apple", "1d4", "12", "enter"],
         ['define activity "forage" low finds apple 1d4 on d20>=12', "activity Liz forage"]),
        ("stock", ["8 jerky", "1d6", "30"], ['define food "jerky" 1d6 keeps 30d', "stock jerky 8"]),
        ("routine", ["e", "chop", "apple", "3"], ["routine all chop apple*3"]),
        ("routine", ["o", "", "2 apples or celery"], ["routine Liz apple|celery*2"]),
        ("routine", ["e", "march and two meals a day"],
         ["define activity march medium", "routine all march meal*2"]),
        ("remove", ["n"], []),
        ("fight", ["bandits", "3", "", "l"], ["add Bandit x3 extra", "fight all"]),
        ("fight", ["James", "", "", "l"], ["add James extra", "fight all"]),
        ("skip", ["two days"], ["wait 2 days"]),
        ("skip", ["an hour"], ["wait 1 hour"]),
        ("skip", ["until sunset"], ["wait until dusk"]),
        ("effect", ["e", "on fire for three turns", "n"], ["effect Liz on fire for 3 turns"]),
        ("define", ["f", "stew", "2d6", ""], ['define food "stew" 2d6']),
    ],
)  # fmt: skip
def test_answers_make_commands_that_can_be_played(action, answers, commands):
    assert answered(action, answers) == commands
    Table("add Liz reptile and Bo", *(each for each in commands if each != "dice table"))


@pytest.mark.parametrize(
    ("action", "answers"),
    [
        ("fight", ["0 bandits"]), ("fight", ["Bo"]), ("fight", ["99999 rats"]),
        ("fight", ["3 bandits", "lots"]), ("ambient", ["l", "0", "party"]), ("rank", ["many"]),
        ("stock", [""]), ("stock", ["-2 apples"]), ("stock", ["3 walk"]),
        ("routine", ["e", "0 meals"]), ("routine", ["e", "999999 meals"]), ("hurt", [""]),
        ("skip", ["30 minutes"]), ("define", ["f", ""]), ("fight", ["rats", "0"]),
    ],
)  # fmt: skip
def test_a_bad_answer_is_asked_for_again_with_the_reason(action, answers):
    error = answered(action, answers).error
    assert error and "Usage" not in error


def test_a_routine_asks_about_each_need():
    answers = ["e", "", "meal", "", "water", "2"]
    assert answered("routine", answers, "rulebook thirst") == ["routine all meal water*2"]


def test_more_enemies_join_a_fight_without_those_who_are_in_it():
    commands = answered("enemies", ["2 rats", "", "r"], "add Rat x2 extra", "fight all")
    assert commands == ["add Rat x2 extra", 'join "Rat 3","Rat 4" roll']


def test_real_stock_is_listed_first_and_enter_never_conjures_food():
    fed = answered("eat", [], "rulebook thirst", "stock apple 1").options
    assert [each.answer for each in fed if each.heading == "From the stores"] == ["apple"]
    assert [each.answer for each in fed if "enter" in each.keys] == ["apple"]
    starving = answered("eat", [], "stock apple 1", "eat Bo apple").options
    assert not any("enter" in each.keys for each in starving)


def test_food_that_never_runs_out_is_offered_only_for_a_need_with_no_stores():
    def offered(*commands):
        return [each.answer for each in answered("eat", [], *commands).options if each.label][1:-1]

    assert offered("stock apple 1") == ["apple"]
    assert offered("rulebook thirst", "stock apple 1") == ["apple", "water", "sip"]
    assert offered("rulebook thirst", "stock water 1") == ["water", "rich", "regular", "light"]


def test_a_group_is_disbanded_and_a_food_is_no_longer_counted():
    assert answered("ungroup", ["pair"], "group pair Liz,Bo") == ["ungroup pair"]
    assert answered("unstock", ["apple"], "stock apple 2") == ["unstock apple"]


def test_bringing_back_goes_to_where_the_party_now_is():
    commands = ("add Cy", "move Bo,Cy @cave", "move Liz @freezer")
    assert answered("back", [], *commands) == ["move Liz @cave"]


def test_no_choice_after_the_ninth_is_left_out():
    effects = [f"effect liz curse{letter} 3h" for letter in "abcdefghijkl"]
    labels = [option.label for option in answered("effect", [], *effects).options]
    assert [f"End curse{letter}" for letter in "abcdefghijkl"] == [
        label for label in labels if label.startswith("End curse")
    ]


def test_one_key_chooses_who_is_hurt_among_more_than_nine():
    fight = ("add Guard x9 hp=8", "fight liz,bo,guard")
    assert answered("hurt", ["1", "5"], *fight) == ['hurt "Guard 1" 5']
    assert answered("hurt", ["9", "5"], *fight) == ['hurt "Guard 9" 5']
    assert answered("hurt", ["b", "5"], *fight) == ["hurt Bo 5"]


def test_fighters_with_the_same_number_or_initial_have_keys_of_their_own():
    fight = ("add Guard x2 and Wolf x2 and Bea", "fight liz,bo,bea,guard,wolf")
    victims = {"e": "Bea", "2": '"Guard 2"', "w": '"Wolf 1"', "o": '"Wolf 2"'}
    for key, victim in victims.items():
        assert answered("hurt", [key, "5"], *fight) == [f"hurt {victim} 5"]


def test_a_way_of_finding_food_is_set_up_by_itself():
    answers = ["hunt", "medium", "apple", "1d4", ""]
    assert answered("finding", answers) == ['define activity "hunt" medium finds apple 1d4']
