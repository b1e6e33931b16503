import json

import pytest


@pytest.fixture
def bring(save, gizzard):
    """Imports a sheet, and returns what was said and who is then on the roster."""

    def run(sheet, *options, name="party.csv"):
        path = save.with_name(name)
        path.write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
        before = save.read_bytes()
        status, out, err = gizzard("import", save, path, *options)
        state = json.loads(gizzard("show", save, "--json").out)
        if status == 0 and "--preview" not in options:
            assert state["entries"] == 1
        else:
            assert save.read_bytes() == before
        return out + err, state["characters"]

    return run


@pytest.fixture
def added(bring):
    """Each character's name, Con and hp."""

    def run(sheet, *options, **file):
        said, party = bring(sheet, *options, **file)
        assert party, said
        return [(each["name"], each["max_calories"] // 4, each["hp"]) for each in party]

    return run


@pytest.fixture
def refusal(bring):
    def run(sheet, *options, **file):
        said, party = bring(sheet, *options, **file)
        assert party == [], said
        return said

    return run
