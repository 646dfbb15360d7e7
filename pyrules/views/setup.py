"""A new campaign's question: which lore ruleset, and who has Monster Lore or can track."""

from markupsafe import Markup

from pyrules.lore.rulesets import in_order, suggested_for
from pyrules.views.context import ViewContext
from pyrules.views.render import render_kept


def question(view: ViewContext) -> Markup:
    """It stands open unless the party is ready to play, as the starter's is. Once answered, it is gone."""
    settings = view.campaign.settings
    if settings.set_up:
        return Markup()
    party, suggested = tuple(view.campaign.party), suggested_for(settings.system)
    return render_kept(
        "parts/setup.html",
        rulesets=tuple(in_order()),
        suggested=suggested,
        chosen=suggested if suggested and settings.lore_rules == "sorrow" else settings.lore_rules,
        party=party,
        open=not any(one.monster_lore for one in party),
    )
