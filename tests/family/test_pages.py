"""The list of games, house rules and a game from elsewhere, in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lucie import Game, Record
from lucie.games import catalogue
from lucie.games.rates import rates
from lucie.games.ruleset_file import read_ruleset
from lucie.rules.ruleset import Ruleset
from tests.browser.driver import COMPILING, accessibility_faults
from tests.browser.launch import DESKTOP, PHONE

EXAMPLES = Path(__file__).parents[2] / "examples"


def visit(player, path):
    player.page.goto(player.site + path)
    return player.page


def at_the_table(player):
    player.page.wait_for_selector("[data-pile]")
    player.settle()
    return Game.from_record(Record.from_dict(player.play["record"]))


def test_search_and_filters(player):
    page = visit(player, "games")
    names = page.locator(".shelf li:visible h3")
    expect(names).to_have_count(40)
    page.get_by_label("Search").fill("NAPOLEONS")
    expect(names).to_have_text(["Napoleon's Square"])
    page.get_by_label("Family").select_option("Fans")
    expect(page.locator("#found")).to_have_text("No game fits all of that.")
    player.press("Show all games")
    expect(names).to_have_count(40)
    page.get_by_label("Difficulty").select_option("Easy")
    easy = {e.name for e in catalogue.entries() if rates(e.slug)["coach"].difficulty == "easy"}
    assert set(names.all_inner_texts()) == easy != set()
    page.goto(player.site + "games?family=Fan+games")
    page.get_by_label("Decks").select_option("Two")
    page.get_by_role("link", name="House on the Hill").click()
    page.wait_for_url("**/house-on-the-hill*")
    page.go_back()
    expect(names).to_have_text(["House in the Wood", "House on the Hill"])


def test_the_form_can_hold_every_games_rules(player):
    page = visit(player, "house-rules")
    rulesets = page.evaluate(
        """async () => {
          const base = document.querySelector("script[src*=family]").src;
          const { formRuleset } = await import(new URL("rules-form.js", base));
          const chosen = document.getElementById("chosen");
          return [...chosen.options].map((option) => {
            chosen.value = option.value;
            chosen.dispatchEvent(new Event("change"));
            return [option.value, formRuleset()];
          });
        }"""
    )
    assert {slug: Ruleset.from_dict(rules) for slug, rules in rulesets} == {
        entry.slug: entry.ruleset for entry in catalogue.entries()
    }


def test_house_rules_are_changed_shared_saved_and_played(new_player):
    author = new_player(permissions=["clipboard-read", "clipboard-write"])
    page = visit(author, "house-rules?game=la-belle-lucie")
    page.get_by_label("Redeals", exact=True).fill("0")
    page.get_by_label("A space takes").select_option("A King")
    expect(page.locator("#verdict")).to_have_text("These are the rules of Fan.")
    page.get_by_label("Free cells", exact=True).fill("1")
    expect(page.locator("#words")).to_contain_text("A cell holds")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save as a file").click()
    author.press("Share")
    expect(page.locator("#verdict")).to_contain_text("copied")

    friend = new_player()
    friend.page.goto(page.evaluate("navigator.clipboard.readText()"))
    friend.press("Play")
    rules = at_the_table(friend).position.ruleset
    assert (rules.redeals, rules.spaces, rules.cells) == (0, "king", 1)
    assert rules == read_ruleset(saving.value.path().read_text(encoding="utf-8"))
    friend.drag("t1-c1")
    game = at_the_table(friend)
    assert game.position.cells != ((),)
    assert friend.shows(game.position)


@pytest.mark.parametrize(
    ("query", "words", "control"),
    [
        ("game=fan&depth=4", "“Piles” need 69 cards, but only 52", "piles"),
        ("game=fan&build=sideways", "“Direction” must be one of", "build"),
        ("game=fan&cells=many", "“Free cells” must be from 0 to 8", "cells"),
        ("game=fan&decks=9", "“Decks” must be from 1 to 4", "decks"),
    ],
)
def test_impossible_rules_name_their_control(player, query, words, control):
    page = visit(player, f"house-rules?{query}")
    expect(page.locator("#verdict")).to_contain_text(words)
    expect(page.locator("[aria-invalid=true]")).to_have_attribute("name", control)
    expect(page.locator("#play")).to_be_disabled()


def test_how_often_house_rules_are_winnable(player):
    """One pile of the whole pack is never won. The first request finds the pool full."""
    page = visit(player, "house-rules?game=fan&piles=1&depth=52&extra_piles=0")
    busy = {"error": {"code": "busy", "message": "The solver is busy just now."}}
    page.route("**/rulesets/sample", lambda route: route.fulfill(status=503, json=busy), times=1)
    player.press("How winnable?")
    expect(page.locator("#rate")).to_contain_text(re.compile(r"0 won, \d+ imp"), timeout=COMPILING)
    page.get_by_label("Free cells", exact=True).fill("1")
    expect(page.locator("#rate")).to_be_empty()
    expect(page.locator("#ask")).to_have_text("How winnable?")


def test_a_typed_layout_is_corrected_then_played_and_kept(player):
    page = visit(player, "elsewhere")
    typed = (EXAMPLES / "la-belle-lucie.txt").read_text(encoding="utf-8")
    page.get_by_label("Cards").fill(typed.replace("8s", "<b>"))
    expect(page.locator("#verdict")).to_contain_text("Line 7: '<B>' is not a card")
    page.get_by_label("Cards").fill(typed.replace("8s", "9s"))
    expect(page.locator("#verdict")).to_contain_text("missing: Eight of Spades")
    expect(page.locator("#play")).to_be_disabled()
    page.get_by_label("Cards").fill(typed)
    player.press("Play")
    assert at_the_table(player).position == Game("la-belle-lucie", 24).position
    page.go_back()
    expect(page.get_by_label("Cards")).to_have_value(typed)


def test_the_solver_speaks_only_of_what_is_known(player):
    page = visit(player, "elsewhere")
    page.get_by_label("Cards").fill("foundations: QC KS KH KD\nKC")
    player.press("Win this round?")
    assert at_the_table(player).position.redeals == 0
    expect(page.get_by_role("button", name="Show me")).to_be_visible(timeout=COMPILING)


def test_an_unseen_stock_gets_a_hint_and_no_verdict(player):
    page = visit(player, "elsewhere")
    page.get_by_role("combobox").select_option("Forty Thieves")
    player.press("Fill in an example")
    expect(page.locator("#verdict")).to_contain_text("64 cards unseen")
    expect(page.locator("#solve")).to_be_disabled()
    with page.expect_request("**/api/v1/hint"):
        player.press("Hint")
    assert at_the_table(player).position.tableau == Game("forty-thieves", 24).position.tableau


@pytest.mark.parametrize(
    ("theme", "device"), [("felt", PHONE), ("light", DESKTOP), ("dark", PHONE), ("contrast", PHONE)]
)
def test_every_page_is_accessible_and_fits(new_player, theme, device):
    player = new_player(device).open("fan", theme=theme)
    for path in ("games?decks=3", "house-rules?game=little-forty&cells=2", "elsewhere"):
        page = visit(player, path)
        if path == "elsewhere":
            page.get_by_text("Foundations, stock").click()
            player.press("Fill in an example")
        page.wait_for_selector(".miniature, #found:not(:empty)")
        assert accessibility_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
