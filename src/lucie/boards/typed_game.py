"""A game that starts from a typed layout."""

import re
from dataclasses import dataclass, replace

from lucie.boards.layout import layout_position
from lucie.boards.layout_text import TypedLayout, read_lines
from lucie.games import catalogue
from lucie.games.game import Game
from lucie.rules.deals import parse_deal_number
from lucie.rules.errors import InputError
from lucie.rules.record import Record

_DEAL_IN_TITLE = re.compile(r",? deal \d+$", re.I)


@dataclass(frozen=True)
class TypedGame:
    game: Game
    guessed: int = 0
    """How many hidden cards were not given, and lie in a shuffled order.

    Such a game can be played, and the coach never looks at those cards. But a solver's verdict
    would be about our shuffle, not about the player's table.
    """


def read_layout(text: str, game: Record | None = None) -> TypedGame:
    """`game` says whose rules apply. Without it, the text must name a game."""
    typed = read_lines(text)
    game = game or Record(_named_game(typed))
    rules = game.ruleset or catalogue.find(game.game).ruleset
    position, guessed = layout_position(rules, typed)
    deal = parse_deal_number(typed.values["deal"]) if "deal" in typed.values else None
    start = replace(game, deal=deal, position=position.to_dict())
    return TypedGame(Game.from_record(start), guessed)


def _named_game(typed: TypedLayout) -> str:
    if "game" in typed.values:
        return typed.values["game"]
    try:
        return catalogue.find(_DEAL_IN_TITLE.sub("", typed.title)).slug
    except InputError:
        if not typed.piles:
            raise InputError("bad-record", "This is neither a record nor a layout.") from None
        advice = 'Add a line like "game: la-belle-lucie", or give --game.'
        raise InputError("no-game", f"The layout does not say which game it is. {advice}") from None
