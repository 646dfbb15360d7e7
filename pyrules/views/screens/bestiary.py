"""The bestiary: search, filters and bulk edits."""

from attrs import asdict, fields

from pyrules.model.bestiary import Frequency, Sets, threat_text
from pyrules.prep.search import FLAGS, Search, index
from pyrules.views.choices import choices
from pyrules.views.look import Look
from pyrules.views.paging import paged
from pyrules.views.render import render
from pyrules.words import _

MOST_TYPES = 200


def draw(look: Look) -> str:
    campaign = look.campaign
    search = Search(*(look.text(field.name) for field in fields(Search)))
    entries = index(campaign)
    page = paged(search.among(entries, campaign), look)
    return render(
        "bestiary.html",
        look=look,
        search=asdict(search),
        page=page,
        monsters=[campaign.monsters[entry.id] for entry in page.items],
        types=[(kind, kind.capitalize()) for kind in sorted({e.type for e in entries} - {""})[:MOST_TYPES]],
        guessed=sum("guessed" in entry.flags for entry in entries),
        flags=[(flag, _(label)) for flag, label in FLAGS.items()],
        frequencies=choices(Frequency),
        sets=choices(Sets),
        threat_text=threat_text,
    )
