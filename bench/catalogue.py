"""The features to time, by name. Each has the controls that are timed, then those before and after."""

from bench import files
from bench.campaigns import starter
from bench.controls import (
    APPLY,
    EXPORT,
    NEWEST_CARD,
    PLAY,
    ROLL,
    UNDO,
    command,
    print_sheet,
    share,
    show,
    upload,
)
from pyrules.lore.rulesets import RULESETS

CHARACTER, RARE, FAMOUS = "agnes", "mud-sexton", "wading-widow"


def look(control, *before):
    """It changes nothing."""
    return [control], [*before], [UNDO for one in before if "command" in one]


def change(control, *before):
    return [control], [*before], [UNDO, *look(control, *before)[2]]


def imported(*paths):
    return [upload(*paths), APPLY], [], [UNDO]


def click(monster):
    return command("recall-lore", monster=monster)


def play():
    return {
        "Roll an encounter": change(ROLL),
        "Roll a lead to a group": ([ROLL], [upload(files.leads_file()), APPLY], [UNDO, UNDO]),
        "Pass a watch": change(command("pass-watch", lair="Run")),
        "Pass a day": change(command("pass-day", lair="Run")),
        "Undo": ([UNDO], [ROLL], []),
        "Lore: the default rules": change(click(RARE)),
        "Choose other rules": change(command("choose-rules", rules="dnd5e")),
        "Hearsay, with lies": change(click(FAMOUS)),
        "Reveal a fact": change(command("reveal", monster=RARE, piece="Fact")),
        "Gain a level": change(command("save-character", id=CHARACTER, name="Agnes", level="9")),
        "Find a monster to show": look(show("play", q="wi")),
        "Who knows what": look(show("token", monster=RARE)),
        "Field guide": look(show("guide", character=CHARACTER)),
        "Search a field guide": look(show("guide", character=CHARACTER, q="water")),
        "Ledger": look(show("ledger")),
        "Log": look(show("log")),
        "Odds": look(show("odds")),
    }


def rulesets():
    return {
        f"Lore: {rules.name}": change(click(RARE), PLAY, command("choose-rules", rules=key))
        for key, rules in RULESETS.items()
        if key != starter().campaign.settings.lore_rules
    }


def prep():
    campaign = starter().campaign
    region = campaign.regions[campaign.watch.region]
    row = next(row for row in region.rows if row.monster)
    grid, bestiary = show("region", id=region.id), show("bestiary")
    cell = {"region": region.id, "row": row.id, "column": "Spoor"}
    import_200 = [upload(files.bestiary_file(200)), APPLY]
    return {
        "Regions": look(show("regions")),
        "Grid editor": look(grid),
        "Edit a cell": change(command("set-cell", **cell, text="A torn boot"), grid),
        "Redraw a cell": change(command("redraw-cell", **cell), grid),
        "Build a region": change(command("build-region")),
        "Add a ready region": change(command("add-ready-region", name="Swamp")),
        "Bestiary": look(bestiary),
        "Search the bestiary": look(show("bestiary", q="wi")),
        "Add a classic": change(command("add-monster", name="Owlbear"), bestiary),
        "Edit a monster": change(command("edit-monster", id=RARE, threat="7"), show("monster", id=RARE)),
        "Edit every monster": change(command("edit-monsters", everything=True, territory="Fen"), bestiary),
        "Redraw 200 monsters' drafts": ([command("redraw-drafts", sure=True)], import_200, [UNDO, UNDO]),
    }


def imports():
    real = {"Import the 5e SRD": imported(files.REAL_BESTIARY)} if files.REAL_BESTIARY.exists() else {}
    return {
        "Import a d20 table": imported(files.table_file()),
        "Import 300 tables": imported(files.tables_file(300)),
        "Import 200 files": imported(*files.monster_files(200)),
        **real,
    }


def exports():
    private_card = command("reveal", monster=RARE, piece="Fact", character=CHARACTER)
    return {
        "A card as a QR code": look(share("qr", card=NEWEST_CARD), private_card),
        "A card as Markdown": look(share("markdown", card=NEWEST_CARD), private_card),
        "A field guide as Markdown": look(share("markdown", guide=CHARACTER)),
        "A field guide as a file": look(share("file", guide=CHARACTER)),
        "Print a field guide": look(print_sheet("guide", character=CHARACTER)),
        "Print the grid": look(print_sheet("grid")),
        "Export the bestiary": look(command("export-bestiary")),
        "Export the save file": look(EXPORT),
    }


def catalogue():
    return play() | rulesets() | prep() | imports() | exports()
