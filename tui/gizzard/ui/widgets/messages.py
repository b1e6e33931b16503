from textual.message import Message


class Clicked(Message):
    """Asks for an action of the screen's to be played, in turn with the keys."""

    def __init__(self, action: str, *arguments: object) -> None:
        super().__init__()
        self.action, self.arguments = action, arguments
