"""What a stat block says that a monster can do, in our own sentences, most telling first (L22, L23)."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from pyrules.content.phrases import terms
from pyrules.content.phrases.facts import Power, Rank, powers
from pyrules.systems.defences import Defence, harms_in, sort_out
from pyrules.systems.headings import Part
from pyrules.systems.passages import Block, Passage, is_sentence, passages, split_title

MOST_LISTED = 3  # in one sentence
ENOUGH = 6  # facts, beyond which no plain one is added

# What comes before these words in a sentence is not something that the monster does.
_DENIED = re.compile(
    r"\b(?:immun|resistan|unaffected|unharmed|cannot|can'?t\b|never|not\b|n't\b|no\b"
    r"|cures?\b|(?<!the )ends?\b|remov"
    r"|against being|advantage on|protect|unless|until|already|instead of|rumou?r|legend|believe|unlike"
    r"|(?:some|a few|rare|occasional\w*|sometimes|variants?|special)\b)"
    r"|\b(?:if|while|when|whenever|that|who)(?: [\w']+){0,3} ?$"
)
_NOT_THE_POWER = re.compile(
    r"\b(?:immun|resist(?!ance$|ance \d)|vulnerab|protect|ward|cure|avert|no\b|not\b)"
)
_STOPS = re.compile(
    r"n'?t function|not function|deactivat|unless|except|(?:not|n't|never) (?:be )?(?:regenerat|heal|regain)"
    r"|overcome|\bstops?\b|n'?t (?:work|taken)|prevent|suppress|normal damage|cauteri"
)
_HARMS = {word: re.compile(rf"\b(?:{pattern})\b") for pattern, word in terms.HARMS.items()}
_DEALT = re.compile(r"\dd\d+(?: ?[+-] ?\d+)?\)? (\w+)")
_STRIKES = re.compile(r"\bhit\b|\(\dd\d[^()]*(?:plus|\+) \dd|^[^:]{0,30}\(\dd\d")
_WARDING = re.compile("immun|resist|vulnerab|weakness|unharmed|unaffected|damage from|only", re.I)
_TITLE_OF_DEFENCE = re.compile(
    r"^[\w ]{1,30}: (?=\w+(?: and \w+)? immune\.?$)|^\w+ immunity: (?=unharmed by)"
)
_OBJECT = re.compile(r"\(ac \d|\bac \d+[,;]")  # a web or a wall that it makes
_ONLY_HURT = re.compile(
    r"(?:only (?:be )?(?:harmed|hurt|damaged|hit \(damaged\)) by|unharmed by all attacks,? except(?: by)?)"
    r" ((?:fire|cold|acid|lightning)(?:,? (?:or |and )?(?:fire|cold|acid|lightning))*)\.?$",
    re.M,
)
_ABSORBED = re.compile(
    r"subjected to (\w+) damage, it takes no damage and (?:instead )?regains|healed by (\w+)"
)
_LISTS = {Defence.IMMUNE: Part.IMMUNITIES, Defence.RESISTS: Part.RESISTANCES, Defence.WEAK: Part.WEAKNESSES}
_MEANS = {
    name: [(re.compile(rf"\b(?:{pattern})s?\b"), thing) for pattern, thing in things.items()]
    for name, things in (("body", terms.BODY), ("arms", terms.ARMS))
}
_BLOWS = re.compile("bludgeoning|piercing|slashing")
_LABELLED = (Part.ARMOUR, Part.SPEED, Part.MORALE, Part.IMMUNITIES, Part.RESISTANCES)


def read_facts(block: Block, name: str) -> tuple[str, ...]:
    """Sentences that don't give away `name`. What we have no words for is left out."""
    read = passages(block)
    names = (split_title(line)[0] or line for line in block[Part.ATTACKS])
    attacks = ", ".join(name for name in names if not is_sentence(name)).lower()
    stated = [f"{part}: {', '.join(block[part]).lower()}" for part in _LABELLED if block[part]]
    # With one kind of blow missing from a defence, some ordinary weapons still hurt it.
    stated = [line for line in stated if len({*_BLOWS.findall(line)}) not in (1, 2)]
    stated += (line.lower() for line in block[Part.ABILITIES] if "immunity to magic" in line.lower())
    whole = "\n".join((*stated, f"attacks: {attacks}", *(passage.text for passage in read)))
    lists = _lists(block, read, attacks)
    kind = re.escape(re.split(r"[,(]", name)[0].strip(" *").lower())
    facts: list[str] = []
    told: set[str] = set()
    for power in powers():
        if power.key in told or (power.rank is Rank.PLAIN and len(facts) >= ENOUGH):
            continue
        for fact in _said(power, read, whole, lists):
            if kind not in fact.lower() or not re.search(rf"\b{kind}s?\b", fact.lower()):
                facts.append(fact)
                told.update(filter(None, (power.key, power.covers)))
    return tuple(facts)


def own_words(block: Block, shown: Iterable[str]) -> tuple[str, ...]:
    """For a language that we have no sentences in: its weaknesses, its abilities' names and its defences."""

    def labelled(part: Part) -> list[str]:
        return [line for line in shown if block[part] and line.endswith(f": {', '.join(block[part])}")]

    names = (name for line in block[Part.ABILITIES] for name in (split_title(line)[0] or line).split(", "))
    short = (re.sub(r" ?\([^()]*\)", "", name) for name in names if len(name) < 60)
    return tuple(dict.fromkeys((*labelled(Part.WEAKNESSES), *short, *labelled(Part.IMMUNITIES))))


@cache
def _pattern(text: str) -> re.Pattern[str]:
    """Compiled when a cue first calls for it, since most never are."""
    return re.compile(text, re.M)


def _said(power: Power, read: list[Passage], whole: str, lists: dict[str, list[str]]) -> Iterator[str]:
    words = [word for word in lists.get(power.listed, ()) if not power.only or word in power.only]
    if "{}" not in power.fact:
        if words or _is_shown(power, read, whole):
            yield power.fact
    elif words and (not power.cues or _is_shown(power, read, whole)):
        size = len(words) if power.listed == "stoppers" else MOST_LISTED
        yield from (power.says(words[at : at + size]) for at in range(0, len(words), size))


def _is_shown(power: Power, read: list[Passage], whole: str) -> bool:
    cues = [cue for cue in power.cues if cue in whole]
    if not cues:
        return False
    if power.line and _pattern(power.line).search(whole):
        return True
    mentions = (
        passage
        for passage in read
        if (power.suffered or not passage.suffered) and any(cue in passage.text for cue in cues)
    )
    return any(
        _shows(power, passage) and (not power.also or _pattern(power.also).search(passage.text))
        for passage in mentions
    )


def _shows(power: Power, passage: Passage) -> bool:
    for title in passage.titles if power.title else ():
        if (found := _pattern(power.title).match(title)) and not _NOT_THE_POWER.search(title[found.end() :]):
            return True
    for sentence in passage.sentences if power.text else ():
        if (found := _pattern(power.text).search(sentence)) and not _is_denied(sentence[: found.start()]):
            return True
    return False


def _is_denied(before: str) -> bool:
    """A clause such as "If the target is not undead," denies nothing that follows it."""
    return bool(
        _DENIED.search(re.sub(r"\b(?:if|unless|until|while|when|that|who)\b[^,]*(?:,| must)", "", before))
    )


def _lists(block: Block, read: list[Passage], attacks: str) -> dict[str, list[str]]:
    """The words that may fill each power's blank."""
    bare = re.sub(r"\([^()]*\)", "", attacks)
    lists = {
        name: [word for pattern, word in means if pattern.search(bare)] for name, means in _MEANS.items()
    }
    sentences = [sentence for passage in read for sentence in passage.sentences]
    text = "\n".join(sentences)
    ruled = [line for line in (*block[Part.ABILITIES], *block[Part.ATTACKS]) if not is_sentence(line)]
    said = [*sort_out(line for line in ruled if ". " not in line and _WARDING.search(line))]
    prose = (
        text
        for passage in read
        for text in passage.sentences
        if _WARDING.search(text) and not _OBJECT.search(text)
    )
    said += sort_out(map(_plainly, prose), prose=True)
    for defence, part in _LISTS.items():
        groups = [block[part], *([harms] for its, harms in said if its is defence)]
        words = terms.HARMS | terms.CONDITIONS if defence is Defence.IMMUNE else terms.HARMS
        found = {word for lines in groups if lines for word in harms_in(lines, words)}
        lists[defence.name.lower()] = [word for word in words.values() if word in found]
    healing = (passage for passage in read if re.search("regenerat|fast healing", passage.text))
    stops = " ".join(
        sentence for passage in healing for sentence in passage.sentences if _STOPS.search(sentence)
    )
    return lists | {
        "stoppers": _harms(stops.replace("cold iron", "cold-iron")),
        "only": _harms(" ".join(_ONLY_HURT.findall(text))),
        "deals": _harms(" ".join(_DEALT.findall(" ".join(filter(_STRIKES.search, sentences))))),
        "absorbs": _harms(" ".join(map("".join, _ABSORBED.findall(text)))),
    }


def _harms(text: str) -> list[str]:
    found = [word for word, pattern in _HARMS.items() if text and pattern.search(text)]
    return [word for word in found if word != "cold" or "cold iron" not in found]


def _plainly(sentence: str) -> str:
    """What is proof against ordinary fire and half hurt by magical fire resists fire."""
    sentence = _TITLE_OF_DEFENCE.sub("", sentence)
    sentence = re.sub(
        r"immune to (?:normal|non-magical) (\w+), and \w+ only half .*", r"resistant to \1", sentence
    )
    return re.sub(r"\bonly (?=half)| \(such as[^()]*\)", "", sentence)
