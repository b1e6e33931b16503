"""Shortcuts under keyboard layouts that type no Latin letters.

A terminal sends the letter and not the key, so the key is worked out from where the letter lies.
"""

import os
import unicodedata

_US = "qwertyuiop[]asdfghjkl;'zxcvbnm"
# Each follows _US, with a space where the key types no letter of that script.
_RUSSIAN = "йцукенгшщзхъфывапролджэячсмить"
_OTHERS = (
    "           ї і        є       ",  # Ukrainian, where it differs from Russian
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ",  # Greek
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצ",  # Hebrew
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ",  # Korean
)
_KEYS = {
    letter: key
    for layout in (_RUSSIAN, *_OTHERS)
    for letter, key in zip(layout, _US, strict=True)
    if letter != " "
}
# Bulgarian, Macedonian, Mongolian and Serbian put the Russian letters on other keys.
_OTHER_CYRILLIC = ("bg_", "mk_", "mn_", "sr_")


def latin_key(key: str) -> str:
    """What that key types on a US keyboard. Unchanged if that is not known."""
    if len(key) != 1 or key.isascii():
        return key
    if unicodedata.east_asian_width(key) == "F":  # Chinese and Japanese input's wide Latin.
        return unicodedata.normalize("NFKC", key)
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_CTYPE") or os.environ.get("LANG", "")
    if key.lower() in _RUSSIAN and locale.startswith(_OTHER_CYRILLIC):
        return key
    return _KEYS.get(key.lower(), key)


def layout_hint(key: str) -> str | None:
    """What to say of a key that did nothing, if the layout is the likely cause."""
    if len(key) == 1 and key.isalpha() and not latin_key(key).isascii():
        return f"'{key}' is not a shortcut. Switch the keyboard to Latin letters."
    return None
