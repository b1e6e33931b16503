"""tasks.py, where the clone's path is not ASCII."""

import os
import runpy
import subprocess
import venv
from pathlib import Path

import pytest

TASKS = runpy.run_path(str(Path(__file__).parent.parent / "tasks.py"))


# Windows-1252 misreads the first, and cannot read the UTF-8 of the others at all.
@pytest.mark.parametrize("user", ["José", "Álvaro", "Юля"])
def test_the_editable_install_is_found_under_any_user_name(tmp_path, user):
    source, environment = tmp_path / user / "tui", tmp_path / user / ".venv"
    source.mkdir(parents=True)
    (source / "from_the_clone.py").write_text("print('found')")
    venv.create(environment, symlinks=os.name != "nt")
    link = next(environment.rglob("site-packages")) / "_editable_impl_gizzard.pth"
    link.write_text(str(source), encoding="utf-8")

    TASKS["link_to_source"](environment, source)

    assert link.read_bytes().isascii()
    python = environment / TASKS["BIN"].name / "python"
    done = subprocess.run(
        [python, "-c", "import from_the_clone"], input="", capture_output=True, text=True
    )
    assert done.stdout.strip() == "found", done.stderr
