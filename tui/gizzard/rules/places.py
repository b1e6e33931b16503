"""Where characters are, and how warm it is there."""

from gizzard.rules import events
from gizzard.rules.scene import Course, Scene, Who


def move(scene: Scene, who: Who, place: str) -> None:
    places = scene.state.places
    kept = None if place in places else scene.kept.ambient
    scene.course = Course(ambient=kept)
    for character in scene.each(who):
        if_new = places[character.place] if kept is None else kept
        scene.emit(events.Moved(character.id, place, places.get(place, if_new)))


def bask(scene: Scene, who: Who, by: int) -> None:
    for one in who.ids:
        scene.emit(events.Basked(one, by))
