"""Exact odds: a lore check's outcomes, and what a region's table gives in the long run."""

from pyrules.dice import in_words
from pyrules.lore.checks import Terms, terms_for
from pyrules.lore.rulesets import rules_of
from pyrules.model.bestiary import Frequency, Monster
from pyrules.model.party import Skill
from pyrules.views.chances import lore_chances, sample_monsters
from pyrules.views.context import ViewContext
from pyrules.views.regions.odds_panel import odds_panel
from pyrules.views.render import render


def draw(view: ViewContext) -> str:
    rules, threat = rules_of(view.campaign), view.number("threat", 3)
    type = view.text("type", "Beast")
    terms = Terms(
        rules,
        Skill("", view.number("modifier", 12 if rules.rolls_under else 1)),
        view.number("difficulty", rules.difficulty(Monster("", "", threat, Frequency.RARE)) or 0),
        view.place.get("advantage") is True,
    )
    scholars = [one for one in view.campaign.party if rules.may_try(one)]
    rows = [
        (
            monster.name,
            rules.difficulty(monster),
            [
                lore_chances(each).success
                for one in scholars
                if (each := terms_for(rules, rules.skill(one, monster), monster))
            ],
        )
        for monster in sample_monsters(rules, threat, type)
    ]
    return render(
        "odds.html",
        view=view,
        rules=rules,
        terms=terms,
        dice=in_words(terms.dice),
        odds=lore_chances(terms),
        scholars=scholars,
        rows=rows,
        threat=threat,
        type=type,
        region_panel=odds_panel(view),
    )
