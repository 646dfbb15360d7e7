"""A whole evening through the interface alone, with the players' window open throughout."""

import json
import re

from playwright.sync_api import expect

from e2e.page import axe, evening
from e2e.page.tab import CARD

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


def meet_the_rats(tab):
    tab.roll_by_hand("1", "5")
    expect(tab.card("traces")).to_contain_text("Gnawed rope")
    tab.roll_by_hand("2", "1")
    expect(tab.card("monster")).to_contain_text("Cellar Rat")
    expect(tab.token_of("Cellar Rat")).to_be_visible()


def hunt_the_hag_and_clear_her_lair(tab):
    tab.press("Roll encounter")
    tab.throw("3", "4")
    expect(tab.card("tracks")).to_contain_text("Floury heels")
    tab.press("Follow")
    tab.throw("4")
    lair = tab.card("lair")
    expect(lair).to_contain_text("On the hunt")
    expect(lair).to_contain_text("A door in the wheel")
    tab.press("Go in")
    tab.throw()
    tab.confirm("Clear this lair")
    tab.press("Roll encounter")
    tab.throw("4")
    expect(tab.cards.first).to_contain_text("All quiet")


def hear_of_the_famous_hag(tab):
    tab.put_in_view("SECRET Hag")
    tab.click(tab.token_of("SECRET Hag"))
    tab.throw()
    for name in ("Ada", "Bram"):
        heard = tab.page.locator(CARD, has_text=f"Hearsay · {name}")
        expect(heard.locator(".fb-truth").first).to_have_text(re.compile("True|False"))


def fail_then_gain_a_level_and_ask(tab):
    tab.put_in_view("SECRET Crawler")
    tab.press(re.compile("^Ada"), tab.page.get_by_role("group", name="Click a monster to roll lore for"))
    tab.click(tab.token_of("SECRET Crawler"))
    tab.press("Failure", tab.dialog)
    expect(tab.card("failed")).to_contain_text("Failure")
    tab.press("Ask anyway")
    tab.throw()
    expect(tab.cards.first).to_contain_text("Hearsay · Ada")
    tab.click(tab.token_of("SECRET Crawler"))
    expect(tab.dialog).to_have_count(0)

    tab.go("Party")
    tab.enter("Level", "3", tab.page.get_by_role("group", name="Ada"))
    tab.go("Play")
    tab.click(tab.token_of("SECRET Crawler"))
    tab.press("Critical Success", tab.dialog)
    tab.throw()
    expect(tab.card("lore")).to_contain_text("SECRET Drains")
    tab.page.get_by_label("1 yes-or-no question left").first.fill("SECRET: can it <i>swim</i>?")
    tab.press("Ask")
    tab.press("Yes", tab.card("question"))
    expect(tab.card("question")).to_contain_text("SECRET: can it <i>swim</i>?")
    expect(tab.card("question").locator(".fb-species")).to_have_text("Yes")


def undo_and_redo(tab):
    answer = tab.cards.first.inner_text()
    tab.press("Undo")
    expect(tab.button("Give it back")).to_be_visible()
    tab.press("Redo")
    expect(tab.cards.first).to_have_text(answer, use_inner_text=True)


def test_a_whole_evening(new_tab):
    tab = new_tab(OVERHEAR)
    evening.prepare(tab)
    players = tab.players_window()
    meet_the_rats(tab)
    evening.use_real_dice(tab)
    hunt_the_hag_and_clear_her_lair(tab)
    hear_of_the_famous_hag(tab)
    fail_then_gain_a_level_and_ask(tab)
    undo_and_redo(tab)
    assert axe.violations(tab.page) == []

    cards = tab.card_ids()
    tab.reload()
    assert tab.card_ids() == cards
    tab.press("Roll encounter")
    tab.throw("1", "3")
    expect(players.locator(CARD).first).to_contain_text("Droppings")
    expect(players.get_by_role("table")).to_contain_text("Gnawed rope")
    received = "".join(players.evaluate("overheard")) + players.inner_html("#screen") + players.title()
    assert "Floury heels" in received
    assert re.findall(r"(?i).{0,40}(?:secret[ :-]|GM only).{0,40}", received) == []
    assert players.evaluate("opener") is None

    cards, save = tab.card_ids(), tab.export()
    elsewhere = new_tab()
    elsewhere.restore(save, "Restore a save file")
    expect(elsewhere.title).to_have_text("The Old Mill")
    assert elsewhere.card_ids() == cards
    elsewhere.go("Field guides")
    expect(elsewhere.page.get_by_text("can it <i>swim</i>?")).to_be_visible()
    assert axe.violations(elsewhere.page) == []
    assert elsewhere.saved() == json.loads(save)
