"""A real `lucie serve` on loopback, and a daily deal whose win is known."""

import json
import os
import subprocess
import sys
from contextlib import closing

import httpx

from lucie.store import clock, daily
from lucie.store.database import Database

GAME = "la-belle-lucie"
WIN = {
    "format": 1,
    "game": GAME,
    "deal": "18",
    "moves": """
        t16-f1 t16-f2 t2-f2 t14-f2 t14-f3 t2-t1 t2-t14 t3-t9 t3-t9 t4-t18 t4-t12 t5-t9 t7-t15
        t8-t14 t8-f2 t8-t9 t10-t5 t6-t10 t7-t6 t7-f2 t12-f2 t12-f2 t11-t3 t11-t1 t4-t11 t13-t14
        t16-t10 t17-t6 t12-t6 t17-t15 t17-f1 t5-f1 t5-f1 t1-f1 t1-f1 t1-f1 t5-f3 t3-f3 t3-f3 t15-f3
        t15-f3 t15-f3 t12-f3 t15-f4 t6-f4 t6-f4 t6-f4 t6-f4 t6-f4 t15-f1 t9-f1 t9-f1 t9-f1 t9-f1
        t9-f1 t9-f3 t9-f2 t11-f3 t11-f3 t14-f2 t14-f2 t14-f2 t14-f2 t1-t18 t1-f3 t13-f3 t13-f4
        t10-f4 t10-f4 t10-f4 t10-f2 t18-f4 t18-f4 t18-f4
    """.split(),  # noqa: SIM905
}
LUCIE = [sys.executable, "-m", "lucie"]


def pin_known_deal(database_url):
    """Make the deal that WIN wins today's, and return the path of its routes."""
    today = clock.day_of(clock.now())
    with closing(Database(database_url)) as database, database.writing() as db:
        daily.pin(db, GAME, today, daily.Deal(WIN["deal"], "easy"))
    return f"api/v1/daily/{GAME}/{today}"


def new_player(client):
    """The headers of a player who has just registered."""
    secret = client.post("api/v1/players").raise_for_status().json()["secret"]
    return {"Authorization": f"Bearer {secret}"}


class Server:
    """One process. Started again, it takes the same port."""

    def __init__(self, database_url, *flags, environment=None):
        self._flags = ["--database", database_url, *flags]
        self._environment = os.environ | (environment or {})
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        command = [*LUCIE, "serve", "--no-browser", "--json", f"--port={self.port}", *self._flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env=self._environment)
        self.url = json.loads(self.process.stdout.readline())["url"]
        self.port = httpx.URL(self.url).port

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def client(self):
        return httpx.Client(base_url=self.url, timeout=30, trust_env=False)
