"""Where the module is served from, what a player loads, translation, and the stand-in itself."""

import gzip
import json
import re

import pytest
from playwright.sync_api import Error, expect

from e2e.browser import ROOT
from e2e.foundry.play import encounters, on_both_generations, open_screen, settle
from e2e.foundry.world import small_world


@on_both_generations
def test_plain_http_under_a_prefix_with_files_on_another_origin(new_foundry, generation):
    foundry = new_foundry(
        generation=generation, prefix="/vtt/", host="foundry.test", module_host="assets.test"
    )
    gm, ana = foundry.begin(), foundry.join("Ana")
    assert gm.page.evaluate("[crypto.subtle, navigator.locks]") == [None, None]
    gm.tool("encounter")
    expect(encounters(ana)).to_have_count(1)

    settle(gm)
    before = foundry.order("world")
    gm.menu("check")
    window = gm.page.locator("#foreboding-check")
    expect(window.get_by_role("status")).not_to_contain_text("Checking")
    window.get_by_role("button", name="Copy").click()
    gm.told("copied")
    report = gm.page.evaluate("standIn.copied")
    assert "FAILED" not in report
    for passed in ("Chat and dice", "Chat command", "Tokens", "A player's view: it draws cards"):
        assert f"ok      {passed}" in report
    assert "labels 5 nameplates" in report
    assert ("names its sender" in report) == (generation == 14)
    assert "Secure context: false. Files on another origin: true" in report
    after = foundry.order("world")
    assert (after["documents"], after["packs"]) == (before["documents"], before["packs"])


def test_the_check_reports_what_foundry_lacks(gm):
    gm.page.evaluate("delete canvas.tokens.hover")
    gm.menu("check")
    expect(gm.page.locator("#foreboding-check textarea")).to_have_value(re.compile("FAILED  Tokens"))


def test_a_player_loads_at_most_40_kb_and_never_python(foundry, gm, module):
    for _ in range(10):
        gm.do("roll-encounter", lair="Run")
    context, names = foundry.browser(), []
    context.on("request", lambda request: names.extend(re.findall("/modules/foreboding/(.*)", request.url)))
    ana = foundry.join("Ana", context)
    ana.page.wait_for_load_state("networkidle")
    assert 0 < sum(len(gzip.compress((module / name).read_bytes())) for name in names) <= 40_000
    ana.click_for_lore("Goblin")
    ana.tool("guide")
    expect(ana.guide).to_contain_text("Goblin")
    assert [name for name in names if "python" in name or "worker" in name] == []


def test_a_translation_reaches_the_tools_the_screens_and_the_cards(new_foundry, module, expect_error):
    words = json.loads((module / "lang/words/en.json").read_text("utf-8"))["FOREBODING"]["Words"]
    keys = {text: key for key, text in words.items()}
    french = {
        keys["Roll encounter"]: "Rencontre",
        keys["Day {day}, watch {watch}, Turn {turn}"]: "Tour {turn}",
    }
    translation = {"FOREBODING": {"Tools": {"Turn": "Passer un tour"}, "Words": french}}
    translation["FOREBODING"]["Runtime"] = {"Missing": "Il manque {name}."}
    gm = new_foundry(world=small_world() | {"lang": "fr", "translation": translation}).join("GM")
    gm.secrets.get_by_text("I trust my table").click()
    gm.secrets.get_by_role("button", name="Begin without").click()
    open_screen(gm, "play").get_by_role("button", name="Rencontre").click()
    expect(gm.cards.first).to_contain_text("Tour 0")
    expect(gm.page.get_by_role("button", name="Passer un tour")).to_be_visible()
    expect_error("404")
    gm.page.context.route("**/python/memory-*", lambda route: route.fulfill(status=404))
    gm.reload().told("Il manque memory-")


def test_every_key_in_the_code_is_in_the_language_file(module):
    english = json.loads((module / "lang/en.json").read_text("utf-8"))["FOREBODING"]
    code = "".join(file.read_text("utf-8") for file in (ROOT / "web/foundry").rglob("*.js"))
    keys = re.findall(rf'"(?:FOREBODING\.)?({"|".join(english)})\.(\w+)"', code)
    assert len(keys) > 40
    assert [(group, key) for group, key in keys if key not in english[group]] == []


def test_the_manifest_claims_no_verified_version(module):
    assert "verified" not in json.loads((module / "module.json").read_text("utf-8"))["compatibility"]


def test_the_stand_in_is_as_awkward_as_foundry(foundry):
    ana, ben = foundry.join("Ana"), foundry.join("Ben")
    with pytest.raises(Error, match=r"does not model game\.macros"):
        ana.page.evaluate("game.macros")
    with pytest.raises(Error, match="lack permission"):
        ana.page.evaluate("game.settings.set('foreboding', 'referee', {})")
    ana.token("Goblin").click()
    assert ana.page.evaluate("canvas.tokens.controlled.length") == 0
    content = "<svg></svg><b onclick='x()'>@UUID[Actor.x]</b>"
    ana.page.evaluate(
        "(content) => ChatMessage.create({ content, whisper: [game.user.id] }).then(() => {})", content
    )
    assert foundry.documents("ChatMessage")[0]["content"] == "<b>@UUID[Actor.x]</b>"
    expect(ana.page.locator("#chat-log .enriched")).to_have_count(1)
    ben.wait("game.messages.size === 1")
    expect(ben.page.locator("#chat-log li")).to_have_count(0)
