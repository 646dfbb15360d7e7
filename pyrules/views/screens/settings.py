"""The campaign's settings, with the odds that its house dice give (C2)."""

from pyrules.checks import PRESETS, Outcome
from pyrules.importers.actors.systems import SYSTEMS
from pyrules.lore.study import DIFFICULTY
from pyrules.model.bestiary import Frequency
from pyrules.prep.field_map import MAPPABLE
from pyrules.views.chances import outcomes
from pyrules.views.look import Look
from pyrules.views.render import render
from pyrules.words import _

LEVEL_GAPS = (1, 2, 3, 5, 8, 12)


def draw(look: Look) -> str:
    settings, modifier = look.campaign.settings, look.number("int")
    kinds = [
        (_(frequency), difficulty, False)
        for frequency, difficulty in DIFFICULTY.items()
        if frequency is not Frequency.UNIQUE  # which is studied only if Famous (L10)
    ]
    kinds += [
        (_("Famous, {frequency}", frequency=_(frequency)), difficulty, True)
        for frequency, difficulty in DIFFICULTY.items()
        if frequency is not Frequency.COMMON
    ]
    checks = [
        (label, difficulty, outcomes(settings.ruleset, modifier, difficulty, advantage))
        for label, difficulty, advantage in kinds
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
