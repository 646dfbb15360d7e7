"""The campaign's settings, with the odds that its house dice give (C2)."""

from pyrules.i18n import _
from pyrules.model.checks import PRESETS, Outcome
from pyrules.prep.field_map import MAPPABLE
from pyrules.systems.systems import SYSTEMS
from pyrules.views.chances import difficulties_when, outcomes
from pyrules.views.context import ViewContext
from pyrules.views.render import render

LEVEL_GAPS = (1, 2, 3, 5, 8, 12)


def draw(view: ViewContext) -> str:
    settings, modifier = view.campaign.settings, view.number("int")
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
        view=view,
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
