"""A row's words, read as a group of monsters, an event, nothing, or a lead to another table (W19)."""

import re

from attrs import evolve, frozen

from pyrules.text.amounts import COUNTS, DICE, plain_dice, read_amount
from pyrules.text.cells import blank
from pyrules.text.links import TextLink, without_links
from pyrules.text.mentions import IsMonster, Mention, mentions_in
from pyrules.text.nouns import head_noun, is_person_noun, is_thing_noun
from pyrules.text.plurals import singular

LONGEST_ROW = 2000

_NOTHING = re.compile(
    r"(?:no (?:random |wandering )?(?:encounters?|events?|monsters?|result)|nothing(?: happens| of note)?"
    r"|none|all quiet|quiet|empty|uneventful|keine begegnung|nichts|rien|(?:aucune|pas de) rencontre|nada"
    r"|sin encuentros?|ningún encuentro|niente|nessun incontro|nic|brak(?: spotkania)?"
    r"|ничего|никого|なし)\W*",
    re.I,
)
_OR = re.compile(r",? \(?(?:or|oder|ou|lub|albo|или|/|\d+%) ")
_VAGUE = re.compile(r"(?:creature|monster|animal|beast|m[ae]n)s?", re.I)
_REMAINS = re.compile(  # just before a monster that is dead, or only pictured
    r"\b(?:corpses?|bod(?:y|ies)|remains|bones|carcass(?:es)?|graves?|statues?|carvings?|murals?)"
    r" (?:of|depicting|showing) $",
    re.I,
)
_SIGNS_OF = re.compile(  # just before one that may not be there
    r"\b(?:tracks|\w*prints|trail|signs?|traces|sounds?|howl\w*|droppings|rumou?rs?) (?:of|from|left by) $",
    re.I,
)
_TIMES = {"twice": 2, "thrice": 3, "zweimal": 2, "deux": 2, "dos": 2, "due": 2, "dwa": 2, "дважды": 2}
_HOW_OFTEN = rf"(?P<times>twice|thrice|(?:[2-9]|10|{'|'.join(COUNTS[1:9])})(?: more)? times)"
_ROLL_AGAIN = re.compile(
    rf"(?:re-?)?roll(?: again)?(?: on this table)? {_HOW_OFTEN}(?! on (?!this))|(?:re-?roll|roll again)"
    r"(?=\W*$|\W+ignor)"
    r"|(?P<abroad>zweimal(?= würfeln)|дважды)"
    r"|(?:re)?(?:lancez|tirez|tira|rzuć) (?P<verb_first>deux|dos|due|dwa) ",
    re.I,
)
_INSTRUCTION = re.compile(  # that we can't follow, if it is no lead: "Roll 11 times"
    r"(?:re-?)?roll (?:again|twice|on|\w+(?: more)? times|\dx)\b|re-?roll\b|double encounter", re.I
)
_LEAD = re.compile(
    rf"(?:(?:re-?)?roll(?: again| once| an?| \d*d\d+)*(?: {_HOW_OFTEN})? (?:on|from|in|using)"
    r"|see|use|go to|consult"
    r"|refer to|würfle auf|siehe|voir|(?:lancez|tirez) sur|tira (?:en|su)"
    r"|vedi|rzuć na|patrz|см\.|→) "
    r"(?:the |die |der |la )?(?P<table>[^.;()\n]{1,200}?)(?: (?:sub-?)?table| chart)?"
    r"(?: below| above| instead)?"
    r"(?: (?P<later>twice))?(?: ?\([^()]*\))?\.?"
    r"|(?P<kind>[^.;()\n]{1,60}?) \(?(?:sub-?)?table\)?"
    r"|(?P<numbered>(?:sub-?)?table [\w.-]{1,6}(?::.{1,60})?)",
    re.I,
)
_LEAD_ASIDE = re.compile(  # "Beast (roll on Beasts)", "Undead: see below"
    r"(?P<label>[^\W\d][^\d.;:()\n]{1,40}?)(?: \(|: | [-–—] )"
    r"(?P<lead>(?P<below>(?:roll|see) (?:on )?(?:the )?(?:(?:sub-?)?table ?)?(?:below)?)"
    r"|roll [^()]{1,80}?)\)?\.?",
    re.I,
)


@frozen
class Named:
    """One monster of a group, as the row spells it."""

    name: str
    number: str = ""
    number_in_lair: str = ""
    actor: str = ""  # the UUID that the row links to


@frozen
class RowText:
    group: tuple[Named, ...] = ()
    note: str = ""  # the row's words, where they say more than its group or its lead
    event: str = ""
    table: str = ""  # the name of the table that it leads to
    table_uuid: str = ""
    again: bool = False  # it leads to its own table
    draws: int = 1
    nothing: bool = False
    guessed: bool = False  # it might as well be read another way


def read_row(text: str, is_monster: IsMonster, expect_monster: bool | None = None) -> RowText:
    """`is_monster` says whether a name is known. `expect_monster` settles a short phrase that is not.

    >>> read_row("1 ogre with 2d4 goblins", lambda name: False).group
    (Named(name='ogre', number='1', number_in_lair='', actor=''), Named(name='goblins', number='2d4', \
number_in_lair='', actor=''))
    """
    words, links = without_links(text[:LONGEST_ROW])
    if blank(words) or _NOTHING.fullmatch(words):
        return RowText(nothing=True)
    whole = words.rstrip("*†")
    is_bare = not links and len(whole) < 60 and not re.search(r"[\d,(→]| (?:and|with|or) |^an? ", whole, re.I)
    if is_bare and is_monster(whole):
        return RowText((Named(whole.rstrip(".!")),))
    choices = [] if re.search(r"[\d.(]", whole) else whole.split(", ")[:6]  # "Wolf, Boar, Stag"
    if len(choices) > 2 and sum(bool(is_monster(choice[:60])) for choice in choices[1:]) > 1:
        return RowText((Named(choices[0]),), words, guessed=True)
    if lead := _lead(words, links):
        return lead
    row = _group(words, links, is_monster, expect_monster)
    return evolve(row, guessed=True) if _INSTRUCTION.match(words) else row


def read_name(text: str) -> str:
    """A name without its links, or the asterisks that old books add."""
    return re.sub(r"(?<=[\w)])\\?[*†‡]+(?![\w*])", "", " ".join(without_links(text[:500])[0].split()))


def _draws(times: str | None) -> int:
    word = (times or "1").lower().split()[0]
    return _TIMES.get(word) or (COUNTS.index(word) + 1 if word in COUNTS else int(word))


def _lead(words: str, links: list[TextLink]) -> RowText | None:
    if not links and (arrow := re.fullmatch(r"(?:[→⇒]|->) ?(.+)", words)):
        return RowText(table=arrow[1])
    said = _LEAD.fullmatch(words)
    tables = [link for link in links if link.kind == "table"]
    if tables and (said or not any(link.kind == "monster" for link in links)):
        link = tables[0]
        often = re.search(rf"{_HOW_OFTEN}|^(?P<count>[2-9])x? ", words, re.I)
        same = sum(other.name == link.name for other in tables)
        draws = _draws(often["times"] or often["count"]) if often else same
        plain = said or len(words) <= link.end - link.start + 4
        guessed = same < len(tables)
        return RowText(
            note="" if plain else words, table=link.name, table_uuid=link.uuid, draws=draws, guessed=guessed
        )
    if again := _ROLL_AGAIN.match(words):
        draws = _draws(again["times"] or again["abroad"] or again["verb_first"])
        note = words if len(words) > again.end() + 10 else ""
        return RowText(note=note, again=True, draws=draws)
    if aside := _LEAD_ASIDE.fullmatch(words):
        if aside["below"]:
            return RowText(table=aside["label"])
        if (inner := _lead(aside["lead"], [])) and inner.table:
            return inner
    if said:
        name = links[0].name if links else said["table"] or said["kind"] or said["numbered"]
        is_pointer = re.match(r"(?:see|use|voir|siehe|vedi) (?:the )?(?-i:[a-z])(?!.*table)", words, re.I)
        if not is_pointer and not re.match(r"(?:page|pg?\.?) ?\d|an? |below|above", name, re.I):
            return RowText(table=name, draws=_draws(said["times"] or said["later"]))
    return None


def _group(words: str, links: list[TextLink], is_monster: IsMonster, expect_monster: bool | None) -> RowText:
    mentions = list(mentions_in(plain_dice(words), links, is_monster))
    met: list[Mention] = []
    either = False  # it offers a choice, of which the first is taken
    for before, mention in zip([None, *mentions], mentions, strict=False):
        if either := bool(
            met and _OR.search(re.sub(r"\([^()]*\)", "", words[met[-1].end : mention.start + 1]))
        ):
            break
        if before and before.evidence != "linked" and _stands_for(before, mention, words):
            mention = evolve(mention, number=before.number, counted=before.counted, start=before.start)
            met = [one for one in met if one is not before]
        elif before and _is_label(before, mention, words):
            met = []
        if _is_met(mention, words, met) and all(mention.name != other.name for other in met):
            met.append(mention)
    if not met:
        return _unknown(words, mentions, expect_monster)
    first = met[0]
    rest = words
    for mention in reversed(met):
        rest = rest[: mention.start] + rest[mention.end :]
    says_more = re.sub(r"\b(?:and|with|plus|und|mit|et|avec|y|con)\b|\W", "", rest)
    unmet = any(one.joined and "d" in one.number and one.start > met[-1].start for one in mentions)
    either = either or unmet or bool(_OR.match(words, met[-1].end))
    in_passing = first.start > 0 and not first.counted
    unsure = first.evidence != "linked" and (in_passing or (first.evidence == "none" and len(says_more) > 20))
    unsure = unsure or any(
        before.search(words, 0, one.start) for one in met for before in (_REMAINS, _SIGNS_OF)
    )
    group = tuple(Named(one.name, one.number, one.number_in_lair, one.actor) for one in met)
    return RowText(group, words if says_more else "", guessed=unsure or either)


def _is_label(before: Mention, mention: Mention, words: str) -> bool:
    """Whether the row only opens with a title for what it counts: "Bandit ambush (2d4 bandits)"."""
    between = re.fullmatch(r"((?: \w+){0,2})(?: \(|: | [-–—] )", words[before.end : mention.start])
    is_title = between and (
        between[1] or before.evidence == "creature" or mention.name.startswith(before.name.lower())
    )
    return bool(is_title) and before.start == 0 and not before.counted and mention.counted


def _stands_for(before: Mention, mention: Mention, words: str) -> bool:
    """Whether a link in brackets gives the stat block to use: "2d6 caribou (deer)"."""
    return mention.evidence == "linked" and not mention.number and words[before.end : mention.start] == " ("


def _is_met(mention: Mention, words: str, met: list[Mention]) -> bool:
    """Whether the words bring this monster, and don't just speak of it. `met` are those before it."""
    if mention.evidence == "linked":
        return True
    if _REMAINS.search(words, 0, mention.start):
        return False
    noun = head_noun(mention.name)
    alone = mention.start == 0 and len(words[mention.end :].split()) < 2
    sentences_before = len(re.findall(r"[.!?] ", words[met[-1].end if met else 0 : mention.start]))
    if met and (sentences_before or (not mention.joined and not mention.counted)):
        return False
    if mention.evidence == "none":
        rolled = "d" in mention.number and mention.counted and len(mention.name.split()) <= 4
        listed = re.match(r",|,? and [a-z]+ [a-z]", words[mention.end :]) and "," in mention.name
        opens = re.fullmatch(
            r"|[^.\d]{1,40}(?: \(|: )|(?:you|the party) \w+ (?:\w+ )?", words[: mention.start], re.I
        )
        like_a_name = mention.name.endswith("s") or not mention.name.islower()
        placed = bool(mention.joined and like_a_name if met else opens)
        fits = (rolled and placed and not listed) or (mention.counted and (alone or (bool(met) and placed)))
        return bool(fits) and not is_thing_noun(noun)
    if mention.counted or alone:
        return True
    if met:
        return bool(mention.number) or len(words[mention.end :].split()) < 2
    if _VAGUE.fullmatch(mention.name):
        return False
    in_prose = bool(re.search(r"[.!?](?: |$)", words))
    if in_prose and (is_person_noun(noun) or mention.evidence != "known") and mention.number in ("", "1"):
        return False
    return mention.start == 0 or (
        mention.evidence == "known" and not sentences_before and bool(mention.number)
    )


def _unknown(words: str, mentions: list[Mention], expect_monster: bool | None) -> RowText:
    """Words that name no known monster. They may be a new one, if they are shaped like a name."""
    event = RowText(event=words)
    first = mentions[0] if mentions else None
    if not first or first.start or len(first.name.split()) > 4:
        return event
    if first.number == "1" and singular(first.name) != first.name:  # "A bell tolls"
        return evolve(event, guessed=bool(expect_monster))
    if is_thing_noun(head_noun(first.name)) or re.match(r"(?:the|you|it|there|roll) ", words, re.I):
        return evolve(event, guessed=bool(expect_monster))
    if counted := re.fullmatch(rf"([^\d.:;!?()]{{2,60}}) \(({DICE})\)", plain_dice(words)):
        return RowText((Named(counted[1], read_amount(counted[2])),))
    rest, last = words[first.end :].strip(" *†"), mentions[-1]
    if last.evidence == "known" and words[first.end : last.start] == " and " and last.end == len(words):
        return RowText((Named(first.name, first.number), Named(last.name, last.number)), guessed=True)
    if rest and not re.match(r"[:(]|[-–—] ", rest):
        if len(words.split()) > 4 or words.endswith((".", "!", "?")):
            return event
        name = words[words.find(first.name) :]  # in another language, "Géant des collines" has no verb
        return (
            RowText((Named(name, first.number),), guessed=True)
            if expect_monster
            else evolve(event, guessed=True)
        )
    capitals = all(not word[0].islower() for word in first.name.split()[1:] if len(word) > 3)
    if expect_monster or (expect_monster is None and capitals and not first.number and len(rest) < 30):
        return RowText((Named(first.name, first.number),), words if rest else "", guessed=not expect_monster)
    return evolve(event, guessed=True)
