"""A whole evening with a GM and three players, and then a search of all that the players' browsers got."""

from playwright.sync_api import expect

from e2e.foundry.play import (
    encounters,
    import_grid,
    on_both_generations,
    open_screen,
    roll_wolves,
    update_actor,
)
from e2e.foundry.sealed import all_readable
from e2e.foundry.stand_in import PASSPHRASE
from e2e.foundry.world import id_of

SECRET = "zqmarker"
HOSTILE = "<img src=x onerror=alert(1)> [[1d20]] @UUID[Actor.x]{y} &Reference[prone] https://example.test/"


def plant_secrets(gm):
    """The wyvern is never met, and nobody learns of the wolf's parts."""
    import_grid(gm, **{sign: f"{SECRET} {sign}" for sign in ("lair", "spoor", "tracks", "trace")})
    wyvern = f"Actor.{id_of('Wyvern')}"
    gm.do("link-monster", monster="wyvern", kind=wyvern, uuid=wyvern)
    hidden = ("type", "territory", "facts", "true_rumors", "false_rumors", "parts")
    gm.do(
        "edit-monster", id="wyvern", name=SECRET, frequency="Unique", **{f: f"{SECRET} {f}" for f in hidden}
    )
    gm.do("add-region", name=f"{SECRET} region")
    gm.do("enter-region", region="moor")
    gm.do("edit-monster", id="wolf", frequency="Rare", looks="A lean grey shape", parts=f"{SECRET} pelt")
    gm.close_windows()


def watch_and_hunt(gm, ana, ben, cat):
    """Gives the wolf's signs that no roll showed."""
    gm.do("set-guard", character=id_of("Brindle"))
    tracks = roll_wolves(gm, "Tracks")
    expect(cat.card(tracks)).to_contain_text("Paw prints in mud")
    expect(gm.card(tracks)).to_contain_text("Wolf")
    expect(cat.card(tracks)).not_to_contain_text("Wolf")
    cat.card(tracks).get_by_role("button", name="Follow").click()
    cat.told("Only a character who can track")

    ben.reload().card(tracks).get_by_role("button", name="Follow").click()
    for client in (gm, ana, ben, cat):
        expect(client.cards.filter(has_text="On the hunt")).to_have_count(1)
        expect(client.card(tracks).get_by_role("button", name="Follow")).to_have_count(0)
    hunted = ana.cards.filter(has_text="On the hunt").text_content()
    gm.do("undo")
    expect(ana.cards.filter(has_text="On the hunt")).to_have_count(0)
    ana.card(tracks).get_by_role("button", name="Turn away").click()
    expect(cat.cards.last).to_contain_text("turns away")

    gm.do("roll-encounter", typed=["1", "3"], roll_rest=True)  # at +2
    expect(encounters(ana).last).to_contain_text("Grey fur")
    met = roll_wolves(gm, "Monster")
    expect(gm.card(met)).to_contain_text("Reaction")
    expect(ana.card(met)).to_contain_text("A lean grey shape")
    assert "Reaction" not in str(gm.page.evaluate("(id) => game.messages.get(id).toObject()", met))
    return [sign for sign in ("A den under roots", "A gnawed hind") if sign not in hunted]


def learn_and_ask(gm, ana, ben, cat):
    ben.click_for_lore("Snaggle")
    expect(cat.cards.last).to_contain_text("Goblin")

    gm.do("edit-ruleset", target=-40)  # every check is a Legendary Success
    ana.token("Wolf").hover()
    ana.page.keyboard.press("l")
    studied = ana.cards.filter(has_text="Studied")
    expect(studied).to_contain_text("Wolf")
    expect(ben.cards.last).to_contain_text("Legendary Success")
    expect(ben.cards.filter(has_text="Studied")).to_have_count(0)
    expect(gm.cards.filter(has_text="Monster Lore Check ·")).to_contain_text("ifficulty")
    expect(ben.cards.last).not_to_contain_text("ifficulty")

    studied.get_by_label("3 yes-or-no questions left").fill(HOSTILE)
    studied.get_by_role("button", name="Ask", exact=True).click()
    question = gm.cards.filter(has_text="Yes or no")
    expect(question).to_contain_text(HOSTILE)
    question.get_by_role("button", name="Yes", exact=True).click()
    expect(ana.cards.filter(has_text="Yes or no")).to_have_count(2)
    expect(ana.cards.last).to_contain_text(HOSTILE)
    expect(ana.page.locator("#chat-log .message-content :is(.enriched, img)")).to_have_count(0)

    update_actor(gm, "Brindle", {"derived": {"details": {"level": 4}}})
    expect(open_screen(gm, "party").get_by_label("Level").first).to_have_value("4")
    gm.close_windows()


@on_both_generations
def test_a_whole_evening(foundry):
    players = ana, ben, cat = [foundry.join(name) for name in ("Ana", "Ben", "Cat")]
    gm = foundry.begin()
    second = foundry.join("Second GM")
    second.unlock()
    second.told("unlocked")
    gm.do("save-character", id=id_of("Brindle"), monster_lore=1)
    gm.do("save-character", id=id_of("Corvin"), can_track=True)
    plant_secrets(gm)

    unseen = watch_and_hunt(gm, ana, ben, cat)
    learn_and_ask(gm, ana, ben, cat)
    cat.click_for_lore("Wyvern")
    cat.told("No lore tells")
    expect(open_screen(second, "regions")).to_contain_text(SECRET)
    expect(second.cards.filter(has_text="Reaction")).to_have_count(1)

    key = next(iter(gm.page.evaluate("game.settings.get('foreboding', 'keys')").values()))
    gm.page.close()
    second.page.close()
    ana.reload().tool("guide")
    expect(ana.guide).to_contain_text("Wolf")
    expect(ana.guide).to_contain_text(HOSTILE)
    ana.guide.get_by_label("Search").fill("wolf")
    expect(ana.guide.locator(".foreboding-fragment:visible")).to_have_count(1)
    ben.tool("guide")
    expect(ben.guide).to_contain_text("Goblin")
    expect(ben.guide).not_to_contain_text("Wolf")
    cat.say("/fb grid")
    expect(cat.grid).to_contain_text("Paw prints in mud")
    ben.close_windows()
    ben.click_for_lore("Wolf")
    ben.told("No GM is online")

    shown = str([foundry.documents(kind) for kind in ("ChatMessage", "JournalEntry")])
    assert "wyvern" not in shown.replace(id_of("Wyvern"), "").lower()  # a real actor's id is random
    for player in players:
        got = all_readable(foundry, player)
        assert "Paw prints in mud" in got
        for secret in (SECRET, *unseen, "fb-truth", "Reaction:", key, PASSPHRASE):
            assert secret not in got
