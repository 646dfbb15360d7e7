"""The players' characters."""

from attrs import field, frozen
from attrs.validators import in_

PARTY = "party"  # stands where a character's id would, for what everyone knows
ABILITIES = {
    name[:3]: name for name in ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
}


def skill_name(typed: str) -> str:
    """As `Skill.name` has it: "Wisdom" is "wis"."""
    name = typed.casefold()
    return name[:3] if name in ABILITIES.values() else name


def skill_label(name: str) -> str:
    return name.upper() if name in ABILITIES else name.title()


@frozen
class Skill:
    """A skill or an ability, as the sheet gives it."""

    name: str  # in lower case and English: "arcana", "dragon lore", "wis"
    modifier: int = 0
    rank: int = 0  # 0 is untrained, 1 proficient, and more is expertise
    score: int | None = None  # an ability's own, for rolling under


@frozen
class Character:
    id: str
    name: str
    level: int = 1
    int_modifier: int = 0
    monster_lore: int = field(default=0, validator=in_((0, 1, 2)))  # 1 is Monster Lore, 2 is Monster Lore II
    can_track: bool = False
    skills: tuple[Skill, ...] = ()
    archived: bool = False  # dead or gone; the notes stay
    from_sheet: tuple[str, ...] = ()  # the fields that follow a Foundry actor: "level", "skills.arcana"

    def skill(self, name: str) -> Skill | None:
        return next((skill for skill in self.skills if skill.name == name), None)
