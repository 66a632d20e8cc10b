"""Players of many strengths, none of whom sees a hidden card. They say how hard a deal is."""

from collections.abc import Iterable
from functools import lru_cache

from lucie.coach.search.network import BLANK_NETWORK, Network, load_network
from lucie.coach.search.searcher import Effort, Searcher
from lucie.coach.styles import style_of
from lucie.engine.encoding import decode_move
from lucie.games.game import Game
from lucie.lab.training.self_play import Episode, play_deal
from lucie.rules.ruleset import Ruleset

SEATS = (
    Effort(drawing=8, final=30, noise=0.3),
    Effort(drawing=12, final=50, noise=0.3),
    Effort(drawing=20, final=80, noise=0.2),
    Effort(drawing=30, final=120, noise=0.2),
    Effort(drawing=40, final=200, noise=0.1),
    Effort(drawing=60, final=300, noise=0.1),
    Effort(drawing=90, final=500, noise=0.05),
    Effort(drawing=150, final=1000, noise=0.05),
)
"""From a player who looks a move or two ahead and often misjudges, to a careful one."""


def panel_game(rules: Ruleset, deal: int, seat: int) -> Episode:
    return play_deal(rules, deal, Searcher(rules, SEATS[seat]._replace(seed=seat), _network(rules)))


@lru_cache
def _network(rules: Ruleset) -> Network:
    name = style_of(rules).network
    return load_network(name) if name else BLANK_NETWORK


def replay(game: Game, moves: Iterable[int]) -> None:
    """Make an episode's moves in the real game."""
    for move in moves:
        game.play(decode_move(game.position, move))
