"""How the log and a preview speak of a correction."""

import pytest

from gizzard.campaign.proposal import propose
from gizzard.present.outcome import outcome
from table import Table


def test_a_name_that_leaves_or_joins_the_rules_is_told_in_a_sentence():
    table = Table("define supply air")
    assert "The supplies no longer include air." in table.do("strike 1")
    assert "The supplies now include air." in table.do("amend 1 define supply air")


@pytest.mark.parametrize(
    ("corrections", "as_typed", "in_words"),
    [
        (["insert 1 kill bo"], "adding entry 4: kill Bo", "adding entry 4: Bo is dead"),
        (["insert 0 add Cy"], "adding entry 4: add Cy", "adding entry 4: Cy joins"),
        (["insert 3 add Cy"], "adding entry 4: add Cy", "adding entry 4: Cy joins"),
        (["strike 2"], "striking out entry 2: add Al", "striking out entry 2: Al joins"),
        (
            ["strike 2", "amend 2 add Al"],
            "restoring entry 2: add Al",
            "restoring entry 2: Al joins",
        ),
        (["strike 2", "amend 2 add Cy"], *["the correction of entry 2"] * 2),
        (["insert 1 add Cy", "amend 4 add Di"], *["the correction of entry 4"] * 2),
        (["correct 3 1 2"], *["the correction of entry 3"] * 2),
    ],
)
def test_an_undo_and_a_redo_say_which_kind_of_correction_it_was(corrections, as_typed, in_words):
    table = Table("add Bo", "add Al", "hurt bo 1d4 = 3", *corrections)
    for command, verb in (("undo", "Undid"), ("redo", "Redid")):
        proposal = propose(table.timeline, command)
        table.timeline.extend(proposal.records)
        assert outcome(proposal)[0].text == f"{verb} {as_typed}"
        assert outcome(proposal, table.timeline)[0].text == f"{verb} {in_words}"
