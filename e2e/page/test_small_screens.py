"""The GM's phone, and the players' window on a laptop."""

from playwright.sync_api import expect

from e2e.page.tab import PHONE
from tests.views.evening import evening


def test_play_on_a_phone(new_tab):
    tab = new_tab(reduced_motion="reduce", **PHONE)
    page = tab.page
    for name in ("Agnes", "Corvin", "Odo", "Tamsin"):
        expect(page.locator(".fb-chip", has_text=name)).to_be_in_viewport(ratio=1)
    for control in (tab.tokens.first, tab.button("Roll encounter")):
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        before = tab.card_ids()
        control.tap()
        tab.settle()
        assert tab.card_ids() != before
        expect(tab.cards.first).to_be_in_viewport()

    if tab.button("Run").count():
        tab.press("Run")
    tab.roll_by_hand("3 4", "4")
    expect(tab.button("Follow")).to_be_in_viewport(ratio=1)
    tab.press("Ignore")
    tab.roll_by_hand("3 4", "2")
    expect(tab.button("Go in")).to_be_in_viewport(ratio=1)

    expect(tab.button("The guard’s grid")).to_be_in_viewport(ratio=1)
    tab.button("The guard’s grid").tap()
    expect(tab.title).to_have_text("The guard’s grid")
    expect(page.get_by_role("columnheader")).to_have_count(7)
    for column in page.get_by_role("columnheader").all():
        expect(column).to_be_in_viewport(ratio=0.99)


def test_a_dozen_tokens_leave_the_whole_grid_on_the_players_window(tab):
    game = evening("hunt")
    game.send("hide-token")
    for monster in sorted(game.campaign.monsters)[:12]:
        game.send("show-token", {"monster": monster})
    tab.restore(game.save().encode(), "Restore a save file")
    expect(tab.toast).to_contain_text("Restored")
    players = tab.players_window()
    players.set_viewport_size({"width": 1280, "height": 800})
    expect(players.locator(".fb-token")).to_have_count(12)
    expect(players.locator(".fb-token").last).to_be_in_viewport(ratio=0.99)
    expect(players.get_by_role("table")).to_be_in_viewport(ratio=0.99)
