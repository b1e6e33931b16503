"""The keys of the Stores, Routines and Forecast tabs."""

from gizzard.ui.key_tables.common import (
    LISTING,
    UNDOING,
    Table,
)

TABLES: dict[str, Table] = {
    "stores": (
        ("stock", "i", "stock food", "Stock a food, anywhere"),
        (
            "give",
            "g enter",
            "move it elsewhere",
            "Move some of this to a pack, a place or the larder",
        ),
        ("take_out", "x", "take out", "Take some of this out of the game"),
        *UNDOING,
        *LISTING,
    ),
    "routines": (
        ("edit", "e enter", "set routine", "Set the routine for this row, or for the marked"),
        ("more", "+ =", "eat more", "Eat a portion more each day"),
        ("less", "-", "eat less", "Eat a portion less each day"),
        ("mark", "space", "mark several", "Mark or unmark, to act on several"),
        ("group", "g ,", "new group", "Make a group of the marked, or add them to one"),
        ("off", "x", "end it", "End the routine"),
        *UNDOING,
        ("ungroup", "delete backspace", "ungroup", "Drop this group's name"),
        *LISTING,
    ),
    "outlook": (
        ("more", "+ =", "eat more", "Try a portion more a day; for heat or packing, look further"),
        ("less", "-", "eat less", "Try a portion less a day; for heat or packing, look less far"),
        ("edit", "e enter", "routine", "Try another routine, for this row"),
        ("routine", "r", "", "Try each of the usual routines in turn, for this row"),
        ("stock", "i", "stock", "Try more stock; for heat, try another insulation"),
        ("schedule", "p", "plan", "Try a plan, such as a harvest or a winter"),
        ("unplan", "x", "drop a plan", "Try doing without one of the plans"),
        ("suggested", "s", "", "Try the suggested ration"),
        ("ambient", "w right", "warmer", "Try warmer weather"),
        ("colder", "c left", "colder", "Try colder weather"),
        ("insulation", "n", "insulation", "Try another insulation, for this reptile"),
        ("shade", "b", "shade", "Try shade or basking, for this reptile"),
        ("command", ":", "", "Try any command, such as kill Bo"),
        ("adopt", "a", "make it so", "Adopt the what-if, and play by it from here on"),
        ("reset", "0", "drop it", "Drop the what-if"),
        ("span", "d", "days", "Type how far to look"),
        ("longer", ">", "", "Look further ahead"),
        ("shorter", "<", "", "Look less far"),
        ("next_view", "tab", "", "Go round each need, body heat and what to pack"),
        *(row for row in LISTING if row[0] not in ("next_view", "close")),
        ("close", "escape q o", "back", "Go back"),
    ),
}
