"""What a long history costs the page, beside an empty one in the same run.

python -m bench.history [PLAYS]
"""

import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driver import Player, join
from tests.browser.launch import CHROMIUM, LAPTOP, serving
from tests.examples import THREE_ROUNDS

GAME = THREE_ROUNDS.slug
ROUNDS = 7
WATCH_TASKS = """window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
}).observe({ type: "longtask" });"""
WATCH_CARDS = """new MutationObserver(() => {
  if (document.querySelector("[data-card]")) window.dealt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
MOVE_AND_SYNC = """const { session } = (await load("scenes/stage.js")).stage;
const { deliver } = await load("site/courier.js");
await deliver();
const start = performance.now();
session.follow(["redeal"]);
await deliver();
return performance.now() - start;"""
# To send the history would take minutes, and it is the moves after that which are timed.
TAKE_AS_SENT = """const { markSent, readUnsent } = await load("store/unsent.js");
await markSent(await readUnsent(Infinity));"""


def import_history(player, count, folder):
    """Lost games of 30 moves, under made-up deal numbers."""
    player.open(f"{GAME}?deal={THREE_ROUNDS.deal}").fast_forward(THREE_ROUNDS.moves[:30])
    lost = player.play | {"outcome": "abandoned", "finished": 1}
    plays = [
        lost | {"id": f"{n:024x}", "record": lost["record"] | {"deal": f"{1000 + n}"}}
        for n in range(count)
    ]
    (folder / "history.json").write_text(json.dumps({"plays": plays}))
    player.page.set_default_timeout(600_000)
    player.script(WATCH_TASKS)
    start = time.monotonic()
    player.import_file(folder / "history.json")
    seconds, longest = time.monotonic() - start, player.page.evaluate("longest")
    player.script(TAKE_AS_SENT)
    return {"seconds": round(seconds, 1), "longest freeze, ms": round(longest)}


def main(count=20_000):
    with tempfile.TemporaryDirectory() as data, serving(data) as site, sync_playwright() as driver:
        browser = driver.chromium.launch(**CHROMIUM)
        options = LAPTOP | {"service_workers": "block", "reduced_motion": "reduce"}
        empty, long, *partners = [Player(browser.new_page(**options), site) for _ in range(4)]
        for player, partner in zip((empty, long), partners, strict=True):
            join(player, partner)
            partner.page.close()
            player.page.add_init_script(WATCH_CARDS)
        print(f"import {count} plays:", json.dumps(import_history(long, count, Path(data))))
        times = {empty: [], long: []}
        for deal in range(1, ROUNDS + 1):
            for player, taken in times.items():
                opened = player.open(f"{GAME}?deal={deal + 100}").page.evaluate("dealt")
                taken.append((opened, player.script(MOVE_AND_SYNC)))
        for plays, taken in zip((0, count), times.values(), strict=True):
            link, move = (round(statistics.median(each)) for each in zip(*taken, strict=True))
            print(f"with {plays} plays:", json.dumps({"link, ms": link, "move and sync, ms": move}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
