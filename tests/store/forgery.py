"""Saves with any values at all and correct checks, written without the code under test."""

import json
import zlib


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[\n" + "".join(f"{_toml(each)},\n" for each in value) + "]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def forge(document):
    """From what tomllib reads in a save, back to bytes. The check is as the docs define it."""
    text, check = "", 0
    for table in (document, *document.get("entry", ())):
        values = {key: value for key, value in table.items() if key not in ("check", "entry")}
        compact = json.dumps(values, ensure_ascii=False, separators=(",", ":"))
        check = zlib.crc32(compact.encode(), check)
        text += "\n[[entry]]\n" * (table is not document)
        text += "".join(f"{key} = {_toml(value)}\n" for key, value in values.items())
        text += f'check = "{check:08x}"\n'
    return text.encode()
