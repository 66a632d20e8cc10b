from tests.store.fixtures import database, database_url, postgres

__all__ = ["database", "database_url", "postgres"]
