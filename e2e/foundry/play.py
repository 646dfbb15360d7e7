"""Steps that several tests take."""

import pytest
from playwright.sync_api import expect

from e2e.foundry.world import id_of

on_both_generations = pytest.mark.parametrize("generation", [13, 14])

COLUMNS = {"Monster": "1", "Lair": "2", "Spoor": "3", "Tracks": "4", "Traces": "5"}
GRID = """\
1d4,Monster,Number,Lair,Spoor,Tracks,Traces 1,Traces 2
1-2,Wolf,3,A den under roots,A gnawed hind,Paw prints in mud,Grey fur,A far howl
3-4,Wyvern,1,{lair},{spoor},{tracks},{trace},A shadow overhead
"""


def import_grid(gm, lair="A crag", spoor="A carcass", tracks="Drag marks", trace="A scale"):
    """Enter a region of wolves and wyverns, whose id is `moor`."""
    gm.do("read-file", text=GRID.format(lair=lair, spoor=spoor, tracks=tracks, trace=trace), name="Moor.csv")
    gm.do("apply-import")
    gm.close_windows()


def roll_wolves(gm, column):
    """Roll an encounter with the GM's own dice, and give the id of its message."""
    before = gm.page.evaluate("game.messages.size")
    gm.do("roll-encounter", typed=["1", COLUMNS[column]], roll_rest=True)
    return gm.page.evaluate("(n) => game.messages.contents[n].id", before)


def encounters(client):
    """The cards of wandering monster checks, which name their Turn."""
    return client.cards.filter(has_text="· Day ")


def open_screen(gm, name):
    gm.page.evaluate("(name) => game.modules.get('foreboding').api.openScreen(name)", name)
    expect(gm.screen.locator(f"[data-screen={name}]")).to_be_visible()
    return gm.screen


def update_actor(gm, name, changes):
    gm.page.evaluate(
        "([id, changes]) => game.actors.get(id).update(changes).then(() => {})", [id_of(name), changes]
    )


def save_file(gm):
    gm.menu("secrets")
    with gm.page.expect_download() as download:
        gm.secrets.get_by_role("button", name="Export the save file").click()
    gm.close_windows()
    return download.value.path()


def open_region(gm, name):
    open_screen(gm, "regions").get_by_role("button", name=f"Edit {name}").click()
    return gm.screen


def restore(gm, file):
    gm.menu("secrets")
    gm.secrets.get_by_label("Save file").set_input_files(file)
    gm.secrets.get_by_role("button", name="Import the save file").click()


def settle(gm):
    """Wait until the referee has opened the campaign and reported the tokens that it is going to."""
    gm.wait("standIn.fired.has('foreboding.opened')")
    gm.page.wait_for_timeout(100)  # longer than the pause before tokens are reported
    gm.do("refresh-actors")


def make_common(gm, *monsters):
    """A monster's Frequency is otherwise its classic's, or a guess."""
    settle(gm)
    for id in monsters:
        gm.do("edit-monster", id=id, frequency="Common")


def fight(gm, *tokens):
    """Start a combat that has no scene, with these tokens of the scene in view."""
    gm.run(
        """const combat = await Combat.create({});
        await combat.activate();
        await TokenDocument.createCombatants(argument.map(token), { combat });
        await combat.startCombat();""",
        tokens,
    )


def drop_pack(gm, collection):
    open_screen(gm, "play").evaluate(
        """(window, collection) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.setData("text/plain", JSON.stringify({ type: "Compendium", collection }));
          window.querySelector(".foreboding").dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        collection,
    )
