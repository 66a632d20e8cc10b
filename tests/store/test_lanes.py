"""Writes that share a commit do not share a fate, unless the database fails."""

import threading
from contextlib import closing

from lucie import InputError
from lucie.store import feedback
from lucie.store.errors import UnavailableError
from lucie.store.lanes import Lane
from tests.store.devices import NOW


def run_together(database, *words):
    """Each word is stored by a job of its own. Gives their errors' types, and what was kept."""

    def store(word):
        def work(db):
            feedback.add(db, None, word, word, now=NOW)
            if word == "refused":
                raise InputError("no", "No.")
            if word == "broken":
                db.exec_driver_sql("SELECT * FROM nowhere")

        return work

    entered, gate = threading.Event(), threading.Event()
    with closing(Lane(database.writing, threads=1, together=10)) as lane:
        lane.submit(lambda _: entered.set() or gate.wait())
        entered.wait()
        futures = [lane.submit(store(word)) for word in words]
        lane.submit(store("cancelled")).cancel()
        gate.set()
        errors = [future.exception() and type(future.exception()) for future in futures]
    with database.reading() as db:
        return errors, [message.message for message in feedback.listed(db, True)]


def test_a_refusal_undoes_only_its_own_work(database):
    assert run_together(database, "a", "refused", "b") == ([None, InputError, None], ["a", "b"])


def test_nothing_is_acknowledged_of_a_transaction_that_fails(database):
    assert run_together(database, "a", "broken") == ([UnavailableError] * 2, [])
