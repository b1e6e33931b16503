"""No portion is made or lost, except by stocking, finding, eating and spoiling."""

from collections import Counter
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from gizzard.campaign.verify import verify
from gizzard.refusal import Refusal
from gizzard.rules import events
from table import Table

HOLDERS = st.sampled_from(["ann", "bo", "spy", "@cave", "larder", "crew"])
FOODS = st.sampled_from(["apple", "rabbit"])
WHO = st.sampled_from(["ann", "bo", "spy", "all", "crew"])
STEPS = st.sampled_from(["trap rabbit|apple*2", "apple rabbit", "trap", "off"])
COMMANDS = st.one_of(
    st.builds("stock {} {} for {}".format, FOODS, st.sampled_from(["3", "1d4", "-1"]), HOLDERS),
    st.builds("give {} {} {} {}".format, HOLDERS, HOLDERS, FOODS, st.sampled_from(["", 2, "all"])),
    st.builds("eat {} {}".format, WHO, FOODS),
    st.builds("routine {} {}".format, WHO, STEPS),
    st.builds("{} {}".format, st.sampled_from(["kill", "away", "back", "hide", "group crew"]), WHO),
    st.builds("strike {}".format, st.integers(4, 12)),
    st.builds("insert {} eat all {}".format, st.integers(6, 12), FOODS),
    st.sampled_from(["day", "wait 30h", "skip 4", "skip 2 fed", "skip 2 apple for bo", "undo"]),
    st.sampled_from(["activity all trap", "move ann @cave", "move bo @party"]),
)


def in_all(state):
    return sum((Counter(state.held(holder)) for holder in state.stores), Counter())


def explained(before, entry):
    """The change that the entry's stocking, finds, meals and spoilage add up to."""
    change = Counter()
    for event in entry.events:
        match event:
            case events.Stocked():
                change[event.food] += event.portions - before.held(event.holder).get(event.food, 0)
            case events.Found():
                change[event.food] += event.portions
            case events.Spoiled():
                change[event.food] -= event.portions
            case events.Ate(drawn=True):
                change[event.food] -= 1
    return change


@given(st.lists(COMMANDS, min_size=8, max_size=30))
def test_every_portion_is_accounted_for(lines):
    table = Table(
        "define food rabbit 2d4 keeps 2d",
        "define activity trap 1d4 finds rabbit 1d4 on d20>=8",
        "add Ann calories=9 and Bo calories=20 and Spy hidden calories=5",
        "move bo @cave",
        "group crew ann,bo",
        "stock apple 5",
    )
    for line in lines:
        with suppress(Refusal):
            table.do(line)
    timeline = table.timeline
    for position, entry in enumerate(timeline.entries):
        before, after = timeline.state_at(position), timeline.state_at(position + 1)
        expected = in_all(before)
        expected.update(explained(before, entry))
        assert in_all(after) == expected, entry.command
    verify(timeline)
