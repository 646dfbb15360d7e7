"""The regions by folder, their sub-tables, and the ways to make a region."""

from collections.abc import Iterable
from itertools import groupby
from typing import TypeVar

from pyrules.content.ready_regions import ready_regions
from pyrules.encounters.tables import table_faults
from pyrules.model.regions import COLUMNS, Table
from pyrules.views.context import ViewContext
from pyrules.views.paging import paged
from pyrules.views.render import render

T = TypeVar("T", bound=Table)
DISTINCT_DICE = [(faces, f"d{faces}") for faces in COLUMNS]
MOST_SUB_TABLES = 200  # the rest are found by searching


def _found(tables: Iterable[T], query: str) -> list[T]:
    """Those with every word in their name, folder or description, by folder and name."""
    words = query.casefold().split()
    found = (t for t in tables if all(word in f"{t.name} {t.folder} {t.about}".casefold() for word in words))
    return sorted(
        found, key=lambda table: (table.folder.casefold(), table.folder, table.name.casefold(), table.id)
    )


def _by_folder(tables: Iterable[T]) -> list[tuple[str, list[T]]]:
    return [(folder, list(some)) for folder, some in groupby(tables, lambda table: table.folder)]


def draw(view: ViewContext) -> str:
    campaign = view.campaign
    page = paged(_found(campaign.regions.values(), view.text("q")), view, size=24)
    tables = _found(campaign.tables.values(), view.text("q"))
    return render(
        "regions.html",
        view=view,
        page=page,
        folders=_by_folder(page.items),
        unready={region.id for region in page.items if table_faults(campaign, region)},
        table_count=len(tables),
        table_folders=_by_folder(tables[:MOST_SUB_TABLES]),
        ready_regions=ready_regions(),
        dice=DISTINCT_DICE,
    )
