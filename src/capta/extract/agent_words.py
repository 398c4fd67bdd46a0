"""Loads the words that catalogues put in and around the names of people and firms, and looks names up in them."""

import re
from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from capta.claims import AgentRole, Qualifier
from capta.profiles import common_file
from capta.settings import Strict
from capta.text.folding import key, words

INITIAL = re.compile(r"(?:[^\W\d_]\.[ -]?)+")
Keys = Annotated[frozenset[str], AfterValidator(lambda wordings: frozenset(map(key, wordings)))]


class AgentWords(Strict):
    """Holds the lists of profiles/common/agents.yaml, which explains them. `Keys` are looked up by `key(wording)`."""

    qualifiers: dict[Qualifier, Keys]
    near_qualifiers: dict[Qualifier, Keys]
    also_in_names: Keys
    roles: dict[AgentRole, Keys]
    hedges: Keys
    making: Keys
    articles: Keys
    links: Keys
    conjunctions: list[str]
    companions: list[str]
    alternatives: list[str]
    copying: list[str]
    works: Keys
    particles: Keys
    endings: Keys
    titles: Keys
    firm_endings: Keys
    bodies: Keys
    birth_and_death: Keys
    life: Keys
    nationalities: Keys
    forenames: Keys


@cache
def agent_words() -> AgentWords:
    return AgentWords(**common_file("agents.yaml"))


def is_a_body(name: str) -> bool:
    return not agent_words().bodies.isdisjoint(words(name))


def is_a_forename(word: str) -> bool:
    return bool(INITIAL.fullmatch(word)) or key(word.partition("-")[0]) in agent_words().forenames


def has_a_forename(name: str) -> bool:
    untitled = [word for word in name.split() if key(word) not in agent_words().endings or INITIAL.fullmatch(word)]
    return bool(untitled) and is_a_forename(untitled[0])
