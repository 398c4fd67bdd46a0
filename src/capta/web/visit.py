"""Defines `Visit`, which gives a request its user and an open project, and renders the page that answers it."""

import re
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from capta.errors import Forbidden
from capta.project import Browser, Project, User, may
from capta.web.logins import Login, is_same
from capta.web.site import Site
from capta.web.templating import environment

_LOCAL = re.compile(r"/(?![/\\])[^\x00-\x20\x7f]*")


class Visit:
    def __init__(self, request: Request, site: Site) -> None:
        self.request, self.site = request, site
        self.session: Login | None = None
        self.has_cookie = False
        self._project: Project | None = None

    @property
    def login(self) -> Login:
        assert self.session
        return self.session

    @property
    def user(self) -> User:
        return self.login.user

    @property
    def project(self) -> Project:
        """Borrows an open project from a pool until the response is made. Call `release_project` before a long wait."""
        self._project = self._project or self.site.projects.get()
        return self._project

    def browser(self, seen: int | None = None) -> Browser:
        return self.project.room(self.user.name, self.user.role, seen)

    def release_project(self) -> None:
        if self._project:
            self.site.projects.put(self._project)
            self._project = None

    def audience(self, withheld: bool) -> dict[str, bool]:
        """Returns keyword arguments that tell an output whether to include withheld claims. Only a curator may ask."""
        if withheld and self.user.role != "curator":
            raise Forbidden("It takes a curator to see what is withheld.")
        return {"curator": withheld, "restricted": withheld}

    def verified(self, name: str, password: str) -> User | None:
        with self.site.borrowed() as project:
            user = project.accounts.get(name)
        return self.site.logins.verified(user, name, password, self.request.client.host if self.request.client else "")

    def page(self, template: str, status: int = 200, **values: Any) -> HTMLResponse:
        values |= {
            "request": self.request,
            "site": self.site,
            "session": self.session,
            "base": self.site.settings.base_iri,
        }
        if session := self.session:
            values |= {
                "notice": session.notice,
                "counts": self.browser().counts(),
                "is_expert": may(session.user.role, "expert"),
            }
            values["is_curator"] = session.user.role == "curator"
            session.notice = None
        return HTMLResponse(environment.get_template(f"{template}.html").render(values), status)

    def redirect(self, path: str, notice: str = "", tone: str = "done") -> RedirectResponse:
        if notice:
            self.login.notice = tone, notice
        return RedirectResponse(path if _LOCAL.fullmatch(path) else "/", 303)


async def visit_of(request: Request) -> Visit:
    """Returns the request's `Visit`. A request that changes data and is signed in by cookie needs its CSRF token."""
    visit: Visit = request.state.visit
    is_a_change = request.method == "POST" and request.url.path not in ("/login", "/sparql")
    if visit.session and visit.has_cookie and is_a_change:
        token = request.headers.get("X-CSRF-Token") or (await request.form()).get("csrf")
        if not is_same(str(token), visit.session.csrf):
            raise Forbidden("That page is out of date, and nothing was changed. Load it again.")
    return visit


Visitor = Annotated[Visit, Depends(visit_of)]


def cookie_name(request: Request) -> str:
    """Returns the login cookie's name. It includes the port, since browsers do not keep cookies apart by port."""
    return f"capta-{request.url.port or 0}"


def signed_in(visit: Visit, user: User, path: str) -> Response:
    response, request = visit.redirect(path), visit.request
    session = visit.site.logins.open(user)
    response.set_cookie(
        cookie_name(request), session.id, httponly=True, samesite="lax", secure=request.url.scheme == "https"
    )
    return response


def is_for_a_program(request: Request) -> bool:
    path, accepted = request.url.path, request.headers.get("Accept", "")
    wants_rdf = path.startswith("/entity") and "html" not in accepted and accepted not in ("", "*/*")
    return path.startswith("/api/") or path in ("/sparql", "/openapi.json") or wants_rdf
