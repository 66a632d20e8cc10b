"""Time rankings and sync over HTTP with 100,000 stored plays and with a million, in one run.

python -m bench.site_scale [--postgresql]

Each player has 100 plays, and every tenth play is a ranked win. The wins are spread over ten
days, so a day's ranking also grows tenfold: from 1,000 wins to 10,000.
"""

import argparse
import json
import random
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from datetime import timedelta

import httpx

from bench.site_data import percentile, scratch_database, whole_play
from lucie.store import clock, players, tables
from lucie.store.database import Database
from tests.site.running import GAME, Server

SIZES = (100_000, 1_000_000)
PLAYS_EACH, DAYS, ROUNDS = 100, 10, 300
TODAY = clock.day_of(clock.now())


def fill(url: str, size: int) -> None:
    """Players' plays are interleaved on disk, as they are on a site where all play every day."""
    chance, people = random.Random(1), range(size // PLAYS_EACH)
    body = json.dumps(whole_play("any"), separators=(",", ":"))
    player = {"created": TODAY, "seen": TODAY, "epoch": 1, "sequence": PLAYS_EACH, "name": "Ada"}
    with closing(Database(url)) as database:
        with database.writing() as db:
            rows = [player | {"id": n, "stored_bytes": PLAYS_EACH * len(body)} for n in people]
            db.execute(tables.players.insert(), rows)
            rows = [{"secret_hash": players.digest(f"secret{n}"), "player": n} for n in people]
            db.execute(tables.devices.insert(), rows)
            for back in range(DAYS):
                win = {"game": GAME, "day": TODAY - timedelta(back), "started": 0}
                rows = [
                    win
                    | {"player": n, "assisted": n % 3 == 0, "moves": chance.randrange(60, 200)}
                    | {"milliseconds": chance.randrange(10**5, 10**6)}
                    for n in people
                ]
                db.execute(tables.attempts.insert(), rows)
        for sequence in range(1, PLAYS_EACH + 1):
            row = {"sequence": sequence, "version": "0" * 24, "writer": "0" * 64, "body": body}
            rows = [row | {"player": n, "id": chance.randbytes(12).hex()} for n in people]
            with database.writing() as db:
                db.execute(tables.plays.insert(), rows)


def one_round(client: httpx.Client, size: int, turn: int) -> dict[str, float]:
    chance = random.Random(turn)
    player = {"Authorization": f"Bearer secret{chance.randrange(size // PLAYS_EACH)}"}
    ranking = f"api/v1/daily/{GAME}/{TODAY - timedelta(chance.randrange(DAYS))}/ranking"
    cursor = {"cursor": f"1.{PLAYS_EACH}"}
    requests = {
        "ranking by time": ("GET", ranking, None),
        "ranking by moves": ("GET", f"{ranking}?by=moves", None),
        "sync, nothing new": ("POST", "api/v1/sync", cursor),
        "sync, 50 plays down": ("POST", "api/v1/sync", {}),
        "sync, one play up": (
            "POST",
            "api/v1/sync",
            cursor | {"changes": [{"play": whole_play(chance.randbytes(12).hex())}]},
        ),
    }
    seconds = {}
    for name, (method, path, body) in requests.items():
        start = time.perf_counter()
        client.request(method, path, json=body, headers=player).raise_for_status()
        seconds[name] = time.perf_counter() - start
    return seconds


def main(postgresql: bool) -> None:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        clients = {}
        for size in SIZES:
            url = stack.enter_context(scratch_database(postgresql))
            fill(url, size)
            server = stack.enter_context(Server(url, "--rate-factor=0"))
            clients[size] = stack.enter_context(server.client())
        for turn in range(ROUNDS):  # By turns, so that both sizes meet the same noise.
            for size, client in clients.items():
                for name, seconds in one_round(client, size, turn).items():
                    times[name][size].append(seconds)
    print(f"{'median ms':<22}{SIZES[0]:>10,}{SIZES[1]:>11,}  ratio")
    for name, by_size in times.items():
        small, large = (percentile(by_size[size], 0.5) for size in SIZES)
        print(f"{name:<22}{small:>10}{large:>11}{large / small:>7.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true")
    main(parser.parse_args().postgresql)
