"""Writing one monster."""

import re
from base64 import b64encode
from typing import Any

from attrs import evolve, frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.pieces import truths
from pyrules.model.bestiary import BASICS, Falsehood, Frequency, Monster, Piece, Rumor, Sets, threat_text
from pyrules.prep import forms
from pyrules.prep.bestiary.listing import listing
from pyrules.prep.bestiary.search import named
from pyrules.prep.drafting import draft_monster, new_monster, save_monster
from pyrules.prep.limits import LARGEST_PICTURE
from pyrules.prep.merge import claim, edit
from pyrules.prep.regions.references import local_warning
from pyrules.storage.files import Upload

_PICTURES = {
    "png": rb"\x89PNG\r\n\x1a\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
}

FIELDS: forms.Readers = {
    "name": forms.name,
    "threat": forms.threat,
    "frequency": Frequency,
    "famous": bool,
    "npc": bool,
    "type": lambda text: forms.short(text, _("Type")),
    "territory": lambda text: forms.line(text, _("Territory")),
    "looks": lambda text: forms.line(text, _("Looks")),
    "glimpse": lambda text: forms.short(text, _("Nameplate")),
    "icon": lambda text: forms.short(text, _("Icon")),
    "facts": lambda text: forms.lines(text, _("Facts")),
    "parts": lambda text: forms.line(text, _("Parts")),
    "number": forms.number,
    "number_in_lair": forms.number,
    "untrackable": bool,
    "clearable": bool,
    "sets": Sets,
}
_SIGNS: forms.Readers = {
    "lair": lambda text: forms.lines(text, _("Lair")),
    "spoor": lambda text: forms.lines(text, _("Spoor")),
    "tracks": lambda text: forms.lines(text, _("Tracks")),
    "traces": lambda text: forms.lines(text, _("Traces")),
}


def rewrite(monster: Monster, changes: dict[str, Any]) -> Monster:
    """Choosing a Frequency settles it, even if the guess was right (L20)."""
    monster = edit(monster, **changes)
    return claim(monster, "frequency") if "frequency" in changes else monster


def _save(context: Context, monster: Monster) -> None:
    """Its drafts follow the edit: a new Threat may change the guess at its Frequency."""
    save_monster(context.campaign, draft_monster(monster, context.dice) if monster.drafted else monster)
    context.summary = _("Edited {name}", name=monster.name)


@frozen
class AddMonster(Command):
    name: str

    def run(self, context: Context) -> None:
        name = forms.name(self.name)
        id = named(context.campaign, name) or listing(context.campaign).names_like(name).same(name)
        if id:
            context.notice = _("{name} is in the bestiary already.", name=context.campaign.monsters[id].name)
        context.go = {"screen": "monster", "id": id or new_monster(context.campaign, name, context.dice).id}
        context.summary = _("Added {name} to the bestiary", name=name)


@frozen
class EditMonster(Command):
    """Lists are text, one item a line. A field that is not sent stays as it is."""

    id: str
    name: str | None = None
    threat: str | None = None
    frequency: Frequency | None = None
    famous: bool | None = None
    npc: bool | None = None
    type: str | None = None
    territory: str | None = None
    looks: str | None = None
    icon: str | None = None
    facts: str | None = None
    true_rumors: str | None = None
    false_rumors: str | None = None
    parts: str | None = None
    number: str | None = None
    number_in_lair: str | None = None
    lair: str | None = None
    spoor: str | None = None
    tracks: str | None = None
    traces: str | None = None
    untrackable: bool | None = None
    clearable: bool | None = None
    sets: Sets | None = None
    glimpse: str | None = None

    def run(self, context: Context) -> None:
        old = context.campaign.monsters.need(self.id)
        changes = forms.given(self, FIELDS)
        changes["signs"] = evolve(old.signs, **forms.given(self, _SIGNS))
        changes["rumors"] = self._rumors(old)
        rewritten = [kind for kind in _SIGNS if getattr(changes["signs"], kind) != getattr(old.signs, kind)]
        monster = claim(rewrite(old, changes), *rewritten)
        _require_consistent(monster, old)
        if monster.name != old.name and named(context.campaign, monster.name) not in ("", old.id):
            raise Refusal(_("Another monster is called {name}.", name=monster.name))
        _save(context, monster)
        if "frequency" in changes:
            context.notice = local_warning(context.campaign, monster)

    def _rumors(self, monster: Monster) -> tuple[Rumor, ...]:
        rumors = monster.rumors
        for true, text in ((True, self.true_rumors), (False, self.false_rumors)):
            if text is not None:
                written = (Rumor(line, true) for line in forms.lines(text, _("Rumors")))
                rumors = (*(rumor for rumor in rumors if rumor.true != true), *written)
        return monster.rumors if set(rumors) == set(monster.rumors) else rumors


@frozen
class SetFalsehoods(Command):
    """The GM's own lies about one piece, one a line (L19)."""

    id: str
    piece: Piece
    text: str

    def run(self, context: Context) -> None:
        old = context.campaign.monsters.need(self.id)
        if self.piece not in BASICS:
            raise Refusal(_("A falsehood is about the name, Threat, Type, Territory or a fact."))
        lies = forms.lines(self.text, _("Falsehoods"))
        if self.piece is Piece.THREAT:
            lies = tuple(dict.fromkeys(threat_text(forms.threat(lie) or 0) for lie in lies))
            if both := set(lies).intersection(truths(old, Piece.THREAT)):
                raise Refusal(_("{threat} is its true Threat.", threat=min(both)))
        others = (lie for lie in old.falsehoods if lie.piece is not self.piece)
        monster = edit(old, falsehoods=(*others, *(Falsehood(self.piece, lie) for lie in lies)))
        _require_consistent(monster, old)
        _save(context, monster)


def _require_consistent(monster: Monster, old: Monster) -> None:
    if both := _contradictions(monster) - _contradictions(old):
        raise Refusal(_("“{text}” can't be both true and false of one monster.", text=min(both)[:200]))


def _contradictions(monster: Monster) -> set[str]:
    told_true = [*monster.facts, *(rumor.text for rumor in monster.rumors if rumor.true)]
    lies = [rumor.text for rumor in monster.rumors if not rumor.true]
    lies += [lie.text for lie in monster.falsehoods if lie.piece is Piece.FACT]
    folded = {truth.casefold().rstrip(".") for truth in told_true}
    return {lie for lie in lies if lie.casefold().rstrip(".") in folded}


@frozen
class SetPicture(Command):
    """The picture is kept in the campaign, so showing it asks nothing of any server. No file removes it."""

    id: str
    file: Upload | None = None

    def run(self, context: Context) -> None:
        monster = context.campaign.monsters.need(self.id)
        _save(context, edit(monster, picture=_data_url(self.file) if self.file else ""))


def _data_url(file: Upload) -> str:
    name, content = file.name[:100], file.content()
    if len(content) > LARGEST_PICTURE:
        raise Refusal(_("“{name}” is larger than {most} KB.", name=name, most=LARGEST_PICTURE // 1000))
    for kind, start in _PICTURES.items():
        if re.match(start, content, re.DOTALL):
            return f"data:image/{kind};base64,{b64encode(content).decode()}"
    raise Refusal(_("“{name}” is not a PNG, JPEG, GIF or WebP picture.", name=name))
