import subprocess
import sys

# The standard library is loaded first, as it would believe the pretence too.
PROGRAM = """
import shutil, subprocess, sys
import textual.app, textual.widgets
started, call = [], subprocess.call
sys.addaudithook(lambda event, details: event == "subprocess.Popen" and started.append(details))
sys.platform = "win32"
import gizzard.ui.widgets.chart
print(started, sys.modules["plotext"].platform, subprocess.call is call)
"""


def test_loading_the_charts_on_windows_starts_no_program():
    done = subprocess.run([sys.executable, "-c", PROGRAM], input="", capture_output=True, text=True)
    assert done.stdout.split() == ["[]", "windows", "True"], done.stderr
