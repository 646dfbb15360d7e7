"""Reads a monster's raw fields, from any file or actor, as its stat block and what follows from it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import unescape

from attrs import evolve

from pyrules.content.phrases.traits import traits_in
from pyrules.model.bestiary import Monster, Stats
from pyrules.systems.facts import own_words, read_facts
from pyrules.systems.habitat import with_habitat
from pyrules.systems.headings import Part, part_named
from pyrules.systems.passages import Block, split_title
from pyrules.text.language import is_english
from pyrules.text.links import without_links

LONGEST_FIELD = 20_000
LONGEST_STAT = 400
# With none of these, the fields don't say what the monster can do, and its classic may (L24).
_DEEDS = (Part.ATTACKS, Part.ABILITIES, Part.IMMUNITIES, Part.RESISTANCES, Part.WEAKNESSES)
_NOTHING = re.compile(r"[\W_]*|none|null|nil|n/a|false", re.I)
_BREAK = re.compile(r"</(?:p|li|tr|h\d|div|section)>|<[bh]r ?/?>", re.I)
_NO_SPEED = re.compile(r"\b[a-z]+:? 0\b(?: ?(?:ft|feet)\.?)?,?")
_MOVES = re.compile("fly|swim|burrow|climb")
_TO_HIT = re.compile(r"([+-]\d+)(?: to hit|,? reach|,? range)")
_DAMAGE = re.compile(r"\d+d\d+(?: ?[+-] ?\d+)?")


def read_stat_block(monster: Monster, raw: Mapping[str, str]) -> Monster:
    """The monster with the stats, stat block, description, tags, traits and facts that its raw fields give.

    `raw` maps a heading, or a JSON path, to text. A list is one item to a line.
    """
    block, shown = _sorted_out(raw)
    if not block:
        return monster
    description = "\n".join(block[Part.DESCRIPTION])
    stat_block = "\n".join(shown) if any(block[part] for part in _DEEDS) else ""
    written = "\n".join((*block[Part.ABILITIES], description, *block[Part.ATTACKS], *monster.facts))
    english = is_english(written)
    facts = read_facts(block, monster.name) if english else own_words(block, shown)
    shows = (*facts, *_MOVES.findall(" ".join(block[Part.SPEED]).lower()))
    tags = (tag.strip().lower() for line in block[Part.TAGS] for tag in line.split(","))
    read = evolve(
        monster,
        stats=_stats(block),
        stat_block=stat_block,
        description=description,
        tags=tuple(dict.fromkeys((*monster.tags, *filter(None, tags)))),
        facts=tuple(dict.fromkeys((*monster.facts, *facts))),
        traits=tuple(sorted({*monster.traits, *(trait for text in shows for trait in _traits(text))})),
    )
    return with_habitat(read) if english else read


_traits = lru_cache(2048)(traits_in)


def plain_text(text: str) -> list[str]:
    """The lines of a field, without HTML, Markdown or a game system's own markup."""
    text = text[:LONGEST_FIELD]
    if "<" in text:
        text = re.sub(r"\s*</t[dh]>\s*<t[dh][^<>]*>", ": ", text)
        text = re.sub(r"</?[a-zA-Z][^<>]*>", "", _BREAK.sub("\n", text))
    if "[" in text or "{" in text:
        text = re.sub(r"@Localize\[[^\[\]]*\]|\[\[(?:lookup|/)[^\[\]]*\]\](?:\{([^{}]*)\})?", _inline, text)
        text = re.sub(
            r"[@&](?:Check|Damage|Template|Reference)\[((?:[^\[\]]|\[[^\[\]]*\])*)\]", _rolled, text
        )
        text = "\n".join(without_links(line)[0] for line in text.split("\n"))
    text = re.sub(r"\*{2,3}(?=\w)|(?<=[a-z.:)])\*{2,3}|(?<!\w)_|_(?!\w)", "", unescape(text))
    lines = (" ".join(line.split()).removeprefix("- ") for line in text.replace("’", "'").split("\n"))
    return [line for line in lines if not _NOTHING.fullmatch(line)]


def _inline(markup: re.Match[str]) -> str:
    """An inline roll's label, or else its dice."""
    return markup[1] or "".join(_DAMAGE.findall(markup[0])[:1])


def _rolled(markup: re.Match[str]) -> str:
    return " ".join(re.sub(r"type:|apply=\w+|[|\[\]:]", " ", markup[1]).split())


def _sorted_out(raw: Mapping[str, str]) -> tuple[Block, list[str]]:
    """Each part's lines, and the stat block's lines as the GM will read them."""
    block: Block = defaultdict(list)
    labelled: defaultdict[str, list[str]] = defaultdict(list)
    for heading, text in raw.items():
        part, label, detail = part_named(heading)
        lines = [] if part is Part.BOOKKEEPING else plain_text(text)
        if detail:
            lines = [f"{detail} {line}".removesuffix(" True") for line in lines if line != "0"]
        if part is Part.SPEED:
            lines = [line for line in (_NO_SPEED.sub("", line).strip(", ") for line in lines) if line]
        if not lines:
            continue
        if part is Part.SAVES and not re.match("sav|sv|rett", label, re.I):
            block[part] += (f"{label.removesuffix(' save')} {line}" for line in lines)
        elif label.lower() == "magic resistance":
            block[part] += (f"{label}: {line}" for line in lines)
        elif label.lower() == "traits" and all(re.fullmatch(r"[\w-]+(?:, [\w-]+)+", line) for line in lines):
            block[Part.TAGS] += lines
            block[part] += lines
        else:
            block[part] += lines
        if part is not Part.DESCRIPTION:
            labelled[label] += lines
    return block, [_shown(label, lines) for label, lines in labelled.items()]


def _shown(label: str, lines: list[str]) -> str:
    long = len(lines) > 1 and any(". " in line for line in lines)
    return "\n".join((f"{label}:", *lines)) if long else f"{label}: {', '.join(lines)}"


def _stats(block: Block) -> Stats:
    def stat(lines: Iterable[str]) -> str:
        return ", ".join(dict.fromkeys(lines))[:LONGEST_STAT]

    def bracketed(main: str, aside: str) -> str:
        return f"{main} ({aside})" if main and aside and aside not in main else main or aside

    return Stats(
        armour=stat(block[Part.ARMOUR]),
        hit_points=bracketed(stat(block[Part.HIT_POINTS]), stat(map(_hit_dice, block[Part.HIT_DICE]))),
        attacks=bracketed(stat(filter(None, map(_attack, block[Part.ATTACKS]))), stat(block[Part.DAMAGE])),
        speed=stat(block[Part.SPEED]),
        morale=stat(block[Part.MORALE]),
        saves=stat(block[Part.SAVES]),
        weaknesses=stat(block[Part.WEAKNESSES]),
    )


def _hit_dice(line: str) -> str:
    return line if re.search("[a-z]", line, re.I) else f"{line} HD"


def _attack(line: str) -> str:
    """An action in short: "Bite +4 (2d6 + 2)"."""
    title, body = split_title(line)
    if not (title and body):
        return line if len(line) < LONGEST_STAT / 2 else ""
    hit, damage = _TO_HIT.search(body), _DAMAGE.search(body)
    return title + (f" {hit[1]}" if hit else "") + (f" ({damage[0]})" if damage else "")
