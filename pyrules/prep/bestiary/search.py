"""The bestiary's filters."""

from attrs import frozen

from pyrules.engine.state import Campaign
from pyrules.i18n import N_
from pyrules.prep.bestiary.listing import Listed, listing
from pyrules.text.names import without_accents
from pyrules.text.plurals import singular
from pyrules.text.threat import read_threat

FLAGS = {
    "guessed": N_("Frequency guessed"),
    "no-classic": N_("No classic"),
    "famous": N_("Famous"),
    "npc": N_("NPC"),
    "no-facts": N_("No facts"),
    "met": N_("Known to the party"),
}


def index(campaign: Campaign) -> list[Listed]:
    """Every monster, by name."""
    return listing(campaign).monsters


def named(campaign: Campaign, name: str) -> str:
    """The id of the monster called `name`, in any case, or ""."""
    return listing(campaign).named(name)


def find_monster(campaign: Campaign, name: str) -> str:
    """That, or else the id of the one that the name likely means, as `Names.find` has it, or ""."""
    monsters = listing(campaign)
    return monsters.named(name) or monsters.names_like(name).find(name) or ""


def with_words(monsters: list[Listed], words: str) -> list[Listed]:
    """Those whose name, Type or Territory holds each word, or its singular."""
    for word in without_accents(words.casefold()).split()[:20]:
        one = singular(word)
        monsters = [monster for monster in monsters if word in monster.words or one in monster.words]
    return monsters


@frozen
class Search:
    """A blank filter lets everything through."""

    q: str = ""
    frequency: str = ""
    type: str = ""
    flag: str = ""
    low: str = ""
    high: str = ""

    def found(self, campaign: Campaign) -> list[Listed]:
        monsters = with_words(index(campaign), self.q)
        if self.frequency:
            monsters = [one for one in monsters if one.frequency == self.frequency]
        if self.type:
            monsters = [one for one in monsters if one.type == self.type]
        if self.flag == "met":
            monsters = [one for one in monsters if one.id in campaign.acquaintances]
        elif self.flag:
            monsters = [one for one in monsters if self.flag in one.flags]
        if (low := read_threat(self.low)) is not None:
            monsters = [one for one in monsters if one.threat is not None and one.threat >= low]
        if (high := read_threat(self.high)) is not None:
            monsters = [one for one in monsters if one.threat is not None and one.threat <= high]
        return monsters


EVERY_MONSTER = Search()
