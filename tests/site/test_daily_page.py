"""The daily page, left open while the world goes on."""

from datetime import UTC, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from lucie import Game
from lucie.store import clock
from lucie.web.payloads import deal_payload
from tests.browser.driver import Player
from tests.site.running import GAME, WIN, Server, pin_known_deal


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('site')}/lucie.sqlite3"
    pin_known_deal(database)
    with Server(database, "--rate-factor=0") as server:
        yield server.url


def begin(player, label="Play"):
    player.page.get_by_role("button", name=label, exact=True).click()
    player.page.wait_for_selector("[data-pile]")
    player.script('await load("app/site.js")')
    return player


def at_the_daily_page(player):
    player.page.goto(f"{player.site}daily")
    return player


def test_a_stale_page_continues_from_the_newest_position(player):
    begin(at_the_daily_page(player)).fast_forward(WIN["moves"][:2])
    stale = at_the_daily_page(Player(player.page.context.new_page(), player.site))
    expect(stale.page.get_by_role("button", name="Continue")).to_be_visible()
    stale.page.route("**/api/**", lambda route: None)  # So that the page learns nothing more.
    player.fast_forward(WIN["moves"][2:9])
    assert begin(stale, "Continue").moves == player.moves == WIN["moves"][:9]
    stale.page.close()
    player.fast_forward(WIN["moves"][9:])
    player.deliver()
    assert len(player.stored()) == 1
    ranking = at_the_daily_page(player).page.get_by_role("table", name="Without help")
    expect(ranking).to_contain_text("You")


def test_a_deal_given_up_is_tried_again_as_a_new_game_with_help(player):
    begin(at_the_daily_page(player)).fast_forward(["redeal"])
    player.press("New deal")
    player.fast_forward(["redeal"])
    player.figures()
    begin(at_the_daily_page(player), "Try again").fast_forward(WIN["moves"])
    assert player.figures()[:2] == ["1", "0"]
    ranking = at_the_daily_page(player).page.get_by_role("table", name="With help")
    expect(ranking).to_contain_text("You")


def test_a_deal_won_on_a_later_day_is_won_late(player):
    begin(at_the_daily_page(player)).fast_forward(WIN["moves"][:2])
    player.page.clock.set_fixed_time((clock.now() + clock.DAY) / 1000)
    player.fast_forward(WIN["moves"][2:])
    page = at_the_daily_page(player).page
    expect(page.locator("#calendar .late")).to_have_count(1)
    expect(page.locator("#streak")).to_have_text("0")


def test_the_new_days_deal_is_offered_at_midnight(player):
    page, day = player.page, [datetime(2026, 3, 9).date()]
    deal = deal_payload(Game(GAME, 1))
    page.route("**/today", lambda route: route.fulfill(json={"day": str(day[0]), "deal": deal}))
    page.clock.install(time=datetime.combine(day[0], time(23, 59, 40), UTC))
    expect(at_the_daily_page(player).page.locator("#daily-date")).to_have_text("Today, 9 March")
    expect(page.get_by_role("button", name="Play")).to_be_enabled()
    day[0] += timedelta(1)
    page.clock.fast_forward("00:25")
    expect(page.locator("#daily-date")).to_have_text("Today, 10 March")
