"""Turn order."""

from gizzard.refusal import Refusal
from gizzard.rules import calories, events
from gizzard.rules.heat import actions as heat
from gizzard.rules.scene import Scene, Who, everyone
from gizzard.rules.state import Character, Fight, State


def _upcoming(state: State, fight: Fight, position: int) -> list[tuple[Character, int]]:
    """Each fighter still there, with their round, from this position on for one lap."""
    lap = [divmod(position + step, len(fight.order)) for step in range(len(fight.order))]
    return [
        (character, fight.round + wraps)
        for wraps, index in lap
        if (character := state.characters.get(fight.order[index])) and character.present
    ]


def active(state: State) -> tuple[Character, int] | None:
    """Whose turn it is, and the round. The marker passes over the dead and the absent."""
    upcoming = _upcoming(state, state.fight, state.fight.position) if state.fight else []
    return upcoming[0] if upcoming else None


def _current(state: State) -> Fight:
    if state.fight is None:
        raise Refusal("There is no fight on. Start one with 'fight WHO'.")
    return state.fight


def start(scene: Scene, who: Who) -> None:
    if scene.state.fight:
        raise Refusal("A fight is on already. 'join WHO' adds to it, and 'fight end' ends it.")
    _enlist(scene, who, Fight())
    scene.emit(events.TurnBegan(who.as_named[0], 1))


def join(scene: Scene, who: Who) -> None:
    _enlist(scene, who, _current(scene.state))
    if not scene.events:
        raise Refusal("They are in the fight already. Name someone who is not.")


def _enlist(scene: Scene, who: Who, fight: Fight) -> None:
    for one in who.as_named:
        if scene[one].away:
            raise Refusal(f"{scene[one].name} is away. Bring them 'back' first.")
        if one not in fight.order:
            scene.emit(events.JoinedFight(one))


def end(scene: Scene) -> None:
    order = _current(scene.state).order
    scene.emit(events.FightEnded())
    if scene.state.rules.calories:
        fighters = tuple(one for one in everyone(scene.state).ids if one in order)
        calories.activity(scene, Who(fighters), "combat")


def next_turn(scene: Scene, rounds: int | None) -> None:
    """`turn` with nobody named: one fighter's turn, or whole rounds of the fight or the party."""
    state, fight = scene.state, scene.state.fight
    if fight is None:
        heat.turns(scene, everyone(state), rounds or 1)
        return
    upcoming = _upcoming(state, fight, fight.position)
    if not upcoming:
        raise Refusal("Nobody is left in the fight. End it with 'fight end'.")
    fighter, this_round = upcoming[0]
    if rounds:
        played = heat.turns(scene, Who(tuple(each.id for each, _ in upcoming)), rounds)
        scene.emit(events.TurnBegan(fighter.id, this_round + played))
        return
    if fighter.reptile:
        heat.end_turn(scene, fighter.id)
    following, its_round = upcoming[1] if len(upcoming) > 1 else (fighter, this_round + 1)
    scene.emit(events.TurnBegan(following.id, its_round))
