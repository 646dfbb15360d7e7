"""Campaigns, backups and save files."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.page.tab import Tab, cards_in
from pyrules import Game


def test_campaigns_are_kept_apart(tab):
    tab.roll()
    first = tab.card_ids()
    tab.begin("Second <b>table</b>")
    assert tab.card_ids() == []
    tab.roll()
    second = tab.card_ids()
    tab.reload()
    assert tab.card_ids() == second

    tab.go("Saves")
    tab.press("Open My campaign")
    expect(tab.cards).to_have_count(len(first))
    assert Tab(tab.page.context.new_page()).card_ids() == first

    tab.go("Saves")
    tab.button("Delete Second <b>table</b>").click()
    tab.press("Cancel", tab.dialog)
    expect(tab.page.locator("#page-others")).to_contain_text("Second <b>table</b>")
    tab.confirm("Delete Second <b>table</b>")
    expect(tab.page.locator("#page-others")).to_contain_text("There are none")


def test_the_last_export_is_dated(tab):
    tab.go("Saves")
    expect(tab.page.get_by_text("Never exported.")).to_be_visible()
    tab.export()
    tab.reload()
    expect(tab.page.get_by_text(re.compile(r"Last exported .*\d:\d\d.* Nothing has changed"))).to_be_visible()
    tab.go("Play")
    tab.roll()
    tab.go("Saves")
    expect(tab.page.get_by_text("There has been play since.")).to_be_visible()


def test_backups_roll_and_restore_beside_the_original(tab):
    cards = []
    for half_hour in range(1, 14):
        tab.page.clock.set_fixed_time(2_000_000_000 + half_hour * 1800)
        cards.append(tab.roll())
    tab.go("Saves")
    backups = tab.page.locator("#page-backups li")
    expect(backups).to_have_count(10)
    kept = backups.all_inner_texts()
    tab.page.clock.set_fixed_time(2_000_000_000 + 12 * 1800 + 60)
    tab.reload()
    assert backups.all_inner_texts() == kept

    tab.press(re.compile("^Restore"), backups.first)
    expect(tab.toast).to_contain_text("The backup is open")
    assert [card for card in cards_in(tab.saved()) if card in cards] == cards[:-1]
    tab.press("Open My campaign")
    assert [card for card in cards_in(tab.saved()) if card in cards] == cards


def test_a_long_campaign_moves_in_and_out_whole(tab):
    game = Game.new(seed=1)
    for _ in range(450):
        game.send("roll-encounter", {"lair": "Run"})
    tab.restore(game.save().encode(), "Restore a save file")
    expect(tab.toast).to_contain_text("Restored")
    tab.reload()
    tab.go("Log")
    tab.press("Earlier")
    expect(tab.page.get_by_text("Chapter 3 of the archive")).to_be_visible()
    assert tab.saved() == json.loads(game.save())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda save: save.replace(b'"version":2', b'"version":99', 1), "newer"),
        (lambda save: save[: len(save) // 2], "cut off"),
    ],
    ids=["newer", "cut off"],
)
def test_a_bad_file_is_refused_and_changes_nothing(tab, spoil, cause):
    tab.roll()
    save = tab.export()
    tab.restore(spoil(save))
    expect(tab.toast.get_by_role("alert")).to_contain_text(cause)
    expect(tab.page.locator("#page-others")).to_contain_text("There are none")
    assert tab.export() == save


def test_two_tabs_never_overwrite_each_other(tab):
    tab.roll_by_hand("3 4", "6")
    other = Tab(tab.page.context.new_page())
    expect(tab.page.locator(f"#{other.roll()}")).to_be_visible()

    for each in (tab, other):
        each.page.evaluate(
            """at => setTimeout(() => {
                for (let n = 0; n < 10; n++) document.querySelector("[data-command=pass-turn]").click();
            }, at - Date.now())""",
            tab.page.evaluate("Math.ceil(Date.now() / 1000) * 1000 + 1000"),
        )
    for each in (tab, other):
        expect(each.page.locator("#fb-now")).to_contain_text("Turn 20")
    tab.reload()
    expect(tab.page.locator("#page-problems")).to_have_count(0)
    heads = [record["head"] for record in tab.saved()["history"]]
    assert [head["parent"] for head in heads[1:]] == [head["id"] for head in heads[:-1]]


def test_a_campaign_deleted_in_another_tab_is_left_and_not_written_again(tab):
    tab.roll()
    other = Tab(tab.page.context.new_page())
    other.begin("Second")
    other.go("Saves")
    other.confirm("Delete My campaign")
    expect(tab.toast).to_contain_text("deleted or upgraded in another tab")
    expect(tab.page.get_by_role("banner")).to_contain_text("Second")
    tab.roll()
    other.reload()
    expect(other.page.locator("#page-others")).to_contain_text("There are none")
