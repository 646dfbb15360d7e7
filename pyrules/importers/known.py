"""Whether a name is a creature's, as far as is known without a campaign."""

from pyrules.content import classics
from pyrules.text.cells import SIZED
from pyrules.text.nouns import head_noun, is_creature_noun
from pyrules.text.plurals import singular as one_of


def is_creature(name: str, singular: bool = False) -> bool:
    """With `singular`, a chapter's title such as "Marsh Monsters" is none."""
    name = name[:80]
    if singular and one_of(name) != name and len(name.split()) > 1:
        return False
    return bool(name) and (is_creature_noun(head_noun(name)) or classics.find(name) is not None)


def is_size_and_type(text: str) -> bool:
    """ "Large fiend, evil", but not the name "Giant Rat" or "Large Spider"."""
    sized = SIZED.match(text)
    return bool(sized and len(text) < 100 and not text.endswith(".") and not classics.find(text))
