"""Reads and writes the files of the annotation tool INCEpTION, where a claim is an arrow from subject to value."""

import json
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterator
from io import BytesIO
from typing import Any, get_args

from capta.annotate.tables import noted, slot_named
from capta.claims import AgentRole, Annotated, Claim, Label, Mention, Modality, Qualifier, Span
from capta.errors import InputError
from capta.profiles import Profile
from capta.profiles.schema import AnnotationLayer
from capta.text.folding import fold
from capta.text.sentences import sentences

MENTION, CLAIM = "webanno.custom.Mention", "webanno.custom.Claim"
_FEATURES = {
    MENTION: {"name": "The name or the term that these words stand for, where that is not the words themselves."},
    CLAIM: {
        "slot": "What the value is to the subject.",
        "modality": "How it is said. Empty means stated.",
        "role": f"The part that a person or a group had: {', '.join(get_args(AgentRole))}.",
        "qualifier": f"Where it is not simply that person or group: {', '.join(get_args(Qualifier))}.",
        "event": "Any label, shared by the claims on one occurrence.",
        "holder": "Whose view it is.",
        "within": "For evidence: the event of its opinion.",
        "quote": "The words that say so. Empty means the sentence of the value.",
    },
}
_METADATA = "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData"
_PLUMBING = re.compile(r"uima\.|.*\.(?:segmentation|metadata)\.type\.|.*\.webanno\.api\.type\.|.*\.support\.uima\.")
_LINE = re.compile(r"[^\r\n]+(?:\r?\n(?=[a-z])[^\r\n]+)*")  # a sentence goes on over a break before a small letter


def schema_files(profile: Profile) -> dict[str, str]:
    """Returns, by file name, the files that tell INCEpTION what can be annotated: its "type system" and "tagsets"."""
    tagsets = {
        "slots": {prop: slot.sentence for prop, slot in profile.slots.items()},
        "modalities": dict.fromkeys(get_args(Modality), ""),
        "terms": {
            term: slot.vocabulary
            for slot in profile.slots.values()
            if slot.vocabulary
            for term in profile.vocabularies[slot.vocabulary].terms
        },
    }
    return {"TypeSystem.xml": _types().to_xml()} | {
        f"tagsets/{name}.json": json.dumps(
            {
                "name": f"{profile.name} {name}",
                "description": "",
                "language": "en",
                "tags": [{"tag_name": tag, "tag_description": meaning} for tag, meaning in tags.items()],
                "create_tag": name == "terms",  # its feature takes names too
            },
            ensure_ascii=False,
            indent=2,
        )
        for name, tags in tagsets.items()
    }


def _types() -> Any:
    from cassis import TypeSystem

    types = TypeSystem()
    for name, features in _FEATURES.items():
        layer = types.create_type(name)
        for feature, meaning in features.items():
            types.create_feature(layer, feature, "uima.cas.String", description=meaning)
    for end in ("Governor", "Dependent"):
        types.create_feature(CLAIM, end, MENTION)
    return types


def exported(text: str, claims: list[Claim], profile: Profile) -> str:
    """Returns a text with its claims marked, in XMI, the XML format that INCEpTION imports."""
    from cassis import Cas

    cas = Cas(types := _types(), sofa_string=text, sofa_mime="text")
    quotes, folded = _Sentences(text), fold(text)
    mentions: dict[tuple[Span, str], Any] = {}
    events = {event: str(n) for n, event in enumerate(dict.fromkeys(c.occurrence for c in claims), start=1)}

    def mention(named: Mention, quote: Span, is_within: bool) -> Any:
        pattern = rf"(?i)(?<!\w){re.escape(fold(named.name).text)}(?!\w)"
        spans = [Span(*folded.original(*match.span())) for match in re.finditer(pattern, folded.text) if match[0]]
        spans = [span for span in spans if quote.covers(span) or not is_within]
        span = min(spans, key=lambda span: (not quote.covers(span), abs(span.start - quote.start)), default=quote)
        if (span, named.name) not in mentions:
            name = None if _words(text, span) == named.name else named.name
            cas.add(mentions.setdefault((span, named.name), types.get_type(MENTION)(**_at(span), name=name)))
        return mentions[span, named.name]

    for claim in claims:
        subject, value = mention(claim.subject, claim.span, False), mention(claim.value, claim.span, True)
        span = Span(value.begin, value.end)
        features = {
            "slot": claim.property,
            "modality": None if claim.modality == "stated" else claim.modality,
            "role": claim.role,
            "qualifier": claim.qualifier,
            "event": events[claim.occurrence] if profile.pattern_of(claim.property).occurs == "many" else None,
            "holder": claim.holder and claim.holder.name,
            "within": events.get(claim.within or "") if claim.within != claim.occurrence else None,
            "quote": None if quotes.around(span) == claim.span else claim.quote,
        }
        cas.add(types.get_type(CLAIM)(**_at(span), Governor=subject, Dependent=value, **features))
    return str(cas.to_xmi(pretty_print=True))


def _at(span: Span) -> dict[str, int]:
    return {"begin": span.start, "end": span.end}


def _words(text: str, span: Span) -> str:
    return " ".join(text[slice(*span)].split())


class _Sentences:
    def __init__(self, text: str) -> None:
        lines = _LINE.finditer(text)
        self.spans = [Span(line.start() + a, line.start() + b) for line in lines for a, b in sentences(line[0])]

    def around(self, span: Span) -> Span:
        first, last = (self.spans[max(bisect_right(self.spans, (at + 1,)) - 1, 0)] for at in (span.start, span.end - 1))
        return Span(min(first.start, span.start), max(last.end, span.end))


def read_cas(name: str, content: bytes, types: bytes | None, profile: Profile) -> Annotated:
    """Reads an annotated document from INCEpTION's JSON or XMI. For XMI, `types` is the content of TypeSystem.xml."""
    import cassis

    try:
        with warnings.catch_warnings(action="ignore"):  # of features that INCEpTION's own types repeat
            if name.lower().endswith(".json"):
                cas = cassis.load_cas_from_json(content.decode("utf-8-sig"))
            else:
                system = cassis.load_typesystem(BytesIO(types)) if types else _types()
                cas = cassis.load_cas_from_xmi(BytesIO(content), system)
    except Exception as error:  # the library raises errors of every class on what it does not expect
        is_untyped = not types and type(error).__name__ == "TypeNotFoundError"
        cause = "put its TypeSystem.xml beside it" if is_untyped else "export it again as UIMA CAS JSON or XMI"
        raise InputError(f"{name}: it cannot be read ({str(error)[:100]}); {cause}") from error
    if not (cas.sofa_string or "").strip():
        raise InputError(f"{name}: it has no text")
    annotations = sorted(cas.select_all_annotations(), key=lambda mark: (mark.begin or 0, mark.xmiID))
    titles = (mark.documentTitle for mark in annotations if mark.type.name == _METADATA)
    document = Annotated(next(titles, None) or name.rpartition("/")[2], text=cas.sofa_string)
    document.labels += _Reader(document, name, profile).labels(annotations)
    return document


class _Reader:
    def __init__(self, document: Annotated, file: str, profile: Profile) -> None:
        self.document, self.file, self.profile, self.text = document, file, profile, document.text or ""
        self.quotes = _Sentences(self.text)

    def labels(self, annotations: list[Any]) -> Iterator[Label]:
        ends = {id(getattr(mark, end, None)) for mark in annotations for end in ("Governor", "Dependent")}
        subjects: dict[str, str] = {}  # the latest subject in each layer
        for mark in annotations:
            name = mark.type.name
            layer = self.profile.annotations.get(name) or self.profile.annotations.get(name.rpartition(".")[2])
            feature = (layer or AnnotationLayer(tags={})).feature
            tag = str(mark.get(feature) or "") if mark.type.get_feature(feature) else ""
            if layer and tag in layer.subjects:
                subjects[name] = self._name(mark)
            elif layer and tag in layer.tags and getattr(mark, "Governor", None):
                subject, value = (mark.Dependent, mark.Governor) if layer.reversed else (mark.Governor, mark.Dependent)
                yield self._label(self._name(subject), layer.tags[tag], value)
            elif layer and tag in layer.tags:
                yield self._label(subjects.get(name, ""), layer.tags[tag], mark)
            elif name == CLAIM and not layer and getattr(mark, "slot", None):
                try:
                    yield self._claim(mark)
                except InputError as error:
                    self.document.faults.append(str(error))
            elif not _PLUMBING.match(name) and id(mark) not in ends:
                self.document.unmapped[f"{name}: {tag}" if tag else name] += 1

    def _claim(self, claim: Any) -> Label:
        given = {feature: (getattr(claim, feature, None) or "").strip() for feature in _FEATURES[CLAIM]}
        origin = self._origin(claim.Dependent)
        if given["modality"] not in ("", *get_args(Modality)):
            raise InputError(f"{origin}: no modality “{given['modality']}”")
        prop, notes = slot_named(given.pop("slot"), origin, self.profile), (given.pop("role"), given.pop("qualifier"))
        label = self._label(self._name(claim.Governor), prop, claim.Dependent, **{k: v for k, v in given.items() if v})
        return noted(label, *notes, self.profile)

    def _label(self, subject: str, prop: str, value: Any, **given: Any) -> Label:
        quote = self.quotes.around(Span(value.begin, value.end))
        words = given.get("quote") or self.text[slice(*quote)]
        offset = max(words.find(self.text[value.begin : value.end]), 0)
        start = value.begin - offset if "quote" in given else quote.start
        given = {**given, "quote": words, "start": start}
        return Label(subject, prop, self._name(value), origin=self._origin(value), **given)

    def _name(self, span: Any) -> str:
        name = getattr(span, "name", None) if span.type.name == MENTION else None
        return (name or "").strip() or _words(self.text, Span(span.begin, span.end))

    def _origin(self, span: Any) -> str:
        return f"{self.file}, at “{_words(self.text, Span(span.begin, span.end))[:40]}”"
