"""Where characters are, and how warm it is there."""

from gizzard.rules import events
from gizzard.rules.scene import Scene, Who


def move(scene: Scene, who: Who, place: str) -> None:
    places = scene.state.places
    for character in scene.each(who):
        scene.emit(events.Moved(character.id, place, places.get(place, places[character.place])))


def bask(scene: Scene, who: Who, by: int) -> None:
    for one in who.ids:
        scene.emit(events.Basked(one, by))
