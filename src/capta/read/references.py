"""Finds reference lists, which are skipped because their names and years are not events."""

import re
from collections.abc import Iterator
from itertools import groupby

from capta.claims import REFERENCE_LIST, Block
from capta.text.folding import key

_LIST_HEADINGS = set(map(key, [
    "references", "bibliography", "works cited", "literature cited", "further reading", "external links", "see also",
    "citations",
    "bibliographie", "références", "notes et références", "références bibliographiques", "liens externes", "voir aussi",
    "articles connexes",
    "Literatur", "Literaturverzeichnis", "Quellen und Literatur", "Bibliografie", "Einzelnachweise", "Weblinks",
    "siehe auch",
    "bibliografía", "referencias", "notas y referencias", "referencias bibliográficas", "enlaces externos",
    "véase también",
    "riferimenti bibliografici", "collegamenti esterni", "voci correlate",
    "सन्दर्भ सामग्री", "सन्दर्भ सामग्रीहरू", "सन्दर्भ सूची", "सन्दर्भ ग्रन्थ", "सन्दर्भ", "सन्दर्भहरू", "बाह्य कडीहरू", "यो पनि हेर्नुहोस्",
    "संदर्भ", "संदर्भ सूची", "संदर्भ ग्रंथ", "ग्रंथसूची", "बाहरी कड़ियाँ", "इन्हें भी देखें",
]))  # fmt: skip
_POSSIBLE_LIST_HEADINGS = {
    "sources", "notes", "footnotes", "endnotes", "literature", "editions", "studies",
    "quellen", "anmerkungen", "belege", "nachweise", "fuentes", "notas", "fonti", "note", "स्रोत",
}  # fmt: skip
_YEAR = r"\b[12]\d{3}[a-z]?\b"
_NUMBER = r"(?:(?:\[\^?\w{1,3}\]:?|\d{1,3}[.)]?|[-*•^↑]) )"
_NAME = r"(?:(?:v[ao]n|de|der) )*[^\W\d_a-z][\w'’-]+"
_AUTHOR_FIRST = rf"(?:{_NAME} )?{_NAME}, (?:{_NAME}|[^\W\d_a-z]\.)(?:[ ,&.;]+(?:{_NAME}|[^\W\d_a-z]\b|and|eds?))*[.,]? "
# Unmistakable anywhere: an author and then a year, an imprint, or a page.
_CITATION = re.compile(
    rf"{_NUMBER}?(?:{_AUTHOR_FIRST}\(?{_YEAR}\)?[.:,] |.*\b(?:ISBN|doi:|Ibid\b)|{_AUTHOR_FIRST}.*\w: .*, {_YEAR}\.?$)"
)
_ENTRY = re.compile(rf"{_NUMBER}|(?:\S+ ){{0,3}}\S+[,.] (?:[^\W_a-z]|[“\"(]).*{_YEAR}|.*(?:https?://|\bpp?\. ?\d)")
_STATEMENT = re.compile(
    r" (?:is|are|was|were|has|had|(?:re)?built|made|gave|fell"
    r"|est|sont|fut|était|été|ist|sind|wurden?|fue|fueron|está|fu|furono|è|venne|(?:छन?्?|हो|थियो|थिए|हैं?|था|थी|थे)(?= ?।)"
    r"|(?!edit|publish|translat|retriev|access|revis)[a-z]{3,}ed)[ ।]"
)
_LONGEST = 600  # characters


def with_references_skipped(blocks: list[Block]) -> list[Block]:
    listed = set(_under_a_heading(blocks))
    for cites, group in groupby(enumerate(blocks), key=lambda pair: _matches(_CITATION, pair[1])):
        run = list(group)
        listed |= {index for index, block in run if cites and (block.aside or len(run) >= 3)}
    return [
        block._replace(skipped=block.skipped or REFERENCE_LIST, level=0) if index in listed else block
        for index, block in enumerate(blocks)
    ]


def _matches(pattern: re.Pattern[str], block: Block) -> bool:
    return len(block.text) <= _LONGEST and not block.cells and bool(pattern.match(block.text))


def _under_a_heading(blocks: list[Block]) -> Iterator[int]:
    """Yields the indexes of the paragraphs that are bibliography entries under a heading such as "References"."""
    opened: Block | None = None
    certain = False  # that the open section is a list: "Notes" may be prose
    for index, block in enumerate(blocks):
        title = re.sub(r"^[\d ]+|^(?:select(?:ed)?|primary|secondary|notes and) ", "", key(block.text[:80]))
        if opened and block.entry != opened.entry:
            opened = None
        begins_section = block.level and not block.aside
        titles_an_entry = block.entry and block.entry.title == block.text
        if begins_section and title in _LIST_HEADINGS | _POSSIBLE_LIST_HEADINGS and not titles_an_entry:
            if not opened or block.level <= opened.level:
                opened, certain = block, title in _LIST_HEADINGS or bool(opened and certain)
        elif opened and begins_section and block.level <= opened.level and not _is_really_an_entry(block):
            opened = None
        elif opened and (_is_really_an_entry(block) if block.level else _is_listed(block, certain)):
            yield index


def _is_really_an_entry(heading: Block) -> bool:
    """Tells whether a line that was taken for a heading is really an entry in a bibliography."""
    return _matches(_ENTRY, heading) and bool(re.search(rf"{_YEAR}|://|^\[", heading.text)) and "," in heading.text


def _is_listed(block: Block, certain: bool) -> bool:
    is_prose = _STATEMENT.search(block.text)
    if _matches(_CITATION, block):
        return True
    return (not is_prose or _matches(_ENTRY, block)) if certain else (not is_prose and _matches(_ENTRY, block))
