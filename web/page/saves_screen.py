"""What the Saves screen shows that only the browser knows."""

from page.bridge import Fields
from page.browser import SaveListing, browser
from page.saves import Saves, backups_of, listed


def _dated(listing: SaveListing) -> Fields:
    times = ("played", "exported", "backup")
    return {
        key: browser.dated(value) if key in times and isinstance(value, int) else value
        for key, value in listing.items()
    }


async def facts(saves: Saves) -> Fields:
    campaign = saves.current
    store, listings = campaign.store, await listed()
    stored = next((one for one in listings if one["id"] == store.id), campaign.listing)
    backups = await backups_of(store.id)
    return {
        "current": _dated(campaign.listing if store.holding else stored),
        "saved": not store.holding,
        "file": {"state": campaign.file.state, "name": campaign.file.name},
        "others": [_dated(one) for one in listings if one is not stored],
        "backups": [{"played": played, "when": browser.dated(played)} for played in reversed(backups)],
    }
