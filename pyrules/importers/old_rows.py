"""A row's monster and number, from words such as "2d4 goblins" or "Goblin (2d4)"."""

import re

from pyrules.content.phrases.shapes import types_in
from pyrules.importers.old_cells import DICE, blank, dice_between, undated
from pyrules.importers.reading import Entry
from pyrules.prep.limits import LONGEST_NAME, LONGEST_TEXT

_COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_AMOUNT = rf"(?:{DICE}|\d{{1,4}} ?(?:[-–—]|to) ?\d{{1,4}}|\d{{1,4}})"
_WHOLE = rf"(?<![\w/+-])({_AMOUNT})(?![\w%/'’-])"

_INLINE_ROLL = re.compile(
    rf"(?:[\[{{]{{2}}(?:/\w+ )?|`?dice:) ?({_AMOUNT})(?: ?#[^\]]{{0,80}}(?=\]))?(?: ?[\]}}`]{{1,2}}|\b)"
    r"(?:\{([^}]{0,200})\})?"
)
_FOUNDRY_LINK = re.compile(
    r"@(UUID|Compendium|Actor|RollTable|JournalEntry|Item)\[([^\]]*)\](?:\{([^}]*)\})?"
)
_TAG = re.compile(r"\{@(\w+) ([^|{}]*+)[^{}]*\}")  # {@creature wolf|MM|wolves}
_STRESS = re.compile(r"\*\*([^*]+)\*\*|\[([^\[\]]+)\]\([^()\s]*\)|<(?:b|strong|a [^<>]*)>([^<>]+)</\w+>")
_WIKI_LINK = re.compile(r"\[\[([^\[\]|#]*+)[^\[\]]*\]\]")

_LEADING = re.compile(rf"(?:\(({_AMOUNT})\)|({_AMOUNT}|{'|'.join(_COUNTS)})(?: ?[x×])?) (?=[^\W\d])", re.I)
_BRACKETED = re.compile(rf" ?[(\[](?:(?:NA|No\.?|#|x|×):? ?)?({_AMOUNT})(?: ?[/,;] ?([^()]*))?[)\]]")
_ASIDES = re.compile(r"(?: ?\([^()]{0,40}\)){1,3}$")
_TRAILING = re.compile(
    rf"(?:[,:;]| [-–—x×])? (?:[x×])?({DICE})(?![\w+])|(?:[,:;]| [-–—]| ?×| x) ?({_AMOUNT})$"
)
_COUNTED_ASIDE = re.compile(  # "Ambush (2d4 bandits)"
    rf"([^\W\d][^()\d]{{1,40}}) \(({DICE}) ([^\W\d][^()\d,;]{{2,40}})\)"
)
_LEAD_IN = re.compile(
    r"(?:you|the (?:party|pcs|players|characters)) "
    r"(?:(?:find|meet|see|spot|encounter)s?|\w+ (?:across|upon|into)) (?=\d*d\d)"
    r"|(?:an? |the )?(?:\w+ )?(?:pack|herd|flock|band|group|gang|pair|troop|pride|colony|patrol|party) of ",
    re.I,
)
_NAME_ENDS = re.compile(
    r"[.;:!?\n](?:\s|$)|\n| [-–—] | ?[(\[]|,? (?:and|or|plus|[+&]) |, (?=\d|(?!giant )[a-z]+ [a-z]+ [a-z])"
    r"| (?:with|without|on|in|at|from|near|under|inside|that|who|which|led|mounted|disguised|is|are|has|have"
    r"|accompanied|armed|atop|around|behind|beside|out|to|for)(?= )"
    r"|(?<!\bof),? (?!\w*(?:ling|[kw]ing|thing|lightning)\b)[a-z]{2,}ing"
    r"(?= (?:an?|the|for|in|on|at|to|by|over|through|\d)\b|$)"
    r"|(?<=[^su'’]s),? (?!of )[a-z]+(?= |$)|(?<=\)) (?=[a-z])"
)
_MEASURES = re.compile(
    r"(?:[gscep]p|gold pieces|coins|hours?|days?|minutes?|rounds?|turns?|miles?|feet|ft|(?:\w+ )?damage|dmg"
    r"|h[dp]|hit (?:dice|points)|levels?|https?)\b",
    re.I,
)
_DETAIL = re.compile(r"(?:in|on|at|if|per|each|or|of|with|appearing|total|heads|adults|individuals)\b")
_HAPPENINGS = re.compile(
    r"(?:no|nothing|none|roll|re-?roll|see|use|you|it|there|[dg]m's choice|.*\broll (?:again|twice))\b"
    r"|(?:\w+ ){0,2}(?:encounters?|events?|weather|\w*storm|rain|fog|blizzard|earthquake|tremor|avalanche"
    r"|rockfall|cave-in|landslide|flood|quicksand|trap|hazard|ruins?|shrine|camp(?:site)?|tracks"
    r"|treasure|special|empty|table|subtable|quiet)\.?$",
    re.I,
)


def read_amount(text: str) -> str:
    """Dice, a count or a range, as dice."""
    if text.lower() in _COUNTS:
        return str(_COUNTS.index(text.lower()) + 1)
    if "d" in text.lower():
        return text
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    return dice_between(min(numbers), max(numbers)) if max(numbers) else ""


def read_numbers(text: str) -> tuple[str, str]:
    """The number appearing and the number in lair: "2d4 (6d10)", "1d6, Wild 2d6, Lair 3d6"."""
    if dated := undated(text):
        return dice_between(*dated), ""
    text = re.sub(r"^[x×]|(?<=\d)[.,]0+$", "", _unrolled(text[:200]))
    amounts = [read_amount(amount) for amount in re.findall(_WHOLE, text)]
    lair = re.search(rf"lair:? \(?({_AMOUNT})|({_AMOUNT}) in (?:the |its )?lair", text, re.I)
    lair = lair or re.fullmatch(rf"{_AMOUNT} ?\(({_AMOUNT})\)()", text)
    in_lair = read_amount(lair[1] or lair[2]) if lair else ""
    if re.match("solitary|single|alone", text, re.I):
        return "1", in_lair
    return next(filter(None, amounts), "2" if text.lower().startswith("pair") else ""), in_lair


def read_name(text: str) -> str:
    """A name without its links, or the asterisks that old books add."""
    return re.sub(r"(?<=[\w)])[*†‡]+(?![\w*])", "", " ".join(_unlinked(text[:500])[0].split()))[
        :LONGEST_NAME
    ].strip()


def read_plainly(text: str) -> str:
    return _unlinked(_unrolled(text[:LONGEST_TEXT]))[0]


def read_entry(text: str, stressed: str = "") -> Entry:
    """`stressed` is the part of the text that was bold or a link."""
    text, linked, actor = _unlinked(_unrolled(text[:LONGEST_TEXT]))
    stressed = linked or stressed
    if re.search(DICE, stressed) or _LEADING.match(stressed):  # the number is in bold too
        stressed = ""
    aside = _COUNTED_ASIDE.fullmatch(text.removesuffix("."))
    if aside and not stressed and not _MEASURES.match(aside[3]):
        of_the_name = re.search("[^su]s$", aside[1]) or _DETAIL.match(aside[3])  # "Skeletons (1d6 archers)"
        return Entry(monster=read_name(_name_in(aside[1 if of_the_name else 3])), number=aside[2], note=text)
    number, in_lair, rest = _take_number(text, stressed)
    if stressed and stressed in rest and (number or actor or stressed != rest):
        name = stressed
        number = number or ("1" if re.search(rf"\b(an?|one) {re.escape(name)}", rest, re.I) else "")
    else:
        rest = _LEAD_IN.sub("", rest, count=1) if _LEAD_IN.match(rest) else rest
        name = _name_in(rest)
        if not _is_monster(name, rest, counted=bool(number) or rest != text):
            return Entry(event=text)
        if single := re.match(r"an? (?:lone |single |solitary )?", name, re.I):
            name, number = name[single.end() :], number or "1"
    note = text if rest.replace(name, "", 1).strip(" .,*†").lower() not in ("", "a", "an") else ""
    return Entry(monster=read_name(name), number=number, number_in_lair=in_lair, note=note, actor=actor)


def _unrolled(text: str) -> str:
    """Foundry's `[[/r 1d6]]` and Obsidian's `dice: 1d6` as plain dice. After a name they go in brackets."""

    def plain(roll: re.Match[str]) -> str:
        if roll[2] and not re.fullmatch(_AMOUNT, roll[2]):
            return roll[2] if re.match(_AMOUNT, roll[2]) else f"{roll[1]} {roll[2]}"
        return f"({roll[1]})" if roll.start() and roll.end() == len(text) else roll[1]

    return _INLINE_ROLL.sub(plain, text)


def _unlinked(text: str) -> tuple[str, str, str]:
    """The text without links, then the label and UUID of the first that may be a monster's."""
    linked = actor = ""
    for link in _FOUNDRY_LINK.finditer(text):
        if not linked and link[3] and not re.search(r"RollTable|Journal|Item|tables\.", link[1] + link[2]):
            linked, actor = link[3], link[2] if link[1] == "UUID" else f"{link[1]}.{link[2]}"
    linked = linked or next((tag[2] for tag in _TAG.finditer(text) if tag[1] == "creature"), "")
    text = _FOUNDRY_LINK.sub(lambda link: link[3] or link[2].rpartition(".")[2], text)
    stressed = (marked[marked.lastindex or 0] for marked in _STRESS.finditer(text))
    linked = linked or next(stressed, "")
    text = _STRESS.sub(r"\1\2\3", _WIKI_LINK.sub(r"\1", _TAG.sub(r"\2", text)))
    return text.replace("&nbsp;", " ").strip(), linked, actor


def _take_number(text: str, stressed: str) -> tuple[str, str, str]:
    """The number, the number in lair, and the text without them."""
    lead_in = _LEAD_IN.match(text)
    start = lead_in.end() if lead_in else 0
    if leading := _LEADING.match(text, start):
        return read_amount(leading[1] or leading[2]), "", text[leading.end() :]
    if stressed and (before := re.search(rf"{_WHOLE} (?=(?:\w+ )?{re.escape(stressed)})", text)):
        return read_amount(before[1]), "", text
    found = _BRACKETED.search(text) or _TRAILING.search(text)
    if not found:
        return "", "", text
    name, after = _ASIDES.sub("", text[start : found.start()]), text[found.end() :]
    runs_on = re.match(r" [^\W\d]", after)
    wordy = len(name.split()) > 3 or (re.search(r", [a-z]+$", name) and len(after.split()) > 5)
    in_a_sentence = runs_on and not found[0].endswith((")", "]")) and wordy
    if in_a_sentence or len(name) > len(_name_in(text[start:])) + 1:
        return "", "", text
    in_lair = found[2] if found[1] and found[2] and re.fullmatch(_AMOUNT, found[2]) else ""
    rest = text[: found.start()] + (":" if runs_on else "") + after
    return read_amount(found[1] or found[2]), in_lair and read_amount(in_lair), rest.strip()


def _name_in(text: str) -> str:
    """The words up to where the name ends. A short aside, as in "Elemental (Fire)", is part of it."""
    for end in _NAME_ENDS.finditer(text):
        rest = text[end.start() :]
        creature = re.fullmatch(r" [a-z]+\.?", rest) and types_in(rest)  # "black pudding", "chaos beasts"
        if end.start() and not creature and not re.match(r" ?\([^\W\d]+(?: [^\W\d]+)?\)", rest):
            return text[: end.start()].strip(" ,")
    return text.strip(" .,")


def _is_monster(name: str, text: str, counted: bool) -> bool:
    if (
        blank(name)
        or not re.match(r"\W*(?:\d+(?:st|nd|rd|th|-)\W*)?(?:[^\W\d_]{2}|\w\W\w|[^\0-\u2fff])", name)
        or _MEASURES.match(name)
    ):
        return False
    if "," in name and re.match(r",? (?:and|or) [a-z]", text.partition(name)[2]) and name.islower():
        return False  # "2d6 old, lame, and hungry pilgrims": the name was cut from a list
    if counted:
        return len(name.split()) <= 6 and not re.match(r"roll|re-?roll|(?:you|the party) ", name, re.I)
    if _HAPPENINGS.match(name):
        return False
    words, words_in_name = (len(re.sub(r"\(.*?\)", "", its).split()) for its in (text, name))
    if re.match(r"(an?|the|some) ", text, re.I):
        return (
            words <= 4
            and name == text.strip(".")
            and not re.fullmatch(r"an? .*[^su]s\.?|the .* (?-i:[a-z]+)\.?", text, re.I)
        )
    labelled = re.match(r"[:(]|[-–—] ", text[len(name) :].lstrip())  # "Wolves: hungry, but wary of fire"
    return words_in_name <= 4 and (
        bool(labelled) or (words <= 5 and not text.endswith((".", "!"))) or words <= 2
    )
