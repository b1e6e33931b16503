"""Reads a party from the CSV or workbook that a GM already has, as one `add` command."""
