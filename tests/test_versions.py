"""Each version constant is pinned to a digest of what its code makes of known inputs.

A project keeps what the code made, and makes it again only when a version has changed. So a change to the output that
leaves the version as it was would leave users with stale results. These tests fail on such a change.
"""

import hashlib
import json
import re
from dataclasses import MISSING, fields, is_dataclass, replace
from importlib import import_module
from pathlib import Path

import pytest

from capta import Project
from capta.claims import Claim, Mention, Span, digest
from capta.dates import find_dates
from capta.explore.part import BEGIN, END, FROM, KIND, NONE, SIDE, TO, VIA, Part
from capta.extract import DocumentExtractor, LlmExtractor, one_by_one, steps_of
from capta.extract.trained.scanner import questions_for
from capta.models.llm import Llms
from capta.models.llm.llm import TEMPERATURES
from capta.profiles import Namers, load_profile
from capta.profiles.reader import Reader, ReaderInfo
from capta.read import Columns
from capta.settings import Base, LlmSettings
from capta.validate import Guards
from tests import samples
from tests.llm import event, found, holders, llm_server
from tests.scripted import at, built, scripted, unsure
from tests.stand_in import StandIn, random_reader
from tests.support import DONATION, ROOT, read_bytes, row, succeeded, table

PINS = {
    "capta.read.formats.VERSION": (4, "397dda45a7380aee"),
    "capta.profiles.reader.VERSION": (1, "a69ab893c446fd38"),
    "capta.extract.debates.extractor.PROMPT_VERSION": (3, "41d297437e5ad7e6"),
    "capta.extract.prompted.extractor.PROMPT_VERSION": (2, "b73efa2ef0f1b70d"),
    "capta.validate.guards._GUARDS": (3, "3fdac5169c888ac3"),
    "capta.profiles.loader.RULES": (4, "c1cb0b0f4cef214e"),
    "capta.explore.indexing.VERSION": (5, "4ddca8c81e35c819"),
}
LIGHTHOUSES = ROOT / "examples" / "lighthouses"
_IDENTIFIER = re.compile(r"\b[0-9a-f]{20}\b")


def plain(value):
    """Turns output into JSON's types. Floats are rounded, and a field that has its default is left out."""
    if is_dataclass(value):
        defaults = {
            field.name: field.default if field.default_factory is MISSING else field.default_factory()
            for field in fields(value)
        }
        value = {name: getattr(value, name) for name, default in defaults.items() if getattr(value, name) != default}
    elif hasattr(value, "_asdict"):
        value = {name: own for name, own in value._asdict().items() if own != value._field_defaults.get(name, MISSING)}
    if isinstance(value, dict):
        return {name: plain(own) for name, own in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    if isinstance(value, bytes):
        return value.hex()
    return round(value, 3) + 0.0 if isinstance(value, float) else value  # the sum turns -0.0 into 0.0


def unordered(values):
    return sorted(map(plain, values), key=lambda value: json.dumps(value, sort_keys=True))


@pytest.fixture
def check(tmp_path):
    def check_pin(constant, output):
        module, _, name = constant.rpartition(".")
        version, (pinned_version, pinned) = getattr(import_module(module), name), PINS[constant]
        text = json.dumps(plain(output), indent=1, sort_keys=True, ensure_ascii=False)
        (tmp_path / "output.json").write_text(text, encoding="utf-8")
        now = hashlib.sha256(text.encode()).hexdigest()[:16]
        if version != pinned_version:
            pytest.fail(f'{name} has changed. Put this in PINS:\n    "{constant}": ({version}, "{now}"),', False)
        if now != pinned:
            pytest.fail(
                f"The output has changed. Raise {name} in src/{module.replace('.', '/')}.py to {version + 1}, "
                f'and put this in PINS:\n    "{constant}": ({version + 1}, "{now}"),\n'
                "Keep the number if the cause is only a profile's files, these tests' inputs, or code that has "
                f"another of these constants. To see what changed, compare {tmp_path / 'output.json'} with the same "
                "file from before your change.",
                pytrace=False,
            )

    return check_pin


def test_every_version_constant_is_pinned():
    source = ROOT / "src"
    constants = {
        ".".join([*path.relative_to(source).with_suffix("").parts, name])
        for path in source.rglob("*.py")
        for name in re.findall(r"(?im)^(\w+) = \d+  # raise it", path.read_text(encoding="utf-8"))
    }
    assert constants and constants <= PINS.keys()


def test_the_readers(check):
    documents = {
        name: read_bytes(content, Path(name).suffix, columns=Columns(samples.COLUMNS))
        for name, content in samples.files().items()
    }
    assert all(any(not passage.skipped for passage in document.passages) for document in documents.values())
    # A word's box depends on the fonts that a machine has, so only the words are counted.
    pdf = documents["journal.pdf"]
    marks = [mark._replace(words=len(list(mark.printed(0, len(pdf.text))))) for mark in pdf.marks]
    check("capta.read.formats.VERSION", documents | {"journal.pdf": replace(pdf, marks=marks)})


def extracted(extractor, texts):
    """Gives what came of each passage of each text, without the extractor's name, which holds its version."""
    results = []
    for text in texts:
        document = extractor.screened(read_bytes(text, ".md" if "# " in text else ".txt"))
        wanted = {passage.number for passage in document.passages if not passage.skipped}
        for batch in extractor.batches(document, "source", "reading", wanted, one_by_one):
            for number, result in batch.read().items():
                claims = [replace(claim, extractor="") for claim in result.claims]
                results.append({"passage": number, "result": result._replace(claims=claims)})
    return results


def slots_in(results):
    return {claim.property for passage in results for claim in passage["result"].claims if claim.signals}


def texts_in(folder):
    return [path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.txt"))]


def test_the_trained_reader(check, profile, write, tmp_path):
    choices = [("modality", "stated"), ("modality", "denied"), ("role", ""), ("role", "patron"), ("term", "fire")]
    info = ReaderInfo(base=Base(), slots=profile.definitions, choices=choices, languages=["en", "fr", "ne"])
    engine = StandIn()
    engine.reader = lambda *_: random_reader(info)
    extractor = DocumentExtractor(profile.replaced(reader=Reader(info=info, weights=b"")), engine)
    results = extracted(extractor, [samples.SURVEY, *texts_in(DONATION.parents[1] / "heritage")])
    assert len(slots_in(results)) >= 10
    check("capta.profiles.reader.VERSION", [*results, *read_by_asking(write, tmp_path)])


def test_the_reader_of_debates(check, authenticity):
    questions = (pair for prop in authenticity.slots for pair in questions_for(prop, authenticity).items())
    choices = sorted({(question, answer) for question, answers in questions for answer in answers})
    info = ReaderInfo(base=Base(), slots=authenticity.definitions, choices=choices, languages=["en"])
    engine = StandIn()
    engine.reader = lambda *_: random_reader(info, rarity=0)
    extractor = DocumentExtractor(authenticity.replaced(reader=Reader(info=info, weights=b"")), engine)
    results = extracted(extractor, [samples.CHARTER, samples.SURVEY, *texts_in(DONATION.parent)])
    assert {"item.title", "opinion.verdict"} <= slots_in(results) and len(slots_in(results)) >= 5
    check("capta.extract.debates.extractor.PROMPT_VERSION", results)


def read_by_asking(write, tmp_path):
    rivals = "".join(  # so that several slots compete for one value
        f":{name} a owl:{kind}Property ; rdfs:domain :Lighthouse ; rdfs:range {values} ."
        for name, kind, values in (
            ("builtBy", "Object", ":Person"),
            ("keeper", "Object", ":Person"),
            ("automationDate", "Datatype", "xsd:gYear"),
        )
    )
    ontology = write("ontology.ttl", (LIGHTHOUSES / "ontology.ttl").read_text(encoding="utf-8") + rivals)
    with Project(tmp_path / "project") as project:
        project.draft(tmp_path / "lighthouses", ontology)
    hedged = (
        "Alder Light\n\nIt was not designed by John Smeaton. It was probably completed in 1790.\n\n"
        "A legend tells of a giant. The tower was designed by Breogan in Galicia."
    )
    info = ReaderInfo(base=Base(), slots={}, choices=[("modality", "stated")], is_general=True, languages=["en"])
    engine = StandIn()
    engine.reader = lambda *_: random_reader(info, rarity=0)
    profile = load_profile(tmp_path / "lighthouses").replaced(reader=Reader(info=info, weights=b""))
    extractor = DocumentExtractor(profile, engine)
    results = extracted(extractor, [*texts_in(LIGHTHOUSES / "texts"), hedged])
    assert len(slots_in(results)) >= 6
    return results


MANDIR, CHARTER = "Uma Mandir", "Alder Charter"
BUILT = (
    ("construction.date", "It was built in NS 757", "NS 757"),
    ("construction.agent", "by King Siddhi", "Siddhi Malla"),
)
# What an LLM replies, by the step or the holder. Some replies are right, and the others are wrong each in its own way.
REPLIES = {
    "facts": [
        event("The Uma Mandir", *BUILT),
        event(
            MANDIR, ("location.place", "stands in Svatha, Patan", "patan"), ("fabric.material", "of brick", "bricks")
        ),
        event(MANDIR, ("damage.date", "damaged the temple in 1934", "1934"), ("damage.date", "in c. 1950", "1950")),
        event(MANDIR, ("restoration.agent", "It was not rebuilt by Juddha Rana.", "Juddha Rana", "denied")),
        event(MANDIR, ("construction.agent", "it was fonded by Haridatta", "Haridatta", "legend")),
        event(MANDIR, ("restoration.date", "It was restored in 1999.", "1999"), ("fabric.style", "of wood", "cosy")),
        event(MANDIR, ("dedication.deity", "dedicated to Shiva", "Vishnu"), ("name.alias", "also known as", "Q42")),
        event("temple", ("depiction.subject", "A strut depicts Ganesha.", "Ganesha")),
        event("Taj Mahal", ("inscription.date", "1701", "1701")),
    ],
    "items": [
        event(
            CHARTER,
            ("item.title", CHARTER, CHARTER, "alleged"),
            ("item.creator", "issued by King Offa", "Offa", "alleged"),
            ("item.date", "at Tamworth in 780", "780", "alleged"),
        )
    ],
    ("opinions", "Edwin Marlowe"): [
        event(
            "Charter",
            ("opinion.verdict", "called it a forgery", "forgery", "reported"),
            ("opinion.when", "Edwin Marlowe (1902)", "1902"),
            ("opinion.place", "forged at Evesham", "Evesham"),
            ("opinion.certainty", "probably forged", "medium"),
        )
    ],
    ("opinions", "Anne Pryor"): [event(CHARTER, ("opinion.verdict", "did not doubt its authenticity", "authentic"))],
    ("opinions", "Tull"): [event(CHARTER, ("opinion.verdict", "perhaps suspect", "forgery"))],
    ("opinions", ""): [event(CHARTER, ("opinion.verdict", "consider it spurious", "forgery"))],
    ("evidence", "Edwin Marlowe"): [
        event(
            CHARTER, ("evidence.feature", "its seal", "sigillum or seal"), ("evidence.polarity", "its seal", "negative")
        )
    ],
}


def reply(asked):
    """Answers as an LLM whose second pass finds fewer facts than its first, and words one of them differently."""
    if asked.step == "holders":
        return holders(
            ("Marlowe", [2]), ("Edwin Marlowe", [2]), ("Anne Pryor", []), ("Tull", []), ("Gibbon", []), ("", [2])
        )
    events = REPLIES.get(asked.step) or REPLIES.get((asked.step, asked.data["holder"]), [])
    if asked.step == "facts" and asked.temperature == TEMPERATURES[1]:
        events = [event(MANDIR, ("construction.date", "built in NS 757 (1637 CE) by King", "1637")), *events[1:3]]
    asked_for = ({**own, "claims": [c for c in own["claims"] if c["slot"] in asked.data["slots"]]} for own in events)
    return found(*(own for own in asked_for if own["claims"]))


def test_the_prompted_strategy(check, llm, profile, authenticity):
    llm.answer, results = reply, []
    for own, text in ((profile, samples.SURVEY), (authenticity, samples.CHARTER)):
        for passes in (1, 2):
            llms = Llms("ollama:m", LlmSettings(pause=0, passes=passes), steps_of(own), None, None)
            results += extracted(LlmExtractor(own, StandIn(), llms, lambda _: {}, lambda _: None), [text])
    assert {"construction.date", "item.title", "opinion.verdict", "evidence.feature"} <= slots_in(results)
    faults = {claim.fault.partition(":")[0] for passage in results for claim in passage["result"].claims if claim.fault}
    assert faults >= {"quote", "subject", "identifier"}
    requests = unordered((call.data, call.temperature) for call in llm.calls)
    check("capta.extract.prompted.extractor.PROMPT_VERSION", [results, requests])


def test_the_guards(check, profile):
    """Each date, each year and each run of capitals is claimed, as an engine that saw nothing else would claim it."""
    namers, guarded = Namers(profile), []
    for text in samples.PITFALLS:
        passages = read_bytes(text, ".md").passages
        guards = Guards(passages, namers)
        for passage in (passage for passage in passages if not passage.skipped):
            wordings = re.findall(r"(?:early |NS )?\d{3,4}s?|18th century", passage.text)
            values = [("damage.date", Mention(words, date=own.date)) for words in wordings for own in find_dates(words)]
            for name in re.findall(r"(?<!^)(?<!\. )\b[A-Z][a-z]+(?: [A-Z][a-z]+)*", passage.text):
                values += [("construction.agent", Mention(name, "Actor")), ("location.place", Mention(name, "Place"))]
            cited = passage.text, passage.span, "test"
            claims = [
                Claim("a", "a", passage.number, "event", *prop.split("."), Mention(MANDIR, "Thing"), value, *cited)
                for prop, value in values
            ]
            for claim in claims[:1]:  # once more, with a quote of the value alone
                start = passage.span.start + passage.text.index(claim.value.name)
                claims.append(replace(claim, quote=claim.value.name, span=Span(start, start + len(claim.value.name))))
            guarded += guards.applied(claims)
    assert 20 < sum(bool(claim.doubt) for claim in guarded) < len(guarded) - 20
    check("capta.validate.guards._GUARDS", guarded)


def by(agent, year):
    sentence = f"It was restored in {year} by {agent}."
    return (sentence, "restoration.agent", agent), (sentence, "restoration.date", year)


def hedged(claim, modality):
    return *claim, {"modality": modality}


SECRET = "The hidden image behind its inner door was consecrated by night in {}, as only the initiates know."
REPORTS = [
    ("Krishna Mandir", at("Patan"), built("1637"), *by("Pratāpa Malla", "1670")),
    ("Kṛṣṇa Mandira", at("Pāṭana"), built("NS 757"), *by("Pratap Malla", "1670")),
    ("Krishna Temple", at("Lalitpur"), built("1723"), hedged(built("900", "Legend dates it to {}."), "legend")),
    ("Krishna Mandir", at("Bhaktapur"), built("17th century"), *by("Pratap Malla", "1950")),
    ("Golden Gate", at("Bhaktapur"), built("1654"), *by("Amar Thapa", "1820")),
    ("Golden Gateway", unsure(at("Bhaktapur")), unsure(built("c. 1750"), -9)),
    ("Taleju Bell", at("Patan"), built("1736"), *by("Amar Thapa", "1820")),
    ("Taleju Bell", at("Patan"), hedged(built("1736", "It was not built in {}."), "denied")),
    ("Alder Hall", at("Leeds"), built("1850"), unsure(("It is of brick.", "fabric.material", "brick"), 0.3)),
    ("Alder Hall", at("Leeds"), built("1870"), ("It is called Elm House.", "name.alias", "Elm House")),
    ("Elm House", at("Leeds"), ("It is of brick.", "fabric.material", "brick")),
    ("Manga Hiti", at("Thimi"), built("1500"), built("1600", "Others date it to {}.")),
    ("Old Well", at("Thimi"), built("1400"), *by("Hugh Vane", "1300")),
    ("Town Well", at("Thimi"), built("1400")),
    ("Bhimsen Shrine", at("Thimi"), built("1700")),
    ("Bhimsen Shrine", at("Thimi"), built("1700", "It dates from {}.")),
    ("Manga Hiti", at("Thimi"), built("1800")),
    ("Kumari Ghar", at("Kathmandu"), built("1757")),
    ("Agam House", at("Thimi"), built("1610", SECRET)),  # this source is restricted, and the next repeats its words
    ("Guthi Hall", at("Patan"), built("1610", SECRET)),
    ("Birch Mill", at("Leeds"), (*built("1790"), {"doubt": "it may be of another era"})),
]
LISTED = [
    row("Fountain", id="F 1", location_place="Patan", construction_date="1700", dedication_deity="Shiva"),
    row("Fountain", id="F 2", location_place="Patan", construction_date="1990 BS", dedication_deity="Śiva"),
    row("Taleju Bell", id="B 1", location_place="Patan", construction_date="unknown", fabric_material="plastic"),
]


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    """A project with spellings, namesakes, conflicts, a catalogue, a graph, a debate, and each kind of decision."""
    folder = tmp_path_factory.mktemp("reviewed")

    def write(name, text):
        (folder / name).write_bytes(text.encode())
        return folder / name

    with Project(folder / "project") as project, llm_server() as llm, pytest.MonkeyPatch.context() as patch:
        patch.setenv("OLLAMA_HOST", llm.url)
        for module in ("source_matching", "reference_graphs"):  # identifiers break ties, so keep the folder out of them
            patch.setattr(f"capta.ingest.{module}.digest", lambda path, *rest: digest(Path(path).name, *rest))
        project.engine, llm.answer = StandIn(), reply
        succeeded(project.import_graphs(write("graph.ttl", samples.GRAPH)))
        for number, (subject, *claims) in enumerate(REPORTS):
            text = "\n\n".join([subject, *dict.fromkeys(claim[0] for claim in claims), f"File {number}."])
            with scripted(subject, claims, "first"):
                succeeded(project.ingest(write(f"{number}.txt", text), restricted=subject == "Agam House"))
        succeeded(project.ingest(write("list.csv", table(*LISTED))))
        succeeded(project.ingest(write("charter.txt", samples.CHARTER), profile="authenticity", model="ollama:m"))

        claims = {(Path(own["document"]).stem, own["value"]): own["id"] for own in project.claims()}
        mentions = {
            (Path(own["document"]).stem, own["name"]): own["short_id"]
            for entity in project.entities(curator=True)
            for own in entity["mentions"]
        }
        review = project.review("Ada", "curator")
        review.decide("accept", claims["8", "brick"], claims["charter", "authentic"])
        review.decide("reject", claims["6", "Amar Thapa"])
        review.decide("escalate", claims["list", "1700"])
        review.decide("request-changes", claims["5", "Bhaktapur"])
        review.undo(review.decide("reject", claims["0", "Patan"]))
        review.settle(claims["9", "1870"], "supersede")
        review.settle(claims["16", "1800"], "coexist")
        review.merge(mentions["12", "Old Well"], mentions["13", "Town Well"])
        review.distinct(mentions["0", "Krishna Mandir"], mentions["3", "Krishna Mandir"])
        review.split(mentions["15", "Bhimsen Shrine"])
    with Project(folder / "project") as project:
        yield project


def test_entities_and_standings(check, reviewed):
    """Identifiers change with the other versions, so each is replaced by the claims or mentions that it stands for."""

    def cited(claim):
        return f"{Path(claim['document']).name} {claim['start']} {claim['property']} {claim['value']}"

    def described(entity):
        mentions = sorted(f"{own['name']} in {Path(own['document']).name}" for own in entity["mentions"])
        return {field: entity[field] for field in ("name", "kind", "names", "places", "years")} | {"of": mentions}

    claims, entities = reviewed.claims(), reviewed.entities(curator=True, restricted=True)
    names = {claim["id"]: cited(claim) for claim in claims} | {own["id"]: described(own)["of"] for own in entities}
    kept = (
        "confidence",
        "route",
        "status",
        "reason",
        "reconciliation",
        "flags",
        "restricted",
        "verdict",
        "identifiers",
    )
    standings = [
        {field: claim[field] for field in kept}
        | {field: names.get(claim[field]) for field in ("id", "subject_id", "value_id", "holder_id")}
        | {"rivals": sorted(names.get(rival, "a triple") for rival in claim["conflicts_with"])}
        | {"event": sorted(cited(other) for other in claims if other["event"] == claim["event"])}
        for claim in claims
    ]
    pairs = [(unordered(map(described, pair[:2])), *pair[2:]) for pair in reviewed.review().duplicates()]
    assert {claim["subject"] for claim in claims if claim["restricted"]} == {"Agam House", "Guthi Hall"}
    assert {claim["route"] for claim in claims} == {"auto", "community", "expert", "curator", "conflict", "reject"}
    assert {claim["status"] for claim in claims} == {"accepted", "pending", "rejected", "superseded"} and pairs
    check("capta.profiles.loader.RULES", [unordered(own) for own in (standings, map(described, entities), pairs)])


def indexed(part):
    """Gives a part with names in place of numbers, which depend on the order in which nodes were met."""
    nodes = [f"{iri} {label}" for iri, label in zip(part.iris, part.labels, strict=True)]
    edges = [[nodes[node] for node in edge] for edge in part.edges]
    named = part.named.tolist()
    tables = {
        "nodes": zip(nodes, part.keys, part.notes, strict=True),
        "edges": zip(edges, part.said or [None] * len(edges), strict=True),
        "dated": part.dated.items(),
        "types": ((nodes[node], nodes[rdf_class]) for node, rdf_class in part.types),
        "years": ((nodes[node], *year) for node, *year in part.years.tolist()),
        "incidental": (nodes[node] for [node] in part.incidental),
        "named": (
            (
                part.kinds[own[KIND]],
                [nodes[node] for node in (own[FROM], own[TO], *own[VIA]) if node != NONE],
                sum(other[SIDE] == own[SIDE] for other in named if other[KIND] == own[KIND]),
                own[BEGIN],
                own[END],
            )
            for own in named
        ),
    }
    return {
        name: unordered(json.loads(_IDENTIFIER.sub("ID", json.dumps(plain(list(rows))))))
        for name, rows in tables.items()
    }


def test_the_index_of_connections(check, reviewed):
    reviewed.graphml([], curator=True)  # this indexes the claims and the graph, and needs no model
    parts = [Part.load(path) for path in reviewed.folder.rglob("*.npz")]
    assert len(parts) == 2 and all(len(part.named) for part in parts)
    check("capta.explore.indexing.VERSION", {part.document: indexed(part) for part in parts})
