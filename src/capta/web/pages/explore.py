"""Serves the page that finds and explains the connections between entities."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from capta.errors import Forbidden, Unconnected, UsageError
from capta.project import Project
from capta.web import background
from capta.web.forms import Exploration, Words
from capta.web.templating import error_message
from capta.web.visit import Visitor

router = APIRouter(include_in_schema=False)


class ExploreForm(Exploration):
    q: Words = ""
    everywhere: bool = False


@router.get("/explore")
def explore(visit: Visitor, asked: Annotated[ExploreForm, Query()]) -> Response:
    explored, choices, fault = None, [], ""
    try:
        if asked.entity or asked.everywhere:
            explored = visit.site.graphs.call(background.explore, *asked.entities, **asked.options(visit))
        elif asked.q.strip():
            choices, has_graphs = visit.browser().search(asked.q), bool(visit.project.status([]).graphs)
            visit.release_project()
            choices += visit.site.graphs.call(Project.lookup, asked.q) if has_graphs else []
        else:
            choices = visit.browser().subjects(12) + visit.browser().subjects(4, debated=True)
    except Forbidden:
        raise
    except Unconnected:
        fault = "Nothing connects this to anything else yet."
    except UsageError as error:
        fault = error_message(error)
    choices = list({choice["id"]: choice for choice in reversed(choices)}.values())[::-1]
    has_page = bool(asked.entity) and visit.browser().knows(asked.entity)
    return visit.page("explore", asked=asked, explored=explored, choices=choices, fault=fault, has_page=has_page)
