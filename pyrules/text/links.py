"""Links, inline rolls and bold type in a row's words: Foundry's, Obsidian's, 5etools' and Markdown's."""

import re
from typing import Literal
from urllib.parse import unquote

from attrs import frozen

from pyrules.text.amounts import AMOUNT

_INLINE_ROLL = re.compile(
    rf"(?:[\[{{]{{2}}(?:/\w+ )?|`?dice(?:-mod|\+)?:) ?({AMOUNT})"
    r"(?: ?[#|][^\]`]{0,80}(?=[\]`]))?(?: ?[\]}`]{1,2}|\b)(?:\{([^}]{0,200})\})?"
)
_LINK = re.compile(
    r"`?dice(?:-mod|\+)?: ?(?:(?P<draws>\d)d?)?(?:\[\[(?P<note>[^\[\]]*+)\]\]"
    r"|\[[^\[\]]*+\]\((?P<file>[^()]*+)\))"
    r"(?:\|(?P<column>[^`|]{1,80}))?[^`]{0,40}`?"
    r"|@(?P<document>UUID|Compendium|Actor|RollTable|JournalEntry|Item|Draw)\[(?P<id>[^\[\]]*+)\]"
    r"(?:\{(?P<label>[^{}]*+)\})?"
    r"|\{@(?P<tag>\w+) (?P<tagged>[^{}]*+)\}"
    r"|\[\[(?P<page>[^\[\]]*+)\]\]"
    r"|\[(?P<words>[^\[\]]++)\]\((?P<address>(?:[^()]|\([^()]*+\))*+)\)"
    r"|\*\*(?P<bold>[^*]++)\*\*|<(?:b|strong|a [^<>]*+)>(?P<strong>[^<>]++)</\w+>"
)
_AROUND_A_LINK = re.compile(r"(\*{1,3}|_{1,2})((?:\[|@[A-Z]|\{@)[^*_]*+)\1")
_SLANTED = re.compile(r"(?<![\w*])([*_])(?=[^\W_])([^*_]++)\1(?!\w)|</?(?:i|em|u|span|p)\b[^<>]*>|`")
_OBSIDIAN_ENCOUNTER = re.compile(r"`?encounter: ?([^`]++)`?")


@frozen
class TextLink:
    """Words that the text marks. "page" is a link that may be to anything."""

    kind: Literal["monster", "table", "page", "bold"]
    start: int  # in the plain text
    end: int
    name: str
    uuid: str = ""


def without_links(text: str) -> tuple[str, list[TextLink]]:
    """The plain words, and what was linked or bold in them."""
    if not re.search(r"[\[{@*_<`&]|dice:|encounter:", text):
        return text.strip(), []
    text = _OBSIDIAN_ENCOUNTER.sub(_as_group, _unrolled(text.replace("&nbsp;", " ").strip()))
    text = _AROUND_A_LINK.sub(r"\2", text).replace("***", "**")
    plain, links, at = "", [], 0
    for found in _LINK.finditer(text):
        plain += _SLANTED.sub(r"\2", text[at : found.start()])
        words, link = _read_link(found, len(plain))
        plain, at = plain + words, found.end()
        links += [link] if link and words else []
    return plain + _SLANTED.sub(r"\2", text[at:]), links


def _unrolled(text: str) -> str:
    """`[[/r 1d6]]` and `dice: 1d6` as plain dice. After a name they go in brackets."""

    def plain(roll: re.Match[str]) -> str:
        if roll[2] and not re.fullmatch(AMOUNT, roll[2]):
            return roll[2] if re.match(AMOUNT, roll[2]) else f"{roll[1]} {roll[2]}"
        return f"({roll[1]})" if roll.start() and roll.end() == len(text) else roll[1]

    return _INLINE_ROLL.sub(plain, text)


def _as_group(encounter: re.Match[str]) -> str:
    """`encounter: 1d6: Imp, Heron` as "1d6 {@creature Imp} and {@creature Heron}"."""
    parts = (part.rpartition(":") for part in encounter[1].split(","))
    return " and ".join(
        f"{count.strip()} {{@creature {name.strip(' []')}}}".lstrip() for count, _, name in parts
    )


def _read_link(found: re.Match[str], start: int) -> tuple[str, TextLink | None]:
    kind: Literal["monster", "table", "page", "bold"] | None
    words = uuid = ""
    if target := found["note"] or found["file"]:
        kind, name = "table", _target(unquote(target))
        name = f"{name}: {found['column'].strip()}" if found["column"] else name
    elif found["document"]:
        uuid = found["id"] if found["document"] in ("UUID", "Draw") else f"{found['document']}.{found['id']}"
        name = found["label"] or uuid.rpartition(".")[2]
        is_table = re.search(r"RollTable|tables?\.", uuid, re.I) or found["document"] == "Draw"
        kind = "table" if is_table else None if re.search("Journal|Item|Scene|Macro", uuid) else "monster"
    elif found["tag"]:
        name, *more = found["tagged"].split("|")
        kind = "monster" if found["tag"] == "creature" else "table" if found["tag"] == "table" else None
        words = more[1] if len(more) > 1 and kind else ""
    elif found["page"] is not None:
        target, _bar, words = found["page"].replace("\\|", "|").partition("|")
        kind, name = "page", _target(target)
    elif found["words"]:
        kind, name = "page", found["words"].strip("*_")
        kind = "monster" if re.search("monster|bestiary|creature", found["address"], re.I) else kind
    else:
        kind, name = "bold", without_links(found["bold"] or found["strong"])[0]
    words = words or name
    return words, TextLink(kind, start, start + len(words), name.strip(), uuid) if kind else None


def _target(link: str) -> str:
    """The heading or block that a link ends in, or else its note: "Fen.md#^beasts" is "^beasts"."""
    return re.split(r"#|/|(?=\^)", link)[-1].removesuffix(".md")
