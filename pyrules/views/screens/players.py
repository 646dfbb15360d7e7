"""The second screen: only what the whole party has been told, whoever opens it."""

from pyrules.lore.tokens import in_view, shown_as
from pyrules.model.party import PARTY
from pyrules.views import stream, tokens
from pyrules.views.context import ViewContext
from pyrules.views.guard import guard_grid
from pyrules.views.guide import entry
from pyrules.views.render import render

FOR_PLAYERS = True


def draw(view: ViewContext) -> str:
    view = view.as_player()
    campaign, watch = view.campaign, view.campaign.watch
    region, guard = campaign.regions.get(watch.region), campaign.living(watch.guard)
    shown = in_view(campaign)
    entries = (entry(campaign, PARTY, monster) for monster in dict.fromkeys(map(shown_as, shown)))
    return render(
        "players.html",
        view=view,
        guard=guard.name if guard else "",
        time=watch.time,
        modifier=watch.waiting.modifier,
        cause=watch.waiting.cause,
        grid=guard_grid(campaign, region) if region else None,
        tokens=[tokens.seen(campaign, token) for token in shown],
        entries=[one for one in entries if one and one.lines],
        groups=stream.latest(view, 5),
    )
