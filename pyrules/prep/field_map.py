"""What the GM can tell us to read from the actors of any game system."""

from pyrules.i18n import N_

MAPPABLE = {
    "level": N_("Character's level"),
    "int_modifier": N_("INT modifier"),
    "int_score": N_("Or INT score"),
    "threat": N_("Threat"),
    "type": N_("Type"),
    "territory": N_("Territory"),
    "frequency": N_("Frequency"),
    "number": N_("Number appearing"),
    "number_in_lair": N_("Number in lair"),
    "immunities": N_("Immunities"),
    "resistances": N_("Resistances"),
    "weaknesses": N_("Weaknesses"),
    "abilities": N_("Senses and powers"),
}
