"""Loads and checks the labelled debates. benchmarks/labels/debates/README.md gives their form.

python -m benchmarks.labelling.debates check FILE...
python -m benchmarks.labelling.debates sheet NAME...
"""

import random
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import get_args

from benchmarks import corpora
from benchmarks.labelled import LABELS, SHARED, redocred
from benchmarks.labelling.parts import Text
from benchmarks.labelling.sheets import LabelError, located
from capta.claims import Label, Qualifier, Span
from capta.profiles import load_profile
from capta.read import read_document
from capta.text.sentences import sentences

DEBATES, ARTICLES = LABELS / "debates", SHARED / "debates"
_MODALITIES = {"ALLEGED": "alleged", "STATED": "stated", "SOURCE": "reported"}
_VALUE = re.compile(r"(?:(?P<term>.+?) = )?(?P<words>.+?)(?: ?\^(?P<nth>\d))?(?: \{(?P<flag>[a-z]+)\})?")
_PERSON = re.compile(r"[A-Z][^\W\dA-Z]{2,} (?:[A-Z]\. |[A-Z][a-z]{2,} |(?:de|van|von|di) )?[A-Z][^\W\dA-Z]{3,}")
_profile = cache(lambda: load_profile("authenticity"))


def debates(pattern: str) -> list[Text]:
    faults: list[str] = []
    found = [text for path in sorted(DEBATES.glob(f"{pattern}.txt")) for text in _texts(path, faults)]
    if faults:
        sys.exit("\n".join(faults))
    return found


def real_text(name: str) -> str:
    """Returns an article, as in "doc01", or a stretch of a corpus's document under its title: "books pg1 0 900"."""
    if " " not in name:
        return (ARTICLES / "texts" / f"{name}.txt").read_text(encoding="utf-8")
    corpus, identifier, start, end = name.split()
    document = corpora.documents()[corpus, identifier]
    return f"{document['title']}\n\n{document['text'][int(start) : int(end)]}"


def _texts(path: Path, faults: list[str]) -> Iterator[Text]:
    for block in re.split(r"(?m)^== ", path.read_text(encoding="utf-8"))[1:]:
        name, _, body = block.partition("\n")
        if name.startswith("w-"):
            body = _with_names(body, seed=name)
            paragraphs = re.sub(r"(?m)^[>+] .*\n?", "", body).split("\n\n")
            raw = "\n\n".join(paragraph.replace("\n", " ").strip() for paragraph in paragraphs)
        else:
            raw = real_text(name)
        labels = list(_labels(name, body, raw, faults))
        yield Text(re.sub(r"\W+", "-", name), "en", raw, labels, has_spans=True)


def _labels(name: str, body: str, raw: str, faults: list[str]) -> Iterator[Label]:
    text, ends = _read(raw)
    sentence, items = Span(0, 0), dict[str, str]()
    item = next(iter(re.findall(r"title: ([^|\n]+)", body)), "").strip()
    for number, line in enumerate(filter(None, map(str.strip, body.splitlines()))):
        try:
            if line.startswith("+ "):
                item, *_ = names = line[2:].split(" | ")
                items.setdefault(item, "|".join(names))
            elif line.startswith("> "):
                who, *fields = line[2:].split(" | ")
                pairs = [(key, value) for key, _, value in (field.partition(": ") for field in fields)]
                own = dict(pairs).get("item") or dict(pairs).get("title") or item
                names = items.get(own, own)
                if not own or not any(one.casefold() in text.casefold() for one in names.split("|")):
                    raise LabelError(f"the item “{own}” is not named in the text")
                yield from _of_line(who, pairs, Label(names, "", "", event=str(number)), text, sentence)
            elif line.startswith("#"):
                if (start := int(line[1:])) not in ends:
                    raise LabelError("no sentence begins there")
                sentence = Span(start, ends[start])
            else:
                sentence = Span(*located(line, 1, text, (sentence.end, len(text))))
        except LabelError as error:
            faults.append(f"{name}: {error}, in: {line}")


def _read(raw: str) -> tuple[str, dict[int, int]]:
    """Returns the text as capta reads it, and the end of each sentence by its start."""
    document = read_document(raw.encode(), ".txt")
    shifted = ((part.span.start, span) for part in document.passages for span in sentences(part.text))
    return document.text, {shift + start: shift + end for shift, (start, end) in shifted}


def _of_line(who: str, pairs: list[tuple[str, str]], blank: Label, text: str, sentence: Span) -> Iterator[Label]:
    is_held = who not in ("ALLEGED", "STATED")
    names = [] if who in _MODALITIES else who.split(" / ")
    if names and not any(name in text for name in names):
        raise LabelError(f"“{who}” is not in the text")
    blank = replace(blank, holder="|".join(names), modality=_MODALITIES.get(who, "stated"))
    blank = replace(blank, within=blank.event) if is_held else blank

    def placed(label: Label, parts: re.Match[str], words: str) -> Label:
        start, end = located(words, int(parts["nth"] or 1), text, sentence)
        return replace(label, quote=text[start:end], start=start)

    verdict = None
    for index, (key, written) in enumerate(pair for pair in pairs if pair[0] not in ("item", "title", "certainty")):
        if not (parts := _VALUE.fullmatch(written)):
            raise LabelError(f"“{key}” has no value")
        term, words, slot = parts["term"], parts["words"], key.removeprefix("not ")
        label = _flagged(replace(blank, modality="denied") if slot != key else blank, parts["flag"])
        if key == "verdict" and is_held:
            label = _with_term(label, "opinion.verdict", term or words)
            mentions = [*names, *(name.split()[-1] for name in names)]
            named = (name for name in mentions if re.search(rf"(?<!\w){re.escape(name)}\b", text[slice(*sentence)]))
            if anchor := words if term else next(named, None):
                yield (verdict := placed(label, parts, anchor))
        elif key == "evidence" and is_held:
            if not term or term.count("/") != 2:
                raise LabelError(f"“{written}” is not feature/criterion/polarity = words")
            label = placed(replace(label, event=f"{label.event}.{index}"), parts, words)
            for slot, own in zip(("feature", "criterion", "polarity"), term.split("/"), strict=True):
                yield _with_term(label, f"evidence.{slot}", own)
        elif key == "type" and not is_held:
            if not term:
                raise LabelError(f"“{written}” needs “= words”")
            yield _with_term(placed(label, parts, words), "item.type", term)
        elif (prop := f"{'opinion' if is_held else 'item'}.{slot}") in _profile().slots:
            label = placed(label, parts, words)
            yield replace(label, property=prop, value=label.quote)
        else:
            raise LabelError(f"“{key}” is no key of such a label")
    if verdict and (certainty := dict(pairs).get("certainty")):
        yield _with_term(verdict, "opinion.certainty", certainty)


def _flagged(label: Label, flag: str | None) -> Label:
    if flag in (None, "optional"):
        return replace(label, optional=bool(flag))
    if flag not in get_args(Qualifier):
        raise LabelError(f"“{flag}” is no qualifier")
    return replace(label, qualifier=flag)


def _with_term(label: Label, prop: str, term: str) -> Label:
    if term not in _profile().vocabularies[_profile().slots[prop].vocabulary].terms:
        raise LabelError(f"“{term}” is no term of {prop}")
    return replace(label, property=prop, value=term)


def _with_names(body: str, seed: str) -> str:
    names = random.Random(seed).sample(_people(), 26)

    def name(placeholder: re.Match[str]) -> str:
        full = names[ord(placeholder[1].upper()) - ord("A")]
        return full if placeholder[1].isupper() else full.split()[-1]

    return re.sub(r"@([A-Za-z])\b", name, body)


@cache
def _people() -> list[str]:
    """Returns names from Re-DocRED, one for each surname."""
    names = (first["name"] for one in redocred() for first, *_ in one["vertexSet"] if first["type"] == "PER")
    return sorted({name.split()[-1]: name for name in names if _PERSON.fullmatch(name)}.values())


def sheet(*names: str) -> None:
    for name in names:
        text, ends = _read(real_text(name))
        print(f"== {name}", *(f"#{start} {' '.join(text[start:end].split())}" for start, end in ends.items()), sep="\n")


def check(*files: str) -> None:
    faults: list[str] = []
    texts = [text for file in files for text in _texts(Path(file), faults)]
    words, labels = sum(len(text.text.split()) for text in texts), sum(len(text.labels) for text in texts)
    print(*faults, f"{len(texts)} texts, {words:,} words, {labels:,} labels, {len(faults)} faults", sep="\n")


if __name__ == "__main__":
    {"sheet": sheet, "check": check}[sys.argv[1]](*sys.argv[2:])
