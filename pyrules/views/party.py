"""A character in a few words."""

from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.lore.rulesets import rules_of
from pyrules.model.party import Character, skill_label


def talents(campaign: Campaign, character: Character) -> list[str]:
    """What makes the character good at lore, under the campaign's ruleset."""
    rules = rules_of(campaign)
    if rules.uses_monster_lore:
        return [_("Lore"), _("Lore II")][character.monster_lore - 1 : character.monster_lore]
    best = max(rules.skills(character), key=lambda skill: skill.modifier)
    return [f"{_(skill_label(best.name))} {best.modifier:+}"] if character.skill(best.name) else []
