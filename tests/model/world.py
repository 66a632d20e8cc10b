"""Two tabs on one device and a tab on another that is joined to it, and what must hold of them.

After every step: no line of play has vanished, unless the player undid and replaced it; the
statistics are the model's; and each tab shows what its address, and its entry of the history, name.
"""

import time
from dataclasses import dataclass, replace
from itertools import count
from urllib.parse import parse_qs, urlsplit

from hypothesis.stateful import RuleBasedStateMachine, invariant

from tests.browser.driver import eventually, join
from tests.model.devices import WINS, Device, piles_after
from tests.model.facts import Facts, Line, begins, line_of, made_in
from tests.site.running import GAME

SMALL = {"viewport": {"width": 600, "height": 600}}
"""With no GPU, each pixel costs time."""


@dataclass(frozen=True)
class Scene:
    kind: str
    line: Line | None = None
    """A game's moves until it is stored; all the moves of a replay; those made in a lesson."""
    play: str | None = None
    """The stored play that is played or watched."""
    practice: bool = False
    daily: str | None = None
    replaces: tuple[str, Line] | None = None
    at: int = 0
    lost: bool = False
    caption: str | None = None


class World(RuleBasedStateMachine):
    def __init__(self, new_player, steps):
        super().__init__()
        self.new_player, self.steps, self.devices = new_player, steps, []
        self.day, self.order, self.stepped = 0, count(), False
        self.server, self.files = Facts(), []
        self.practice, self.helped = {}, set()
        """Whether each play is practice, and those in which help was taken, by their ids' root."""

    def begin(self):
        now = int(time.time() * 1000)
        self.devices = desk, phone = [
            Device(self.new_player(SMALL), now, n * 10**6) for n in (1, 2)
        ]
        self.tabs = [desk.new_tab(), desk.new_tab(), phone.new_tab()]
        join(self.tabs[0], self.tabs[2])
        for tab in self.tabs:
            self.tab = tab
            self.tab.page.goto(f"{self.tab.site}{GAME}?deal={next(iter(WINS))}")
            self.arrive(self.deal_scene(next(iter(WINS))))
            self.tab.first_entry = self.tab.look()["entry"]
        self.all_is_well()

    def teardown(self):
        for device in self.devices:
            device.context.close()

    def arrive(self, scene):
        self.tab.wait()
        self.tab.scene = scene

    def deal_scene(self, deal, **more):
        return Scene("game", Line(deal, ()), **more)

    def looked(self):
        """Looking changes nothing."""
        progress = [
            {name: (line_of(p), made_in(p), p["outcome"], p["updated"]) for name, p in all.items()}
            for all in (self.before, self.tab.device.stored())
        ]
        assert progress[0] == progress[1]

    def has_ended(self, tab, deal):
        return any(ending.line.deal == deal for ending in tab.device.facts.endings)

    def on_table(self, tab, stored):
        scene = tab.scene
        if scene.kind == "replay":
            return Line(scene.line.deal, scene.line.moves[: scene.at])
        return made_in(stored[scene.play]) if scene.play else scene.line

    @invariant()
    def all_is_well(self):
        if not self.stepped:
            return
        acting = self.tab.device
        [other] = [device for device in self.devices if device is not acting]
        eventually(self.tab, lambda: self.check_store(acting))
        if acting.online and acting.last_stored != acting.last_synced:
            for device in [acting, other] if other.online else [acting]:
                self.sync(device)
        for device in self.devices:
            eventually(device.tabs[0], lambda device=device: self.check_device(device))

    def sync(self, device):
        device.tabs[0].deliver()
        self.server.learn(device.facts)
        device.facts.learn(self.server)
        device.last_synced = device.stored()

    def check_store(self, device):
        stored = device.last_stored = device.stored()
        for line in device.facts.lines:
            assert any(begins(line_of(play), line) for play in stored.values()), f"{line} is lost"
        ends = {(made_in(p), p["outcome"] == "won") for p in stored.values() if p["outcome"]}
        assert ends == {(ending.line, ending.won) for ending in device.facts.endings}
        return stored

    def check_device(self, device):
        stored = self.check_store(device)
        for tab in device.tabs:
            self.check_tab(tab, stored)
            tab.knew = {name for name, play in stored.items() if play["outcome"]}
        tab = next((tab for tab in device.tabs if tab.scene.kind != "daily"), None)
        # The figures come from the finished plays alone, so the sheet is read when those change.
        ended = [play for play in stored.values() if play["outcome"]]
        if tab and ended != device.last_counted:
            *figures, unaided = tab.statistics()
            assert figures == device.facts.figures()
            wins = [ending for ending in device.facts.counted() if ending.won]
            surely = sum(win.root not in self.helped for win in wins)
            assert surely <= unaided <= sum(not win.helped for win in wins)
            device.last_counted = ended

    def check_tab(self, tab, stored):
        look, scene = tab.look(), tab.scene
        address = urlsplit(look["address"])
        assert address.path.endswith("daily") == (scene.kind == "daily")
        if scene.kind == "game" and not scene.play and not scene.at:
            scene = self.awaiting_a_move(tab, stored, look)
        if scene.kind == "lesson":
            assert look["caption"] == (scene.caption or look["caption"]) is not None
            scene = replace(scene, caption=look["caption"])
        tab.scene = tab.entries[look["entry"]] = scene
        if scene.kind == "daily":
            streak = tab.page.locator("#streak").text_content()
            assert int(streak) == tab.device.facts.daily_streak(self.day) or tab.deliver()
            return
        line = self.on_table(tab, stored)
        assert look["piles"] == piles_after(line), scene
        assert parse_qs(address.query).get("deal", [line.deal]) == [line.deal]
        assert look["watching"] == (scene.kind == "replay") == ("moves=" in address.fragment)
        assert (scene.kind == "lesson") == (address.fragment == "lesson")

    def awaiting_a_move(self, tab, stored, look):
        """A deal not yet begun gives way to the player's unfinished game of it."""
        scene = tab.scene
        plays = [
            p for p in stored.values() if line_of(p).deal == scene.line.deal and not p["outcome"]
        ]
        # It may have followed that game to its end, within one step.
        ended = [p for name, p in stored.items() if p["outcome"] and name not in tab.knew]
        plays = [p for p in ended if look["piles"] == piles_after(made_in(p))] or plays
        if not plays:
            return replace(scene, practice=self.has_ended(tab, scene.line.deal))
        play = max(plays, key=lambda play: ("daily" in play, play["updated"]))
        return replace(scene, play=play["id"])
