"""The party's editor."""

from pyrules.lore.rulesets import rules_of
from pyrules.model.party import Character, skill_label
from pyrules.prep.limits import MOST_LEVEL, MOST_MODIFIER
from pyrules.views.context import ViewContext
from pyrules.views.render import render


def draw(view: ViewContext) -> str:
    rules = rules_of(view.campaign)
    archived = [character for character in view.campaign.characters.values() if character.archived]
    return render(
        "party.html",
        view=view,
        rules=rules,
        asks_int=[skill.name for skill in rules.skills(Character("", ""))] == ["int"]
        and not rules.rolls_under,
        skill_label=skill_label,
        archived=sorted(archived, key=lambda character: character.name),
        most_level=MOST_LEVEL,
        most_modifier=MOST_MODIFIER,
    )
