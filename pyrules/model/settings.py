"""A campaign's rules and options."""

from attrs import Factory, frozen

from pyrules.model.checks import PRESETS, OwnCheck, Ruleset


@frozen
class Settings:
    name: str = ""
    ruleset: Ruleset = PRESETS["d20"]  # the house dice
    famous_level_check: bool = False  # L12's option
    physical_dice: bool = False  # ask the GM for each roll (C4)
    turn_seconds: int = 600
    field_map: tuple[tuple[str, str], ...] = ()  # field and data path, for a game system with no adapter
    system: str = ""  # the id of the Foundry world's game system
    lore_rules: str = "sorrow"  # a lore ruleset's key (C6)
    own_check: OwnCheck = Factory(OwnCheck)
    set_up: bool = False  # the GM has answered a new campaign's question
