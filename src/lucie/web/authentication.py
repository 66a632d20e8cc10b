"""The secret by which routes know a player."""

from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from lucie.store.errors import UnknownPlayerError

_BEARER = HTTPBearer(auto_error=False, description="The secret that POST /api/v1/players gave.")
_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]


async def _optional_secret(credentials: _Credentials) -> str | None:
    return credentials.credentials if credentials else None


async def _secret(credentials: _Credentials) -> str:
    if credentials is None:
        raise UnknownPlayerError("no-secret", "Send the header Authorization: Bearer SECRET.")
    return credentials.credentials


Secret = Annotated[str, Depends(_secret)]
OptionalSecret = Annotated[str | None, Depends(_optional_secret)]
