"""Treats a bundled rulebook as a switch, which is on once it has been laid over the rules."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import rtoml

from gizzard.refusal import Refusal
from gizzard.rules.dice import Dice
from gizzard.rules.rulebook import layout, stored, versions
from gizzard.rules.rulebook.build import resolved
from gizzard.rules.rulebook.model import CALORIES, Document, Rulebook
from gizzard.rules.rulebook.written import document_of

_SWITCHES = versions.BUNDLED[1:]
_KEPT_WHOLE = ("supplies", "tables", "effects")  # An entry in these is never changed in part.


@cache
def bundled(name: str) -> Document:
    """It is shared, so it must not be changed."""
    return document_of(rtoml.loads(versions.bundled_text(name)))


@cache
def _default_with(name: str) -> Document:
    return versions.laid_over(versions.default(), bundled(name)).document


def _is_bundled(written: Document) -> bool:
    return any(written == bundled(name) for name in _SWITCHES)


def sparing_what_is_defined(
    rules: Rulebook, worths: Mapping[str, Dice], written: Document
) -> Document:
    """A bundled rulebook, changed so that it only adds to whatever the GM has defined.

    `worths` are the Calories that were given with `stock`. Any other rulebook is the GM's own
    word, and is returned as it is.
    """
    if not _is_bundled(written):
        return written
    spared, in_force = {**written}, rules.document
    for section in written.keys() & layout.DEFINITIONS:
        spared[section] = {**written[section]}
        for name, given in written[section].items():
            own = {**in_force[section].get(name, {})}
            if section == "foods" and name in worths:
                own[CALORIES] = str(worths[name])
            if own:
                whole = resolved({**in_force[section], name: own}, name)
                lacking = {key: given[key] for key in given if key not in (*whole, "like")}
                spared[section][name] = own | lacking
    for section in written.keys() & {*_KEPT_WHOLE, "wording"}:
        new = (each for each in written[section].items() if each[0] not in in_force[section])
        spared[section] = dict(new)
    if theirs := [name for name in _own_needs(written) if _is_the_gms(rules, name)]:
        spared["needs"] = {k: need for k, need in written["needs"].items() if k not in theirs}
    return spared


def _is_the_gms(rules: Rulebook, need: str) -> bool:
    """Whether this need is in force, and not just as some bundled rulebook gave it."""
    own = rules.document["needs"].get(need)
    return bool(own) and all(own != _default_with(name)["needs"].get(need) for name in _SWITCHES)


def _own_needs(written: Document) -> set[str]:
    return {*written.get("needs", ())} - {*versions.default().all_needs}


def is_on(rules: Rulebook, written: Document) -> bool:
    if needs := _own_needs(written):
        return needs <= rules.all_needs.keys()
    return _is_named(rules, written)


def _is_named(rules: Rulebook, written: Document) -> bool:
    return written["name"] in rules.name.split(" + ")


def clashes(rules: Rulebook, written: Document) -> Iterator[tuple[str, str]]:
    """Each of its needs that another bundled rulebook brought in, with that rulebook's name."""
    for name in () if _is_named(rules, written) else _SWITCHES:
        other = bundled(name)
        for need in sorted(_own_needs(other) & _own_needs(written) & rules.all_needs.keys()):
            is_as_bundled = rules.document["needs"][need] == _default_with(name)["needs"][need]
            if other != written and (is_as_bundled or _is_named(rules, other)):
                yield need, other["name"]


def _clash_in_words(one: str, other: str, need: str) -> str:
    return f"{one} and {other} count {need} in different ways"


def check_needs_do_not_clash(rules: Rulebook, written: Document) -> None:
    """Two bundled rulebooks count the same need on different scales, so they cannot be mixed."""
    if _is_bundled(written) and (clash := next(clashes(rules, written), None)):
        need, other = clash
        raise Refusal(
            f"{_clash_in_words(other, written['name'], need)}, so they cannot both be on. Turn "
            f"{other} off in the Rules tab first, or add 'only' to replace all the rules."
        )


def mixes(old: Rulebook, new: Rulebook) -> Iterator[str]:
    """Words for each clash that this change brought, as a plan or a correction still can."""
    if {*versions.parts_of(old)} <= {*versions.parts_of(new)}:
        for added in _named_in(new):
            for need, other in clashes(old, added):
                yield _clash_in_words(other, added["name"], need)


def _named_in(rules: Rulebook) -> list[Document]:
    return [each for each in map(bundled, _SWITCHES) if _is_named(rules, each)]


def can_be_switched(rules: Rulebook, written: Document) -> bool:
    """It cannot if one of its needs is out of play, or was brought in by another rulebook."""
    out_of_play = rules.all_needs.keys() - {need.name for need in rules.needs}
    fits = out_of_play.isdisjoint(written.get("needs", ())) and not any(clashes(rules, written))
    return fits or _is_named(rules, written)


def taken_off(rules: Rulebook, written: Document) -> Document:
    """The rules without this rulebook. One that was mixed with it gets its own needs back."""
    document = _without(rules, written)
    for other in _named_in(rules):
        if other != written and _own_needs(other) & _own_needs(written):
            document = {**stored.merged(document, other), "name": document["name"]}
    return document


def _without(rules: Rulebook, written: Document) -> Document:
    """The rules without this rulebook's needs, and with what else it set back at the default."""
    usual, gone = versions.default().document, _own_needs(written)
    document: dict[str, Any] = {**rules.document}
    document |= {key: usual[key] for key in written if key in layout.SETTINGS}
    document["name"] = (
        " + ".join(each for each in rules.name.split(" + ") if each != written["name"])
        or usual["name"]
    )
    document["needs"] = {name: need for name, need in document["needs"].items() if name not in gone}
    for name in written.get("needs", {}).keys() - gone:
        restored = {key: usual["needs"][name][key] for key in written["needs"][name]}
        document["needs"][name] = {**document["needs"][name], **restored}
    for section in layout.DEFINITIONS:
        document[section] = {
            name: {key: value for key, value in given.items() if key not in gone}
            for name, given in rules.document[section].items()
        }
    for section in _KEPT_WHOLE:
        own = written.get(section, {})
        kept = rules.document[section].items()
        document[section] = {name: given for name, given in kept if given != own.get(name)}
    brought = written.get("foods", {})
    for name, given in rules.document["foods"].items():
        # A food goes if it would give nothing, or if it came with the rulebook and is unchanged.
        if gone.issuperset(rules.foods[name].gives) or given == brought.get(name):
            del document["foods"][name]
    usual_menus = {menu: usual["menus"][menu] for menu in written.get("menus", ())}
    document["menus"] = document["menus"] | usual_menus
    worded = written.get("wording", {})
    document["wording"] = {
        name: words for name, words in document["wording"].items() if words != worded.get(name)
    }
    return document
