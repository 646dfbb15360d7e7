"""The party's editor."""

from pyrules.prep.limits import MOST_LEVEL, MOST_MODIFIER
from pyrules.views.look import Look
from pyrules.views.render import render


def draw(look: Look) -> str:
    archived = [character for character in look.campaign.characters.values() if character.archived]
    return render(
        "party.html",
        look=look,
        archived=sorted(archived, key=lambda character: character.name),
        most_level=MOST_LEVEL,
        most_modifier=MOST_MODIFIER,
    )
