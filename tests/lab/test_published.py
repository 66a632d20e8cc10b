"""`lucie rates`, and the figures that it has shipped."""

import json
from pathlib import Path

from lucie.cli.commands import rates as command
from lucie.games import catalogue
from lucie.games.rates import Rate, rates
from lucie.lab.published import rates_page

PAGE = Path(__file__).parents[2] / "docs" / "rates.md"


def rows(page):
    return [line for line in page.splitlines() if line.startswith("|")]


def test_every_game_is_measured_and_the_manual_shows_the_shipped_figures():
    shipped = {slug: rates(slug) for slug in catalogue.slugs()}
    assert all(set(both) == {"winnable", "coach"} for both in shipped.values())
    assert rows(PAGE.read_text(encoding="utf-8")) == rows(rates_page(shipped, ""))


def test_a_row_gives_intervals_and_unknowns():
    page = rates_page({"fan": {"winnable": Rate(50, 0, 50, 0.5), "coach": Rate(0, 10, 0)}}, "")
    assert rows(page)[-1] == (
        "| Fan | 100 | 0.5 s | 50.0% | 40.4–100.0% | 50 | 10 | 0.0% | 0.0–27.8% | very hard |"
    )


def test_measuring_one_game_keeps_the_others(tmp_path, monkeypatch):
    figures, page = tmp_path / "rates.json", tmp_path / "rates.md"
    monkeypatch.setattr(command, "FIGURES", figures)
    command.command(tmp_path, ["Trefoil"], deals=4, time=0.25, page=page, jobs=1)
    written = json.loads(figures.read_bytes())["games"]
    assert [Rate(**counts).deals for counts in written["trefoil"].values()] == [4, 4]
    assert {kind: Rate(**counts) for kind, counts in written["fan"].items()} == rates("fan")
    assert "| Trefoil | 4 | 0.25 s |" in page.read_text(encoding="utf-8")
