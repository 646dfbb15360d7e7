"""A world that commit c0eda9e stored under its own stand-in, and the save file that it exported.

It has two campaigns. In each, Ana's character studied the wolf; in the second, she has asked a question.
"""

import gzip
import json

from playwright.sync_api import expect

from e2e.browser import ROOT
from e2e.foundry.play import save_file, settle
from e2e.foundry.sealed import all_readable
from pyrules import Game

STORED = json.loads(gzip.decompress((ROOT / "tests/storage/format-1/foundry-world.json.gz").read_bytes()))
PRIVATE = ("zqearlier", "zqfact", "zqquestion")


def test_it_opens_whole_with_a_backup_and_what_was_private_is_sealed(new_foundry):
    assert all(word in json.dumps(STORED["world"]) for word in PRIVATE)
    foundry = new_foundry(world=STORED["world"])
    gm = foundry.join("GM")
    gm.unlock()
    settle(gm)
    expect(gm.page.locator("#notifications .warning")).to_have_count(0)

    gm.menu("secrets")
    with gm.page.expect_download() as download:
        gm.secrets.get_by_role("button", name="Export the backup").click()
    exported = json.loads(STORED["export"])
    exported["state"] = {kind: entries for kind, entries in exported["state"].items() if entries}
    assert json.loads(download.value.path().read_bytes()) == exported
    old = json.loads(Game.load(STORED["export"]).save())["history"]
    assert json.loads(save_file(gm.reload()).read_bytes())["history"][: len(old)] == old

    ana, ben = foundry.join("Ana"), foundry.join("Ben")
    ana.tool("guide")
    for word in PRIVATE:
        expect(ana.guide).to_contain_text(word)
        expect(ana.cards.filter(has_text=word)).to_have_count(1)
        expect(gm.cards.filter(has_text=word)).to_have_count(1)
    expect(ana.guide.locator("article", has_text="zqfact")).to_have_count(1)
    ben.wait("Object.keys(game.settings.get('foreboding', 'keys')).length")
    his = all_readable(foundry, ben) + json.dumps(foundry.order("world"))
    assert [word for word in PRIVATE if word in his] == []

    ana.close_windows()
    earlier = ana.cards.filter(has_text="zqearlier")
    before = len(foundry.blobs())
    earlier.get_by_role("button", name="Share with the party").click()
    expect(ana.page.locator("#notifications .warning")).to_have_count(1)
    assert len(foundry.blobs()) == before
    gm.cards.filter(has_text="zqquestion").get_by_role("button", name="Yes", exact=True).click()
    expect(ana.cards.filter(has_text="zqquestion")).to_have_count(2)
    ana.cards.filter(has_text="Paw prints").get_by_role("button", name="Follow").click()
    expect(ben.cards.filter(has_text="On the hunt")).to_have_count(1)
