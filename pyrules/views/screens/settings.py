"""The campaign's settings, with the odds that its lore ruleset gives (C2, C6)."""

from pyrules.dice import in_words
from pyrules.lore.checks import terms_for
from pyrules.lore.rulesets import in_order, rules_of
from pyrules.lore.rulesets.own import OwnRules
from pyrules.model.bestiary import Frequency
from pyrules.model.checks import PRESETS
from pyrules.model.party import Skill, skill_label
from pyrules.prep.field_map import MAPPABLE
from pyrules.systems.systems import SYSTEMS
from pyrules.views.chances import level_chances, lore_chances, sample_monsters
from pyrules.views.context import ViewContext
from pyrules.views.render import render

LEVEL_GAPS = (1, 2, 3, 5, 8, 12)


def draw(view: ViewContext) -> str:
    settings, rules = view.campaign.settings, rules_of(view.campaign)
    modifier, threat = view.number("int", 10 * rules.rolls_under), view.number("threat", 3)
    checks = [
        (monster.name, terms.difficulty, lore_chances(terms))
        for monster in sample_monsters(rules, threat)
        if (terms := terms_for(rules, Skill("", modifier), monster))
    ]
    form = rules.form if isinstance(rules, OwnRules) else None
    return render(
        "settings.html",
        view=view,
        rules=rules,
        rulesets=in_order(),
        form=form,
        skill=form and skill_label(form.skill),
        frequencies=list(Frequency),
        presets=PRESETS,
        advantage=in_words(settings.ruleset.advantage),
        modifier=modifier,
        threat=threat,
        lore_checks=checks,
        hopeless=[label for label, _difficulty, odds in checks if not odds.success.exact],
        level_checks={gap: level_chances(settings.ruleset, gap) for gap in LEVEL_GAPS},
        mappable=MAPPABLE,
        mapped=dict(settings.field_map),
        systems=list(SYSTEMS),
    )
