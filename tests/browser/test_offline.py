"""These tests stop a real server, since a service worker is not bound by an emulated outage."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

import lucie
from tests.browser.launch import serving
from tests.examples import ALL

READY = "navigator.serviceWorker.ready.then(() => null)"
RELEASES = """new Set(performance.getEntriesByType("resource")
  .flatMap(({ name }) => /static\\/(\\w+)/.exec(name)?.[1] ?? [])).values().toArray()"""


def test_after_one_visit_every_game_plays_without_the_server(new_player, tmp_path):
    player = new_player(service_workers="allow")
    with serving(tmp_path) as player.site:
        player.open("lucas-leaps").click("stock")
        player.page.evaluate(READY)
        session = player.page.context.new_cdp_session(player.page)
        assert session.send("Page.getAppManifest")["errors"] == []
    assert player.open().moves == ["draw"]
    deals = set()
    for _ in range(20):
        label = player.page.locator("#deal").inner_text()
        player.page.keyboard.press("n")
        expect(player.page.locator("#deal")).not_to_have_text(label)
        deals.add(label)
    assert len(deals) == 20
    player.press("Hint")
    expect(player.notice).to_contain_text("A simple hint (offline)")
    expect(player.page.locator(".hinted").first).to_be_visible()
    player.press("Winnable?")
    expect(player.notice).to_contain_text("needs a connection")
    for slug in ALL[::4]:
        assert player.open(slug).play["record"]["game"] == slug


def test_an_update_waits_for_the_page_to_be_left_and_then_comes_whole(new_player, tmp_path):
    newer = tmp_path / "newer" / "lucie"
    shutil.copytree(
        Path(lucie.__file__).parent, newer, ignore=shutil.ignore_patterns("__pycache__")
    )
    (newer / "web" / "static" / "css" / "added.css").write_text("")
    player = new_player(service_workers="allow")
    with serving(tmp_path) as player.site:
        player.open("lucas-leaps").click("stock")
        player.page.evaluate(READY)
        [old] = player.open("lucas-leaps").page.evaluate(RELEASES)
    port = str(urlsplit(player.site).port)
    with serving(tmp_path, "--port", port, env=os.environ | {"PYTHONPATH": str(newer.parent)}):
        player.script(
            """const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (!registration.waiting) await new Promise((resume) => setTimeout(resume, 50));"""
        )
        player.click("stock")
        player.press("Settings")
        expect(player.page.locator("dialog[open]")).to_be_visible()
        assert player.page.evaluate(RELEASES) == [old]
        [new] = player.open("lucas-leaps").page.evaluate(RELEASES)
        assert new != old
        assert player.moves == ["draw", "draw"]
