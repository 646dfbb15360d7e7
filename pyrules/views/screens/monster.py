"""One monster's editor."""

from functools import partial

from pyrules.content.classics import known_names
from pyrules.content.phrases.glimpses import glimpse_of
from pyrules.model.bestiary import BASICS, Frequency, Sets, threat_text
from pyrules.prep.bestiary.wording import lore_wordings, sight_wordings
from pyrules.prep.regions.advice import HINTS
from pyrules.prep.regions.references import local_warning, regions_with
from pyrules.views.choices import choices
from pyrules.views.context import ViewContext
from pyrules.views.icons import MONSTER_ICONS
from pyrules.views.outdated import waiting
from pyrules.views.render import render
from pyrules.views.screens import bestiary
from pyrules.views.steps import Steps


def draw(view: ViewContext) -> str | Steps:
    campaign = view.campaign
    monster = campaign.monsters.get(view.text("id"))
    if monster is None:
        return bestiary.draw(view)
    return render(
        "monster.html",
        view=view,
        monster=monster,
        threat="" if monster.threat is None else threat_text(monster.threat),
        standing=regions_with(campaign, monster.id),
        warning=local_warning(campaign, monster),
        frequencies=choices(Frequency),
        sets=choices(Sets),
        liable=BASICS,
        hints=HINTS,
        outdated=waiting(view, monster.id),
        lore=partial(lore_wordings, monster),
        sight=partial(sight_wordings, monster),
        glimpse=glimpse_of(monster),
        classics=[(name, name) for name in known_names()] if view.text("classics") else [],
        icons=MONSTER_ICONS if view.text("icons") else (),
    )
