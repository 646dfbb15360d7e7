"""One monster's editor."""

from pyrules.model.bestiary import BASICS, Frequency, Sets, threat_text
from pyrules.prep.advice import HINTS
from pyrules.prep.references import local_warning, regions_with
from pyrules.views.choices import choices
from pyrules.views.icons import MONSTER_ICONS
from pyrules.views.look import Look
from pyrules.views.render import render
from pyrules.views.screens import bestiary


def draw(look: Look) -> str:
    campaign = look.campaign
    monster = campaign.monsters.get(look.text("id"))
    if monster is None:
        return bestiary.draw(look)
    return render(
        "monster.html",
        look=look,
        monster=monster,
        threat="" if monster.threat is None else threat_text(monster.threat),
        standing=regions_with(campaign, monster.id),
        warning=local_warning(campaign, monster),
        frequencies=choices(Frequency),
        sets=choices(Sets),
        liable=BASICS,
        hints=HINTS,
        icons=MONSTER_ICONS if look.text("icons") else (),
    )
