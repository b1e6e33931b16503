"""Routines in words."""

import pytest

from gizzard.campaign.campaign import Campaign
from gizzard.language.steps import parse_routine
from gizzard.present.routine_words import routine_words
from gm import played


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("off", ""),
        ("apple", "1 apple"),
        ("walk pigeon|apple*2", "walk, then 2 pigeons, else apple"),
        ("walk*2 apple jog*3", "walk twice, then 1 apple, then jog 3 times"),
    ],
)
def test_a_routine_is_said_without_syntax(save, typed, said):
    played(save, "add Bo")
    state = Campaign(save).state
    assert routine_words(state.rules, parse_routine(typed, state)) == said
