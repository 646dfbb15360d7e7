"""False Types."""

import re
from collections.abc import Iterator

from pyrules.content.phrases.data import read, texts
from pyrules.content.phrases.shapes import shape_of, type_of, types_in
from pyrules.content.phrases.words import forms_in
from pyrules.engine.state import Campaign
from pyrules.lore.lies.teller import Teller, names_another
from pyrules.lore.lies.wording import cased_like
from pyrules.model.bestiary import Monster

_SIZE = re.compile(
    r"(?:swarm of )?(?:tiny|small|medium|large|huge|gargantuan|colossal) (?=\w)", re.IGNORECASE
)
_OWN_PLURALS = ("s", "undead", "fey", "vermin")


def _bare(wording: str) -> str:
    return _SIZE.sub("", wording.partition("(")[0]).strip()


def is_false(campaign: Campaign, monster: Monster, text: str) -> bool:
    true = {type_of(monster).name, shape_of(monster).type, *types_in(monster.type)}
    true.update(read("shapes")[type_of(monster).name].get("overlaps", "").split())
    shares_a_word = forms_in(_bare(text)) & forms_in(f"{monster.type} {monster.name}")
    return not (shares_a_word or true & types_in(_bare(text)) or names_another(campaign, monster, text))


def lies(teller: Teller) -> Iterator[str]:
    """Types that it could be mistaken for, in the bestiary's own words if possible."""
    truth = teller.monster.type
    mistakes = read("shapes")[type_of(teller.monster).name]["mistaken"].split()
    plausible = {type for wording in mistakes for type in types_in(wording)}
    borrowed = [_bare(other.type) for other in teller.others() if types_in(_bare(other.type)) & plausible]
    size = "".join(_SIZE.findall(truth)[:1])
    for group in (borrowed, mistakes, texts("names", "types")):
        for wording in teller.shuffled(group):
            subtype = f" ({teller.dice.pick(texts('names', 'subtypes'))})" if "(" in truth else ""
            many = size.casefold().startswith("swarm") and not wording.casefold().endswith(_OWN_PLURALS)
            yield (
                size
                + cased_like(wording + "s" * many, _bare(truth))
                + cased_like(subtype, truth.partition("(")[2])
            )
