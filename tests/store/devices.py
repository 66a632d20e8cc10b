"""A model of a browser's side of the exchange, for the store's tests."""

import json

from lucie.store import joining, players, plays

NOW = 1_780_000_000_000


def play(play_id, moves=(), **fields):
    return {
        "format": 1,
        "id": play_id,
        "record": {"format": 1, "game": "trefoil", "deal": "24", "moves": list(moves)},
        **dict.fromkeys(["updated", "active", "undos", "hints", "solves"], 0),
        "outcome": None,
        "revision": 1,
    } | fields


class Device:
    def __init__(self, database):
        self.database = database
        with database.writing() as db:
            self.secret = players.register(db, NOW)
        self.plays, self.bases, self.unsent, self.cursor = {}, {}, set(), None

    def read(self, query, *arguments):
        with self.database.reading() as db:
            return query(db, players.find(db, self.secret), *arguments)

    def write(self, query, *arguments, **keywords):
        with self.database.writing() as db:
            return query(db, players.lock(db, self.secret, NOW), *arguments, **keywords)

    def join(self, host):
        self.write(joining.join, host.write(joining.invite, NOW), NOW)

    def save(self, play_id, moves, **fields):
        revision = self.plays.get(play_id, {}).get("revision", 0) + 1
        self.plays[play_id] = play(play_id, moves, revision=revision, **fields)
        self.unsent.add(play_id)

    def send(self):
        """One request, whose answer the caller may lose."""
        ids = sorted(self.unsent)[: plays.PAGE_PLAYS]
        changes = [plays.Change(self.plays[i], self.bases.get(i)) for i in ids]
        return ids, self.write(plays.exchange, self.cursor, changes)

    def sync(self):
        more = True
        while more or self.unsent:
            sent, answer = self.send()
            self.unsent = set(self.plays) if answer.restarted else self.unsent
            self.unsent -= set(sent)
            self.bases |= answer.saved
            for version, body in answer.changed:
                if (new := json.loads(body))["id"] not in self.unsent:
                    self.plays[new["id"]], self.bases[new["id"]] = new, version
            self.cursor, more = answer.cursor, answer.more

    @property
    def history(self):
        return {i: {**p, "revision": None} for i, p in self.plays.items()}

    @property
    def lines(self):
        return sorted("".join(p["record"]["moves"]) for p in self.plays.values())


def joined(database, count=2):
    first, *others = devices = [Device(database) for _ in range(count)]
    for device in others:
        device.join(first)
    return devices


def settle(*devices):
    for device in devices * 2:
        device.sync()
