"""Games and positions that several tests use."""

import random
from collections import Counter

from lucie import Game, Record
from lucie.games import catalogue
from lucie.rules.cards import RANKS

ALL = [entry.slug for entry in catalogue.entries()]
CORE = [entry.slug for entry in catalogue.entries() if entry.core]


def won(slug, deal, moves):
    game = Game(slug, deal)
    for move in moves.split():
        game.play(move)
    assert game.won
    return game


def wander(game, steps, seed=0):
    """Play on at random. Each kind of move is as likely as another, so that rare ones occur."""
    choose = random.Random(seed).choice
    for _ in range(steps):
        kinds = {}
        for move in game.legal_moves:
            kind = move.kind, move.source[:1], move.target[:1], move.count > 1, bool(move.buried)
            kinds.setdefault(kind, []).append(move)
        if not kinds:
            break
        game.play(choose(choose(list(kinds.values()))))
    return game


def endgame(slug, *piles, stock="", waste="", redeals=0):
    """The position with these piles, like "KH QH", in which every other card has gone home."""
    rules = catalogue.find(slug).ruleset
    tableau = [pile.split() for pile in piles]
    out = Counter(" ".join([*piles, stock, waste]).split())
    tops = [
        next((r + suit for r in reversed(RANKS) if out[r + suit] <= copy), None)
        for suit in "CSHD"
        for copy in range(rules.decks)
    ]
    position = {
        "tableau": tableau + [[]] * (len(rules.pile_sizes) - len(piles)),
        "foundations": tops,
        "stock": stock.split(),
        "waste": waste.split(),
        "redeals": redeals,
    }
    return Game.from_record(Record(slug, 1, position=position))


THREE_ROUNDS = won(
    "la-belle-lucie",
    20,
    """
    t4-t7 t16-f1 t9-f2 t15-f2 t6-f1 t10-t2 t10-f3 t8-t6 t15-t8 t15-f3 t1-f3 t13-f3 t13-f2 t13-f3
    t5-f3 t9-f3 t14-f4 t4-f4 t4-f4 redeal t1-t13 t1-t6 t3-t1 t9-t13 t10-t13 t4-t13 t2-f2 t5-f2
    t7-f3 t7-f3 t11-t8 t5-t10 t3-t4 t3-f3 redeal t3-f2 t10-f3 t10-t11 t7-t10 t7-t10 t1-t7 t1-f4
    t3-f4 t8-t7 t4-t3 t4-f3 t2-t4 t2-t11 t2-f4 t8-f4 t8-f1 t9-f1 t5-t3 t5-f4 t9-f4 t9-f3 t6-t5
    t6-f1 t6-f2 t11-f1 t11-f1 t11-f1 t7-f1 t7-f1 t7-f1 t11-f4 t10-f4 t10-f4 t10-f4 t1-f2 t3-f2
    t3-f2 t3-f2 t4-f2 t4-f2 t5-f1 t5-f1
    """,
)
ONE_ROUND = won(
    "la-belle-lucie",
    13,
    """
    t9-t3 t9-f1 t16-f1 t13-f1 t13-f2 t2-f2 t10-f2 t18-f2 t5-t11 t4-t11 t4-f3 t16-t11 t12-t16
    t12-t16 t12-f1 t16-f1 t16-f1 t16-f1 t17-t4 t17-t2 t17-f2 t1-f2 t6-f2 t15-f2 t2-f2 t2-f2
    t2-f3 t4-f3 t4-f3 t3-f3 t3-f3 t9-f3 t8-t15 t7-t15 t7-f4 t13-f4 t10-f4 t10-f4 t5-t8 t5-f4
    t6-f4 t6-f2 t14-t8 t14-t15 t14-f2 t1-f2 t1-f3 t11-f3 t11-f3 t11-f3 t11-f3 t11-f1 t8-f1 t8-f1
    t8-f1 t11-f4 t15-f4 t15-f4 t15-f4 t15-f4 t8-f4 t3-f4 t3-f1 t7-f1 t15-f3
    """,
)
WITH_RUNS = won(
    "lucas-leaps",
    2,
    """
    t11-f1 draw w-t11 t4-t11 draw draw w-f2 draw draw draw draw w-t11 draw w-t5 t9-t5 t9-t6
    t9-f3 w-f3 t11-f3 t11-f3 t11-f3 t11-f3 t11-t10 t11-t4 t2-t11 t2-t3 t6-t3x2 t13-t6 t10-t13x2
    draw t10-f2 t13-t8x3 t13-t10 t10-t1x2 t2-t10 t10-t11x2 t3-t10x4 t3-t6 t3-t8 draw w-f4 draw
    w-t11 t6-t11x3 t8-t7x4 draw w-f2 t7-f2 t7-f2 t7-f2 t7-f2 t8-f2 t2-t8 t5-t2x3 t1-t2x2 draw
    w-t5 draw draw w-f5 draw w-f3 t13-f3 t4-t13x2 t8-t4x2 t8-t6 t8-f3 t12-t8 draw w-f3 t9-f3
    t1-t9 t1-f2 t6-f2 t6-f2 draw w-f1 t4-f1 t4-f1 t4-f1 draw w-t2 draw w-t3 t5-t3x2 draw draw
    draw w-f2 draw w-t12 w-t12 t11-t3x2 draw w-t11 t4-t11 t2-t9x3 w-t4 w-f2 t3-t4x6 w-t3 t2-t3x3
    w-t2 w-f4 w-f4 t9-f4 t5-f4 t5-t7 t12-t5x2 draw w-f6 draw w-f7 draw w-f6 t5-f6 t5-f6 t12-f6
    t12-t5 t3-t12x4 t12-t13x5 t7-t3x2 t13-t1x2 t9-t1x2 t1-t12x5 t1-t7 t12-t13x4 t13-t9x2
    t13-t12x2 t7-t1x2 t12-t7x3 t7-t13x2 t9-t13x2 t7-t12x2 t3-t7x2 t7-t10x3 draw w-f7 t13-t12x4
    draw w-f5 draw draw w-t2 draw t12-t9x2 draw w-t9 draw w-f6 t1-f6 t1-f6 draw w-f6 t6-f6 draw
    w-f5 t2-f5 t2-f5 draw w-f1 t4-f1 t4-f1 t4-f1 t4-f1 t4-f1 t4-f1 t4-f1 draw w-f8 t12-t13x2
    draw w-f4 t13-f4 t13-f4 t13-f4 t13-f4 t13-f4 t13-f4 t8-f4 draw w-f8 t5-f8 draw w-f3 draw
    draw w-t11 draw w-f6 w-f6 w-f3 draw w-f6 draw w-t1 t12-t1x2 draw w-f7 t9-f7 t9-f7 t9-f7
    t9-f7 draw w-t13 t1-t13x3 t10-t1x5 draw w-f7 t13-f7 t13-f7 t13-f7 t13-f7 t13-f7 draw w-f8
    w-f8 t11-f8 t11-f8 t11-f8 t11-f8 t11-f8 t11-f8 t11-f8 t11-f8 t1-t3x4 draw w-f5 t3-f5 t3-f5
    t3-f5 t3-f5 t1-f5 t10-f5 t10-f5
    """,
)
