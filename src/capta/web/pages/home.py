"""Serves the home page, signing in and out, and the list of the API's endpoints."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from capta.web.visit import Visitor, cookie_name, signed_in

router = APIRouter(include_in_schema=False)
Text = Annotated[str, Form()]


@router.get("/")
def home(visit: Visitor) -> Response:
    browser = visit.browser()
    subjects, debates = browser.subjects(12), browser.subjects(6, debated=True)
    return visit.page(
        "home", subjects=subjects, debates=debates, sources=browser.sources(1), trainable=browser.trainable()
    )


@router.get("/login")
def login(visit: Visitor, next: str = "/") -> Response:
    return visit.page("login", next=next, name="", fault="", has_accounts=bool(visit.project.accounts.all()))


@router.post("/login")
def sign_in(visit: Visitor, name: Text = "", password: Text = "", next: Text = "/") -> Response:
    if user := visit.verified(name, password):
        return signed_in(visit, user, next)
    fault = "That name or password is not right."
    return visit.page("login", 403, next=next, name=name, fault=fault, has_accounts=True)


@router.post("/logout")
def sign_out(visit: Visitor) -> Response:
    visit.site.logins.close(visit.login)
    response = visit.redirect("/login")
    response.delete_cookie(cookie_name(visit.request))
    return response


@router.get("/api")
def routes(visit: Visitor) -> Response:
    return visit.page("api", paths=visit.request.app.openapi()["paths"])
