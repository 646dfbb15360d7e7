"""Lore rulesets (C6). To add one, put a module here with a subclass of `LoreRules` that has a `key`."""

from importlib import import_module
from pkgutil import iter_modules

from pyrules.engine.state import Campaign
from pyrules.lore.rulesets.base import RULESETS, LoreRules

__all__ = ["RULESETS", "LoreRules", "in_order", "rules_of", "suggested_for"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def rules_of(campaign: Campaign) -> LoreRules:
    """The campaign's ruleset. One that this version lacks plays as the default."""
    settings = campaign.settings
    return RULESETS.get(settings.lore_rules, RULESETS["sorrow"])(settings)


def in_order() -> list[type[LoreRules]]:
    """As a GM is offered them: the default first, and their own last."""
    return sorted(
        RULESETS.values(), key=lambda rules: (rules.key != "sorrow", rules.key == "own", rules.name)
    )


def suggested_for(system: str) -> str:
    """The key of the ruleset that suits a Foundry game system, if any does."""
    return next((key for key, rules in RULESETS.items() if system in rules.systems), "")
