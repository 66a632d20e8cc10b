"""Players of many strengths, none of whom sees a hidden card. They say how hard a deal is."""

from lucie.coach.search.best_first import Effort
from lucie.coach.search.board import Integers
from lucie.coach.search.encoding import decode
from lucie.coach.search.network import BLANK_NETWORK, load_network
from lucie.coach.search.player import stock_move
from lucie.coach.styles import style_of
from lucie.games.game import Game
from lucie.lab.training.self_play import STOCK_MOVE, Episode, QuickDeal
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
    style = style_of(rules)
    weights = load_network(style.name) if style.has_network else BLANK_NETWORK
    return QuickDeal(rules, deal).play(weights, SEATS[seat]._replace(seed=seat))


def replay(game: Game, moves: Integers) -> None:
    """Make an episode's moves in the real game."""
    for packed in moves.tolist():
        table = game.position
        game.play(str(stock_move(table) if packed == STOCK_MOVE else decode(table, packed)))
