"""Why the store refuses, as its callers need to tell it apart."""

from lucie.rules.errors import InputError, LucieError


class UnavailableError(LucieError):
    """The database is down, busy or full. Trying again later may work."""


class UnknownPlayerError(InputError):
    """The secret is nobody's, or its player has been erased."""


class NotFoundError(InputError):
    """What was asked for does not exist, or no longer does."""


class ConflictError(InputError):
    """The request is well formed, but what is stored rules it out."""
