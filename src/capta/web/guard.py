"""Checks every request's host, origin, size and login, before any route sees it or its body is read."""

from base64 import b64decode
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse, RedirectResponse

from capta.project import User, may
from capta.web.logins import Login, TooManyTries
from capta.web.site import Site
from capta.web.visit import Visit, cookie_name, is_for_a_program, signed_in

SAFE = ("GET", "HEAD")
UPLOADS = ("/sources", "/api/sources")
_LARGEST_FORM = 2**20
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


async def guard(request: Request, call_next: Callable[[Request], Awaitable[Response]]) -> Response:
    site: Site = request.app.state.site
    visit = request.state.visit = Visit(request, site)
    try:
        response = _refusal(request, site) or await run_in_threadpool(_admit, visit) or await call_next(request)
    except TooManyTries as error:
        response = PlainTextResponse(str(error), 429)
    finally:
        visit.release_project()
    response.headers.setdefault("Cache-Control", "no-cache" if _is_static(request) else "no-store")
    response.headers.update(_HEADERS)
    return response


def _refusal(request: Request, site: Site) -> Response | None:
    host = request.headers.get("Host", "")
    if not _is_allowed_host(host, site):
        return PlainTextResponse("This server does not answer to that name. Start it with --allow-host NAME.", 421)
    if request.method in SAFE:
        return None
    origin = request.headers.get("Origin")
    if origin is not None and origin.partition("://")[2].lower() != host.lower():
        return PlainTextResponse("A page of another site may not act here.", 403)
    length = request.headers.get("Content-Length", "0")
    if "Transfer-Encoding" in request.headers or not length.isdecimal():
        return PlainTextResponse("Give the request's Content-Length.", 411)
    if request.url.path not in UPLOADS:
        return PlainTextResponse("The request is larger than 1 MB.", 413) if int(length) > _LARGEST_FORM else None
    if int(length) > (limit := site.settings.upload_megabytes) * 2**20:
        return PlainTextResponse(f"The files are larger than {limit:,} MB together. Add fewer at a time.", 413)
    return None


def _is_allowed_host(host: str, site: Site) -> bool:
    """Tells whether a Host header is an allowed name or an IP address. Refusing other names stops DNS rebinding."""
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        return not set("/@?#\\") & set(host) and (name in site.names or bool(ip_address(name)))
    return False


def _is_static(request: Request) -> bool:
    return request.url.path.startswith("/static/")


def _admit(visit: Visit) -> Response | None:
    """Finds out who makes the request. Returns a refusal or a redirect, or None to let the request go on."""
    request, logins = visit.request, visit.site.logins
    if _is_static(request):
        return None
    if logins.is_token(request.query_params.get("token", "")) and not is_for_a_program(request):
        rest = request.url.remove_query_params("token")
        return signed_in(visit, logins.owner, f"{rest.path}?{rest.query}".rstrip("?"))
    if user := _by_header(visit):
        visit.session = Login(user)
    else:
        visit.session, visit.has_cookie = _by_cookie(visit), True
    is_an_upload = request.url.path in UPLOADS and request.method not in SAFE
    if visit.session and is_an_upload and not may(visit.user.role, "expert"):
        return PlainTextResponse("It takes a domain expert or a curator to add sources.", 403)
    if visit.session or request.url.path == "/login":
        return None
    if is_for_a_program(request) or request.method not in SAFE:
        challenge = {"WWW-Authenticate": 'Basic realm="capta", charset="UTF-8"'} if is_for_a_program(request) else {}
        return PlainTextResponse("Sign in first, or give the token or a password.", 401, challenge)
    wanted = request.url.remove_query_params("token")
    return RedirectResponse(f"/login?next={quote(f'{wanted.path}?{wanted.query}'.rstrip('?'), safe='')}", 303)


def _by_header(visit: Visit) -> User | None:
    request, logins = visit.request, visit.site.logins
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    if logins.is_token(secret if scheme.lower() in ("bearer", "token") else request.query_params.get("token", "")):
        return logins.owner
    with suppress(ValueError):
        if scheme.lower() == "basic":
            name, _, password = b64decode(secret).decode().partition(":")
            return logins.owner if logins.is_token(password) else visit.verified(name, password)
    return None


def _by_cookie(visit: Visit) -> Login | None:
    """Returns the login that the request's cookie names, unless its account has since been changed or removed."""
    session = visit.site.logins.get(visit.request.cookies.get(cookie_name(visit.request), ""))
    if not session or not session.user.password:
        return session
    with visit.site.borrowed() as project:
        return session if project.accounts.get(session.user.name) == session.user else None
