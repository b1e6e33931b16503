"""Runs the tests on Windows Python under Wine: python3 tasks.py windows [PYTEST ARGUMENT...]"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from platformdirs import user_cache_path

ROOT = Path(__file__).resolve().parent.parent
# Outside the clone, because Wine's folder holds a link to / that searches would follow.
CACHE = user_cache_path("gizzard") / "windows"
PYTHON = CACHE / "python" / "python.exe"
PACKAGES = CACHE / "python" / "Lib" / "site-packages"
VERSION = "3.11"  # Later ones call a function that Wine 8 lacks.
LINKER = "x86_64-w64-mingw32-ld"
PROGRAMS = {
    "wine": "Debian's wine and wine64",
    LINKER: "Debian's binutils-mingw-w64-x86-64",
    "micromamba": "it fetches Windows Python from conda-forge",
}
# Give the reason for each skip, and the place where a test hangs.
OPTIONS = ("-ra", "--override-ini=faulthandler_timeout=120")
ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(CACHE / "wine"),
    "WINEDEBUG": "-all",
    # Or Wine offers to download .NET and a browser. NumPy needs more of the C library than it has.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
    "PYTHONPATH": "Z:" + str(ROOT / "tui"),
    "PYTHONPYCACHEPREFIX": "Z:" + str(CACHE / "bytecode"),
}


def run(*command: str | Path) -> None:
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}Set-up stopped, because {command[0]} failed.")


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    # pip reads markers for this machine, and so misses what pytest needs only on Windows.
    return [*project["dependencies"], *project["optional-dependencies"]["dev"], "colorama"]


def supply_random_bytes() -> None:
    """Wheels written in Rust load a DLL that Wine 8 lacks, so forward its one function."""
    exports = CACHE / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    run(LINKER, "--shared", "--entry=0", exports, "-o", PYTHON.with_name("bcryptprimitives.dll"))


def set_up() -> None:
    stamp, wanted = CACHE / "installed", "\n".join([VERSION, *requirements()])
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if missing := [f"{name} ({how})" for name, how in PROGRAMS.items() if not shutil.which(name)]:
        sys.exit(f"To run the tests under Wine, install: {'; '.join(missing)}.")
    print(f"Setting up Windows Python in {CACHE}, once...", flush=True)
    stamp.unlink(missing_ok=True)
    shutil.rmtree(PYTHON.parent, ignore_errors=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    run(
        *("micromamba", "create", "--yes", "--platform=win-64", "--channel=conda-forge"),
        *("--prefix", PYTHON.parent, f"python={VERSION}"),
    )
    run(
        *(sys.executable, "-m", "pip", "install", "--upgrade", "--no-compile"),
        *("--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:"),
        *("--target", str(PACKAGES), *requirements()),
    )
    supply_random_bytes()
    run("wine", "winecfg", "-v", "win10")
    stamp.write_text(wanted)


def run_tests(arguments: list[str]) -> int:
    # Python under Wine cannot start on a redirected file, so its output goes through a pipe.
    with subprocess.Popen(
        ["wine", PYTHON, "-u", "-m", "pytest", *OPTIONS, *arguments],
        cwd=ROOT,
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as tests:
        assert tests.stdout
        while output := os.read(tests.stdout.fileno(), 4096):
            sys.stdout.buffer.write(output)
            sys.stdout.buffer.flush()
    return tests.returncode


if __name__ == "__main__":
    if os.name == "nt":
        sys.exit("This is Windows already: run 'py tasks.py test'.")
    set_up()
    sys.exit(run_tests(sys.argv[1:]))
