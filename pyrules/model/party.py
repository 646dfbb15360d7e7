"""The players' characters."""

from attrs import field, frozen
from attrs.validators import in_

PARTY = "party"  # stands where a character's id would, for what everyone knows


@frozen
class Character:
    id: str
    name: str
    level: int = 1
    int_modifier: int = 0
    monster_lore: int = field(default=0, validator=in_((0, 1, 2)))  # 1 is Monster Lore, 2 is Monster Lore II
    can_track: bool = False
    archived: bool = False  # dead or gone; the notes stay
