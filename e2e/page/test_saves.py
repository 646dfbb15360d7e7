"""Campaigns, backups and save files."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.page.table import Table, cards_in
from pyrules import Game


def test_campaigns_are_kept_apart(table):
    table.roll()
    first = table.card_ids()
    table.begin("Second <b>table</b>")
    assert table.card_ids() == []
    table.roll()
    second = table.card_ids()
    table.reload()
    assert table.card_ids() == second

    table.go("Saves")
    table.press("Open My campaign")
    expect(table.cards).to_have_count(len(first))
    assert Table(table.page.context.new_page()).card_ids() == first

    table.go("Saves")
    table.button("Delete Second <b>table</b>").click()
    table.press("Cancel", table.dialog)
    expect(table.page.locator("#page-others")).to_contain_text("Second <b>table</b>")
    table.confirm("Delete Second <b>table</b>")
    expect(table.page.locator("#page-others")).to_contain_text("There are none")


def test_the_last_export_is_dated(table):
    table.go("Saves")
    expect(table.page.get_by_text("Never exported.")).to_be_visible()
    table.export()
    table.reload()
    expect(
        table.page.get_by_text(re.compile(r"Last exported .*\d:\d\d.* Nothing has changed"))
    ).to_be_visible()
    table.go("Play")
    table.roll()
    table.go("Saves")
    expect(table.page.get_by_text("There has been play since.")).to_be_visible()


def test_backups_roll_and_restore_beside_the_original(table):
    cards = []
    for half_hour in range(1, 14):
        table.page.clock.set_fixed_time(2_000_000_000 + half_hour * 1800)
        cards.append(table.roll())
    table.go("Saves")
    backups = table.page.locator("#page-backups li")
    expect(backups).to_have_count(10)
    kept = backups.all_inner_texts()
    table.page.clock.set_fixed_time(2_000_000_000 + 12 * 1800 + 60)
    table.reload()
    assert backups.all_inner_texts() == kept

    table.press(re.compile("^Restore"), backups.first)
    expect(table.toast).to_contain_text("The backup is open")
    assert [card for card in cards_in(table.saved()) if card in cards] == cards[:-1]
    table.press("Open My campaign")
    assert [card for card in cards_in(table.saved()) if card in cards] == cards


def test_a_long_campaign_moves_in_and_out_whole(table):
    game = Game.new(seed=1)
    for _ in range(450):
        game.send("roll-encounter", {"lair": "Run"})
    table.restore(game.save().encode(), "Restore a save file")
    expect(table.toast).to_contain_text("Restored")
    table.reload()
    table.go("Log")
    table.press("Earlier")
    expect(table.page.get_by_text("Chapter 3 of the archive")).to_be_visible()
    assert table.saved() == json.loads(game.save())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda save: save.replace(b'"version":1', b'"version":99', 1), "newer"),
        (lambda save: save[: len(save) // 2], "cut off"),
    ],
    ids=["newer", "cut off"],
)
def test_a_bad_file_is_refused_and_changes_nothing(table, spoil, cause):
    table.roll()
    save = table.export()
    table.restore(spoil(save))
    expect(table.toast.get_by_role("alert")).to_contain_text(cause)
    expect(table.page.locator("#page-others")).to_contain_text("There are none")
    assert table.export() == save


def test_two_tabs_never_overwrite_each_other(table):
    table.roll_by_hand("3 4", "6")
    other = Table(table.page.context.new_page())
    expect(table.page.locator(f"#{other.roll()}")).to_be_visible()

    for tab in (table, other):
        tab.page.evaluate(
            """at => setTimeout(() => {
                for (let n = 0; n < 10; n++) document.querySelector("[data-command=pass-turn]").click();
            }, at - Date.now())""",
            table.page.evaluate("Math.ceil(Date.now() / 1000) * 1000 + 1000"),
        )
    for tab in (table, other):
        expect(tab.page.get_by_label("Turn", exact=True)).to_have_value("20")
    table.reload()
    expect(table.page.locator("#page-problems")).to_have_count(0)
    heads = [record["head"] for record in table.saved()["history"]]
    assert [head["parent"] for head in heads[1:]] == [head["id"] for head in heads[:-1]]


def test_a_campaign_deleted_in_another_tab_is_left_and_not_written_again(table):
    table.roll()
    other = Table(table.page.context.new_page())
    other.begin("Second")
    other.go("Saves")
    other.confirm("Delete My campaign")
    expect(table.toast).to_contain_text("deleted or upgraded in another tab")
    expect(table.page.get_by_role("banner")).to_contain_text("Second")
    table.roll()
    other.reload()
    expect(other.page.locator("#page-others")).to_contain_text("There are none")
