"""Parts one name from what a cataloguer has noted around it: "Follower of Lucas Orme (English, 1640-1701)"."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from capta.claims import AgentRole, Qualifier
from capta.extract.agent_words import agent_words, has_a_forename, is_a_body
from capta.text.folding import key, words

_LONGEST_NOTE = 7  # words before or after a name
_LONGEST_NAME = 300  # characters, with its notes; anything longer is prose
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_WORD = re.compile(r"[^\s'’:–—-]+")
_PUNCTUATION = " :–—-"
_POSSESSIVE = re.compile(r"['’]s?$")
_YEARS_AFTER = re.compile(r" (?:(?:b|d|c|ca|fl)\. ?\d{3,4}|\d{3,4} ?[-–—] ?(?:\d{2,4})?)$")
_NUMBER = re.compile(r"\d+(?:s|st|nd|rd|th|e)?|[xvi]+e?")


@dataclass(frozen=True)
class Agent:
    """Holds the name of a person or a group, and what a cell notes of it. Notes alone have no name."""

    name: str = ""
    role: AgentRole | None = None
    qualifier: Qualifier | None = None
    is_hedged: bool = False
    is_led: bool = False  # its qualifier or hedge stands before it, and so may cover the names after it too
    has_years: bool = False
    is_doubted: bool = False  # something was not understood, or can be read in two ways

    def noted(self, notes: "Agent") -> "Agent":
        """Adds further notes. "Attributed" gives way to another qualifier; any other two leave a doubt."""
        qualifiers = [qualifier for qualifier in (self.qualifier, notes.qualifier) if qualifier]
        telling = sorted(set(qualifiers) - {"attributed"}, key=lambda name: (name != "formerly", name))
        roles = {self.role, notes.role} - {None}
        return Agent(
            self.name,
            self.role or notes.role,
            next(iter(telling or qualifiers), None),
            self.is_hedged or notes.is_hedged,
            self.is_led or notes.is_led,
            self.has_years or notes.has_years,
            self.is_doubted or notes.is_doubted or len(telling) > 1 or len(roles) > 1,
        )

    def doubted(self, is_doubted: bool = True) -> "Agent":
        return replace(self, is_doubted=self.is_doubted or is_doubted)


@cache
def _notes() -> dict[str, Agent]:
    """Returns what each wording says of a name. A qualifier may come with an article and a link: "a follower of"."""
    lists, notes = agent_words(), dict[str, Agent]()
    for qualifiers, is_near in ((lists.near_qualifiers, True), (lists.qualifiers, False)):
        for qualifier, wordings in qualifiers.items():
            note = Agent(qualifier=qualifier, is_hedged=qualifier == "attributed", is_doubted=is_near)
            phrases = product(("", *lists.articles), wordings, ("", *lists.links))
            notes |= {" ".join(filter(None, phrase)): note for phrase in phrases}
    notes |= {wording: Agent(role=role) for role, wordings in lists.roles.items() for wording in wordings}
    return notes | dict.fromkeys(lists.making, Agent()) | dict.fromkeys(lists.hedges, Agent(is_hedged=True))


def notes_in(text: str, in_brackets: bool = False) -> Agent | None:
    """Reads a text that is nothing but notes, such as "workshop of" or "Dutch". Returns None for any other text."""
    if note := _notes().get(key(text)):
        return note.noted(Agent(is_hedged="?" in text))
    if _is_a_life(text, in_brackets):
        return Agent(has_years=any(map(str.isdigit, text)))
    if not key(text):
        return Agent(is_hedged="?" in text)
    rest = _without_leading_notes(Agent(text))
    last = _notes().get(key(rest.name))
    return replace(rest, name="", is_led=False).noted(last) if last else None


def _is_a_life(text: str, in_brackets: bool) -> bool:
    """Tells whether a text gives only a nationality or years. In brackets, it may name places of birth and death."""
    lists = agent_words()
    if key(text) in lists.nationalities:
        return True
    known = lists.birth_and_death, lists.life, lists.nationalities
    others = [word for word in words(text) if not any(word in wordings for wordings in known)]
    places = [word for word in others if not _NUMBER.fullmatch(word)]
    if not places:
        return any(map(str.isdigit, text)) or (bool(others) and len(words(text)) > len(others))
    capitalised = {word for written in text.split() if written[0].isupper() for word in words(written)}
    are_names = capitalised.issuperset(places) and _notes().keys().isdisjoint(places)
    # "Siegen 1577-1640 Antwerp" and "born Germany", but not "Restored 1890-1900".
    is_framed = len(re.findall(r"\d{3,4}", text)) > 1 and len(places) > 1
    return in_brackets and are_names and (is_framed or words(text)[0] in lists.birth_and_death)


def agent_in(wording: str) -> Agent:
    """Returns the one name in a text, with its notes. The name is empty if there are only notes."""
    if len(wording) > _LONGEST_NAME:
        return Agent(wording.strip(), is_doubted=True)
    notes, name = Agent(), wording
    for brackets in _BRACKETS.finditer(wording):
        if key(brackets[1]) not in agent_words().endings:
            name = name.replace(brackets[0], " ", 1)
            for part in re.split("[,;]", brackets[1]):
                notes = notes.noted(notes_in(part, in_brackets=True) or Agent(is_doubted=True))
    name = " ".join(name.split())
    if only_notes := notes_in(name):
        return notes.noted(only_notes)
    notes = notes.noted(Agent(is_hedged="?" in name, has_years=bool(_YEARS_AFTER.search(name))))
    agent = replace(notes, name=_YEARS_AFTER.sub("", name.strip("? ")))
    return _without_trailing_notes(_without_leading_notes(agent))


def _without_leading_notes(agent: Agent) -> Agent:
    for word in reversed(list(_WORD.finditer(agent.name))[:_LONGEST_NOTE]):
        before, after = agent.name[: word.end()], agent.name[word.end() :]
        note, name = _notes().get(key(before)), after.lstrip(f"{_PUNCTUATION}'’")
        # The capital in "Werkstatt Van Dyck" or "Taller De Vos" begins the name, and is no link.
        is_of_name = key(word[0]) in agent_words().links and word[0].istitle() and word[0] not in ("Of", "To", "By")
        if note and name and not (is_of_name and word.start()) and not after.startswith("-"):
            is_set_off = after.lstrip()[0] in _PUNCTUATION or before.islower()
            may_be_a_name = key(before) in agent_words().also_in_names or (note.role and " " not in name)
            if (is_set_off or not may_be_a_name or key(word[0]) == "by") and not _belongs_to(name, before):
                rest = replace(agent, name=name, is_led=agent.is_led or bool(note.qualifier) or note.is_hedged)
                return _without_leading_notes(rest.noted(note))
    _, colon, name = agent.name.rpartition(": ")  # "Plasterer: John Carr"
    return _without_leading_notes(replace(agent, name=name).doubted()) if colon else agent


def _without_trailing_notes(agent: Agent) -> Agent:
    for word in list(_WORD.finditer(agent.name))[1:][-_LONGEST_NOTE:]:
        before, after = agent.name[: word.start()], agent.name[word.start() :]
        if (note := _notes().get(key(after))) and key(before):
            is_set_off = before.rstrip()[-1] in _PUNCTUATION or after.islower()
            may_be_a_name = key(after) in agent_words().also_in_names or note.role or key(after) in agent_words().hedges
            name = _POSSESSIVE.sub("", before.rstrip(_PUNCTUATION))  # "John Nash's workshop"
            if (is_set_off or not may_be_a_name) and not _belongs_to(name, after):
                return _without_trailing_notes(replace(agent, name=name).noted(note))
    return agent


def _belongs_to(name: str, note: str) -> bool:
    """Tells whether a note is part of a body's name, as in "Office of Works", but not in "Office of John Soane"."""
    return is_a_body(note) and not _notes()[key(note)].role and not has_a_forename(name)


def has_a_qualifier(name: str) -> bool:
    """Tells whether a name still has a word that may qualify it, as "Rubens Studio" has."""
    return any(note and note.qualifier for note in map(_notes().get, words(name)))
