"""Opening the page, and a newcomer's first clicks."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from e2e.page.tab import Tab


def test_a_card_in_one_click_and_a_rumor_in_two(tab):
    tab.roll()
    expect(tab.page.get_by_text(re.compile(r"^1 of \d+ cells found"))).to_be_visible()
    tab.click(tab.token_of("Wading Widow"))
    expect(tab.card("hearsay")).to_contain_text("Rumor")


@pytest.mark.parametrize("seed", [None])
def test_two_fresh_starts_roll_different_dice(new_tab):
    def dice():
        tab = new_tab()
        return [tab.page.inner_text(f"#{tab.roll()} .fb-rolls") for _ in range(4)]

    assert dice() != dice()


def test_it_paints_before_python_and_retries_after_a_failure(page, dist, serve, tmp_path, expect_error):
    expect_error("404")
    site = shutil.copytree(dist / "site", tmp_path / "site")
    memory = next(site.glob("memory-*"))
    aside = memory.rename(tmp_path / "aside")
    held = []
    page.route("**/memory-*", lambda route: held.append(route), times=1)
    with page.expect_request("**/memory-*"):
        page.goto(serve(site))
    expect(page.get_by_role("heading", name="Foreboding", exact=True)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"0\.\d+"))
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text(f"{memory.name} is missing")
    assert page.locator("html[data-ready]").count() == 0

    aside.rename(memory)
    page.get_by_role("button", name="Retry").click()
    expect(page.get_by_role("button", name="Roll encounter")).to_be_visible()


def test_a_cut_off_page_says_so(page, dist, tmp_path):
    whole = (dist / "foreboding.html").read_bytes()
    (tmp_path / "cut.html").write_bytes(whole[: len(whole) * 2 // 3])
    page.goto((tmp_path / "cut.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("cut off")


def test_every_screen_opens_in_an_empty_campaign(tab):
    tab.begin("Blank", starter=False)
    for screen in ("Regions", "Bestiary", "Party", "Import", "Ledger", "Odds", "Log", "Settings", "Saves"):
        tab.go(screen)
        expect(tab.title).to_contain_text(screen, ignore_case=True)
    tab.go("Play")
    tab.press("Roll encounter")
    expect(tab.toast.get_by_role("alert")).to_contain_text("region")


def test_the_site_works_over_plain_http(page, dist, serve):
    tab = Tab(page, serve(dist / "site").replace("127.0.0.1", "basement.test"))
    card = tab.roll()
    tab.reload()
    assert card in tab.card_ids()
