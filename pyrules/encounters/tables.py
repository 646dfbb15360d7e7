"""A region's tables: its own, its night table, and those that their rows lead to (W19, W20)."""

from collections.abc import Iterator
from functools import lru_cache

from pyrules.encounters.grid import range_faults, rollable
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.regions import SAME_TABLE, Region, Row, Table

LONGEST_CHAIN = 20  # tables, each leading to the next
MOST_ENTRIES = 100  # that one check can draw


def find_table(campaign: Campaign, id: str) -> Table | None:
    """A sub-table or a region."""
    return campaign.tables.get(id) or campaign.regions.get(id)


def need_table(campaign: Campaign, id: str) -> Table:
    return campaign.tables.get(id) or campaign.regions.need(id)


def all_tables(campaign: Campaign) -> list[Table]:
    return [*campaign.regions.values(), *campaign.tables.values()]


def tables_mentioning(campaign: Campaign, id: str) -> list[Table]:
    """The tables that may refer to a monster or a table. No other is decoded."""
    regions, tables = campaign.regions, campaign.tables
    return [
        *map(regions.__getitem__, regions.mentioning(id)),
        *map(tables.__getitem__, tables.mentioning(id)),
    ]


def tables_leading_to(campaign: Campaign, id: str) -> list[Table]:
    """Those with a lead to a table, or that have it for the night, by name."""
    users = (
        table
        for table in tables_mentioning(campaign, id)
        if any(row.table == id for row in _leads(table)) or (isinstance(table, Region) and table.night == id)
    )
    return sorted(users, key=lambda table: table.name)


def table_at(campaign: Campaign, region: Region, night: bool) -> Table:
    """The table that a check starts on."""
    return (find_table(campaign, region.night) if night else None) or region


def row_key(region: str, table: str, row: str) -> str:
    """What play calls a row in this region, whichever table it stands in."""
    return row if table == region else f"{table}/{row}"


def find_row(campaign: Campaign, region: Region, key: str) -> Row | None:
    id, slash, row = key.partition("/")
    table = find_table(campaign, id) if slash else None
    return table.row(row) if table else region.row(key)


@lru_cache(256)
def _leads(table: Table) -> tuple[Row, ...]:
    return tuple(row for row in table.rows if row.table)


def _next_tables(campaign: Campaign, table: Table) -> Iterator[Table]:
    ids = dict.fromkeys(row.table for row in _leads(table))
    return filter(None, (find_table(campaign, id) for id in ids))


def tables_from(campaign: Campaign, *starts: Table) -> list[Table]:
    """These tables and all that they lead to, each once."""
    found = {table.id: table for table in starts}
    waiting = list(found.values())
    for table in waiting:
        fresh = [other for other in _next_tables(campaign, table) if other.id not in found]
        found.update((other.id, other) for other in fresh)
        waiting += fresh
    return waiting


def rows_of(campaign: Campaign, region: Region) -> Iterator[tuple[str, Row]]:
    """Every row that can come up in a region, by day or by night, with its key."""
    for table in tables_from(campaign, region, table_at(campaign, region, night=True)):
        yield from ((row_key(region.id, table.id, row.id), row) for row in table.rows)


def lead_fault(campaign: Campaign, start: Table) -> str:
    """Why the leads from a table can't be followed: a loop, or too much to draw."""
    drawn: dict[str, int] = {}

    def most_entries(table: Table, path: dict[str, str]) -> int:
        if table.id in path:
            names = [*list(path.values())[list(path).index(table.id) :], table.name]
            raise Refusal(_("These tables lead to each other in a loop: {loop}.", loop=" → ".join(names)))
        if len(path) == LONGEST_CHAIN:
            raise Refusal(_("{name} leads through more than {most} tables.", name=start.name, most=len(path)))
        if table.id not in drawn:
            path = path | {table.id: table.name}
            each = {other.id: most_entries(other, path) for other in _next_tables(campaign, table)}
            once = max((row.draws * each[row.table] for row in _leads(table) if row.table in each), default=1)
            drawn[table.id] = once * max((r.draws for r in _leads(table) if r.table == SAME_TABLE), default=1)
        return drawn[table.id]

    try:
        if most_entries(start, {}) > MOST_ENTRIES:
            return _("One roll on {name} could draw over {most} entries.", name=start.name, most=MOST_ENTRIES)
    except Refusal as refusal:
        return str(refusal)
    return ""


def table_faults(campaign: Campaign, start: Table) -> list[str]:
    """Why a table, or one that it leads to, can't be rolled."""
    faults = []
    for table in tables_from(campaign, start):
        own = list(range_faults(table))
        if not own and _leads(table) and all(row.table == SAME_TABLE for row in rollable(table)):
            own = [_("Every row says to roll again.")]
        faults += own if table is start else [f"{table.name}: {fault}" for fault in own]
    return [*faults, *filter(None, [lead_fault(campaign, start)])]


def require_playable(campaign: Campaign, table: Table) -> None:
    if faults := table_faults(campaign, table):
        raise Refusal(
            _("Settle the rows of {region} first. {faults}", region=table.name, faults=" ".join(faults[:5]))
        )
