"""The solver and the coach, as the page offers them."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from lucie import Game
from lucie.games.graded import graded_deals
from tests.browser.driver import accessibility_faults
from tests.examples import ONE_ROUND, THREE_ROUNDS, endgame

TRAP = endgame("la-belle-lucie", "KH", "9S JS", "TS QS", "KS")
"""Won by moving the Queen of Spades first. The Jack on top of her shuts the Ten in."""


@pytest.fixture(scope="module", autouse=True)
def compiled(site):
    """Wait for the server's kernels, which compile in the background when the cache is cold."""
    record = {"game": "trefoil", "deal": "1"}
    httpx.post(f"{site}api/v1/odds", json=record, timeout=600).raise_for_status()


@pytest.fixture
def trapped(player):
    return player.open_position(TRAP.slug, TRAP.position.to_dict())


def follow_hints_to_a_win(player):
    while not player.play["outcome"]:
        player.press("Hint")
        expect(player.page.locator(".hinted").first).to_be_attached()
        player.press("Hint")
    expect(player.page.locator("#win")).to_be_visible()


def test_a_lost_game_is_reviewed_and_won_from_its_mistake(trapped):
    trapped.drag("t2-t3")
    while moves := trapped.script(USEFUL):
        trapped.drag(moves[0])
    expect(trapped.notice).to_contain_text("dead end")
    trapped.press("Review")
    expect(trapped.page.locator("#panel")).to_contain_text(re.compile("Move 1, blunder.*Better:"))
    expect(trapped.page.locator("#panel .chart .mistake")).to_have_count(1)
    assert accessibility_faults(trapped.page) == []
    trapped.press("Try again from here")
    assert trapped.shows(TRAP.position)
    follow_hints_to_a_win(trapped)


USEFUL = """const { usefulMoves } = await load("advice/progress.js");
const { position } = (await load("table/table.js")).table;
return usefulMoves(position).map((await load("rules/moves.js")).moveText);"""


def test_no_longer_winnable_leads_back_and_shows_the_win(trapped):
    trapped.drag("t2-t3")
    trapped.press("Winnable?")
    expect(trapped.notice).to_contain_text("No longer. It was lost at move 1: Jack of Spades onto")
    trapped.press("Back to the last winnable position")
    expect(trapped.notice).to_contain_text("with only the cards that you see")
    trapped.press("Show me")
    trapped.press("Pause")
    trapped.page.get_by_role("slider").press("End")
    assert [play["record"]["moves"] for play in trapped.stored()] == [[]]
    trapped.press("Play from here")
    expect(trapped.page.locator("#win")).to_be_visible()
    assert trapped.play["solves"] > 0


def test_never_winnable_and_a_win_by_unseen_cards_are_told_plainly(player):
    dead = endgame("la-belle-lucie", "QH KH", "KS")
    player.open_position(dead.slug, dead.position.to_dict()).click("t2")
    player.press("Winnable?")
    expect(player.notice).to_contain_text("the layout as you typed it cannot be won")
    player.open(f"la-belle-lucie?deal={THREE_ROUNDS.deal}").press("Winnable?")
    expect(player.notice).to_contain_text("which you cannot see")


def test_a_hint_names_the_draw_and_points_at_the_stock(player):
    game = endgame("forty-thieves", stock="KH QH")
    player.open_position(game.slug, game.position.to_dict()).press("Hint")
    expect(player.page.locator("[data-pile=stock]")).to_contain_class("hinted")
    expect(player.notice).to_contain_text(re.compile("draw", re.IGNORECASE))


def test_the_guard_warns_and_the_meter_shows_the_odds(trapped):
    trapped.set(odds="on", guard="on")
    expect(trapped.page.locator("#odds")).to_contain_text("Odds 100%")
    trapped.drag("t2-t3")
    expect(trapped.notice).to_contain_text("from 100% to 0%")
    trapped.press("Undo")
    assert trapped.moves == []
    trapped.open(f"la-belle-lucie?deal={ONE_ROUND.deal}").click("stock")
    expect(trapped.page.locator("#odds")).to_contain_text(re.compile(r"redeal \d+%"))


def test_where_the_coach_has_no_odds_none_are_shown(trapped):
    page = trapped.page
    page.route("**/api/v1/odds?*", lambda r: r.fulfill(json={"odds": None, "after_redeal": None}))
    move = {"move": "t2-t3", "odds_before": None, "odds": None, "grade": "ungraded", "luck": 0}
    page.route("**/api/v1/review?*", lambda route: route.fulfill(json={"moves": [move]}))
    trapped.set(odds="on", guard="on")
    trapped.drag("t2-t3")
    expect(page.locator("#odds")).to_have_text("No odds for these rules")
    trapped.press("Menu")
    trapped.press("Review")
    expect(page.locator("#panel")).to_contain_text("the coach has no odds")
    trapped.press("Step forward")
    expect(page.locator("#panel")).not_to_contain_text("%")


def test_a_graded_deal_comes_from_the_index(player):
    player.open("lucas-leaps").page.click("#deal")
    player.press("Hard")
    expect(player.page.locator("#deal")).to_contain_text("hard")
    deal = int(player.play["record"]["deal"])
    assert deal in graded_deals("lucas-leaps")["hard"]
    assert player.shows(Game("lucas-leaps", deal).position)


@pytest.mark.parametrize("slug", ["la-belle-lucie", "lucas-leaps"])
def test_the_lesson_is_offered_once_and_leaves_no_trace(player, slug):
    deal = player.open(slug).play["record"]["deal"]
    player.press("A short lesson")
    for step in range(1, 6):
        expect(player.page.locator("#panel")).to_contain_text(f"{step} of 5")
        if player.page.locator(".hinted").count():
            player.press("Hint")
        else:
            player.page.locator("#panel .primary").click()
    expect(player.page.locator("#panel")).to_be_hidden()
    assert (player.play["record"]["deal"], player.stored()) == (deal, [])
    assert (
        player.open(slug).script('return (await load("store/settings.js")).settings')[
            "fanLesson" if slug == "la-belle-lucie" else "stockLesson"
        ]
        == "seen"
    )
