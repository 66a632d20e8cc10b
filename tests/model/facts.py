"""What one player has done, and what each of their devices must therefore hold and count."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Line(NamedTuple):
    deal: str
    moves: tuple[str, ...]


class Ending(NamedTuple):
    order: int
    line: Line
    won: bool
    practice: bool
    root: str
    """What the ids of the play's ways share."""
    helped: bool
    """As far as the device that ended it knew."""
    daily: int | None
    """The day, if it is a win of that day's deal on the day itself."""


@dataclass
class Facts:
    """A device, a file or the server. Facts only ever add up, in whatever order they meet."""

    lines: set[Line] = field(default_factory=set)
    endings: set[Ending] = field(default_factory=set)

    def learn(self, other):
        self.lines |= other.lines
        self.endings |= other.endings

    def forgive(self, old, at):
        """The player undid the line `old` as far as move `at`, and played otherwise."""
        gone = {line for line in self.lines if begins(old, line) and len(line.moves) > at}
        self.lines = self.lines - gone | {Line(old.deal, old.moves[:at]) for _ in gone}

    def counted(self):
        """Of each deal, the first game to end that was not practice."""
        firsts = {}
        for ending in sorted(self.endings):
            if not ending.practice:
                firsts.setdefault(ending.line.deal, ending)
        return list(firsts.values())

    def figures(self):
        """Played, won, streak and best streak."""
        runs = "".join("w" if ending.won else " " for ending in self.counted()).split(" ")
        return [len(self.counted()), sum(map(len, runs)), len(runs[-1]), max(map(len, runs))]

    def daily_streak(self, today):
        days = {ending.daily for ending in self.endings}
        last = today if today in days else today - 1
        return next(n for n in range(len(days) + 1) if last - n not in days)


def begins(whole, start):
    return whole.deal == start.deal and whole.moves[: len(start.moves)] == start.moves


def shared_length(one, other):
    return next(n for n in range(len(one.moves), -1, -1) if one.moves[:n] == other.moves[:n])


def line_of(play):
    return Line(play["record"]["deal"], (*play["record"]["moves"], *play["redo"]))


def made_in(play):
    return Line(play["record"]["deal"], tuple(play["record"]["moves"]))
