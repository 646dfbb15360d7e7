"""Exactly one result, whatever happens to tabs, the line, the store or the worker."""

import json
import random

import pytest
from playwright.sync_api import expect

from e2e.foundry.play import encounters, import_grid, make_common, open_screen, save_file, settle
from e2e.foundry.sealed import sealed_by
from e2e.foundry.world import CHARACTERS, id_of, small_world

START = "(args) => void game.modules.get('foreboding').api.send('roll-encounter', args)"
GOBLIN = f"Scene.{id_of('Camp')}.Token.{id_of('Goblin')}"
ASK = """(uuid) => {
  window.asked = game.modules.get("foreboding").api.recallLore({ token: foundry.utils.fromUuidSync(uuid) });
}"""
RAW = """([message, late]) => game.socket.emit("module.foreboding",
  message?.kind ? { at: game.time.serverTime - late, ...message } : message)"""
KEEP_WORKERS = """window.workers = [];
  window.Worker = class extends Worker { constructor(...args) { super(...args); workers.push(this); } };"""


def records(foundry):
    return [blob for blob in foundry.blobs() if blob["name"].startswith("record-")]


def count_when_settled(foundry, referee):
    settle(referee)
    return len(records(foundry))


def test_two_gms_and_two_tabs_give_one_result(foundry, gm):
    tab = foundry.join("GM", gm.page.context)
    second, ana = foundry.join("Second GM"), foundry.join("Ana")
    second.unlock()
    expect(second.secrets).to_be_hidden()
    before = count_when_settled(foundry, tab)
    for count, client in enumerate((gm, tab, second), 1):
        client.do("roll-encounter", lair="Run")
        for viewer in (gm, tab, second, ana):
            expect(encounters(viewer)).to_have_count(count)
    gm.page.evaluate("game.time.advance(600)")
    ana.click_for_lore("Goblin")
    expect(ana.cards.filter(has_text="Goblin")).to_have_count(1)
    second.do("refresh-actors")
    assert len(records(foundry)) == before + 5
    assert second.page.workers != [] and not any(
        "foreboding" in w.evaluate("name") for w in second.page.workers
    )

    for count, leaver in enumerate((tab, gm), 2):
        leaver.page.close()
        ana.token("Goblin").click()
        expect(ana.cards.filter(has_text="Goblin")).to_have_count(count)
        ana.wait("!document.querySelector('#notifications')?.textContent.includes('waiting')")
    assert len(records(foundry)) == before + 7


def test_a_request_waits_while_python_starts(foundry, gm):
    ana, held = foundry.join("Ana"), []
    gm.page.context.route("**/python/worker.js*", lambda route: held.append(route))
    gm.reload()
    ana.click_for_lore("Goblin")
    ana.told("is starting")
    expect(ana.cards).to_have_count(0)
    held[0].continue_()
    expect(ana.cards).to_have_count(1)
    expect(ana.page.locator("#notifications")).not_to_contain_text("is starting")


def test_a_reload_or_a_dropped_line_loses_nothing_and_doubles_nothing(foundry, gm):
    ana = foundry.join("Ana")
    ana.tool("lore")
    points = [(kind, how) for kind in ("pack", "ChatMessage") for how in ("before", "answer")]
    cases = [(*point, reload) for reload in (True, False) for point in points]
    before = count_when_settled(foundry, gm)
    for count, (kind, how, reload) in enumerate(cases, 1):
        foundry.fault(kind, how)
        ana.page.evaluate(ASK, GOBLIN)
        foundry.wait_until_held(gm)
        foundry.order("lose")
        gm.reload() if reload else foundry.order("cut", user=id_of("GM"))
        assert not ana.page.evaluate("asked").get("refused")
        expect(ana.cards).to_have_count(count)
        assert len(records(foundry)) == before + count


@pytest.mark.parametrize("how", ["before", "answer"])
def test_closing_the_tab_at_each_write_keeps_every_shown_card_once(foundry, gm, how):
    """A roll is saved, posted, marked and published. It is stopped at each, and at other moments."""
    chance, context, shown = random.Random(how), gm.page.context, set()
    import_grid(gm)
    for column, kind in enumerate(["pack", "ChatMessage", "Setting", "JournalEntryPage", None, None, None]):
        settle(gm)
        gm.do("roll-encounter", typed=["1", "1"], roll_rest=True, lair="Run")
        if kind:
            foundry.fault(kind, how)
        gm.page.evaluate(START, {"typed": ["3", str(column % 6 + 1)], "roll_rest": True, "lair": "Run"})
        foundry.wait_until_held(gm) if kind else gm.page.wait_for_timeout(chance.uniform(0, 60))
        shown |= {message["_id"] for message in foundry.documents("ChatMessage")}
        gm.page.close()
        foundry.order("lose")
        gm = foundry.join("GM", context)
    saved = json.loads(save_file(gm).read_text("utf-8"))
    cards = [f"fb-card-{card['id']}" for record in saved["history"] for card in record["cards"]]
    expect(gm.cards).to_have_count(len(cards))
    assert sorted(gm.cards.evaluate_all("(all) => all.map((card) => card.id)")) == sorted(cards)
    assert shown <= {message["_id"] for message in foundry.documents("ChatMessage")}


def test_old_records_move_to_the_archive_and_are_still_exported(foundry, gm):
    before = count_when_settled(foundry, gm)
    gm.run("for (let n = 0; n < 205; n++) await game.modules.get('foreboding').api.passTurn();")
    gm.wait("game.packs.contents[0].index.size < 150")
    assert any(blob["name"].startswith("chapter-") for blob in foundry.blobs())
    saved = json.loads(save_file(gm.reload()).read_text("utf-8"))
    assert len(saved["history"]) == before + 205
    gm.do("undo")
    gm.do("roll-encounter")
    expect(encounters(gm)).to_contain_text("Day 2, watch 3, Turn 12")


def test_a_deleted_message_stays_deleted_and_changes_nothing(foundry, gm):
    settle(gm)
    gm.do("roll-encounter")
    saved = save_file(gm).read_bytes()
    gm.page.evaluate("ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id)).then(() => {})")
    assert save_file(gm.reload()).read_bytes() == saved
    gm.do("pass-turn")
    settle(gm)
    gm.do("pass-turn")
    assert foundry.documents("ChatMessage") == []


def test_a_failed_save_shows_no_card_and_a_failed_post_is_made_later(foundry, gm):
    settle(gm)  # or the opening's own writes could meet the fault
    foundry.fault("pack", "fail")
    assert "No space left" in gm.send("roll-encounter")["refused"]
    assert foundry.documents("ChatMessage") == []
    foundry.fault("ChatMessage", "fail")
    gm.do("roll-encounter")
    gm.told("is saved, but")
    gm.do("pass-turn")
    expect(encounters(gm)).to_have_count(1)


def test_guides_that_were_lost_or_deleted_are_mended(foundry, gm):
    ana = foundry.join("Ana")
    ana.click_for_lore("Goblin")
    ana.tool("guide")
    expect(ana.guide).to_contain_text("Goblin")
    settle(gm.reload())
    foundry.fault("JournalEntryPage", "before")
    ana.page.evaluate(ASK, GOBLIN.replace(id_of("Goblin"), id_of("Wolf")))
    foundry.wait_until_held(gm)
    ana.page.close()  # or it would ask again
    foundry.order("lose")
    gm.reload()
    ana = foundry.join("Ana")
    ana.tool("guide")
    expect(ana.guide).to_contain_text("Wolf")

    settle(gm)
    for tidy in ("entry.deleteEmbeddedDocuments('JournalEntryPage', ids)", "entry.delete()"):
        gm.run(f"""const [entry] = game.journal.contents, ids = entry.pages.contents.map(({{ id }}) => id);
            window.pages = ids.length;
            await {tidy};""")
        gm.wait("game.journal.contents[0]?.pages.contents.length === pages")
        ana.reload().tool("guide")
        expect(ana.guide).to_contain_text("Goblin")

    gm.run("window.setTimeout = () => {}; await game.journal.contents[0].delete()")
    gm.reload()  # before it could mend them
    ana.reload().tool("guide")
    expect(ana.guide).to_contain_text("Goblin")


def test_a_worker_that_dies_is_started_again(foundry):
    context = foundry.browser()
    context.add_init_script(KEEP_WORKERS)
    gm = foundry.join("GM", context)
    gm.trust_the_table()
    import_grid(gm)
    settle(gm)
    gm.page.evaluate("workers.forEach((worker) => worker.terminate())")
    gm.do("roll-encounter")
    expect(encounters(gm)).to_have_count(1)
    expect(encounters(gm)).to_contain_text("Moor")


def test_a_missing_or_cut_off_file_is_named_and_can_be_retried(foundry, gm, module, expect_error):
    expect_error("404")
    largest = max((module / "python").iterdir(), key=lambda file: file.stat().st_size)
    for answer in ({"status": 404}, {"body": largest.read_bytes()[:1000]}):
        gm.page.context.route(
            f"**/python/{largest.name}*", lambda route, _, answer=answer: route.fulfill(**answer)
        )
        gm.reload().tool("screen")
        expect(gm.screen.get_by_role("alert")).to_contain_text(largest.name)
        gm.page.context.unroute_all()
        gm.screen.get_by_role("button", name="Try again").click()
        gm.opened()
    gm.page.context.route("**/cipher-worker.js", lambda route: route.fulfill(status=404))
    gm.reload().tool("screen")
    expect(gm.screen.get_by_role("alert")).to_contain_text("cipher-worker.js")
    gm.page.context.unroute_all()
    gm.screen.get_by_role("button", name="Try again").click()
    gm.opened()


def test_a_damaged_record_is_reported_and_kept(foundry, gm):
    import_grid(gm)
    settle(gm)
    gm.do("pass-turn")
    damaged = {"_id": records(foundry)[-1]["_id"], "flags": {"foreboding": {"sealed": "AAAA"}}}
    pack = foundry.order("world")["packs"][0]["id"]
    gm.page.evaluate(
        "([entry, pack]) => JournalEntry.updateDocuments([entry], { pack }).then(() => {})", [damaged, pack]
    )
    gm.reload().told("damaged")
    gm.do("roll-encounter")
    expect(open_screen(gm, "regions")).to_contain_text("Moor")
    assert "AAAA" in [blob["flags"]["foreboding"]["sealed"] for blob in foundry.blobs()]


def test_sorting_the_compendium_loses_nothing(foundry, gm):
    import_grid(gm)
    settle(gm)
    saved = save_file(gm).read_bytes()
    moved = [{"_id": blob["_id"], "sort": 100_000 * n} for n, blob in enumerate(reversed(foundry.blobs()), 1)]
    pack = foundry.order("world")["packs"][0]["id"]
    gm.page.evaluate(
        "([entries, pack]) => JournalEntry.updateDocuments(entries, { pack }).then(() => {})", [moved, pack]
    )
    assert save_file(gm.reload()).read_bytes() == saved


def test_repeated_late_malformed_and_oversized_messages(foundry, gm):
    ana = foundry.join("Ana")
    request = {"command": "recall-lore", "args": {"character": id_of("Brindle")}, "token": GOBLIN}
    malformed = [
        None,
        {"op": "export"},
        request | {"args": "text"},
        request | {"token": {"id": 1}},
        request | {"args": request["args"] | {"padding": "x" * 1_000_000}},
        request | {"args": request["args"] | {"deep": [[[]]]}},
        {"command": "pass-turn", "sender": {"gm": True}},
    ]
    sound, *sealed = sealed_by(ana, [request, *malformed])
    ask = {"kind": "ask", "id": "same", "sealed": sound}
    ignored = [
        *(None, 7, "ask", [], {"kind": "ask"}, {"kind": "forward", "sealed": 3}, {"kind": "pong"}),
        *({"kind": "key-wanted", "offer": offer} for offer in (None, 7, "AAAA")),
        ask | {"id": 5},
        ask | {"id": "long", "sealed": "A" * 1_000_000},
        {"kind": "ask", "id": "unsealed", "request": request},
        *(ask | {"id": str(n), "sealed": one} for n, one in enumerate(sealed)),
    ]
    before = count_when_settled(foundry, gm)
    for message in ignored:
        ana.page.evaluate(RAW, [message, 0])
    ana.page.evaluate(RAW, [ask | {"id": "late"}, 600_000])
    for _ in range(3):
        ana.page.evaluate(RAW, [ask, 0])
    expect(ana.cards).to_have_count(1)
    gm.reload().do("refresh-actors")
    ana.page.evaluate(RAW, [ask, 0])
    assert "too long" in ana.send("jot", text="x" * 20_000)["refused"]
    assert ana.send("undo")["refused"]
    assert len(records(foundry)) == before + 1
    expect(ana.cards).to_have_count(1)


def test_eight_players_click_at_once(new_foundry):
    characters = CHARACTERS | {f"Player {n}": f"Hero {n}" for n in range(5)}
    foundry = new_foundry(world=small_world(characters))
    gm = foundry.begin()
    players = [foundry.join(name) for name in characters]
    for name in characters.values():
        gm.do("save-character", id=id_of(name), monster_lore=1)
    make_common(gm, "wyvern")
    gm.do("edit-ruleset", target=-40)  # the first check passes, and then each has a rumor
    before = count_when_settled(foundry, gm)
    foundry.fault("pack", "before")
    for player in players:
        player.click_for_lore("Wyvern")
    foundry.order("release")
    for player, name in zip(players, characters.values(), strict=True):
        expect(player.cards.filter(has_text=f"Hearsay · {name}")).to_have_count(1)
    gm.do("refresh-actors")
    expect(gm.cards.filter(has_text="· Level Check")).to_have_count(1)
    expect(gm.cards.filter(has_text="Hearsay ·")).to_have_count(8)
    assert len(records(foundry)) == before + 8
