"""Eight panels of stock widgets, a footer and a RichLog. `z` changes them all; nothing is saved."""

import random

from textual.app import App
from textual.containers import Grid, Horizontal, Vertical
from textual.widgets import Footer, Label, ProgressBar, RichLog


class Panel(Vertical):
    def compose(self):
        yield Label("Ready", classes="name")
        yield ProgressBar(total=40, show_eta=False)
        yield Label("40/40 Fed", classes="calories")
        yield Label("Moderate 5", classes="heat")


class StockBoard(App):
    CSS = """
    Grid { grid-size: 2; width: 100 }
    Panel { border: round $primary }
    """
    BINDINGS = (("z", "again", "Again"), ("q", "quit", "Quit"))

    def compose(self):
        with Horizontal():
            yield Grid(*(Panel() for _ in range(8)))
            yield RichLog()
        yield Footer()

    def action_again(self):
        log = self.query_one(RichLog)
        for number, panel in enumerate(self.query(Panel)):
            calories = random.randint(1, 40)
            panel.query_one(ProgressBar).update(progress=calories)
            panel.query_one(".calories").update(f"{calories}/40 Fed")
            log.write(f"Scout{number} walks: 1d4 [{random.randint(1, 4)}], 40 → {calories}")


StockBoard().run()
