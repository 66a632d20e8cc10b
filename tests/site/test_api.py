"""The daily deal, players, sync and feedback, through HTTP."""

from datetime import timedelta

import pytest
import segno

from lucie.store import clock
from lucie.web import daily_deals
from tests.site.running import GAME, WIN, new_player, pin_known_deal
from tests.store.devices import play


def refused(response):
    return response.status_code, response.json()["error"]["code"]


@pytest.fixture
def graded(monkeypatch):
    deals = {"easy": [*range(1, 21)], "medium": [*range(21, 51)], "hard": [*range(51, 71)]}
    monkeypatch.setattr(daily_deals, "daily_deals", lambda _: deals)
    return deals


def test_no_daily_deal_returns_until_all_have_been(graded):
    days = (daily_deals.FIRST_DAY + timedelta(n) for n in range(70))
    chosen = [daily_deals.choose(GAME, day) for day in days]
    assert sorted(int(deal.number) for deal in chosen) == [*range(1, 71)]
    assert all(int(number) in graded[grade] for number, grade in chosen)


def test_a_days_deal_stays_when_more_deals_are_graded(client, graded):
    address, day = f"api/v1/daily/{GAME}/2025-01-06", daily_deals.FIRST_DAY
    before = client.get(address).json()
    graded["easy"] += range(100, 500)
    assert daily_deals.choose(GAME, day).number != before["deal"]["number"]
    assert client.get(address).json() == before


def test_days_and_games_without_a_deal(client):
    tomorrow = clock.day_of(clock.now() + clock.DAY + clock.MINUTE)
    answers = {
        f"{GAME}/{tomorrow}": (404, "no-daily"),
        f"{GAME}/1999-01-01": (404, "no-daily"),
        f"{GAME}/2025-02-30": (400, "bad-day"),
        "lucas/today": (404, "no-daily"),
        "chess/today": (404, "unknown-game"),
    }
    assert {path: refused(client.get(f"api/v1/daily/{path}")) for path in answers} == answers


def test_a_win_is_replayed_and_timed_by_the_server(client, sqlite_url, monkeypatch):
    daily, ada, start = pin_known_deal(sqlite_url), new_player(client), clock.now()

    def submit(record, player=ada, **help_taken):
        return client.post(f"{daily}/win", json={"record": record, **help_taken}, headers=player)

    assert refused(submit(WIN)) == (409, "not-started")
    monkeypatch.setattr(clock, "now", lambda: start)
    client.post(f"{daily}/start", headers=ada)
    monkeypatch.setattr(clock, "now", lambda: start + 1234)
    assert client.post(f"{daily}/start", headers=ada).json() == {"elapsed": 1234}
    home = {"tableau": [[]] * 18, "foundations": ["KC", "KS", "KH", "KD"]}
    assert refused(submit(WIN | {"moves": [], "position": home})) == (400, "not-won")
    assert refused(submit(WIN | {"moves": WIN["moves"][:-1]})) == (400, "not-won")
    assert refused(submit(WIN | {"moves": WIN["moves"][1:]})) == (400, "illegal-move")
    assert refused(submit(WIN | {"deal": "19"})) == (400, "wrong-deal")
    assert refused(submit(WIN | {"moves": ["redeal"] * 10_001})) == (413, "too-large")
    assert submit(WIN).json() == {"assisted": False, "milliseconds": 1234, "moves": 74}

    client.put("api/v1/me/name", json={"name": "Ada"}, headers=ada)
    for kind in ("undos", "hints", "solves"):
        client.post(f"{daily}/start", headers=(other := new_player(client)))
        submit(WIN, other, **{kind: 1})
    ranking = client.get(f"{daily}/ranking", headers=ada).json()
    entry = {"place": 1, "name": "Ada", "milliseconds": 1234, "moves": 74, "you": True}
    assert ranking["unassisted"] == [entry]
    assert [(e["name"], e["you"]) for e in ranking["assisted"]] == [(None, False)] * 3


def test_a_link_joins_a_device_and_its_qr_code_is_that_link(client):
    host, guest = new_player(client), new_player(client)
    kept = play("p", ["t1-f1"], practice=True, note={"ünï": [1.5, None, "\0"]})
    client.post("api/v1/sync", json={"changes": [{"play": kept}]}, headers=host)
    assert client.post("api/v1/sync", json={}, headers=guest).json()["changed"] == []
    made = client.post("api/v1/me/invitation", headers=host).json()
    assert made["url"] == f"https://example.org/cards/devices#join={made['code']}"
    assert made["qr"] == segno.make_qr(made["url"]).svg_data_uri(scale=6, light="#fff")
    joined = client.post("api/v1/me/join", json={"code": made["code"]}, headers=guest)
    assert joined.json() == {"name": None, "devices": 2}
    assert client.post("api/v1/sync", json={}, headers=guest).json()["changed"][0]["play"] == kept
    assert client.get("api/v1/me/data", headers=guest).json()["plays"] == [kept]
    assert client.delete("api/v1/me", headers=guest).status_code == 204
    assert refused(client.get("api/v1/me", headers=host)) == (401, "unknown-player")


def test_every_route_about_a_player_needs_their_secret(client, sqlite_url):
    daily = pin_known_deal(sqlite_url)
    body = {"name": "x", "code": "x", "record": WIN}
    paths = client.get("openapi.json").json()["paths"]
    routes = [(m, path) for path in paths for m in paths[path] if "/me" in path or "sync" in path]
    for method, path in [*routes, ("post", f"{daily}/start"), ("post", f"{daily}/win")]:
        for headers in ({}, {"Authorization": "Bearer guess"}):
            assert client.request(method, path, json=body, headers=headers).status_code == 401
    assert len(routes) == 8


def test_a_number_too_large_for_json_is_not_stored_as_one(client):
    player = new_player(client) | {"Content-Type": "application/json"}
    body = repr({"changes": [{"play": play("p", outcome="won", odd=["X"])}]}).replace("'", '"')
    client.post("api/v1/sync", content=body.replace('"X"', "1e999"), headers=player)
    assert client.get("api/v1/me/data", headers=player).json()["plays"][0]["odd"] == [None]


def test_feedback_is_kept_once_and_checked(client):
    player = new_player(client)
    message = {"id": "a" * 16, "message": " Odd \0", "reply_to": " ", "record": WIN}
    for _ in range(2):
        assert client.post("api/v1/feedback", json=message, headers=player).status_code == 204
    (kept,) = client.get("api/v1/me/data", headers=player).json()["messages"]
    assert (kept["message"], kept["reply_to"], kept["record"]) == ("Odd", None, WIN)
    for change, code in (
        ({"message": " \n"}, "no-message"),
        ({"message": "x" * 5001}, "bad-request"),
        ({"reply_to": "a@b\r\nBcc: c@d"}, "bad-request"),
        ({"record": {"game": GAME}}, "bad-record"),
    ):
        assert refused(client.post("api/v1/feedback", json=message | change))[1] == code
