"""Monsters, as the GM knows them."""

from enum import StrEnum
from fractions import Fraction

from attrs import frozen

from pyrules.i18n import N_


class Frequency(StrEnum):
    COMMON = N_("Common")
    UNCOMMON = N_("Uncommon")
    RARE = N_("Rare")
    VERY_RARE = N_("Very Rare")
    UNIQUE = N_("Unique")
    LOCAL = N_("Local")


class Piece(StrEnum):
    """What can be known of a monster, in the order it is told."""

    NAME = N_("Name")
    THREAT = N_("Threat")
    TYPE = N_("Type")
    TERRITORY = N_("Territory")
    FACT = N_("Fact")
    RUMOR = N_("Rumor")
    ARMOUR = N_("Armour")
    HIT_POINTS = N_("Hit points")
    WEAKNESSES = N_("Weaknesses")
    SAVES = N_("Saves")
    PARTS = N_("Parts")
    ANSWER = N_("Answer")


ONE_TRUTH = (Piece.NAME, Piece.THREAT, Piece.TYPE, Piece.TERRITORY)  # a monster has several facts
BASICS = (*ONE_TRUTH, Piece.FACT)  # L2


class Sets(StrEnum):
    """Who gets a set of lore (L16)."""

    BY_RULE = N_("By the rules")
    PARTY = N_("One for the party")
    EACH = N_("One for each character")


@frozen
class Rumor:
    text: str
    true: bool


@frozen
class Falsehood:
    """A lie of the GM's own, used before any other (L19)."""

    piece: Piece
    text: str


@frozen
class Signs:
    """A monster's own signs, from which its rows are drafted (W17)."""

    lair: tuple[str, ...] = ()
    spoor: tuple[str, ...] = ()
    tracks: tuple[str, ...] = ()
    traces: tuple[str, ...] = ()


SIGN_KINDS = ("lair", "spoor", "tracks", "traces")


@frozen
class Stats:
    """What a fight needs, in the words of the GM's own data."""

    armour: str = ""
    hit_points: str = ""
    attacks: str = ""
    speed: str = ""
    morale: str = ""
    saves: str = ""
    weaknesses: str = ""


@frozen
class Monster:
    id: str
    name: str
    threat: float | None = None
    frequency: Frequency = Frequency.COMMON
    famous: bool = False
    npc: bool = False
    type: str = ""
    territory: str = ""
    looks: str = ""
    glimpse: str = ""  # a few words on its looks, for a nameplate
    icon: str = ""
    picture: str = ""
    facts: tuple[str, ...] = ()
    rumors: tuple[Rumor, ...] = ()
    falsehoods: tuple[Falsehood, ...] = ()
    parts: str = ""
    number: str = ""
    number_in_lair: str = ""
    signs: Signs = Signs()
    untrackable: bool = False
    clearable: bool = False
    sets: Sets = Sets.BY_RULE
    traits: tuple[str, ...] = ()  # what its stat block speaks of: "flies", "fire"
    tags: tuple[str, ...] = ()  # its game system's own creature traits: "undead", "mindless"
    stats: Stats = Stats()
    stat_block: str = ""  # as plain text, for the GM
    description: str = ""  # as plain text, for the GM
    classic: str = ""  # the name of the classic that fills its blanks
    actor: str = ""  # a Foundry actor's UUID
    actor_gone: bool = False  # that actor was deleted
    guessed: tuple[str, ...] = ()  # fields that were guessed or drafted
    drafted: tuple[str, ...] = ()  # those fields, and kinds of sign, that a classic or the phrases filled
    edited: tuple[str, ...] = ()  # fields that the GM wrote, which imports leave alone

    @property
    def rumored(self) -> bool:
        """Known by hearsay. Famous and Common is simply Common (L12)."""
        return self.famous and self.frequency is not Frequency.COMMON


@frozen
class Link:
    """The monster that one kind of Foundry actor stands for."""

    monster: str


@frozen
class Token:
    """A monster in view on the page, or a Foundry token that the GM has split off or disguised."""

    id: str
    monster: str
    disguise: str = ""
    number: int = 1
    since: int = 0  # the Turn at which it came into view


def threat_text(threat: float) -> str:
    """3 as "3", and 0.25 as "1/4". 0.3 stays a decimal, since "3/10" reads as two sizes of one monster."""
    part = Fraction(threat).limit_denominator(100)
    return str(part) if 0 < part < 1 and (part.numerator == 1 or part.denominator <= 4) else f"{threat:g}"
