"""Assembles the pages and the API into an application, and turns errors into responses."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from anyio import to_thread
from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from capta.errors import CaptaError, Forbidden, NotFound, Overtaken, TooCostly, UsageError
from capta.web import api, sparql
from capta.web.guard import guard
from capta.web.logins import TooManyTries
from capta.web.pages import entities, explore, gaps, home, mappings, query, review, sources
from capta.web.site import Site
from capta.web.templating import error_message
from capta.web.visit import Visit, is_for_a_program, visit_of

ROUTERS = [module.router for module in (home, sources, review, mappings, entities, explore, query, gaps, sparql, api)]
_STATUSES = {NotFound: 404, Forbidden: 403, Overtaken: 409, UsageError: 400, TooManyTries: 429, TooCostly: 503}
_THREADS = 100  # most of them only wait
log = logging.getLogger(__name__)


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        to_thread.current_default_thread_limiter().total_tokens = _THREADS
        site.uploads.resume()
        yield
        site.close()

    # The usual pages for an API would load their scripts from another host.
    app = FastAPI(
        title="capta", version=version("capta"), description=api.ABOUT, docs_url=None, redoc_url=None, lifespan=running
    )
    app.state.site = site
    app.middleware("http")(guard)
    app.mount("/static", StaticFiles(packages=[("capta.web", "static")]))
    for router in ROUTERS:
        app.include_router(router, dependencies=[Depends(visit_of)])
    for kind in (CaptaError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _error_response)
    return app


def _error_response(request: Request, error: Exception) -> Response:
    visit: Visit = request.state.visit
    if isinstance(error, HTTPException):
        status, message = error.status_code, "There is no such page." if error.status_code == 404 else error.detail
    elif isinstance(error, RequestValidationError):
        status, message = 400, "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors())
    else:
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 500)
        message = error_message(error) if isinstance(error, CaptaError) else str(error)
    if status == 500:  # it may name the server's files
        log.error("%s", error)
        message = message if visit.session and visit.user.role == "curator" else "The server's window says what failed."
    if request.url.path.startswith("/api/"):
        return JSONResponse({"detail": message}, status)
    if is_for_a_program(request) or status == 500:
        return PlainTextResponse(message, status)
    return visit.page("error", status, message=message, code=status)
