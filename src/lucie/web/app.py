"""Put the site together."""

from importlib import import_module
from pkgutil import iter_modules

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from lucie.rules.errors import LucieError
from lucie.web import pages, routes
from lucie.web.config import Config


def create_app(config: Config) -> FastAPI:
    app = FastAPI(title="Lucie", version="1", docs_url=None, redoc_url=None)
    app.state.config = config

    @app.exception_handler(LucieError)
    def refuse(_: Request, error: LucieError) -> JSONResponse:
        return JSONResponse({"error": {"code": error.code, "message": error.message}}, 400)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    for module in iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{module.name}").router)
    app.include_router(pages.router)  # Last, since /{name} would shadow the others.
    return app
