"""A whole evening through the interface alone, with the players' window open throughout."""

import json
import re

from playwright.sync_api import expect

from e2e.page import axe, evening
from e2e.page.table import CARD

OVERHEAR = """
if (location.hash) {
    window.overheard = [];
    for (const name of ["foreboding-players", "foreboding-saves"]) {
        window[name] = new BroadcastChannel(name);
        window[name].onmessage = ({ data }) => overheard.push(JSON.stringify(data));
    }
    IDBFactory.prototype.open = () => { throw new Error("The players' window opened the saves."); };
}
"""


def meet_the_rats(table):
    table.roll_by_hand("1", "5")
    expect(table.card("traces")).to_contain_text("Gnawed rope")
    table.roll_by_hand("2", "1")
    expect(table.card("monster")).to_contain_text("Cellar Rat")
    expect(table.token_of("Cellar Rat")).to_be_visible()


def hunt_the_hag_and_clear_her_lair(table):
    table.press("Roll encounter")
    table.throw("3", "4")
    expect(table.card("tracks")).to_contain_text("Floury heels")
    table.press("Follow")
    table.throw("4")
    lair = table.card("lair")
    expect(lair).to_contain_text("On the hunt")
    expect(lair).to_contain_text("A door in the wheel")
    table.press("Go in")
    table.throw()
    table.confirm("Clear this lair")
    table.press("Roll encounter")
    table.throw("4")
    expect(table.cards.first).to_contain_text("All quiet")


def hear_of_the_famous_hag(table):
    table.put_in_view("SECRET Hag")
    table.click(table.token_of("SECRET Hag"))
    table.throw()
    for name in ("Ada", "Bram"):
        heard = table.page.locator(CARD, has_text=f"Hearsay · {name}")
        expect(heard.locator(".fb-truth").first).to_have_text(re.compile("True|False"))


def fail_then_gain_a_level_and_ask(table):
    table.put_in_view("SECRET Crawler")
    table.press(re.compile("^Ada"), table.page.get_by_role("group", name="Click a monster to roll lore for"))
    table.click(table.token_of("SECRET Crawler"))
    table.press("Failure", table.dialog)
    expect(table.card("failed")).to_contain_text("Failure")
    table.press("Ask anyway")
    table.throw()
    expect(table.cards.first).to_contain_text("Hearsay · Ada")
    table.click(table.token_of("SECRET Crawler"))
    expect(table.dialog).to_have_count(0)

    table.go("Party")
    table.enter("Level", "3", table.page.get_by_role("group", name="Ada"))
    table.go("Play")
    table.click(table.token_of("SECRET Crawler"))
    table.press("Critical Success", table.dialog)
    table.throw()
    expect(table.card("lore")).to_contain_text("SECRET Drains")
    table.page.get_by_label("Yes-or-no questions left: 1").first.fill("SECRET: can it <i>swim</i>?")
    table.press("Ask")
    table.press("Yes", table.card("question"))
    expect(table.card("question")).to_contain_text("SECRET: can it <i>swim</i>?")
    expect(table.card("question").locator(".fb-species")).to_have_text("Yes")


def undo_and_redo(table):
    answer = table.cards.first.inner_text()
    table.press("Undo")
    expect(table.button("Give it back")).to_be_visible()
    table.press("Redo")
    expect(table.cards.first).to_have_text(answer, use_inner_text=True)


def test_a_whole_evening(new_table):
    table = new_table(OVERHEAR)
    evening.prepare(table)
    players = table.players_window()
    meet_the_rats(table)
    evening.use_real_dice(table)
    hunt_the_hag_and_clear_her_lair(table)
    hear_of_the_famous_hag(table)
    fail_then_gain_a_level_and_ask(table)
    undo_and_redo(table)
    assert axe.violations(table.page) == []

    cards = table.card_ids()
    table.reload()
    assert table.card_ids() == cards
    table.press("Roll encounter")
    table.throw("1", "3")
    expect(players.locator(CARD).first).to_contain_text("Droppings")
    expect(players.get_by_role("table")).to_contain_text("Gnawed rope")
    received = "".join(players.evaluate("overheard")) + players.inner_html("#screen") + players.title()
    assert "Floury heels" in received
    assert re.findall(r"(?i).{0,40}(?:secret[ :-]|GM only).{0,40}", received) == []
    assert players.evaluate("opener") is None

    cards, save = table.card_ids(), table.export()
    elsewhere = new_table()
    elsewhere.restore(save, "Restore a save file")
    expect(elsewhere.title).to_have_text("The Old Mill")
    assert elsewhere.card_ids() == cards
    elsewhere.go("Field guides")
    expect(elsewhere.page.get_by_text("can it <i>swim</i>?")).to_be_visible()
    assert axe.violations(elsewhere.page) == []
    assert elsewhere.saved() == json.loads(save)
