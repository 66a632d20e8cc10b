"""The browser's rules against Python's, move by move, and its advice against the solver."""

import pytest

from lucie import Game, Move, Record, solver
from lucie.rules.legality import fault
from lucie.rules.ruleset import Ruleset
from lucie.web.payloads import deal_payload, rules_payload
from tests.examples import ALL, CORE, endgame, wander

HOUSE_RULES = [
    {"decks": 2, "piles": [[26, 4]], "redeals": 2, "build": "up", "wrap": True, "cells": 1},
    {"piles": [[5, 2]], "refill": "stock", "runs": "any", "build": "either", "face_down": 1},
    {"piles": [[7, 3]], "draw": 3, "redraw": True, "redeals": 3, "refill": "waste", "pulls": 2},
]
PRELUDE = """
const { opening } = await load("rules/position.js");
const { replay } = await load("rules/effects.js");
const { moveText, parseMove } = await load("rules/moves.js");
const positions = replay(opening(argument.rules, argument.deal), argument.moves);
"""


def in_browser(player, game, body, **more):
    rules = rules_payload(game.position.ruleset)
    moves = [str(move) for move in game.moves]
    argument = {"rules": rules, "deal": deal_payload(game), "moves": moves, **more}
    return player.script(PRELUDE + body, argument)


def test_the_same_moves_faults_and_positions_in_every_game(player):
    player.open()
    games = [Game(slug, 1) for slug in ALL] + [Game(slug, 10**18) for slug in CORE]
    games += [Game.from_record(Record("x", 7, ruleset=Ruleset.from_dict(r))) for r in HOUSE_RULES]
    probes = ["t1-t2", "t2-t3x2", "t3-f1", "f1-t1", "w-t4", "t1:1-f2", "t1-c1", "draw", "redeal"]
    for game in games:
        wander(game, 90)
        found = in_browser(
            player,
            game,
            """const { fault, legalMoves } = await load("rules/legality.js");
            return positions.map((position) => [
              legalMoves(position).map(moveText).sort().join(),
              argument.probes.map((move) => fault(position, parseMove(move)) ?? "").join(),
              [...Object.values(position.piles), position.stock]
                .map((pile) => pile.map((card) => card.slice(0, 2)).join("")).join(),
            ]);""",
            probes=probes,
        )
        for seen in reversed(found):
            position = game.position
            assert seen == [
                ",".join(sorted(map(str, game.legal_moves))),
                ",".join(fault(position, Move.parse(probe)) or "" for probe in probes),
                ",".join(map("".join, [*position.piles.values(), position.stock])),
            ], game
            if game.moves:
                game.undo()


def verdict(game):
    return solver.solve(game.position, game.deal, solver.Budget(nodes=20_000)).verdict


def last_rounds(slug, deals):
    """Positions along winning lines, and a few random moves off them, with no redeal to come."""
    for deal in deals:
        game = Game(slug, deal)
        for move in solver.solve(game.position, deal, solver.Budget(nodes=20_000)).moves:
            game.play(move)
            if len(game.moves) % 12 == 0 and not game.position.redeals:
                yield wander(Game.from_record(game.record()), 2, deal)


@pytest.mark.parametrize(
    "slug", ["la-belle-lucie", "super-flower-garden", "alternative", "waning-moon"]
)
def test_advice_never_contradicts_the_solver(player, slug):
    """Safe autoplay keeps a win; a dead end, or a card that cannot come free, rules one out."""
    player.open()
    played_safely = 0
    for game in last_rounds(slug, range(1, 3 if slug == "waning-moon" else 9)):
        if verdict(game) != "winnable":
            continue
        safe, dead, blocked = in_browser(
            player,
            game,
            """const position = positions.at(-1);
            const { automaticMoves } = await load("advice/autoplay.js");
            return [
              automaticMoves(position, "safe", new Set()).map(moveText),
              (await load("advice/progress.js")).isDeadEnd(position),
              (await load("advice/blocked.js")).blockedCards(position).size,
            ];""",
        )
        assert (dead, blocked) == (False, 0)
        for move in safe:
            game.play(move)
        assert verdict(game) != "lost"
        played_safely += bool(safe)
    assert played_safely


def test_a_card_is_not_safe_while_its_lower_twin_may_need_it(player):
    game = endgame("waning-moon", "KH QH", "QH JH KH", stock="KS")
    found = in_browser(
        player.open(),
        game,
        """const { automaticMoves } = await load("advice/autoplay.js");
        return ["safe", "always"].map((setting) =>
          automaticMoves(positions[0], setting, new Set()).map(moveText));""",
    )
    assert found[0] == []
    assert found[1][0] == "t1-f6"


def test_offline_hints_alone_never_repeat_a_position(player):
    player.open()
    for game in [Game(slug, 1) for slug in CORE]:
        repeats, last = in_browser(
            player,
            game,
            """const { localHint } = await load("advice/local-hint.js");
            const { applyMove } = await load("rules/effects.js");
            let hint;
            while ((hint = localHint(positions)).move && positions.length < 2000) {
              positions.push(applyMove(positions.at(-1), hint.move));
            }
            const keys = positions.map((p) => JSON.stringify([p.piles, p.redeals]));
            return [keys.length - new Set(keys).size, hint.reason];""",
        )
        assert (repeats, last) == (0, "No helpful move was found."), game
