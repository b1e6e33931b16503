"""Every size limit. docs/save-format.md lists them for users."""

ROSTER = 200
GROUPS = 100
NAME_LETTERS = 60
NOTE_LETTERS = 2_000
COMMAND_LETTERS = 100_000
DICE = 100
SIDES = 100
DAYS = 3_650
ROUNDS = 1_000
STEPS = 20
ROLLS = 1_500_000  # More in one command would not fit in a save.
PORTIONS = 1_000_000
FORECAST_DAYS = 365
FORECAST_TURNS = 1_000
CSV_BYTES = 2**20
WORKBOOK_BYTES = 20 * 2**20
UNPACKED_WORKBOOK_BYTES = 100 * 2**20
SHEET_CELLS = 1_000_000
RULEBOOK_BYTES = 2**16
NEEDS = 4
LEVEL = 10_000  # How far a need may range from zero, either way.
TABLE_ROWS = 100
ROW_EFFECTS = 8
DEFINITIONS = 500  # Of activities, and of foods.
CONFIG_BYTES = 2**16
SAVE_BYTES = 256 * 2**20
