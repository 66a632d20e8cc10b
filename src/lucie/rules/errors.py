"""What can go wrong, as a caller needs to tell it apart."""

import reprlib

_SHORT = reprlib.Repr()
_SHORT.maxlevel, _SHORT.maxstring = 1, 40


def quote(value: object) -> str:
    """Show a user's value in a message: short, with control characters escaped."""
    return _SHORT.repr(value)


class LucieError(ValueError):
    """A fault with a message for people, and a stable `code` and any `details` for programs."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def to_dict(self) -> dict[str, object]:
        return {"code": self.code, "message": self.message, **self.details}

    def __str__(self) -> str:
        return self.message


class InputError(LucieError):
    """Input that cannot be understood: a game, deal number, card, move, position or record."""


class IllegalMoveError(LucieError):
    """A move that is written correctly, but that the rules do not allow."""
