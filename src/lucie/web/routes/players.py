"""A player: their secret, name and devices, and all that is held about them."""

from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from lucie.store import clock, holdings, joining, names, players
from lucie.web.authentication import Secret
from lucie.web.throttle import DOWNLOADS, JOINS, NEW_PLAYERS, limited
from lucie.web.transactions import Store

router = APIRouter(prefix="/api/v1", tags=["players"])

Typed = Annotated[str, Field(max_length=200)]


class NewPlayer(BaseModel):
    secret: str


class Profile(BaseModel):
    name: str | None
    devices: int


class Name(BaseModel):
    name: Typed


class Invitation(BaseModel):
    code: str
    url: str
    qr: str
    """The link as a QR code: an SVG picture in a data URL."""
    seconds: int


class Code(BaseModel):
    code: Typed


@router.post("/players", status_code=201, dependencies=limited(NEW_PLAYERS))
async def register(store: Store) -> NewPlayer:
    """Become a player. The secret is given once: the server keeps only its hash."""
    return NewPlayer(secret=await store.write(lambda db: players.register(db, clock.now())))


@router.get("/me")
async def get_profile(store: Store, secret: Secret) -> Profile:
    return await store.read(lambda db: _profile(db, secret))


@router.put("/me/name")
async def set_name(body: Name, store: Store, secret: Secret) -> Profile:
    """Choose the name that rankings show. A blank one removes it."""

    def rename(db: Connection) -> Profile:
        names.rename(db, players.lock(db, secret, clock.now()), body.name)
        return _profile(db, secret)

    return await store.write(rename)


@router.get("/me/data", dependencies=limited(DOWNLOADS))
async def download(store: Store, secret: Secret) -> Response:
    """All that the server holds about the player."""
    document = await store.read(lambda db: holdings.export(db, players.find(db, secret)))
    return Response(document, media_type="application/json")


@router.delete("/me", status_code=204)
async def erase(store: Store, secret: Secret) -> None:
    """Erase all that the server holds about the player. Every device's secret stops working."""
    await store.write(lambda db: players.erase(db, players.lock(db, secret, clock.now())))


@router.delete("/me/device", status_code=204)
async def leave(store: Store, secret: Secret) -> None:
    """Part this device from the player's others. If there is no other, erase the player."""
    await store.write(lambda db: players.leave(db, players.lock(db, secret, clock.now())))


@router.post("/me/invitation", status_code=201, dependencies=limited(JOINS))
async def invite(request: Request, store: Store, secret: Secret) -> Invitation:
    """A code, a link and a QR code, any of which joins one other device."""
    now = clock.now()
    code = await store.write(lambda db: joining.invite(db, players.lock(db, secret, now), now))
    # After the #, the code stays out of every log.
    url = f"{request.app.state.config.base_url or request.base_url}devices#join={code}"
    qr = await run_in_threadpool(lambda: segno.make_qr(url).svg_data_uri(scale=6, light="#fff"))
    return Invitation(code=code, url=url, qr=qr, seconds=joining.LIFETIME // 1000)


@router.post("/me/join", dependencies=limited(JOINS))
async def join(body: Code, store: Store, secret: Secret) -> Profile:
    """Become one player with whoever made the code. Each device keeps its own secret."""

    def merge(db: Connection) -> Profile:
        now = clock.now()
        joining.join(db, players.lock(db, secret, now), body.code, now)
        return _profile(db, secret)

    return await store.write(merge)


def _profile(db: Connection, secret: str) -> Profile:
    player = players.find(db, secret)
    return Profile(name=player.name, devices=players.device_count(db, player))
