"""The browser's rule for two copies of a play, held to the server's table of cases."""

import random

from lucie.store.merging import merged
from tests.copies import CASES, PLACES, after, copy

MEET = """const { merged } = await load("play/merging.js");
return JSON.stringify(argument.map(([one, other]) => [merged(one, other), merged(other, one)]));"""


def test_two_copies_meet_and_find_their_ways_as_on_the_server(player):
    player.open()
    pairs = [(copy(one), copy(other)) for one, other, _ in CASES.values()]
    met = dict(zip(CASES, player.json(MEET, pairs), strict=True))
    assert met == {name: [copy(standing)] * 2 for name, (*_, standing) in CASES.items()}

    arrivals = [([*map(copy, kept)], copy(offered)) for kept, offered, _ in PLACES.values()]
    place = """const { placed } = await load("play/merging.js");
    return JSON.stringify(argument.map(([kept, offered]) => placed(kept, offered)));"""
    assert player.json(place, arrivals) == [copy(stored) for *_, stored in PLACES.values()]

    chance = random.Random(1)

    def played(start):
        return after(start, chance.choices("abUURH", k=chance.randrange(9)))

    pairs = [(played(start), played(start)) for start in (played(copy("a")) for _ in range(300))]
    assert player.json(MEET, pairs) == [[merged(a, b), merged(b, a)] for a, b in pairs]
