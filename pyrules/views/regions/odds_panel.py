"""The Odds screen's panel for a region."""

from collections.abc import Mapping
from fractions import Fraction

from attrs import frozen
from markupsafe import Markup

from pyrules.encounters.grid import span
from pyrules.encounters.tables import row_key, rows_of, table_at
from pyrules.encounters.wording import row_text
from pyrules.errors import Refusal
from pyrules.i18n import N_, _
from pyrules.model.regions import Region, Row
from pyrules.views.chances import Chance
from pyrules.views.context import ViewContext
from pyrules.views.paging import Page, paged
from pyrules.views.render import render

POLICIES = {"ignore": N_("Ignores tracks"), "follow": N_("Follows tracks"), "divert": N_("Turns away")}
BARS_A_PAGE = 100
Bars = list[tuple[str, Chance, str]]  # each a label, a chance and a width


@frozen
class Charts:
    first_roll: Chance
    long_run: Bars
    met: Bars
    dice: str
    rolled: Bars
    reached: Bars  # the entries of other tables
    reached_and_met: Bars
    rows: Page[Row]
    entries: Page[tuple[str, Row]]


def _bars(labels: Mapping[str, str], chances: Mapping[str, Fraction]) -> Bars:
    """A bar for each label. The greatest of all the chances fills the chart."""
    greatest = Chance(max(chances.values(), default=Fraction()))
    bars = ((label, Chance(chances[key])) for key, label in labels.items())
    return [(label, chance, chance.width(greatest)) for label, chance in bars]


def _charts(view: ViewContext, region: Region, policy: str, night: bool) -> Charts:
    from pyrules.encounters.odds import region_odds, row_odds  # icepool loads on first use

    campaign = view.campaign
    cleared, table = campaign.cleared(region.id), table_at(campaign, region, night)
    by_policy = {one: region_odds(region, one, cleared, campaign, night) for one in POLICIES}
    odds, rolled = by_policy[policy], row_odds(table)

    def words(row: Row) -> str:
        return row_text(campaign, row, first_number=False)[:60] or _("All quiet")

    def label(row: Row) -> str:
        text = f"{span(row)} · {words(row)}"
        return _("{row} (cleared)", row=text) if row_key(region.id, table.id, row.id) in cleared else text

    leads = any(row.table for row in table.rows)
    reached = [(key, row) for key, row in rows_of(campaign, region) if key in odds.drawn] if leads else []
    row_page = paged(sorted(table.rows, key=lambda row: row.low), view, BARS_A_PAGE, "rows")
    entry_page = paged(reached, view, BARS_A_PAGE, "entries")
    rows = {row.id: label(row) for row in row_page.items}
    entries = {key: words(row) for key, row in entry_page.items}
    return Charts(
        Chance(odds.first_roll),
        _bars(
            {one: _(name) for one, name in POLICIES.items()},
            {one: by_policy[one].long_run for one in POLICIES},
        ),
        _bars(rows, odds.monsters),
        table.dice,
        _bars(rows, rolled),
        _bars(entries, odds.drawn) if entries else [],
        _bars(entries, odds.entries) if entries else [],
        row_page,
        entry_page,
    )


def odds_panel(view: ViewContext) -> Markup:
    campaign = view.campaign
    regions = sorted(campaign.regions.values(), key=lambda region: region.name.casefold())
    region = campaign.regions.get(view.text("region", campaign.watch.region)) or next(iter(regions), None)
    policy = view.text("tracks") if view.text("tracks") in POLICIES else "ignore"
    night = view.place.get("night") is True
    charts, fault = None, ""
    try:
        charts = _charts(view, region, policy, night) if region else None
    except Refusal as refusal:
        fault = str(refusal)
    policies = [(one, _(name)) for one, name in POLICIES.items()]
    chosen = {"region": region, "policy": policy, "night": night}
    html = render(
        "parts/region-odds.html",
        view=view,
        regions=regions,
        policies=policies,
        charts=charts,
        fault=fault,
        **chosen,
    )
    return Markup(html)
