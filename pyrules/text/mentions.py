"""The monsters that a row's words name, each with its number."""

import re
from collections.abc import Callable, Iterator
from typing import Literal

from attrs import frozen

from pyrules.text.amounts import AMOUNT, COUNTS, DICE, read_amount
from pyrules.text.links import TextLink
from pyrules.text.nouns import MEASURES, head_noun, is_creature_noun, is_thing_noun
from pyrules.text.plurals import singular

IsMonster = Callable[[str], object]

_COUNT = rf"(?:{AMOUNT}|{'|'.join(COUNTS)})"
_LEADING = re.compile(
    rf"(?:(?P<many>(?:an? |the |one )?(?:\w+ )?(?:pack|herd|flock|band|group|gang|(?P<pair>pair|couple)|troop"
    rf"|pride|colony|patrol|party|family|school|tribe|company|squad|horde|mob|warband) of )|some |several )?"
    rf"(?:\((?P<bracketed>{AMOUNT})\) |(?P<count>{_COUNT})(?: ?[x×])?(?: |(?=[^\0-\u2fff]))"
    r"|(?P<one>(?:an?|eine?|une?|una|uno) (?:lone |single |solitary )?)|the )?"
    r"(?=[^\W\d]|\d+(?:st|nd|rd|th|-\w))",
    re.I,
)
_TRAILING = re.compile(
    rf"[*†]*(?: ?\([^\W\d][^()]{{0,40}}\)(?= ?\())?"
    rf"(?: ?[(\[](?:(?:NA|No\.?|#|x|×):? ?)?(?P<bracketed>{AMOUNT})"
    r"(?: ?[/,;] ?(?P<more>[^()]*)| [^()]*)?[)\]]"
    rf"|(?:[,:;]| [-–—x×])? ?[x×]?(?P<dice>{DICE})(?![A-Za-z\d+])(?: ?\((?P<lair>{AMOUNT})\))?"
    rf"|(?:[,:;] ?| [-–—] | ?[×x] ?| (?=\d+ ?[-–—] ?\d))(?P<count>{AMOUNT})(?=[.,;]?$|[,;] | [(a]))"
)
_NAME_ENDS = re.compile(
    r"[.;:!?](?:\s|$)|\n| [-–—] |—| ?[(\[]|,? (?:and|or|plus|[+&/]|und|mit|et|avec|y|con|e|i|z|и|с) "
    rf"|,? ?[x×]?(?<![A-Za-z\d+-]){AMOUNT}(?![A-Za-z\d+]|-[A-Za-z])| ?[x×] ?\d"
    r"|, (?=(?!giant )[a-z]+ [a-z]+ [a-z]|[a-z]+(?:ed|ing)\b|(?:an?|asleep|hungry|alone)\b)"
    r"|,? (?:with|without|on|in|at|from|near|under|inside|that|who|which|led"
    r"|mounted|disguised|is|are|has|have"
    r"|accompanied|armed|atop|around|behind|beside|out|to|for|by|as|an?|vs\.?|being|asleep)\b(?!-)"
    r"|(?<!\bof),? (?!\w*(?:ling|[kw]ing|thing|lightning)\b)[a-z]{2,}ing"
    r"(?= (?:an?|the|for|in|on|at|to|by|over|through|\d\w*)\b|\.?$)"
    r"|(?<=[^su'’]s),? (?!of )[a-z]+\b|(?<=\)) (?=[a-z])"
)
_ASIDE = re.compile(  # part of the name, as in "Elemental (Fire)", and not what it is doing
    r" ?\((?!(?:[a-z]{3,}(?:ing|ed)|asleep|hostile|friendly|alone|day|night|see)\b)[^\W\d]+(?: [^\W\d]+)?\)"
)
_STARTS = re.compile(  # where a mention may begin, after the first word
    r"(?P<joined>(?:[,;]? (?:and|plus|with|[+&]|led by|accompanied by|riding|mounted on|und|mit|et|avec|y|con"
    rf"|e|i|z|и|с)|[,;]) )|(?<=[ (])(?=(?:{_COUNT}|an?)[x×]? )",
    re.I,
)
_NOT_MET = re.compile(  # just before words that name a monster which isn't there
    r"(?:\b(?:or|of|like|by|from|for|about|as|if|than|DC|level|page|p\.)|\d ?[-–:]|%.*) \(?$", re.I
)
_NO_NUMBER = re.compile(
    r"(?:\b(?:CR|DC|AC|level|lvl|page|pg?\.?) |d\d+ \(|/ )$", re.I
)  # just before a number
_AS_A_BAND = re.compile(
    r"(.+?) (?:(?:war|hunting|raiding|scouting) ?)?(?:pack|herd|flock|band|gang|patrol|party|tribe"
    r"|horde|ambush"
    r"|caravan)",
    re.I,
)
_DEAD = re.compile(r"\b(?:dead|slain|dying|rotting|petrified|stuffed|no)\b", re.I)


@frozen
class Mention:
    """`evidence` is why it may be a monster: it is "linked", "known", a "creature" by its noun, or "none"."""

    name: str
    number: str
    number_in_lair: str
    actor: str
    start: int
    end: int
    evidence: Literal["linked", "known", "creature", "none"]
    counted: bool  # by dice or digits, not by "a" or "two"
    joined: bool  # it opens the row, or follows "and" or "with"


def mentions_in(text: str, links: list[TextLink], is_monster: IsMonster) -> Iterator[Mention]:
    """Each phrase that is placed as a monster's name would be, from left to right."""
    links = [link for link in links if link.kind != "table"]
    starts = {link.start: False for link in links}
    for found in _STARTS.finditer(text[:600]):
        starts[found.end()] = starts.get(found.end()) or bool(found["joined"])
    starts[0] = True
    end = 0
    for start in sorted(starts)[:30]:
        before = text[max(start - 30, 0) : start]
        if start < end or _NO_NUMBER.search(before):
            continue
        if (mention := _mention_at(text, start, starts[start], links, is_monster)) is None:
            continue
        if mention.joined or mention.counted or mention.evidence == "linked" or not _NOT_MET.search(before):
            end = mention.end
            yield mention


def _mention_at(
    text: str, start: int, joined: bool, links: list[TextLink], is_monster: IsMonster
) -> Mention | None:
    leading = _LEADING.match(text, start)
    if not leading or MEASURES.match(text, leading.end()):
        return None
    count = leading["bracketed"] or leading["count"] or ""
    number = read_amount(count) if count else "2" if leading["pair"] else "1" if leading["one"] else ""
    at = leading.end()
    name = _phrase(text[at : at + 200])
    link = next((link for link in links if at <= link.start < at + max(len(name), 1)), None)
    if link and link.kind == "bold" and re.match(rf"{_COUNT} ", link.name):
        link = None
    if link and link.kind == "bold" and (link.name.endswith((".", ":", "!")) or len(link.name.split()) > 4):
        link = None  # a title or a sentence
    if link:
        name, end = link.name, link.end
    else:
        name = _without_verb(name, number, is_monster)
        end = at + len(name)
    in_lair = ""
    if not count and (trailing := _TRAILING.match(text, end)) and not _measures(text, trailing):
        count = trailing["bracketed"] or trailing["dice"] or trailing["count"]
        more = trailing["more"] or trailing["lair"] or ""
        number, in_lair = read_amount(count), read_amount(more) if re.fullmatch(AMOUNT, more) else ""
        wordy = re.search(r"[^\W\d]{3}", trailing[0])
        end = end if wordy else trailing.end()
    name = name.rstrip("*†‡")
    if (band := _AS_A_BAND.fullmatch(name)) and not link and not is_monster(name) and is_monster(band[1]):
        name, number, end = band[1], number if count else "", min(end, at + len(band[1]))
    if not re.search(r"[^\W\d_]{2}|[^\0-\u2fff]", name) or len(name.split()) > 7 or _DEAD.search(name[:-4]):
        return None
    evidence = _evidence(name, link, is_monster)
    counted = bool(count) and count.lower() not in COUNTS
    return Mention(name, number, in_lair, link.uuid if link else "", start, end, evidence, counted, joined)


def _measures(text: str, trailing: re.Match[str]) -> bool:
    """Whether the number after a name counts something else: "Hydra (1d4+4 HD)", "Ambush: 2d4 bandits"."""
    group = next(name for name in ("bracketed", "dice", "count") if trailing[name])
    after = text[trailing.end(group) :]
    if not re.match(r" [^\W\d]", after):
        return False
    of_the_name = re.search("[^su]s$", text[: trailing.start()]) and group == "bracketed"
    described = re.match(r" (?:in|on|at|if|per|each|or|and|with|appearing|total|adults)\b", after)
    return bool(MEASURES.match(after, 1)) or not (of_the_name or described)


def _phrase(text: str) -> str:
    """The words up to where a name would end."""
    for end in _NAME_ENDS.finditer(text):
        rest = text[end.start() :]
        before = text[: end.start()]
        goes_on = (
            re.match(r" ([a-z]+)\b", rest) if singular(before) == before or before.endswith("os") else None
        )
        if (
            before and not _ASIDE.match(rest) and not (goes_on and is_creature_noun(goes_on[1]))
        ):  # "chaos beasts"
            return text[: end.start()].rstrip(" ,")
    return text.rstrip(" .,") if "(" in text else text.rstrip(" .,)")


def _without_verb(phrase: str, number: str, is_monster: IsMonster) -> str:
    """ "owlbear digs" as "owlbear", where a monster's name is followed by what it does."""
    words, single = phrase.split(" "), number == "1"
    if len(words) == 1 or is_monster(phrase):
        return phrase
    for count in range(min(len(words) - 1, 4), 0, -1):
        name, after = " ".join(words[:count]), words[count]
        acts = re.fullmatch(r"[a-z]+(?:s|ly|ed|ing)" if single else r"[a-z]+(?:ly|ed|ing)", after)
        said_of = name.endswith((",", "men")) and after.islower()
        if (acts or said_of) and not is_creature_noun(after) and not (is_thing_noun(after) and not single):
            name = name.rstrip(",")
            describes = name.lower() == "giant" or (number not in ("", "1") and singular(name) == name)
            if describes and is_creature_noun(words[-1]):  # "giant snapping turtle"
                break
            if is_monster(name) or is_monster(words[count - 1]) or is_creature_noun(words[count - 1]):
                return name
    return phrase


def _evidence(
    name: str, link: TextLink | None, is_monster: IsMonster
) -> Literal["linked", "known", "creature", "none"]:
    if link and link.kind == "monster":
        return "linked"
    if is_monster(name):
        return "known"
    noun = head_noun(name)
    if is_creature_noun(noun) or (noun != name and not is_thing_noun(noun) and is_monster(noun)):
        return "creature"
    return "none"
