"""Opening, migrating, backing up and restoring."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from lucie import InputError
from lucie.store import backups, engines, feedback, players
from lucie.store.database import Database
from lucie.store.errors import UnavailableError
from lucie.store.tables import metadata
from tests.store.devices import NOW, Device, joined, settle


def test_the_migrations_make_exactly_the_tables(database):
    with database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_several_may_start_on_an_empty_database_at_once(database_url):
    def start(_):
        with closing(Database(database_url)) as database:
            return Device(database).secret

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(start, range(4)))) == 4


def test_a_newer_database_is_refused_by_name(database, database_url):
    with database.writing() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '99'")
    with closing(Database(database_url)) as old, pytest.raises(InputError, match="revision '99'"):
        old.migrate()


def test_sqlite_is_in_wal_mode_in_a_new_folder_of_any_name(tmp_path):
    with (
        closing(Database.at("", tmp_path / "new" / "50% ü?")) as database,
        database.reading() as db,
    ):
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    assert (tmp_path / "new" / "50% ü?" / "lucie.sqlite3").exists()


@pytest.mark.parametrize("url", ["site.db", "mysql://a:hush@b/c", "sqlite://", "postgres://a:b"])
def test_a_bad_url_is_refused_without_its_password(url):
    with pytest.raises(InputError, match="Give sqlite") as refusal:
        Database(url)
    assert "hush" not in refusal.value.message


def test_a_failure_does_not_show_the_password(postgres):
    url = postgres.new_database().replace("lucie@", "lucie:hush@") + "-missing"
    with pytest.raises(UnavailableError, match="does not exist") as failure:
        Database(url).migrate()
    assert "hush" not in failure.value.message


def test_an_erased_address_is_in_none_of_sqlites_files(tmp_path):
    def files():
        return b"".join(file.read_bytes() for file in tmp_path.iterdir())

    with closing(Database.at("", tmp_path)) as database:
        device = Device(database)
        device.write(feedback.add, "key", "Write to someone@example.org", now=NOW)
        assert b"someone@example.org" in files()
        device.write(players.erase)
        assert b"someone@example.org" not in files()
        with database.reading() as db:
            assert db.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_postgresql_has_a_time_limit_but_nothing_that_a_pooler_would_refuse_or_lose(postgres):
    at_startup = "SELECT name FROM pg_settings WHERE source = 'client'"
    with closing(Database(postgres.new_database())) as database:
        for transaction in [database.reading, database.writing] * 5:
            with transaction() as db:
                limit = db.exec_driver_sql("SHOW statement_timeout").scalar()
                assert limit == f"{engines.PATIENCE}s"
                assert db.exec_driver_sql(at_startup).scalars().all() == ["client_encoding"]
                assert db.exec_driver_sql("SELECT * FROM pg_prepared_statements").all() == []


def restore(database, file):
    with backups.opened(file, file.parent) as backup:
        return backups.restore(database, backup)


def test_after_a_restore_devices_bring_back_what_came_later(database, tmp_path):
    one, two = joined(database)
    one.save("old", "a")
    settle(one, two)
    assert backups.back_up(database, tmp_path / "backup")["plays"] == 1
    one.save("old", "ab")
    one.save("new", "c")
    one.sync()
    assert restore(database, tmp_path / "backup")["plays"] == 1
    settle(two, one)
    assert one.lines == two.lines == ["ab", "c"]


def test_a_backup_moves_a_site_to_postgresql(database, postgres, tmp_path):
    device = Device(database)
    device.write(feedback.add, "first", "Ünï\n🂡", now=NOW)
    backups.back_up(database, tmp_path / "backup")
    assert (tmp_path / "backup").stat().st_mode & 0o077 == 0
    with closing(Database(postgres.new_database())) as device.database:
        restore(device.database, tmp_path / "backup")
        device.write(feedback.add, "second", "More", now=NOW)
        found = [(m.number, m.message) for m in device.read(feedback.sent_by)]
    assert found == [(1, "Ünï\n🂡"), (2, "More")]


def test_a_bad_backup_changes_nothing(database, tmp_path):
    device, file = Device(database), tmp_path / "backup"
    backups.back_up(database, file)
    with pytest.raises(InputError, match="exists"):
        backups.back_up(database, file)
    whole = file.read_bytes()
    for content in (b"", b"words" * 100, whole[: len(whole) // 2], whole[:-4096] + b"x" * 4096):
        file.write_bytes(content)
        with pytest.raises(InputError, match="not a Lucie backup"):
            restore(database, file)
    with pytest.raises(InputError, match="No such file"):
        restore(database, tmp_path / "missing")
    assert device.read(feedback.sent_by) == []
