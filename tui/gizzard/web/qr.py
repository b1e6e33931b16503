"""A link as a QR code, two modules to a cell."""

from itertools import zip_longest

import segno

_CELLS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def qr_rows(link: str) -> list[str]:
    """Ink is for the light modules and the border, as suits pale letters on a dark ground."""
    rows = [
        [1 - dark for dark in row] for row in segno.make_qr(link, error="L").matrix_iter(border=4)
    ]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[1] * len(rows))
    return [
        "".join(_CELLS[cell] for cell in zip(top, bottom, strict=True)) for top, bottom in pairs
    ]
