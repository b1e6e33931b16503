"""textual-plotext's widget, imported without its side effect.

On Windows the import runs cmd.exe, to turn escape codes on. Textual has turned them on already,
and cmd.exe would change the modes of the console that the board is using.
"""

import subprocess

_call = subprocess.call
subprocess.call = lambda *_, **__: 0
try:
    from textual_plotext import PlotextPlot
finally:
    subprocess.call = _call

__all__ = ["PlotextPlot"]
