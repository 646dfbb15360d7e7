"""The bestiary: search, filters and bulk edits."""

from attrs import asdict, fields

from pyrules.i18n import _
from pyrules.model.bestiary import Frequency, Sets, threat_text
from pyrules.prep.bestiary.listing import listing, listing_steps
from pyrules.prep.bestiary.search import FLAGS, Search
from pyrules.views.choices import choices
from pyrules.views.context import ViewContext
from pyrules.views.paging import paged
from pyrules.views.render import render
from pyrules.views.steps import Steps

MOST_TYPES = 200


def draw(view: ViewContext) -> Steps:
    campaign = view.campaign
    yield from listing_steps(campaign)
    search = Search(*(view.text(field.name) for field in fields(Search)))
    page, listed = paged(search.found(campaign), view), listing(campaign)
    yield render(
        "bestiary.html",
        view=view,
        search=asdict(search),
        page=page,
        monsters=[campaign.monsters[entry.id] for entry in page.items],
        types=[(kind, kind.capitalize()) for kind in sorted(filter(None, +listed.types))[:MOST_TYPES]],
        guessed=listed.flags["guessed"],
        flags=[(flag, _(label)) for flag, label in FLAGS.items()],
        frequencies=choices(Frequency),
        sets=choices(Sets),
        threat_text=threat_text,
    )
