"""Kill the server during writes, again and again, and look for anything acknowledged but lost.

python -m bench.site_kills [--kills 50] [--postgresql]
"""

import argparse
import json
import random
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

import httpx

from bench.site_data import scratch_database
from tests.site.running import WIN, Server, new_player, pin_known_deal
from tests.store.devices import play

WRITERS = 6


@dataclass
class Writer:
    """Writes without a pause, and notes each write only once the server has acknowledged it."""

    daily: str
    promised: dict[str, set[str]] = field(default_factory=dict)
    """For each secret, what the server said it had stored."""

    def write_until_cut_off(self, server: Server, writing: threading.Event) -> bool:
        """Say whether the kill came in the middle of a request."""
        with server.client() as client:
            try:
                while True:
                    self._one_player(client, writing)
            except httpx.TransportError as error:
                return not isinstance(error, httpx.ConnectError)

    def _one_player(self, client: httpx.Client, writing: threading.Event) -> None:
        player = new_player(client)
        promised = self.promised[player["Authorization"]] = {"player"}

        def post(path: str, body: object, fact: str) -> None:
            client.post(path, json=body, headers=player).raise_for_status()
            promised.add(fact)
            writing.set()

        post(f"{self.daily}/start", None, "started")
        for _ in range(10):
            name = secrets.token_hex(8)
            post("api/v1/sync", {"changes": [{"play": play(name, WIN["moves"])}]}, name)
        post("api/v1/feedback", {"message": "hello"}, "hello")
        post(f"{self.daily}/win", {"record": WIN}, "won")


def held(client: httpx.Client, authorization: str) -> set[str]:
    with suppress(httpx.HTTPStatusError):
        response = client.get("api/v1/me/data", headers={"Authorization": authorization})
        data = response.raise_for_status().json()
        return {
            "player",
            *(play["id"] for play in data["plays"] if play["record"]["moves"] == WIN["moves"]),
            *(message["message"] for message in data["messages"]),
            *("started" for _ in data["daily"]),
            *("won" for attempt in data["daily"] if attempt["moves"]),
        }
    return set()


def run(database_url: str, kills: int) -> dict[str, int]:
    daily, pauses, mid_request = pin_known_deal(database_url), random.Random(1), 0
    writers = [Writer(daily) for _ in range(WRITERS)]
    with Server(database_url, "--rate-factor=0") as server, ThreadPoolExecutor(WRITERS) as threads:
        for _ in range(kills):
            writing = threading.Event()
            jobs = [threads.submit(w.write_until_cut_off, server, writing) for w in writers]
            writing.wait(30)
            time.sleep(pauses.uniform(0.05, 0.6))
            server.kill()
            mid_request += max(job.result() for job in jobs)
            server.start()
        promised = [pair for writer in writers for pair in writer.promised.items()]
        with server.client() as client:
            lost = sum(len(facts - held(client, secret)) for secret, facts in promised)
    acknowledged = sum(len(facts) for _, facts in promised)
    return {"kills": kills, "mid_request": mid_request, "acknowledged": acknowledged, "lost": lost}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    with scratch_database(options.postgresql) as url:
        print(json.dumps(run(url, options.kills)))
