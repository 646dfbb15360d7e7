"""Adding a ready region of classics."""

from attrs import frozen

from pyrules.content import classics
from pyrules.content.ready_regions import ready_regions
from pyrules.engine.command import Command, Context
from pyrules.i18n import _
from pyrules.model.bestiary import Monster
from pyrules.model.meetings import DUNGEON, OUTDOORS
from pyrules.model.regions import Member, Region, Row
from pyrules.prep import forms
from pyrules.prep.bestiary.search import find_monster, index
from pyrules.prep.drafting.grids import draft_region
from pyrules.prep.drafting.monsters import new_monster


@frozen
class AddReadyRegion(Command):
    """Its monsters are the bestiary's own where it has them. The others are added from the classics."""

    name: str

    def run(self, context: Context) -> None:
        campaign, ready = context.campaign, forms.one_of(self.name, ready_regions())
        source = f"ready/{self.name}"
        if added := [
            id for id in campaign.regions.mentioning(source) if campaign.regions[id].source == source
        ]:
            context.notice = _("You have {name} already.", name=campaign.regions[added[0]].name)
            context.go = {"screen": "region", "id": added[0]}
            return
        monsters = [_monster(context, name) for name in ready.monsters]
        rows = tuple(
            Row(context.new_id(), roll, roll, (Member(monster.id),), clearable=monster.clearable)
            for roll, monster in enumerate(monsters, 2)
        )
        meeting, id = OUTDOORS if ready.outdoors else DUNGEON, campaign.regions.free_id(self.name)
        region = Region(id, self.name, ready.about, rows=rows, source=source, meeting=meeting)
        campaign.regions[id] = draft_region(campaign, region, context.dice)
        context.summary = _("Added the region {name}", name=self.name)
        context.go = {"screen": "region", "id": id}


def _monster(context: Context, name: str) -> Monster:
    campaign = context.campaign
    if id := find_monster(campaign, name) or _of_same_classic(context, name):
        return campaign.monsters[id]
    return new_monster(campaign, name, context.dice)


def _of_same_classic(context: Context, name: str) -> str:
    """A bestiary's "Dragon, Green" or "Lizard Man" serves, and so does one that the GM has renamed."""
    classic = classics.find(name)
    same = (one.id for one in index(context.campaign) if classic and one.classic == classic.name)
    return next((id for id in same if not context.campaign.monsters[id].npc), "")
