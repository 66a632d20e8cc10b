"""The owner's commands."""

import csv
import io
import json
import socket
import sys

import pytest

from lucie.cli import main
from tests.site.running import WIN, new_player

NASTY = '=HYPERLINK("x")\x1b[2J\u202e\nReply to: é'


@pytest.fixture
def lucie(monkeypatch, capfd, tmp_path):
    """Runs a command on the site's data, and gives its exit status and what it printed."""

    def run(*arguments):
        monkeypatch.setenv("LUCIE_DATA_DIR", str(tmp_path))
        monkeypatch.setattr(sys, "argv", ["lucie", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, "".join(capfd.readouterr())

    return run


@pytest.fixture
def messages(client):
    first = {"message": NASTY, "reply_to": "@ada", "record": WIN | {"moves": WIN["moves"][:2]}}
    for message in (first, {"message": "Thanks"}):
        client.post("api/v1/feedback", json=message)


def test_messages_stay_text_in_a_terminal_and_link_to_their_position(lucie, messages):
    _, shown = lucie("feedback", "--base-url", "https://example.org/cards")
    assert '> =HYPERLINK("x")\\x1b[2J\\u202e\n> Reply to: é' in shown
    assert (
        "https://example.org/cards/la-belle-lucie?deal=18#ask=solve&moves=t16-f1,t16-f2\n" in shown
    )
    assert json.loads(lucie("feedback", "record", 1)[1])["moves"] == ["t16-f1", "t16-f2"]


def test_messages_stay_text_in_a_spreadsheet(lucie, messages):
    sheet = lucie("feedback", "export")[1].removeprefix("\ufeff")
    first, second = csv.DictReader(io.StringIO(sheet))
    assert first["message"] == '\'=HYPERLINK("x")\\x1b[2J\\u202e\nReply to: é'
    assert (first["reply_to"], second["message"], second["number"]) == ("'@ada", "Thanks", "2")
    assert json.loads(lucie("feedback", "export", "--json")[1])[0]["message"] == NASTY


def test_closing_is_all_or_nothing(lucie, messages):
    def numbers(*flags):
        return [message["number"] for message in json.loads(lucie("feedback", "--json", *flags)[1])]

    assert lucie("feedback", "close", 1, 10**30)[0] == lucie("feedback", "close")[0] == 2
    assert numbers() == [1, 2]
    assert lucie("feedback", "close", 1) == (0, "Closed 1.\n")
    assert (numbers(), numbers("--all")) == ([2], [1, 2])


def test_the_owner_removes_a_name(lucie, client):
    player = new_player(client)
    client.put("api/v1/me/name", json={"name": "Rude [b]"}, headers=player)
    assert lucie("names") == (0, "Rude [b]\n")
    assert lucie("names", "--remove", "rude [b]")[0] == 0
    assert client.get("api/v1/me", headers=player).json()["name"] is None
    assert lucie("names", "--remove", "Nobody") == (2, "lucie: No player is called 'Nobody'.\n")


def test_a_restore_can_itself_be_undone(lucie, client, messages, tmp_path):
    assert lucie("backup", tmp_path / "monday")[0] == 0
    client.post("api/v1/feedback", json={"message": "Later"})
    restored = json.loads(lucie("restore", tmp_path / "monday", "--json")[1])
    assert "Later" not in lucie("feedback")[1]
    lucie("restore", restored["replaced"])
    assert "Later" in lucie("feedback")[1]


def test_mistakes_get_a_message(lucie):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        codes = {
            ("feedback",): "no-site",
            ("restore", "missing"): "no-file",
            ("serve", "--port", port): "no-port",
            ("serve", "--port", 0, "--database", "site.db"): "bad-database",
            ("serve", "--rate-factor", "nan"): "bad-config",
        }
        for arguments, code in codes.items():
            status, printed = lucie(*arguments, "--json")
            assert (status, json.loads(printed)["error"]["code"]) == (2, code)
