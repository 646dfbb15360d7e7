"""Witnessed lore travels to a new campaign in a file (L17)."""

import json

from attrs import evolve, frozen
from cattrs import BaseValidationError

from pyrules.engine.codec import converter, fault
from pyrules.engine.command import Command, Confirm, Context, Download
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _, ngettext
from pyrules.lore.knowledge import come_across, knowledge, write
from pyrules.model.bestiary import Monster, Piece
from pyrules.model.notes import Note
from pyrules.model.party import PARTY
from pyrules.storage.files import Upload, file_name, read_own_file
from pyrules.text.names import slug

FORMAT = "foreboding-witnessed"
VERSION = 2  # 1 has labels for keys, and reads the same


@frozen
class WitnessedPiece:
    piece: Piece
    text: str


@frozen
class Witnessed:
    id: str
    name: str
    pieces: tuple[WitnessedPiece, ...]


@frozen
class ExportWitnessed(Command):
    def run(self, context: Context) -> None:
        campaign = context.campaign
        monsters = []
        for id in sorted(campaign.acquaintances):
            pieces = tuple(
                WitnessedPiece(n.piece, n.text) for n in knowledge(campaign, PARTY, id).notes if n.witnessed
            )
            if pieces and id in campaign.monsters:
                monsters.append(Witnessed(id, campaign.monsters[id].name, pieces))
        if not monsters:
            raise Refusal(_("Nothing is marked as witnessed yet."))
        text = json.dumps(
            {"format": FORMAT, "version": VERSION, "monsters": converter.unstructure(monsters)}, indent=1
        )
        context.download = Download(file_name(campaign.settings.name, "witnessed"), "application/json", text)


@frozen
class ImportWitnessed(Command):
    """Monsters are matched by id. Those that match only by name wait for `same_names`: yes or no."""

    file: Upload
    same_names: bool | None = None

    def run(self, context: Context) -> None:
        monsters = context.campaign.monsters
        entries = self._entries()
        matched = [(entry, monsters[entry.id]) for entry in entries if entry.id in monsters]
        namesakes = _namesakes(context.campaign, [entry for entry in entries if entry.id not in monsters])
        if namesakes and self.same_names is None:
            names = ", ".join(monster.name for _entry, monster in namesakes)
            raise Confirm(
                _("These match only by name: {names}. Are they the same monsters?", names=names),
                (_("Yes, they are the same"), evolve(self, same_names=True)),
                (_("No, leave them out"), evolve(self, same_names=False)),
            )
        matched += namesakes if self.same_names else []
        for entry, monster in matched:
            come_across(context, monster, described=True)
            write(
                context.campaign,
                PARTY,
                monster.id,
                (Note(s.piece, s.text, witnessed=True) for s in entry.pieces),
            )
        context.summary = context.notice = ngettext(
            "Witnessed lore taken for {count} monster.",
            "Witnessed lore taken for {count} monsters.",
            len(matched),
        )
        taken = {entry.id for entry, _monster in matched}
        if left := [entry.name for entry in entries if entry.id not in taken]:
            context.notice += " " + _("Left out, with no match here: {names}.", names=", ".join(left))

    def _entries(self) -> tuple[Witnessed, ...]:
        data = read_own_file(self.file.content(), FORMAT, VERSION, _("a file of witnessed lore"))
        try:
            return converter.structure(data.get("monsters"), tuple[Witnessed, ...])
        except (BaseValidationError, TypeError) as error:
            raise Refusal(_("The file is damaged: {why}", why=fault(error))) from None


def _namesakes(campaign: Campaign, entries: list[Witnessed]) -> list[tuple[Witnessed, Monster]]:
    named = {slug(monster.name): monster for monster in campaign.monsters.values()} if entries else {}
    return [(entry, named[slug(entry.name)]) for entry in entries if slug(entry.name) in named]
