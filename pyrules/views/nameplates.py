"""What players' screens call each token (L25), and which actors are characters. Foundry publishes both."""

import re
from collections.abc import Iterable, Iterator

from pyrules.content.phrases.glimpses import glimpse_of
from pyrules.engine.codec import decode
from pyrules.engine.state import Campaign, Changes
from pyrules.foundry.tokens import answers_as, is_npc
from pyrules.i18n import _
from pyrules.lore.knowledge import certain
from pyrules.model.bestiary import Piece
from pyrules.model.party import PARTY, Character
from pyrules.model.world import KnownActor, Nameplate

Pairs = list[list[str]]
Published = tuple[str, list[str] | None, Pairs]  # a key, its readers, and its pairs; with none it is removed

_NUMBER = re.compile(r"(?: \(\d+\)| \d+)?$")


def _number(name: str) -> str:
    return found[0] if (found := _NUMBER.search(name)) else ""


def _labels(campaign: Campaign, holder: str, actor: str) -> dict[str, str]:
    """By UUID. Every token has one, so that nothing marks a disguise or an NPC."""
    known: dict[str, str] = {}

    def label(plate: Nameplate) -> str:
        other = answers_as(campaign, plate)
        monster = campaign.monsters.get(other or plate.monster)
        if not plate.monster or plate.friendly or is_npc(campaign, actor, plate) or (monster and monster.npc):
            return plate.name
        if monster is None:
            return _("Unknown creature") + _number(plate.name)
        if monster.id not in known:
            names = [note.text for note in certain(campaign, holder, monster.id) if note.piece is Piece.NAME]
            known[monster.id] = monster.name if monster.name in names else names[-1] if names else ""
        if known[monster.id] == monster.name and not other:
            return plate.name
        return (known[monster.id] or glimpse_of(monster)) + _number(plate.name)

    labels = {plate.uuid: label(plate) for plate in campaign.actors.get(actor, KnownActor()).nameplates}
    if labels:  # for a speaker with no token, or one that was never seen
        labels.setdefault(f"Actor.{actor}", _NUMBER.sub("", next(reversed(labels.values()))))
    return labels


def _names(campaign: Campaign, actor: str, characters: Iterable[str]) -> Iterator[Published]:
    """The party's labels for one actor's tokens, and each character's where they differ."""
    common = _labels(campaign, PARTY, actor)
    yield f"names/{PARTY}/{actor}", None, [list(pair) for pair in common.items()]
    for id in characters:
        own = _labels(campaign, id, actor) if campaign.living(id) else {}
        yield (
            f"names/{id}/{actor}",
            [id],
            [[uuid, name] for uuid, name in own.items() if name != common[uuid]],
        )


def _characters(campaign: Campaign) -> Published:
    """The character that each of these actors is, or is a shape of."""
    living = sorted(member.id for member in campaign.party)
    shapes = [[actor, id] for id in living for actor in sorted(campaign.actors.mentioning(id))]
    shapes = [pair for pair in shapes if campaign.actors[pair[0]].character == pair[1]]
    return "characters/all", None, [*([id, id] for id in living), *shapes]


def _showing(campaign: Campaign, monster: str) -> Iterator[str]:
    """The actors with a token that may answer as this monster."""
    for word in (monster, *campaign.tokens.mentioning(monster)):
        yield from campaign.actors.mentioning(word)


def _in_party(text: str | None) -> bool:
    return text is not None and not decode(text, Character).archived


def published(campaign: Campaign, changed: Iterable[Changes] | None) -> Iterator[Published]:
    """What some commands touch, given the entries that each overwrote. None means all."""
    actors, characters = set(campaign.actors if changed is None else ()), set(campaign.characters)
    party_changed = changed is None
    for key, before in (entry for overwritten in changed or () for entry in overwritten.items()):
        kind, _slash, id = key.partition("/")
        if kind == "actors":
            actors.add(id)
            party_changed = True
        elif kind == "tokens":
            actors.update(campaign.actors.mentioning(id))
        elif kind in ("monsters", "knowledge") and campaign.actors:
            actors.update(_showing(campaign, id.rpartition("/")[2]))
        elif kind == "characters" and _in_party(before) != _in_party(campaign.text(key)):
            actors.update(campaign.actors)
            characters.add(id)
            party_changed = True
    if party_changed:
        yield _characters(campaign)
    for actor in actors:
        yield from _names(campaign, actor, characters)
