"""Finding a monster's actor among those of the world and its compendiums."""

from collections.abc import Iterable, Iterator

from attrs import evolve, frozen

from pyrules.content import classics
from pyrules.engine.command import Command, Context
from pyrules.engine.journal import Journal
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.model.bestiary import Monster, Token
from pyrules.systems.adapter import Adapter
from pyrules.text.names import Names, name_words, without_accents
from pyrules.text.plurals import singular


@frozen
class ListedActor:
    """An actor as a directory or a compendium's index lists it."""

    uuid: str
    name: str
    type: str = ""
    owned: bool = False


class ActorIndex:
    """The actors that can be monsters. Of two with one name, the first listed is found."""

    def __init__(self, actors: Iterable[ListedActor], adapter: Adapter) -> None:
        self.names = {a.uuid: a.name for a in actors if not a.owned and adapter.is_creature(a.type)}
        self._folded = [(without_accents(name).casefold(), uuid) for uuid, name in self.names.items()]

    def _near(self, name: str) -> Names:
        """Indexing thousands of names is slow, so only those with a word that starts alike."""
        starts = {without_accents(word)[:2] for form in (name, singular(name)) for word in name_words(form)}
        near = {uuid: None for start in starts for folded, uuid in self._folded if start in folded}
        return Names((self.names[uuid], uuid) for _folded, uuid in self._folded if uuid in near)

    def same(self, name: str) -> str | None:
        return self._near(name).same(name)

    def find(self, name: str) -> str | None:
        return self._near(name).find(name)

    def to_place(self, campaign: Campaign, monster: Monster) -> str | None:
        """Its own actor, or its namesake, or the one that played it last, or one with a likely name."""
        return next((uuid for uuid in self._candidates(campaign, monster) if uuid in self.names), None)

    def _candidates(self, campaign: Campaign, monster: Monster) -> Iterator[str | None]:
        yield monster.actor
        near = self._near(monster.name)
        yield near.same(monster.name)
        yield campaign.world.placed_as.get(monster.id)
        yield near.find(monster.name)
        if classic := monster.classic and classics.entry(monster.classic):
            yield from map(self.same, (classic.name, *classic.aka))


def just_tabled(journal: Journal) -> list[Monster]:
    """The monsters with no actor in the tables that the GM's last command wrote."""
    campaign = journal.campaign
    changed = (key.partition("/") for step in journal.done[-1:] for key in step.record.changes)
    tables = (campaign.kinds[kind].get(id) for kind, _slash, id in changed if kind in ("regions", "tables"))
    ids = {id for table in tables if table for row in table.rows for id in row.monsters}
    monsters = (campaign.monsters.get(id) for id in sorted(ids))
    return [monster for monster in monsters if monster and (monster.actor_gone or not monster.actor)]


@frozen
class PlaceAs(Command):
    """Have new tokens of the actor that came with the command answer as a card's monster."""

    monster: str
    actor: str  # its UUID
    tokens: tuple[str, ...] = ()

    def run(self, context: Context) -> None:
        campaign = context.campaign
        monster = campaign.monsters.need(self.monster)
        context.summary, context.background = _("Placed tokens of {name}", name=monster.name), True
        if context.dropped != monster.id:
            placed_as = campaign.world.placed_as | {monster.id: self.actor}
            campaign.world = evolve(campaign.world, placed_as=placed_as)
            for uuid in self.tokens:
                campaign.tokens[uuid] = Token(uuid, monster.id)
