"""The examples in docs/macros.md, and the chat commands."""

import re

from playwright.sync_api import expect

from e2e.browser import ROOT
from e2e.foundry.play import encounters, on_both_generations

EXAMPLES = re.findall(r"```js\n(.*?)```", (ROOT / "docs/macros.md").read_text("utf-8"), re.DOTALL)


def test_the_examples_run(gm):
    logged = []
    gm.page.on("console", lambda line: logged.append(line.text))
    gm.token("Wolf").click()
    for example in reversed(EXAMPLES):  # the hooks come last on the page
        gm.page.evaluate(f"async () => {{ {example} }}")
    expect(gm.cards.filter(has_text="Common knowledge").filter(has_text="Wolf")).to_have_count(1)
    expect(encounters(gm).first).to_be_attached()
    assert "GM sent pass-turn" in logged
    assert any(line.startswith("A card:") for line in logged)
    assert gm.page.evaluate("game.actors.getName('Goblin (Copy)').flags.foreboding.kind")
    assert gm.page.locator("#notifications .warning").all_inner_texts() == []


@on_both_generations
def test_chat_commands(gm):
    gm.say("/fb turn 3")
    gm.say("/foreboding encounter")
    expect(encounters(gm)).to_contain_text("Turn 3")
    gm.say("/fb undo")
    expect(gm.cards.first).to_contain_text("Withdrawn")
    gm.say("/fb redo")
    expect(encounters(gm)).to_contain_text("Turn 3")
    for nonsense in ("abc", "-3"):
        gm.run("standIn.notices.length = 0")
        gm.say(f"/fb turn {nonsense}")
        gm.told("Give a whole number of Turns")
    gm.say("/fb constructor")
    gm.told("write one of")
    gm.say("/fb")
    expect(gm.screen).to_be_visible()
    gm.say("hello")
    expect(gm.page.locator("#chat-log li.chat-message").last).to_contain_text("hello")
