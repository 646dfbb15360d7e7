"""What is one character's reaches only its owners, whatever the other players' browsers look at."""

import json
import re

from playwright.sync_api import expect

from e2e.foundry.play import on_both_generations, settle, update_actor
from e2e.foundry.sealed import all_readable, sealed_lengths
from e2e.foundry.world import id_of

FACT, NAME, QUESTION, NOTE, ANSWER = "It hums zqfact.", "Zqname", "Is it zqquestion?", "zqnote", "zqanswer"
PRIVATE = ("zqfact", NAME, "zqquestion", NOTE, ANSWER, "Known for certain")


def study_the_wolf(gm, ana):
    """Brindle alone learns its name and a fact, asks about it, and writes a note."""
    gm.do("save-character", id=id_of("Brindle"), monster_lore=1)
    gm.do("edit-ruleset", target=-40)
    settle(gm)
    gm.do("edit-monster", id="wolf", name=NAME, frequency="Rare", facts=FACT)
    ana.click_for_lore("Wolf")
    studied = ana.cards.filter(has_text="zqfact")
    studied.get_by_label("questions left").fill(QUESTION)
    studied.get_by_role("button", name="Ask", exact=True).click()
    question = gm.cards.filter(has_text=QUESTION)
    question.get_by_role("textbox").fill(ANSWER)
    question.get_by_role("textbox").press("Enter")
    expect(ana.cards.last).to_contain_text(ANSWER)
    expect(ana.cards.last).to_be_in_viewport(ratio=1)
    ana.tool("guide")
    ana.guide.get_by_text("Write a note").click()
    ana.guide.get_by_label("Own notes").fill(NOTE)
    ana.guide.get_by_role("button", name="Save the note").click()
    expect(ana.guide.locator(".fb-jotting")).to_have_text(NOTE)


@on_both_generations
def test_only_a_characters_owners_can_read_what_it_was_told(new_foundry, generation):
    foundry = new_foundry(generation=generation, host="foundry.test")
    ben, gm, ana = foundry.join("Ben"), foundry.join("GM"), foundry.join("Ana")
    gm.set_passphrase()
    study_the_wolf(gm, ana)
    expect(ana.nameplate("Wolf")).to_have_text("Wolf")
    expect(ben.nameplate("Wolf")).not_to_have_text("Wolf")

    with ana.page.expect_download() as download:
        ana.guide.get_by_role("button", name="Save as a file").click()
    assert FACT in download.value.path().read_text("utf-8")
    ana.guide.get_by_role("button", name="Copy as Markdown").click()
    expect(ana.dialog).to_contain_text(NOTE)

    hers, his = all_readable(foundry, ana), all_readable(foundry, ben)
    assert [word for word in PRIVATE if word not in hers] == []
    assert [word for word in PRIVATE if word in his or word in foundry.received("Ana")] == []
    assert not re.search(f"(guide|names)/{id_of('Brindle')}", his)
    assert len(sealed_lengths(foundry, ben)) == 1

    # Brindle passes from Ana to Ben.
    update_actor(gm, "Brindle", {"ownership": {id_of("Ana"): 0, id_of("Ben"): 3}})
    expect(ben.cards.filter(has_text="zqfact")).to_have_count(1)
    expect(ben.nameplate("Wolf")).to_have_text("Wolf")
    expect(ana.cards.filter(has_text="zqfact")).to_have_count(0)
    ben.tool("guide")
    about = json.loads(ben.guide.locator("[data-command=jot]", has_text=NOTE).get_attribute("data-args"))
    ben.do("jot", **about, text="zqlater")
    expect(ben.guide).to_contain_text("zqlater")
    assert "zqlater" not in all_readable(foundry, ana)
    assert "zqfact" not in all_readable(foundry, ana, json.dumps(foundry.order("world")["documents"]))

    gm.page.close()
    ben.reload().tool("guide")
    expect(ben.guide).to_contain_text("zqlater")
    expect(ben.cards.filter(has_text="zqfact")).to_have_count(1)
    new = foundry.join("Ben")
    new.tool("guide")
    expect(new.guide).to_contain_text("waiting for a GM")
    expect(new.page.locator("#chat-log")).to_contain_text("This card is private")
    gm = foundry.join("GM", gm.page.context)
    expect(new.guide).to_contain_text("zqlater")
    for client in (new, gm):
        expect(client.cards.filter(has_text="zqfact")).to_have_count(1)
