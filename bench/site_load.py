"""A thousand players on the site as docs/hosting.md sets it up, while its solvers are kept full.

python -m bench.site_load [--players 1000] [--seconds 300] [--postgresql] [--alone]

Players arrive over the first minute with empty caches, each from a loopback address of their own,
so the rate limits are on. Each then does something about every five seconds. They are simulated on
the same machine, by a bare HTTP client that leaves the processors to the site. With --alone, one
process serves them all, with no nginx.
"""

import argparse
import asyncio
import gzip
import json
import random
import re
import ssl
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import psutil
import uvloop

from bench.site_data import percentile, scratch_database, whole_play
from tests.site.nginx import hosted_site
from tests.site.running import GAME, WIN, Server, pin_known_deal

ARRIVAL_SECONDS, THINKING_SECONDS, ASKERS = 60, 5, 24
PATIENCE_SECONDS = 600
HABITS = {"sync": 60, "deal": 15, "page": 12, "ranking": 8, "daily win": 4, "feedback": 0.2}
SOLVER, FILES = "solver", {"page", "static file"}
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
TLS.check_hostname, TLS.verify_mode = False, ssl.CERT_NONE  # The certificate is our own.

times: dict[str, list[float]] = defaultdict(list)
statuses: dict[str, Counter[int]] = defaultdict(Counter)


class Browser:
    """One kept-alive connection. Every request's time and status is noted under its kind."""

    def __init__(self, site: SplitResult, number: int) -> None:
        self.site, self.address = site, f"127.1.{number // 200}.{number % 200 + 1}"
        self.headers = ""
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, kind: str, path: str, body: object = None) -> tuple[int, bytes]:
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {self.site.path}{path} HTTP/1.1\r\n"
            "Host: lucie\r\nAccept-Encoding: gzip\r\nContent-Type: application/json\r\n"
            f"{self.headers}Content-Length: {len(content)}\r\n\r\n"
        )
        start = time.perf_counter()
        if not self.streams or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection(
                self.site.hostname,
                self.site.port,
                local_addr=(self.address, 0),
                ssl=TLS if self.site.scheme == "https" else None,
            )
        reader, writer = self.streams
        writer.write(head.encode() + content)
        async with asyncio.timeout(PATIENCE_SECONDS):
            answer = await reader.readuntil(b"\r\n\r\n")
            content = await read_body(reader, answer.lower())
        times[kind].append(time.perf_counter() - start)
        statuses[kind][status := int(answer[9:12])] += 1
        return status, content

    async def json(self, kind: str, path: str, body: object = None) -> Any:
        return json.loads((await self.ask(kind, path, body))[1])


async def read_body(reader: asyncio.StreamReader, head: bytes) -> bytes:
    if b"transfer-encoding: chunked" not in head:
        length = re.search(rb"content-length: (\d+)", head)
        return await reader.readexactly(int(length[1]) if length else 0)
    body = b""  # In chunks, it is an answer that nginx has compressed.
    while size := int(await reader.readline(), 16):
        body += (await reader.readexactly(size + 2))[:-2]
    await reader.readline()
    return gzip.decompress(body)


async def player(browser: Browser, chance: random.Random, daily: str, end: float) -> None:
    await asyncio.sleep(chance.uniform(0, min(ARRIVAL_SECONDS, end - time.monotonic())))
    page = gzip.decompress((await browser.ask("page", GAME))[1]).decode()
    for file in sorted(set(re.findall(r'"(static/[^"]+)"', page))):
        await browser.ask("static file", file)
    await browser.ask("supply", "api/v1/supply")
    while not (secret := (await browser.json("new player", "api/v1/players", {})).get("secret")):
        await asyncio.sleep(THINKING_SECONDS)
    browser.headers += f"Authorization: Bearer {secret}\r\n"
    await browser.ask("deal", daily)
    await browser.ask("daily start", f"{daily}/start", {})
    cursor, base, name, moves = None, None, chance.randbytes(12).hex(), 0
    while (pause := chance.expovariate(1 / THINKING_SECONDS)) < end - time.monotonic():
        await asyncio.sleep(pause)
        match kind := chance.choices(list(HABITS), list(HABITS.values()))[0]:
            case "sync":
                moves = min(moves + 12, len(WIN["moves"]))
                change = {"play": whole_play(name, moves, revision=moves), "base": base}
                offer = {"cursor": cursor, "changes": [change]}
                answer = await browser.json(kind, "api/v1/sync", offer)
                cursor, base = answer.get("cursor"), answer.get("saved", {}).get(name)
            case "deal":
                await browser.ask(kind, f"api/v1/games/{GAME}/deals")
                base, name, moves = None, chance.randbytes(12).hex(), 0
            case "page":
                await browser.ask(kind, chance.choice([GAME, "lucas-leaps", "daily"]))
            case "ranking":
                await browser.ask(kind, f"{daily}/ranking")
            case "daily win":
                await browser.ask(kind, f"{daily}/win", {"record": WIN})
            case "feedback":
                await browser.ask(kind, "api/v1/feedback", {"message": "Hello", "record": WIN})


async def solve(browser: Browser, deal: int) -> int:
    return (await browser.ask(SOLVER, "api/v1/solve", {"game": "forty-thieves", "deal": deal}))[0]


async def asker(browser: Browser, chance: random.Random, end: float) -> None:
    """Asks about hard deals without a pause, and soon again when refused."""
    while time.monotonic() < end:
        if await solve(browser, chance.randrange(1, 10**9)) != 200:
            await asyncio.sleep(1)


async def crowd(
    url: str, servers: Sequence[Server], daily: str, players: int, seconds: float
) -> None:
    for server in servers:
        await solve(Browser(urlsplit(server.url), 0), 1)  # Answered once the kernels are compiled.
    site = urlsplit(url)
    times.clear()
    statuses.clear()
    end = time.monotonic() + seconds
    await asyncio.gather(
        *(player(Browser(site, n), random.Random(n), daily, end) for n in range(players)),
        *(asker(Browser(site, n), random.Random(n), end) for n in range(players, players + ASKERS)),
    )


def report(seconds: float) -> None:
    others = [kind for kind in times if kind != SOLVER]
    for total, kinds in (("all but solver", others), ("API but solver", set(others) - FILES)):
        times[total] = [sample for kind in kinds for sample in times[kind]]
        statuses[total] = sum((statuses[kind] for kind in kinds), Counter())
    print(f"{'':<16}{'a second':>9}{'median':>9}{'p99':>9}{'max ms':>9}  statuses")
    for kind, samples in times.items():
        figures = "".join(f"{percentile(samples, share):>9.1f}" for share in (0.5, 0.99, 1))
        print(f"{kind:<16}{len(samples) / seconds:>9.1f}{figures}  {dict(statuses[kind])}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--alone", action="store_true")
    options = parser.parse_args()
    with ExitStack() as stack:
        database = stack.enter_context(scratch_database(options.postgresql))
        if options.alone:
            servers = [stack.enter_context(Server(database))]
            url = servers[0].url
        else:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            url, servers = stack.enter_context(hosted_site(folder, database))
        uvloop.run(crowd(url, servers, pin_known_deal(database), options.players, options.seconds))
        report(options.seconds)
        for server in servers:
            process = psutil.Process(server.process.pid)
            cpu, megabytes = sum(process.cpu_times()[:2]), process.memory_info().rss >> 20
            print(f"a server, without its pool: {cpu:.0f} s of CPU, {megabytes} MB")
