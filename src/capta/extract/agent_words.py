"""Loads the words that catalogues put around the names of people and firms."""

from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from capta.claims import AgentRole, Qualifier
from capta.profiles import common_file
from capta.settings import Strict
from capta.text.folding import key

Keys = Annotated[frozenset[str], AfterValidator(lambda wordings: frozenset(map(key, wordings)))]


class AgentWords(Strict):
    """Holds the lists of profiles/common/agents.yaml, which explains them. `Keys` are looked up by `key(wording)`."""

    qualifiers: dict[Qualifier, Keys]
    near_qualifiers: dict[Qualifier, Keys]
    also_in_names: Keys
    roles: dict[AgentRole, Keys]
    hedges: Keys
    unknown: Keys
    articles: Keys
    links: Keys
    conjunctions: list[str]
    companions: list[str]
    alternatives: list[str]
    copying: list[str]
    particles: Keys
    endings: Keys
    firm_endings: Keys
    bodies: Keys
    birth_and_death: Keys
    life: Keys
    nationalities: Keys
    forenames: Keys


@cache
def agent_words() -> AgentWords:
    return AgentWords(**common_file("agents.yaml"))
