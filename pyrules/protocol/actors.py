"""What a request tells of the Foundry world: its actors and tokens, as the host reads them."""

from collections import defaultdict
from typing import Any

from attrs import Factory, evolve, frozen

from pyrules.engine.command import Clicked, Context
from pyrules.engine.journal import Journal
from pyrules.errors import Refusal
from pyrules.foundry import following  # noqa: F401 (importing it registers its commands)
from pyrules.foundry.party import is_character, note_shape, original_of
from pyrules.foundry.placing import ActorIndex, ListedActor, just_tabled
from pyrules.foundry.tokens import LiveToken, answers_as, is_npc, nameplate_of, remember
from pyrules.i18n import _
from pyrules.lore.basics import have_met
from pyrules.model.world import Nameplate
from pyrules.systems.live import LiveActor, refresh
from pyrules.systems.systems import adapter_for
from pyrules.views.render import render


@frozen(kw_only=True)
class WithActors:
    system: str = ""
    secret: str = ""  # known only to GMs
    actor_types: tuple[str, ...] = ()
    actors: tuple[LiveActor, ...] = ()  # the players' own, and those that the fields below name
    token: LiveToken | None = None  # the one that the command is about
    seen: tuple[LiveToken, ...] = ()  # tokens that have come before the players, or changed there
    dropped: tuple[str, ...] = ()  # actors' UUIDs
    joins_party: bool = False  # they were dropped on the party
    in_fight: bool = False

    def read_actors(self, context: Context) -> None:
        """Bring characters, monsters and nameplates up to date with the world."""
        context.in_fight = self.in_fight
        if not self.system and not self.actors:
            return
        if self.system and self.system != context.campaign.settings.system:
            context.campaign.settings = evolve(context.campaign.settings, system=self.system)
        reading = _Reading(self, context)
        reading.party()
        for uuid in self.dropped:
            context.dropped = reading.dropped(uuid)
        reading.seen()
        context.clicked = reading.clicked(self.token) if self.token else None


class _Reading:
    def __init__(self, world: WithActors, context: Context) -> None:
        self.world, self.context, self.campaign = world, context, context.campaign
        self.adapter = adapter_for(world.system, context.campaign.settings)
        self.actors = {actor.uuid: actor for actor in world.actors}
        self.ids: dict[str, str] = {}  # of the characters and monsters that are refreshed, by UUID

    def _actor(self, uuid: str) -> LiveActor:
        if uuid not in self.actors:
            raise Refusal(_("That actor could not be read."))
        return original_of(self.actors[uuid], self.actors)

    def _refresh(self, actor: LiveActor, character: bool = False) -> str:
        if actor.uuid not in self.ids:
            world = self.world
            self.ids[actor.uuid] = refresh(self.context, world.system, actor, world.secret, character)
        return self.ids[actor.uuid]

    def _monster(self, actor: LiveActor) -> str:
        if not self.adapter.is_creature(actor.type):
            return ""
        id = self._refresh(actor)
        return "" if id == actor.id and id in self.campaign.characters else id

    def party(self) -> None:
        world, members, shapes = self.world, {}, {}
        for actor in world.actors:
            joins = world.joins_party and actor.uuid in world.dropped
            if joins or is_character(actor, self.adapter, world.actor_types):
                original = self._actor(actor.uuid)
                members[original.id] = original
                if original is not actor:
                    shapes[actor.id] = original.id
        self.context.with_actors = frozenset(members)
        for member in members.values():
            self._refresh(member, character=True)
        for shape, character in shapes.items():
            note_shape(self.context, shape, character)

    def dropped(self, uuid: str) -> str:
        actor = self._actor(uuid)
        if not self.world.joins_party and not self.adapter.is_creature(actor.type):
            raise Refusal(_("“{name}” is not a creature.", name=actor.name[:60]))
        return self._monster(actor)

    def _nameplate(self, token: LiveToken) -> tuple[str, Nameplate]:
        actor = self._actor(token.actor)
        return actor.id, nameplate_of(token, actor, "" if token.owned else self._monster(actor))

    def clicked(self, token: LiveToken) -> Clicked:
        actor, plate = self._nameplate(token)
        npc = is_npc(self.campaign, actor, plate)
        return Clicked(token.uuid, plate.monster, token.hidden, npc, actor if token.linked else "")

    def seen(self) -> None:
        plates = defaultdict(list)
        met: dict[str, None] = {}
        for token in self.world.seen:
            actor, plate = self._nameplate(token)
            plates[actor].append(plate)
            if token.met and plate.monster and not is_npc(self.campaign, actor, plate):
                met[answers_as(self.campaign, plate) or plate.monster] = None
        for actor, own in plates.items():
            remember(self.campaign, actor, own)
        for monster in met:
            have_met(self.context, self.campaign.monsters[monster])


@frozen(kw_only=True)
class MatchRequest:
    """Find the actors of a card's monsters or, with no card, the namesakes of a new table's monsters."""

    system: str
    actors: tuple[ListedActor, ...] = ()  # the world's, and then the compendiums'
    monsters: tuple[str, ...] = ()  # the card's
    placing: dict[str, Any] = Factory(dict)  # the arguments of its button, and the names that the GM picked

    def answer(self, journal: Journal) -> tuple[dict[str, str], str]:
        """The actors' UUIDs by monster, and a dialog if the GM must pick some."""
        campaign = journal.campaign
        index = ActorIndex(self.actors, adapter_for(self.system, campaign.settings))
        if not self.monsters:
            return {one.id: uuid for one in just_tabled(journal) if (uuid := index.same(one.name))}, ""
        found, asked = {}, []
        for monster in map(campaign.monsters.need, dict.fromkeys(self.monsters)):
            picked = str(self.placing.get(f"pick/{monster.id}", "")).strip()[:200]
            uuid = index.find(picked) if picked else index.to_place(campaign, monster)
            if uuid:
                found[monster.id] = uuid
            else:
                asked.append((monster, picked))
        if not asked:
            return found, ""
        names = sorted(set(index.names.values()))
        return {}, render("dialogs/pick-actor.html", asked=asked, names=names, args=self.placing)
