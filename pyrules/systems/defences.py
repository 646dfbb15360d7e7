"""What a stat block says that a monster is immune to, resists, or is weak to.

A harm counts only where it stands alone in a list. One with a condition on it is left out.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto

from pyrules.content.phrases import terms


class Defence(Enum):
    IMMUNE = auto()
    RESISTS = auto()
    WEAK = auto()


_HARM = "|".join((*terms.HARMS, *terms.CONDITIONS))
_BARE = re.compile(
    rf"(?:(?:and|or|all|any|normal or magical|damage from|being|forms? of) )*({_HARM})(?:-based)?"
    r"(?: (?:damage|attacks?|spells?|effects?|weapons?|energy|conditions?|\d+))*"
)
_ALSO_A_POWER = re.compile(r"poisons?|disease|charm|paralysis|petrification|(?:energy|life|level) drain")
_BETWEEN = re.compile(r"[,/&](?![^()]*\))| (?:and|or) (?![^()]*\))")

_BLOW = r"(?:bludgeoning|piercing|slashing)"
_BLOWS = rf"{_BLOW}(?:[ ,/&]+(?:and |or )?{_BLOW}){{0,2}}(?: damage)?"
_ORDINARY = r"(?:non-? ?magic(?:al)?|normal|mundane)"
_SAVE_METALS = (
    r"(?: (?:that (?:are ?n['’]?o?t|is ?n['’]?o?t)|not made with) (?:silver\w*|adamantine)(?: weapons)?)?"
)
_ORDINARY_BLOWS = re.compile(
    rf"{_BLOWS}[ ,(]+(?:note )?(?:(?:from|by) )?{_ORDINARY}(?:[ ,/]+non-?\w+)?(?: (?:weapons?|attacks?))?"
    rf"{_SAVE_METALS}(?:\)(?!\)))?(?:, cond true)?|{_ORDINARY} {_BLOWS}"
)
_ORDINARY_WEAPONS = re.compile(
    rf"{_ORDINARY} (?:weapons|attacks|damage){_SAVE_METALS}|non-?magical(?= ?(?:[,;]|$))"
)
_OTHER_BLOWS = re.compile(rf"{_BLOWS}(?: from| by| that| dealt| made| ?\()[^;]*")
_NOTED = re.compile(r"\b(?:resist|immune|vulnerable) [^;]*?, (?:pre)?note [^;]*?(?:, cond true|(?=;)|$)")
_SOMETIMES = re.compile(r"\b(?:while|when|if|unless|until|during)\b(?![^()]*\))")
_EXCEPT = re.compile(r"\b(?:except|but|other than)\b(?![^()]*\)).*")

_OPENER = re.compile(
    r"\b(?:(?P<IMMUNE>immun\w+(?: to\b|:)|^immun\w+|unharmed by|unaffected by)"
    r"|(?P<RESISTS>resist\w*(?: to\b|:)|^resist\w*|resists?\b|half damage from)"
    r"|(?P<WEAK>vulnerab\w+(?: to\b|:)|^vulnerab\w+|^weakness(?:es)?(?: to\b|:)|double damage from))"
)
_OPENER_LAST = re.compile(
    rf"^((?:{_HARM})(?: and (?:{_HARM}))?) (immun(?:e|ity)|resistan(?:t|ce)|vulnerab\w+)$"
)
_ONLY_MAGIC = re.compile(
    r"^(?:can )?only (?:be )?(?:harmed|damaged|hit|hurt) by (?:silver or )?magic(?:al)?"
    r"(?: (?:weapons|sources|attacks))?$"
)
_OF_ITSELF = re.compile(
    r"(?:[\w ]{1,30}: )?(?:and )?(?:(?:the )?(?:[\w-]+ ){0,2}(?:is|are|has|have|takes?|suffers?) |it |they )?"
    r"(?:(?:also|completely|totally) )?"
)
_QUALIFIED = re.compile(
    r"\b(?:no|not|never|cannot|without|except|but|unless|only|own|while|when|if|until|once|after|during"
    r"|become|example|target|victim|ally|allies|anyone|who|creature|within|for)s?\b|[a-z]['’]"
)
_CLOSES = re.compile(r"(?:^| )(?:and|or) ")


def harms_in(lines: Iterable[str], words: Mapping[str, str]) -> list[str]:
    """Our words for what a list such as "fire, cold; slashing from silver weapons" names outright."""
    text = ", ".join(lines).lower().replace("b/p/s", "bludgeoning, piercing, slashing")
    text = re.sub(r"\b(?:resist|immune) (?=physical)", "", _ORDINARY_BLOWS.sub(_as_weapons, text))
    text = _ORDINARY_WEAPONS.sub("physical", _OTHER_BLOWS.sub("", _NOTED.sub("", text)))
    clauses = (_EXCEPT.sub("", clause) for clause in text.split(";") if not _SOMETIMES.search(clause))
    items = (_BARE.fullmatch(item.strip(" .")) for clause in clauses for item in _BETWEEN.split(clause))
    named = [item[1] for item in items if item]
    return [word for pattern, word in words.items() if any(re.fullmatch(pattern, harm) for harm in named)]


def _as_weapons(blows: re.Match[str]) -> str:
    """With one kind of blow missing, some ordinary weapons still hurt it."""
    return "physical" if len(set(re.findall(_BLOW, blows[0]))) == 3 else ""


def sort_out(texts: Iterable[str], prose: bool = False) -> Iterator[tuple[Defence | None, str]]:
    """Each defence with its list of harms, and with None each other item of the texts."""
    for text in texts:
        for sentence in re.split(r"[.;]", text.lower()):
            sentence = _ONLY_MAGIC.sub("immune to normal weapons", sentence.strip())
            if not (prose and _QUALIFIED.search(sentence)):
                yield from _items(sentence, prose)


def _items(sentence: str, prose: bool) -> Iterator[tuple[Defence | None, str]]:
    parts = re.split(r",|(?: and|(?<=\d)) (?=immun|resist|half |double |vulnerab)", sentence)
    items = [part.strip() for part in parts]
    if prose:  # as a title, "Fire immunity" may stand over "Unharmed by non-magical fire"
        items = [_OPENER_LAST.sub(r"\2 to \1", item) for item in items]
    at = 0
    while at < len(items):
        item, at = items[at], at + 1
        opener = _OPENER.search(item)
        if not opener:
            yield None, item
            continue
        end = next((i for i in range(at, len(items)) if _OPENER.search(items[i])), len(items))
        harms, others = _list_and_rest([item[opener.end() :].strip(), *items[at:end]])
        if _OF_ITSELF.fullmatch(item[: opener.start()]) and not _QUALIFIED.search(item[: opener.start()]):
            yield Defence[str(opener.lastgroup)], re.sub(r"^\((.*)\)$", r"\1", ", ".join(harms))
        elif prose:
            return
        yield from ((None, other) for other in others)
        at = end


def _list_and_rest(items: list[str]) -> tuple[list[str], list[str]]:
    """A list ends at its "and". With none, a later "poison" may be harm or power, and is dropped."""
    for at, item in enumerate(items):
        if _CLOSES.search(item) and (not at or _CLOSES.match(item) or _BARE.match(item)):
            end = at + 1 + bool(_SOMETIMES.match("".join(items[at + 1 : at + 2])))
            return items[:end], items[end:]
    rest = [item for item in items[1:] if not _ALSO_A_POWER.fullmatch(item.strip(")"))]
    harms = [item for item in rest if _BARE.fullmatch(item) or _SOMETIMES.match(item)]
    return [items[0], *harms], rest
