"""Play the page as a player does, by real pointer and key input."""

import json
from pathlib import Path
from urllib.parse import urlencode

from lucie import Move

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
COMPILING = 300_000
"""Milliseconds that a cold server may take over its first answer."""
_SHOWN = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) => [
  pile.dataset.pile,
  [...pile.querySelectorAll(".card")].map((card) => card.dataset.card ?? "##"),
]))"""
_LOAD = """const load = (path) =>
  import(new URL(path, document.querySelector("script[type=module]").src));"""


class Player:
    def __init__(self, page, site):
        self.page, self.site = page, site

    def open(self, path="", **settings):
        """Go to a game's page, with these settings changed, and wait for its cards."""
        self.page.goto(self.site + path)
        self.page.wait_for_selector("[data-pile]")
        self.script('await load("rest.js")')
        if settings:
            self.set(**settings)
        self.settle()
        return self

    def open_position(self, game, position, deal="1", **settings):
        fragment = urlencode({"position": json.dumps(position)})
        return self.open(f"{game}?deal={deal}#{fragment}", **settings)

    def script(self, body, argument=None):
        """Run JavaScript in the page. `load("play/session.js")` imports the page's own module."""
        return self.page.evaluate(f"async (argument) => {{ {_LOAD} {body} }}", argument)

    def set(self, **settings):
        self.script('(await load("store/settings.js")).changeSettings(argument)', settings)

    @property
    def play(self):
        return self.script('return (await load("play/session.js")).session.play')

    @property
    def moves(self):
        return self.play["record"]["moves"]

    def stored(self):
        return self.script('return (await load("store/plays.js")).readPlays()')

    def fast_forward(self, moves):
        """Make moves without a pointer, to reach the part of a game that a test is about."""
        self.script(
            """const { session } = await load("play/session.js");
            session.follow(argument.map((await load("rules/moves.js")).parseMove));""",
            [str(move) for move in moves],
        )
        self.settle()

    def settle(self):
        self.page.wait_for_selector(".gliding", state="detached")

    def shown(self):
        return self.page.evaluate(_SHOWN)

    def shows(self, position):
        expected = {name: list(pile) for name, pile in position.piles.items()}
        for number, hidden in enumerate(position.face_down, 1):
            expected[f"t{number}"][:hidden] = ["##"] * hidden
        shown = self.shown()
        return len(shown.pop("stock", [])) == len(position.stock) and shown == expected

    def point(self, pile, count=1):
        """A point on the visible corner of the card that is `count` from the top of a pile."""
        return self.page.evaluate(
            """([name, count]) => {
              const pile = document.querySelector(`[data-pile=${name}]`);
              const card = [...pile.querySelectorAll(".card")].at(-count);
              const { x, y, width } = (card ?? pile).getBoundingClientRect();
              const inset = count > 1 ? 6 : width / 2;
              return [x + inset, y + inset];
            }""",
            [pile, count],
        )

    def click(self, pile, count=1):
        self.page.mouse.click(*self.point(pile, count))

    def tap(self, pile, count=1):
        self.page.touchscreen.tap(*self.point(pile, count))

    def lift(self, source, count=1, to=None):
        """Press on a card and move it, without letting go."""
        x, y = self.point(source, count)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(*(to or (x + 30, y + 30)))

    def drag(self, move):
        move = Move.parse(str(move))
        self.lift(move.source, move.count, self.point(move.target))
        self.page.mouse.up()

    def make(self, move):
        """Make any move with the mouse, agreeing to a redeal if asked."""
        if Move.parse(str(move)).kind == "carry":
            return self.drag(move)
        self.click("stock")
        if self.page.locator("dialog[open]").count():
            self.press("Redeal")
        return None

    def press(self, name):
        """Click the button of this name, and wait for its command to end.

        One in an open sheet or a message goes before one of the same name on the page.
        """
        scopes = map(self.page.locator, ("dialog[open]", "#notice", "#win", "#panel"))
        buttons = (scope.get_by_role("button", name=name, exact=True) for scope in scopes)
        anywhere = self.page.get_by_role("button", name=name)
        next((button for button in buttons if button.count()), anywhere).first.click()
        self.page.wait_for_selector("#tools.busy", state="detached", timeout=COMPILING)

    @property
    def notice(self):
        return self.page.locator("#notice")


def accessibility_faults(page):
    """What axe-core finds on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [(fault["id"], [node["target"] for node in fault["nodes"]]) for fault in found]
