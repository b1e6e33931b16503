"""Carrying out commands, for the screens that change the campaign."""

from gizzard.campaign.open_campaign import OpenCampaign
from gizzard.campaign.plan import Plan
from gizzard.present.log_cache import LogCache
from gizzard.present.outcome import outcome
from gizzard.rules.dice import Request
from gizzard.ui.flows.table_dice import TableDice
from gizzard.ui.screens.base import GizzardScreen


async def planned(screen: GizzardScreen, game: OpenCampaign, line: str) -> Plan:
    """What a command would do, with the table's dice asked for where they are in use."""
    dice = TableDice(game.campaign.timeline, line)

    def decide() -> Plan | Request:
        game.check_file()
        return dice.decide()

    while isinstance(decided := await screen.work(decide), Request):
        await screen.run_flow(dice.ask_for(decided))
    return decided


async def commit(screen: GizzardScreen, game: OpenCampaign, log: LogCache, plan: Plan) -> None:
    def write() -> None:
        game.commit(plan)
        if plan.record.kind == "play":
            _ = log[len(log.timeline)]  # Putting a long entry into words is long work too.
        else:
            screen.host.message += outcome(plan)

    await screen.work(write, may_cancel=False)
