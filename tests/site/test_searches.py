"""Which routes go to the head of the pool's queue."""

from types import SimpleNamespace


def test_hints_and_odds_are_the_quick_jobs(client):
    async def run(request, job, quick=False):
        return {"quick": quick}

    client.app.state.pool = SimpleNamespace(run=run)
    routes, record = (
        ("hint", "odds", "solve", "last-winnable", "review"),
        {"game": "fan", "deal": 1},
    )
    quick = [name for name in routes if client.post(f"api/v1/{name}", json=record).json()["quick"]]
    assert quick == ["hint", "odds"]
