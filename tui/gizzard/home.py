"""What Gizzard keeps on this computer besides campaigns: settings, and the list of recent saves."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec
import platformdirs

from gizzard import limits
from gizzard.refusal import Refusal, unknown
from gizzard.store.decode import Damage, parse

THEMES = ("dark", "light")
_RECENT = 9


class Config(msgspec.Struct, forbid_unknown_fields=True):
    theme: str = ""
    keys: dict[str, object] = msgspec.field(default_factory=dict)


class Memory(msgspec.Struct):
    recent: list[str] = msgspec.field(default_factory=list)
    theme: str = "dark"


def data_folder() -> Path:
    return Path(os.environ.get("GIZZARD_HOME") or platformdirs.user_data_dir("gizzard", False))


def config_path() -> Path:
    folder = os.environ.get("GIZZARD_HOME") or platformdirs.user_config_dir("gizzard", False)
    return Path(folder, "config.toml")


def read_config() -> Config:
    path = config_path()
    try:
        with path.open("rb") as file:
            data = file.read(limits.CONFIG_BYTES + 1)
        if len(data) > limits.CONFIG_BYTES:
            raise Refusal("it is larger than the 64 KB limit.")
        config = msgspec.convert(parse(data), Config)
    except FileNotFoundError:
        return Config()
    except Damage as damage:
        line = data.count(b"\n", 0, damage.offset) + 1 + damage.lines_on
        raise Refusal(f"at line {line}, {damage}.") from None
    except (OSError, msgspec.ValidationError) as error:
        raise Refusal(f"{error}.") from None
    config.theme = config.theme.strip().lower()
    if config.theme not in ("", *THEMES):
        raise unknown("a theme", config.theme, THEMES)
    return config


def _memory_path() -> Path:
    return data_folder() / "recent.json"


def recall() -> Memory:
    try:
        return msgspec.json.decode(_memory_path().read_bytes(), type=Memory)
    except (OSError, ValueError, msgspec.MsgspecError):
        return Memory()


def remember(campaign: Path | None = None, theme: str = "") -> None:
    """A convenience only, so a home that cannot be written never stops a game."""
    memory = recall()
    memory.theme = theme or memory.theme
    with suppress(OSError, UnicodeError):
        if campaign:
            memory.recent = list(dict.fromkeys([str(campaign.resolve()), *memory.recent]))[:_RECENT]
        data_folder().mkdir(parents=True, exist_ok=True)
        _memory_path().write_bytes(msgspec.json.encode(memory))


def campaigns() -> list[Path]:
    """The recent ones first, then any others in the data folder."""
    kept = sorted(path.resolve() for path in data_folder().glob("*.toml"))
    paths = dict.fromkeys([*map(Path, recall().recent), *kept])
    return [path for path in paths if os.path.isfile(path) and path != config_path().resolve()]  # noqa: PTH113


def typed_path(typed: str) -> Path:
    """A path typed or dropped into a prompt, where no shell has dealt with quotes or `~`."""
    return Path(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH111 (pathlib's raises)


def path_for(typed: str) -> Path:
    """A name goes in the data folder. A .toml file, or anything in a real folder, is a path."""
    path = typed_path(typed)
    if path.suffix.lower() == ".toml":
        return path
    if path.name and len(path.parts) > 1 and (path.is_absolute() or path.parent.is_dir()):
        return path if path.is_file() else path.with_name(f"{path.name}.toml")
    name = re.sub(r'[<>:"|?*/\\]', "-", typed).strip(". -")[: limits.NAME_LETTERS]
    if not name:
        raise Refusal("Type a name for the campaign, or the path of a file.")
    reserved = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d|config", name, re.IGNORECASE)
    return data_folder() / f"{name}{' campaign' if reserved else ''}.toml"


def rescue_path(campaign: Path) -> Path:
    names = (data_folder() / f"{campaign.stem} (rescued {number}).toml" for number in count(1))
    return next(name for name in names if not name.exists())
