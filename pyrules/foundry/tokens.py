"""A scene's tokens: which are NPCs, and which players can see (L10, L25)."""

from attrs import evolve, frozen

from pyrules.engine.command import Command, Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.tokens import shown_as, token_meant
from pyrules.model.world import KnownActor, Nameplate
from pyrules.prep.merge import edit
from pyrules.systems.live import LiveActor, plain_name
from pyrules.text.names import name_words, word_key

MOST_NAMEPLATES = 400  # of one actor. Those of deleted tokens still label old chat messages.


@frozen(kw_only=True)
class LiveToken:
    uuid: str  # an actor's, for one that speaks in the chat with no token
    actor: str  # the UUID of one of the request's actors
    name: str = ""
    hidden: bool = False
    linked: bool = False
    friendly: bool = False
    owned: bool = False  # by a player, as a summons is
    met: bool = False  # it has been revealed, or is in a fight


def has_cover_name(token: LiveToken, actor: LiveActor) -> bool:
    """ "Hooded man" for Bob the Innkeeper, but not "Bob", nor the kind that his actor was copied from."""
    shown = _words(token.name)
    names = map(_words, (actor.name, *(source.name for source in actor.sources if source.name)))
    return bool(token.name) and not any(shown <= name or name <= shown for name in names)


def _words(name: str) -> set[str]:
    return {word_key(word) for word in name_words(plain_name(name))}


def nameplate_of(token: LiveToken, actor: LiveActor, monster: str) -> Nameplate:
    npc = token.linked and (token.friendly or has_cover_name(token, actor))
    return Nameplate(token.uuid, token.name, monster, token.linked, npc, token.friendly)


def answers_as(campaign: Campaign, plate: Nameplate) -> str:
    """The monster that the GM has disguised a token as, split it off as or placed it as, if any."""
    token = campaign.tokens.get(plate.uuid)
    monster = shown_as(token) if token else ""
    return monster if monster != plate.monster and monster in campaign.monsters else ""


def is_npc(campaign: Campaign, actor: str, plate: Nameplate) -> bool:
    """Whether this one individual is an NPC. A whole kind can be too, by its monster's own flag."""
    if not plate.individual or answers_as(campaign, plate):
        return False
    said = campaign.actors.get(actor, KnownActor()).npc
    return plate.npc if said is None else said


def remember(campaign: Campaign, actor: str, plates: list[Nameplate]) -> None:
    known = campaign.actors.get(actor, KnownActor())
    merged = {plate.uuid: plate for plate in (*known.nameplates, *plates)}
    campaign.actors[actor] = evolve(known, nameplates=tuple(merged.values())[-MOST_NAMEPLATES:])


@frozen
class SetNpc(Command):
    """Say whether a token is an NPC. For a linked token that is about one individual, else about its kind."""

    npc: bool = True
    token: str = ""

    def run(self, context: Context) -> None:
        campaign, token = context.campaign, token_meant(context, self.token)
        if (monster := campaign.monsters.get(shown_as(token))) is None:
            raise Refusal(_("There is no monster behind this token."))
        clicked = context.clicked
        actor = clicked.individual if clicked and clicked.monster == monster.id else ""
        if actor:
            campaign.actors[actor] = evolve(campaign.actors.get(actor, KnownActor()), npc=self.npc)
        if not (actor and self.npc):
            campaign.monsters[monster.id] = edit(monster, npc=self.npc)
        context.summary = (
            _("{name} is an NPC", name=monster.name) if self.npc else _("{name} is no NPC", name=monster.name)
        )
