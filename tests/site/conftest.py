import pytest
from fastapi.testclient import TestClient

from lucie.web.app import create_app
from lucie.web.config import Config
from tests.store.fixtures import database, database_url, postgres

__all__ = ["database", "database_url", "postgres"]


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/lucie.sqlite3"


@pytest.fixture
def client(sqlite_url):
    """The site in this process, without its background work."""
    app = create_app(Config(database=sqlite_url, base_url="https://example.org/cards"))
    yield TestClient(app)
    app.state.transactions.close()
