"""Field guides and guards' grids as fragments, which Foundry keeps readable with no GM online."""

import json
from collections.abc import Iterable, Sequence

from attrs import Factory, define, evolve, frozen

from pyrules.engine.codec import decode
from pyrules.engine.state import Campaign, Changes
from pyrules.i18n import _
from pyrules.model.bestiary import Monster
from pyrules.model.notes import Knowledge
from pyrules.model.party import PARTY, Character
from pyrules.model.settings import Settings
from pyrules.model.watch import Survey
from pyrules.views import nameplates
from pyrules.views.guard import guard_grid
from pyrules.views.guide import entry, traces_read
from pyrules.views.render import inert, render


@frozen
class Fragment:
    to: list[str] | None  # characters, or None for everyone
    title: str
    html: str
    pairs: list[list[str]] = Factory(list)  # data for a player's client, in place of HTML


@define
class _Stale:
    """What some changed entries touch."""

    campaign: Campaign
    entries: set[tuple[str, str]] = Factory(set)  # character and monster
    readers: set[str] = Factory(set)
    regions: set[str] = Factory(set)
    gone: set[str] = Factory(set)  # fragments' keys

    def character(self, id: str) -> None:
        self.entries.update((id, monster) for monster in self.campaign.acquaintances)
        self.readers.add(id)

    def character_edited(self, id: str, before: str | None) -> None:
        campaign = self.campaign
        old, new = before and decode(before, Character), campaign.characters.get(id)
        if not (old and new and old.name == new.name):  # it stands beside what the character shared
            for key in campaign.knowledge.mentioning(id):
                self.note(f"knowledge/{key}", None)
        if not (old and new and (old.archived, old.monster_lore) == (new.archived, new.monster_lore)):
            self.character(id)
        elif old.level != new.level:  # a new attempt at what was studied
            studied = (key.partition("/") for key in campaign.knowledge.mentioning("studied_at"))
            self.entries.update((id, monster) for holder, _slash, monster in studied if holder == id)

    def monster_edited(self, id: str, before: str | None) -> None:
        """Players see nothing of the monster itself but its looks and icon."""
        if id in self.campaign.acquaintances:
            old, new = before and decode(before, Monster), self.campaign.monsters.get(id)
            if not (old and new and (old.looks, old.icon) == (new.looks, new.icon)):
                self.monster(id)

    def monster(self, id: str) -> None:
        if id in self.campaign.acquaintances:
            self.entries.update((character.id, id) for character in self.campaign.party)
            self.regions.update(self.campaign.surveys.mentioning(id))

    def note(self, key: str, before: str | None) -> None:
        campaign = self.campaign
        kind, _slash, id = key.partition("/")
        holder, _slash, monster = id.partition("/")
        if kind in ("regions", "tables", "rows") and _outline(before) == _outline(campaign.text(key)):
            return
        if kind == "monsters":
            self.monster_edited(id, before)
        elif kind == "acquaintances":
            self.monster(id)
        elif kind == "knowledge" and holder == PARTY:
            self.monster(monster)
        elif kind == "knowledge":
            if not _only_card_changed(before, campaign.knowledge.get(id)):
                self.entries.add((holder, monster))
        elif kind == "settings":
            if rules_changed(campaign, before):
                for character in campaign.party:
                    self.character(character.id)
        elif kind in ("tables", "rows"):
            self.regions.update(campaign.surveys)
        elif kind == "characters":
            self.character_edited(id, before)
        elif kind == "readings":
            self.readers.add(holder)
        elif kind == "handles" and id not in campaign.handles:
            self.gone.update(f"guide/{character}/{id}" for character in campaign.characters)
        elif kind == "surveys" and before and id not in campaign.surveys:
            self.gone.add(f"grid/{decode(before, Survey).handle}")
        elif kind in ("surveys", "regions"):
            self.regions.add(id)


def _outline(text: str | None) -> object:
    """All of a stored table but what its rows hold, which no guard's grid shows."""
    table = json.loads(text or "{}")
    return table | {"rows": [(row["id"], row.get("low"), row.get("high")) for row in table.get("rows", ())]}


def _only_card_changed(before: str | None, now: Knowledge | None) -> bool:
    """As when a click repeats old notes, which changes no guide."""
    return bool(before and now and evolve(decode(before, Knowledge), card=now.card) == now)


def rules_changed(campaign: Campaign, before: str | None) -> bool:
    """Whether the settings now offer other lore checks than they did."""
    old, new = decode(before, Settings) if before else Settings(), campaign.settings
    return (old.lore_rules, old.own_check.needs_lore) != (new.lore_rules, new.own_check.needs_lore)


def _fragment(to: list[str] | None, title: str, template: str, **values: object) -> Fragment:
    return Fragment(to, title, inert(render(f"fragments/{template}.html", **values)))


def _guides(campaign: Campaign, stale: _Stale) -> Iterable[tuple[str, Fragment | None]]:
    for holder, monster in stale.entries:
        if acquaintance := campaign.acquaintances.get(monster):
            one = entry(campaign, holder, monster) if campaign.living(holder) else None
            fragment = _fragment([holder], one.title, "entry", entry=one) if one else None
            yield f"guide/{holder}/{acquaintance.handle}", fragment
    for holder in stale.readers:
        read = traces_read(campaign, holder) if campaign.living(holder) else []
        yield (
            f"guide/{holder}/traces",
            _fragment([holder], _("Traces read"), "traces", read=read) if read else None,
        )


def _grids(campaign: Campaign, stale: _Stale) -> Iterable[tuple[str, Fragment | None]]:
    for id in stale.regions:
        if survey := campaign.surveys.get(id):
            region = campaign.regions.get(id)
            fragment = (
                _fragment(None, region.name, "grid", grid=guard_grid(campaign, region)) if region else None
            )
            yield f"grid/{survey.handle}", fragment


def fragments(campaign: Campaign, changed: Sequence[Changes] | None) -> dict[str, Fragment | None]:
    """The fragments that some commands touch, given the entries that each overwrote. None means all."""
    stale = _Stale(campaign)
    if changed is None:
        stale.regions.update(campaign.surveys)
        for character in campaign.party:
            stale.character(character.id)
    for overwritten in changed or ():
        for key, before in overwritten.items():
            stale.note(key, before)
    drawn = dict([*dict.fromkeys(stale.gone).items(), *_guides(campaign, stale), *_grids(campaign, stale)])
    for key, to, pairs in nameplates.published(campaign, changed):
        drawn[key] = Fragment(to, "", "", pairs) if pairs else None
    # In the order of the keys, since that of the monsters' ids is a secret.
    return {key: drawn[key] for key in sorted(drawn) if drawn[key] or changed is not None}
