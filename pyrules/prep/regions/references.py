"""What else in a campaign refers to a monster or a row, and keeping it whole when they change."""

from collections.abc import Collection

from attrs import evolve

from pyrules.encounters.tables import tables_mentioning
from pyrules.encounters.watch import change_watch
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.model.bestiary import Frequency, Monster
from pyrules.model.regions import Table


def regions_with(campaign: Campaign, monster: str) -> list[Table]:
    """The regions and sub-tables in which a monster stands, by name."""
    mention = tables_mentioning(campaign, monster)
    found = [table for table in mention if any(monster in row.monsters for row in table.rows)]
    return sorted(found, key=lambda region: region.name)


def local_warning(campaign: Campaign, monster: Monster) -> str:
    """A Local monster lives in one place (L1)."""
    regions = regions_with(campaign, monster.id) if monster.frequency is Frequency.LOCAL else []
    if len(regions) < 2:
        return ""
    return _(
        "{name} is Local, so it should live in one place, but it stands in {regions}.",
        name=monster.name,
        regions=", ".join(region.name for region in regions),
    )


def forget_monsters(context: Context, ids: Collection[str]) -> None:
    """Take monsters out of the bestiary, with their tokens, links and open questions. Notes stay."""
    campaign = context.campaign
    for id in ids:
        del campaign.monsters[id]
    for kind in [kind for kind, link in campaign.links.items() if link.monster in ids]:
        del campaign.links[kind]
    for key in [key for key in campaign.hearsay if key.rpartition("/")[0] in ids]:
        del campaign.hearsay[key]
    for question in [question for question in campaign.questions.values() if question.monster in ids]:
        del campaign.questions[question.id]
        context.redraw(question.id)
    for token in list(campaign.tokens.values()):
        if token.monster in ids:
            del campaign.tokens[token.id]
        elif token.disguise in ids:
            campaign.tokens[token.id] = evolve(token, disguise="")
    in_view = tuple(id for id in campaign.watch.in_view if id in campaign.tokens)
    if in_view != campaign.watch.in_view:
        change_watch(context, in_view=in_view)
