"""The party's editor."""

from pyrules.prep.limits import MOST_LEVEL, MOST_MODIFIER
from pyrules.views.context import ViewContext
from pyrules.views.render import render


def draw(view: ViewContext) -> str:
    archived = [character for character in view.campaign.characters.values() if character.archived]
    return render(
        "party.html",
        view=view,
        archived=sorted(archived, key=lambda character: character.name),
        most_level=MOST_LEVEL,
        most_modifier=MOST_MODIFIER,
    )
