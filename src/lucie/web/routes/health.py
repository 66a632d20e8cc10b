"""Whether the site is up."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel
from sqlalchemy import select

from lucie.store.errors import UnavailableError
from lucie.web.transactions import Store

router = APIRouter(tags=["health"])


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    database: Literal["ok", "down"]


@router.get("/healthz")
async def health(store: Store) -> Health:
    """Always 200, since games can be played without the database."""
    try:
        await store.read(lambda db: db.scalar(select(1)))
    except UnavailableError:
        return Health(database="down")
    return Health(database="ok")
