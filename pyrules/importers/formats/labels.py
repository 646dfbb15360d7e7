"""The labelled stats in a line of text, such as “**Armor Class** 14” or “AC 6, HD 2”."""

import re

from pyrules.importers.fields import OF_THE_TABLE, Field, field_of

_NO_DETAIL = (Field.NOTHING, Field.MONSTER, Field.EVENT, *OF_THE_TABLE)
_BOLD_LABEL = re.compile(r"[*_]{2,3}([^*_]{1,60}?) ?[.:]? ?[*_]{2,3} ?:{0,2} ?")
_LABEL = re.compile(r"([^\W\d][\w .'/#()-]{0,30}?) ?::? ")
_ABBREVIATED = re.compile(
    r"(?:^|[,;] ?| )([A-Z]{1,5}0?|Ch|Att|Move|Save):? ((?:\([^()]*\)|[^,;])*?)(?=[,;]|$| [A-Z]{2,4}:? [-+\d])"
)
_NUMBER_FIRST = re.compile(r"(?:^|, ?)(\d+) ?([^\W\d]{2,8})(?=,|$)")  # "5 HP, 1 Armor, 9 STR"


def is_label(text: str) -> bool:
    return len(text) < 40 and field_of(text) not in _NO_DETAIL


def labelled(whole: str) -> list[tuple[str, str]]:
    line = re.sub(r"^[-+*•▶] ", "", whole)
    bare = re.sub("[*_]", "", line)
    if bare[:1].isdigit() and len(pairs := _NUMBER_FIRST.findall(bare)) > 2:
        return [*((label, number) for number, label in pairs), ("HP", pairs[0][0]), *_arms(bare)]
    if _ABBREVIATED.match(bare) and sum(is_label(label) for label, _ in _ABBREVIATED.findall(bare)) > 2:
        rest = _ABBREVIATED.sub("", bare).strip(" ,;.")
        return [*_ABBREVIATED.findall(bare), *([("Stats", rest)] if rest else [])]
    if first := _BOLD_LABEL.match(line) or _LABEL.match(line):
        more = _BOLD_LABEL.finditer(line, first.end()) if is_label(first[1]) else ()
        labels = [first, *(label for label in more if is_label(label[1]))]
        ends = [*(label.start() for label in labels[1:]), len(line)]
        pairs = [
            (label[1], line[label.end() : end].strip(" ,;|")) for label, end in zip(labels, ends, strict=True)
        ]
        return pairs if pairs[0][1] or len(pairs) > 1 else []
    words = bare.split(" ", 3)
    for count in range(min(len(words) - 1, 2), 0, -1):  # "Armor Class 14", as copied from a book
        label, text = " ".join(words[:count]), " ".join(words[count:])
        if label.replace(" ", "").isalpha() and is_label(label) and (count > 1 or re.match(r"[-+\d]", text)):
            return [(label, text)]
    return []


def _arms(line: str) -> list[tuple[str, str]]:
    """What follows the numbers: "rusty axe (d8)"."""
    rest = _NUMBER_FIRST.sub("", line).strip(" ,")
    return [("Attacks", rest)] if rest else []
