"""The campaign's settings, with the odds that its house dice give (C2)."""

from pyrules.checks import PRESETS, Outcome
from pyrules.importers.actors.systems import SYSTEMS
from pyrules.prep.field_map import MAPPABLE
from pyrules.views.chances import difficulties_when, outcomes
from pyrules.views.look import Look
from pyrules.views.render import render
from pyrules.words import _

LEVEL_GAPS = (1, 2, 3, 5, 8, 12)


def draw(look: Look) -> str:
    settings, modifier = look.campaign.settings, look.number("int")
    checks = [
        (
            _("Famous, {frequency}", frequency=_(frequency)) if famous else _(frequency),
            difficulty,
            outcomes(settings.ruleset, modifier, difficulty, advantage=famous),
        )
        for famous in (False, True)
        for frequency, difficulty in difficulties_when(famous).items()
    ]
    return render(
        "settings.html",
        look=look,
        presets=PRESETS,
        modifier=modifier,
        outcomes=list(Outcome),
        lore_checks=checks,
        hopeless=[label for label, _difficulty, odds in checks if not odds.success.exact],
        level_checks={gap: outcomes(settings.ruleset, 0, gap) for gap in LEVEL_GAPS},
        mappable=MAPPABLE,
        mapped=dict(settings.field_map),
        systems=list(SYSTEMS),
    )
