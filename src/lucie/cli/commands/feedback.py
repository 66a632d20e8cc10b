"""lucie feedback"""

import csv
import json
import sys
from dataclasses import asdict, fields
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from lucie.cli.hosting import (
    BaseUrlOption,
    DatabaseOption,
    DataDirOption,
    printable,
    site_database,
)
from lucie.cli.output import JsonFlag, print_json
from lucie.rules.errors import InputError
from lucie.web.config import DEFAULT_DATA_DIR, DEFAULT_PORT, Config

if TYPE_CHECKING:
    from lucie.store.feedback import Message

Action = Literal["list", "show", "record", "close", "export"]
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def command(
    action: Annotated[
        Action, typer.Argument(metavar="[ACTION]", help="record prints a game; export writes CSV.")
    ] = "list",
    numbers: Annotated[
        list[int] | None, typer.Argument(metavar="[NUMBER]...", help="For show, record and close.")
    ] = None,
    closed_too: Annotated[bool, typer.Option("--all", help="List closed messages too.")] = False,
    data_dir: DataDirOption = DEFAULT_DATA_DIR,
    database: DatabaseOption = "",
    base_url: BaseUrlOption = f"http://127.0.0.1:{DEFAULT_PORT}/",
    as_json: JsonFlag = False,
) -> None:
    """Read, export and close players' messages."""
    from lucie.store import clock, feedback

    if not numbers and action not in ("list", "export"):
        raise InputError("usage", f"Say which message, as in: lucie feedback {action} 12")
    with site_database(database, data_dir) as site:
        if action == "close":
            with site.writing() as connection:
                for number in numbers or []:
                    feedback.close(connection, number, clock.now())
        with site.reading() as connection:
            messages = [feedback.find(connection, number) for number in numbers or []]
            messages = messages or feedback.listed(connection, closed_too or action == "export")
    if action == "record":
        _print_record(messages)
    elif as_json:
        print_json([asdict(message) for message in messages])
    elif action == "export":
        _print_csv(messages)
    elif action == "close":
        typer.echo(f"Closed {', '.join(str(message.number) for message in messages)}.")
    else:
        root = Config(base_url=base_url).base_url
        typer.echo("\n\n".join(_describe(m, root) for m in messages) or "No messages.")


def _print_record(messages: list["Message"]) -> None:
    if len(messages) > 1:
        raise InputError("usage", "lucie feedback record takes one number.")
    if messages[0].record is None:
        raise InputError("no-record", f"Message {messages[0].number} came without a game.")
    print_json(messages[0].record)


def _describe(message: "Message", root: str) -> str:
    from lucie.web.links import game_link

    state = f", closed {message.closed}" if message.closed else ""
    facts = {
        "Reply to": message.reply_to,
        "Page": message.page,
        "Game": message.record and game_link(root, message.record),
    }
    lines = [f"#{message.number}, {message.received}{state}"]
    lines += [f"{label}: {value}" for label, value in facts.items() if value]
    # Marked, so that no line of a message can pass for one of the facts.
    lines += [f"> {line}" for line in message.message.splitlines()]
    return "\n".join(map(printable, lines))


def _print_csv(messages: list["Message"]) -> None:
    from lucie.store.feedback import Message

    # Without the mark, Excel reads UTF-8 as the local code page.
    with open(sys.stdout.fileno(), "w", encoding="utf-8-sig", newline="", closefd=False) as out:
        sheet = csv.writer(out, quoting=csv.QUOTE_ALL)
        sheet.writerow(field.name for field in fields(Message))
        sheet.writerows(map(_cell, asdict(message).values()) for message in messages)


def _cell(value: object) -> str:
    """Text that a spreadsheet will not run as a formula, nor a terminal as a command."""
    text = json.dumps(value) if isinstance(value, dict) else str(value or "")
    text = "\n".join(map(printable, text.splitlines()))
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text
