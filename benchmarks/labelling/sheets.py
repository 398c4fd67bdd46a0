"""Shows a piece as numbered sentences, and turns a labeller's lines into offsets."""

import re
from collections.abc import Iterator

from benchmarks.labelling.pieces import Piece

_SLOTS = """
construction date agent ruler; alteration date agent part; restoration date agent; damage date cause; loss date cause;
excavation date agent; classification type; affiliation religion; use function date; designation status date number;
location place address coordinates; part whole; name alias; dedication deity; fabric material style;
dimension measure value; condition state date; inscription date; custody keeper date;
ownership owner from until method place; donation agent date; ritual festival group; depiction subject;
birth date place; work place; writing subject; tenure person deity residence date; syncretism equivalent"""
SLOTS = {pattern: slots for pattern, *slots in map(str.split, _SLOTS.split(";"))}
_CAUSES = """earthquake fire flood lightning storm war bombing explosion vandalism weathering neglect landslide eruption
demolition theft"""
_TERMS = {
    "cause": _CAUSES,
    "state": "good damaged ruined restored",
    "measure": "height length width depth diameter area weight",
    "method": "sale gift bequest descent confiscation",
}
_FLAGS = {
    "modality": "reported legend planned denied",
    "role": "architect patron builder artist dealer",
    "qualifier": "attributed workshop circle follower after formerly",
}
_FIELD_OF = {flag: field for field, flags in _FLAGS.items() for flag in flags.split()}
_VALUE = re.compile(
    r"(?:(?P<sentence>\d+):)?(?P<slot>[a-z]+)=(?P<words>.+?)(?: ?\^(?P<nth>\d))?"
    r"(?: > (?P<term>[^{]+?))?(?: \{(?P<flags>[a-z ,]+)\})?"
)


class LabelError(ValueError):
    """A line of labels does not fit the guide or the text."""


def sheet(piece: Piece) -> str:
    document = piece.document
    lines = [f"## {' '.join(map(str, piece))}", f"Title: {document.get('title') or '(none)'}"]
    for number, (start, end) in enumerate(piece.sentences(), start=1):
        lines.append(f"{number}| {' '.join(document['text'][start:end].split())}")
    return "\n".join(lines)


def records(labels: str, faults: list[str]) -> Iterator[dict]:
    """Yields the stored form of each document in a labeller's file, and adds what is wrong with it to `faults`."""
    for block in re.split(r"(?m)^## ", labels)[1:]:
        header, *lines = (line.strip() for line in block.splitlines() if line.strip())
        record, text, spans = _written(header, lines) if header.startswith("written ") else _drawn(header)
        names = {
            line.split(" = ")[0]: line.split(" = ", 1)[1].split(" | ") for line in lines if re.match(r"[A-Z]+ = ", line)
        }
        known = " ".join(f"{record.get('title') or _title(record)} {text}".split()).casefold()
        absent = [name for group in names.values() for name in group if name.casefold() not in known]
        faults += (f"{header}: the name “{name}” is not in the text or its title" for name in absent)
        record |= {"names": list(names.values()), "events": []}
        for line in (line for line in lines if not re.match(r"[A-Z]+ = |\d+\||¶$", line)):
            try:
                record["events"] += _events(line, list(names), text, spans)
            except LabelError as error:
                faults.append(f"{header}: {error}, in: {line}")
        yield record


def _title(record: dict) -> str:
    return Piece(record["corpus"], record["id"], 0, 0).document.get("title") or ""


def _drawn(header: str) -> tuple[dict, str, list[tuple[int, int]]]:
    corpus, rest = header.split(maxsplit=1)
    identifier, start, end = rest.rsplit(maxsplit=2)
    piece = Piece(corpus, identifier, int(start), int(end))
    record = {"corpus": corpus, "id": identifier, "lang": piece.document["lang"], "span": [piece.start, piece.end]}
    return record, piece.document["text"], piece.sentences()


def _written(header: str, lines: list[str]) -> tuple[dict, str, list[tuple[int, int]]]:
    corpus, identifier, language, *title = header.split()
    text, spans = "", []
    for line in lines:
        if line == "¶":
            text += "\n\n"
        elif sentence := re.match(r"\d+\| ?(.+)", line):
            text += " " if text and not text.endswith("\n") else ""
            spans.append((len(text), len(text := text + sentence[1])))
    record = {"corpus": corpus, "id": identifier, "lang": language, "span": [0, len(text)]}
    return record | {"title": " ".join(title), "text": text}, text, spans


def _events(line: str, subjects: list[str], text: str, spans: list[tuple[int, int]]) -> list[dict]:
    head = re.fullmatch(r"(\d+) ([A-Z]+) (.+)", line)
    if not head or head[2] not in subjects:
        raise LabelError("it does not begin with a sentence's number and a subject's letter")
    events = []
    for event in head[3].split(" | "):
        pattern, _, values = event.partition(" ")
        if pattern not in SLOTS:
            raise LabelError(f"“{pattern}” is no pattern")
        values = [_value(value.strip(), pattern, int(head[1]), text, spans) for value in values.split(" ; ")]
        events.append({"subject": subjects.index(head[2]), "pattern": pattern, "values": values})
    return events


def _value(written: str, pattern: str, sentence: int, text: str, spans: list[tuple[int, int]]) -> dict:
    parts = _VALUE.fullmatch(written)
    if not parts or parts["slot"] not in SLOTS[pattern]:
        raise LabelError(f"“{written}” is not slot=words with a slot of {pattern}")
    sentence = int(parts["sentence"] or sentence)
    if not 1 <= sentence <= len(spans):
        raise LabelError(f"there is no sentence {sentence}")
    value = {"slot": parts["slot"], "at": located(parts["words"], int(parts["nth"] or 1), text, spans[sentence - 1])}
    if (terms := _TERMS.get(parts["slot"])) and (parts["term"] or parts["words"]).lower() not in terms.split():
        raise LabelError(f"“{parts['words']}” needs “> term”, with one of: {' '.join(terms.split())}")
    value |= {"term": parts["term"]} if parts["term"] else {}
    for flag in re.findall(r"\w+", parts["flags"] or ""):
        if flag != "optional" and flag not in _FIELD_OF:
            raise LabelError(f"“{flag}” is no modality, role or qualifier")
        value |= {"optional": True} if flag == "optional" else {_FIELD_OF[flag]: flag}
    return value


def located(words: str, nth: int, text: str, sentence: tuple[int, int]) -> list[int]:
    """Finds words in a sentence: as whole words if they stand so, and else as part of a compound."""
    pattern = r"\s+".join(map(re.escape, words.split()))
    start = r"(?<![^\W_])(?<![\u0900-\u0963])"  # Devanagari's vowel signs are no letters to Python
    for edged in (rf"{start}{pattern}(?![^\W_])" if words.isascii() else start + pattern, pattern):
        if len(found := list(re.compile(edged).finditer(text, *sentence))) >= nth:
            return list(found[nth - 1].span())
    raise LabelError(f"“{words}” is not in that sentence")
