"""Finds the people and firms that a cell names. Where it cannot tell one name from two, it doubts its reading."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from capta.extract.agent_notes import Agent, agent_in, has_a_qualifier, notes_in
from capta.extract.agent_words import INITIAL, agent_words, has_a_forename, is_a_body, is_a_forename
from capta.extract.placeholders import is_placeholder, says_unknown
from capta.text.folding import contains, key, words
from capta.text.lexicon import is_common

Link = Literal["semicolon", "copying", "companion", "slash", "conjunction", "comma"]
_LINKS: tuple[Link, ...] = ("semicolon", "copying", "companion", "slash", "conjunction", "comma")  # loosest first
_MARKS = re.compile(r"\d{3}|[:?=\[\]]| [-–—] ")
_CUT = re.compile(r"(?:[,&-]| and) ?;|; ?(?:&|and |of )")  # a line break, written as ";", in the middle of a name


class _Piece(NamedTuple):
    """Holds the words between two links, such as a comma and an "and", with their place in the cell."""

    link: Link  # before it
    start: int
    end: int
    agent: Agent


def agents_in(cell: str) -> list[Agent]:
    """Returns the names in a cell, each with its role and qualifier. A maker who is said to be unknown gives none."""
    pieces = _with_notes_attached(cell, list(_pieces(cell)))
    agents = _parted(cell, pieces, _LINKS) if pieces else []
    # "Lucas Orme (formerly attributed to Rubens)"
    in_brackets = (agent_in(note) for notes in re.findall(r"\(([^()]+)\)", cell) for note in notes.split(","))
    agents += (agent.doubted() for agent in in_brackets if agent.name and agent.qualifier and agent.is_led)
    if not agents and not _is_unknown(cell):  # "Italian, 17th century"
        return [Agent(cell, is_doubted=True)]
    is_cut = bool(_CUT.search(cell)) or any(agent.name.endswith((" of", " the", " for")) for agent in agents)
    return [_checked(agent, cell).doubted(is_cut) for agent in agents if not _is_unknown(agent.name)]


@cache
def _links() -> re.Pattern[str]:
    lists = agent_words()
    conjunctions, companions, copying = (
        "|".join(map(re.escape, wordings)) for wordings in (lists.conjunctions, lists.companions, lists.copying)
    )
    return re.compile(
        r"\([^()]*\)|\[[^\[\]]*\]|(?P<semicolon>[;|])|(?P<slash>(?<!\d)/|/(?!\d))"
        rf"|(?P<copying>,? (?=(?:{copying}) \D))|(?P<companion>,? (?:{companions}) )"
        rf"|(?P<conjunction>,? (?:{conjunctions}|AND|And|\+) |,? ?& ?)|(?P<comma>,)"
    )


def _pieces(cell: str) -> Iterator[_Piece]:
    link, start = _LINKS[0], 0
    for match in _links().finditer(f"{cell};"):
        text = cell[start : match.start()]
        is_copied = match.lastgroup == "copying"
        is_a_work = is_copied and key(text) and agent_words().works.issuperset(words(text))  # "Print after Rubens"
        is_one_note = is_copied and not is_a_work and notes_in(text) and not match[0].startswith(",")  # "perhaps after"
        if match.lastgroup and not is_one_note:
            if text.strip() and not is_a_work:
                yield _Piece(link, start, match.start(), agent_in(text))
            link, start = next(name for name in _LINKS if name == match.lastgroup), match.end()


def _with_notes_attached(cell: str, pieces: list[_Piece]) -> list[_Piece]:
    """Adds to each name the pieces that are no names themselves: its notes, and endings such as "Jr." or "and Sons"."""
    lists, named, leading = agent_words(), list[_Piece](), Agent()
    for piece, following in pairwise([*pieces, None]):
        assert piece
        text = cell[piece.start : piece.end].strip()
        is_before_comma = following and following.link == "comma" and following.agent.name
        if is_before_comma and text.istitle() and text.isalpha() and piece.link != "comma":
            piece = piece._replace(agent=Agent(text))  # "French, Daniel" and "Painter, William" begin with surnames
        agent = piece.agent
        if not named or piece.link == "semicolon":
            is_an_ending = is_a_remark = False
        else:
            endings = lists.firm_endings if piece.link == "conjunction" else lists.endings | lists.firm_endings
            is_an_ending = key(agent.name) in endings
            is_a_remark = piece.link == "comma" and agent.name.islower() and not named[-1].agent.name.islower()
        if agent.name and not (is_an_ending or is_a_remark):
            named.append(piece._replace(agent=agent.noted(leading)))
            leading = Agent()
        elif is_an_ending:
            named[-1] = _as_one(cell, [named[-1], piece])
        elif not named:
            leading = leading.noted(agent).doubted(bool(agent.qualifier))
        elif agent.qualifier and piece.link in ("conjunction", "companion"):  # "Rubens and workshop"
            named.append(piece._replace(link="semicolon", agent=agent))
        else:
            # After a semicolon, a qualifier may belong to the next name. "Lopez, German" may have a forename.
            is_astray = piece.link != "comma" and bool(agent.qualifier or agent.is_hedged)
            may_be_a_forename = not following and text.istitle() and text.isalpha() and " " not in named[-1].agent.name
            is_doubted = is_a_remark or is_astray or (may_be_a_forename and agent == Agent())
            named[-1] = named[-1]._replace(agent=named[-1].agent.noted(agent).doubted(is_doubted))
    return named


def _parted(cell: str, pieces: list[_Piece], links: tuple[Link, ...]) -> list[Agent]:
    """Parts the pieces at the first of `links`, where that gives whole names, and each part at the other links."""
    if len(pieces) == 1:
        return [pieces[0].agent]
    if not links:
        return _at_commas(cell, pieces)
    link = links[0]
    # A comma is sure to part names only before a qualifier: "Lucas Orme, formerly attributed to Rubens".
    is_parted = [piece.link == link and (link != "comma" or piece.agent.is_led) for piece in pieces]
    starts = [0, *(at for at in range(1, len(pieces)) if is_parted[at])]
    parts = [_parted(cell, pieces[start:end], links[1:]) for start, end in pairwise([*starts, len(pieces)])]
    agents = [agent for part in parts for agent in part]
    if link == "semicolon":
        return list(_with_helpers_named(agents))
    if len(parts) == 1 or link in ("copying", "comma"):
        return agents
    if all(_is_a_full_name(agent.name) or _is_unknown(agent.name) or agent.is_led for agent in agents):
        return list(_with_shared_notes(agents))
    if link == "companion" or (link == "slash" and " / " in cell) or any(agent.is_led for agent in agents[1:]):
        return [agent.doubted() for agent in _with_shared_notes(agents)]
    return [_as_one(cell, pieces).agent.doubted()]


def _at_commas(cell: str, pieces: list[_Piece]) -> list[Agent]:
    """Reads pieces with only commas between them: "Orme, Lucas" as one person, and "Lucas Orme, John Carr" as two."""
    first, *others = agents = [piece.agent for piece in pieces]
    if any(_is_unknown(agent.name) for agent in agents):
        return [agent.doubted() for agent in agents]
    has_one_surname = len(_proper_words(first.name)) == 1
    if not has_one_surname and all(_is_a_full_name(agent.name) for agent in agents):
        # "García Márquez, Gabriel José" is one person.
        are_people = all(has_a_forename(agent.name) or agent.has_years for agent in agents)
        if are_people or not _has_only_forenames(others[0].name):
            return [agent.doubted(not are_people) for agent in _with_shared_notes(agents)]
    one = _as_one(cell, pieces).agent
    has_forenames = _has_only_forenames(others[0].name) and not has_a_forename(first.name)
    is_inverted = has_forenames or (has_one_surname and (has_a_forename(others[0].name) or others[0].has_years))
    return [one.doubted(len(others) > 1 or not is_inverted or first.has_years or is_a_body(one.name))]


def _as_one(cell: str, pieces: list[_Piece]) -> _Piece:
    """Joins pieces into one name, which runs from the first piece's name to the last piece's."""
    first, last = pieces[0], pieces[-1]
    start = max(cell.find(first.agent.name, first.start), first.start)
    end = cell.rfind(last.agent.name, last.start, last.end)
    agent = replace(first.agent, name=cell[start : end + len(last.agent.name) if end >= 0 else last.end].strip())
    for piece in pieces[1:]:
        agent = agent.noted(piece.agent)
    return first._replace(end=last.end, agent=agent)


def _with_shared_notes(agents: list[Agent]) -> Iterator[Agent]:
    """Extends a qualifier or hedge before or after a list to its other names. Those are doubted: it may not apply."""
    shared = Agent() if agents[-1].is_led else agents[-1]
    for agent in agents:
        shared = agent if agent.is_led else shared
        if (shared.qualifier or shared.is_hedged) and not (agent.qualifier or agent.is_hedged):
            yield replace(agent, qualifier=shared.qualifier, is_hedged=shared.is_hedged, is_doubted=True)
        else:
            yield agent.doubted(shared.is_doubted)  # the "(donors)" of the last name may be meant for all


def _with_helpers_named(agents: list[Agent]) -> Iterator[Agent]:
    """Reads "Rubens and workshop" as Rubens, and the workshop of Rubens."""
    for before, agent in pairwise([Agent(), *agents]):
        is_doubted = before.is_doubted or bool(before.qualifier)
        yield agent if agent.name else replace(before, role=None).noted(agent).doubted(is_doubted)


def _checked(agent: Agent, cell: str) -> Agent:
    """Doubts a name that has words which are no part of a name, as in "built for John Carr" or "Orme or Norrey"."""
    lists, written = agent_words(), agent.name.split()
    if not contains(cell, agent.name):  # a note stood in the middle of it
        return replace(agent, name=cell, is_doubted=True)
    small = [word for word in written if word.islower() and not _joining_words().issuperset(words(word))]
    is_mixed = (bool(small) and not cell.islower()) or _is_a_phrase(agent.name)
    is_mixed |= key(agent.name) in lists.endings | lists.firm_endings
    has_alternatives = not set(lists.alternatives).isdisjoint(written)
    has_marks = bool(_MARKS.search(agent.name)) or agent.name.count("(") != agent.name.count(")")
    # "Atelier de Montrouge (architecte)" is the name of a firm.
    may_be_a_firm = agent.name.islower() or is_a_body(agent.name) or agent.role in ("architect", "builder")
    is_no_master = agent.qualifier in ("workshop", "circle") and may_be_a_firm
    return agent.doubted(is_no_master or is_mixed or has_alternatives or has_marks or has_a_qualifier(agent.name))


def _is_unknown(name: str) -> bool:
    return is_placeholder(name) or says_unknown(name) or name.startswith("#")


def _is_a_phrase(name: str) -> bool:
    """Tells whether a name has ordinary words, as "Son of John Wood" has. "John Wood" and "Wood & Sons" are names."""
    lists, folded = agent_words(), words(name)
    if name[:1].islower() and has_a_forename(name.partition(" ")[2]):  # "von Otto Lenz"
        return True
    is_a_person = any(map(has_a_forename, name.split(", "))) or not lists.titles.isdisjoint(folded[:1])
    is_a_firm = is_a_body(name) or not lists.firm_endings.isdisjoint(folded[1:])
    return not (is_a_person or is_a_firm) and any(map(is_common, set(folded) - _joining_words()))


@cache
def _joining_words() -> frozenset[str]:
    lists = agent_words()
    return lists.particles.union(lists.conjunctions, *map(str.split, lists.endings))


def _proper_words(name: str) -> list[str]:
    return [word for word in name.split() if (key(word) and key(word) not in agent_words().particles) or "." in word]


def _is_a_full_name(name: str) -> bool:
    """Tells whether a name is a person's whole name, as "Lucas Orme" is, and "Vane" or "Great Western" is not."""
    proper = _proper_words(name)
    if len(proper) < 2 or is_a_body(name) or proper[0].islower() or all(map(INITIAL.fullmatch, proper)):
        return False
    return has_a_forename(name.rpartition(", ")[2]) or has_a_forename(name) or not all(map(is_common, words(name)))


def _has_only_forenames(name: str) -> bool:
    return all(map(is_a_forename, _proper_words(name)))
