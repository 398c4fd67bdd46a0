"""Builds the published graph: every claim as a cited belief, and accepted, uncontested facts as plain triples too."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pyoxigraph import Literal, NamedNode, Triple

from capta.claims import QUALIFIERS, Claim, Labels, Mention, Record, digest, with_notes
from capta.provenance import Acquisition, Chain, chains_of, is_known_before
from capta.rdf.mapping import Mapping, value_node
from capta.rdf.namespaces import PREFIXES, absolute
from capta.rdf.template import Node, Template

_BELIEF = Template("""
    <claim> a crminf:I2_Belief, prov:Entity ;
        crminf:J4_that <claim/proposition> ; crminf:J5_holds_to_be <truth> ;
        capta:event <event> ; capta:holder <holder> ; capta:modality <modality> ; capta:confidence <confidence> ;
        capta:status <status> ; capta:route <route> ; capta:reconciliation <reconciliation> ; capta:repair <repair> ;
        prov:wasDerivedFrom <source> ; prov:wasGeneratedBy <reading> ; capta:citation <claim/citation> ;
        capta:role <role> ; capta:qualifier <qualifier> ; capta:within <within> ; capta:restricted <restricted> ;
        capta:verdict <verdict> ; capta:reviewer <reviewer> ; capta:certainty <certainty> ; capta:method <method> .
    <claim/proposition> a crminf:I17_One-Proposition_Set ;
        crminf:J30_has_domain <subject> ; crminf:J32_has_property_type <slot> ; crminf:J31_has_range <value> .
    <slot> a crm:E55_Type ; rdfs:label <slot_name> ; capta:qualifies <plain_slot> .

    <claim/annotation> a oa:Annotation ; oa:hasBody <claim> ; oa:hasTarget <claim/citation> .
    <claim/citation> a oa:SpecificResource ; oa:hasSource <source> ; capta:page <page> ;
        capta:pageLabel <page_label> ; capta:section <section> ; capta:line <line> ;
        capta:sheet <sheet> ; capta:row <row> ; capta:column <column> ; dcterms:language <language> ;
        oa:hasSelector <claim/quote>, <claim/position> .
    <claim/quote> a oa:TextQuoteSelector ; oa:exact <quote> .
    <claim/position> a oa:TextPositionSelector ; oa:start <start> ; oa:end <end> .

    <source> a crm:E31_Document, prov:Entity ; rdfs:label <file_name> ;
        dcterms:title <title> ; dcterms:creator <author> ; dcterms:date <date> ; dcterms:type <type> ;
        dcterms:bibliographicCitation <citation> ; dcterms:source <url> ; dcterms:license <licence> .
    <subject> dcterms:identifier <identifier> .
    <reading> a prov:Activity ; prov:used <source> ; prov:wasAssociatedWith <extractor> .
    <extractor> a prov:SoftwareAgent ; rdfs:label <extractor_name> .
""")
_STATEMENT = Template("""
    <claim/proposition> a rdf:Statement ; rdf:subject <s> ; rdf:predicate <p> ; rdf:object <o> ;
        prov:wasGeneratedBy <held_in> ; capta:rejectedIn <rejected_in> ; prov:wasAttributedTo <believer> .
""")
_ASSIGNMENT = Template("""
    <claim/assignment> a crm:E13_Attribute_Assignment ; prov:wasDerivedFrom <claim> ;
        crm:P140_assigned_attribute_to <subject> ; crm:P177_assigned_property_of_type <slot> ;
        crm:P141_assigned <value> ; crm:P2_has_type <qualifier> ; crm:P14_carried_out_by <holder> .
    <qualifier> a crm:E55_Type ; rdfs:label <qualifier_name> .
""")
_RIVALS = Template("<claim> capta:conflictsWith <rival> .")
_LABELS = Template("""
    <entity> dcterms:identifier <identifier> ; skos:altLabel <name> ; owl:sameAs <elsewhere> .
    <alias> owl:sameAs <entity> .
""")
_UNLISTED = "term/"
_TRUTH = {"stated": "true", "denied": "false"}


def graph_of(
    records: list[Record],
    mappings: dict[str, Mapping],
    base: str,
    labels: dict[str, Labels],
    waiting: Iterable[Record] = (),
) -> Iterator[Triple]:
    """Yields the triples for these claims, some more than once. No triple refers to a claim outside `records`.
    `waiting` are pending claims that are left out: an owner among them still parts the one before from the next."""
    for chain in chains_of([*records, *waiting], {name: mapping.profile for name, mapping in mappings.items()}):
        yield from _succession(chain, mappings[chain.records[0].profile], base)
    records = with_unlisted_terms(records, mappings)
    present = {record.claim.id for record in records}
    plain: dict[str, set[str]] = defaultdict(set)
    for record in filter(_is_plain_fact, records):
        plain[record.standing.event].add(record.claim.slot)

    def node(identifier: str) -> NamedNode:
        return NamedNode(absolute(identifier, base))

    names = names_of(records)  # only the first name is a label, or queries would double their rows
    for entity, (_, *others) in names.items():
        yield from _labelled(node(entity), others, labels.get(entity, Labels()), base)
    for profile, term in dict.fromkeys((record.profile, record.claim.value.term) for record in records):
        yield from mappings[profile].thesaurus_entry(term or "")
    # What is believed of a part is not believed of the whole.
    parts = {
        record.standing.event: value_node(node(f"event/{record.standing.event}"), record.claim.value)
        for record in records
        if (roles := mappings[record.profile].profile.attribution) and record.claim.property == roles.part
    }
    for record in records:
        claim, standing, mapping = record.claim, record.standing, mappings[record.profile]
        belief, nodes = node(f"claim/{claim.id}"), nodes_of(record, base)
        subject, event, value, source = (nodes[name] for name in ("subject", "event", "value", "source"))
        holder = nodes.get("holder")
        yield from described(record, value, names, mapping, base)
        bound: dict[str, Node | None] = {**nodes, **_literals(record)}
        # A qualified claim has a property type of its own, so that no query of the beliefs takes it for a plain one.
        plain_slot = node(mapping.profile.namespace + claim.property)
        slot = NamedNode(f"{plain_slot.value}.{claim.qualifier}") if claim.qualifier else plain_slot
        yield from _BELIEF.fill(
            **{field: _iri_or_text(text) for field, text in record.metadata.items()},
            claim=belief,
            slot=slot,
            plain_slot=plain_slot if claim.qualifier else None,
            reading=node(f"reading/{claim.reading}"),
            extractor=node(f"extractor/{digest(claim.extractor)}"),
            **bound,
        )
        for rival in present.intersection(standing.rivals):
            yield from _RIVALS.fill(claim=belief, rival=node(f"claim/{rival}"))
        if claim.qualifier:
            yield from _assignment(record, claim=belief, slot=slot, **nodes)
            continue
        pattern = mapping.profile.patterns[claim.pattern]
        if believed := mapping.proposition(claim, parts.get(standing.event, subject), value):
            yield from _statement(believed, claim, belief, event if pattern.held else None, holder or source)
        complete = all(name in plain[standing.event] for name, slot in pattern.slots.items() if slot.required)
        if pattern.held or (_is_plain_fact(record) and complete):
            yield from mapping.facts(claim, **bound)


def _succession(chain: Chain, mapping: Mapping, base: str) -> Iterator[Triple]:
    """Yields the triples that join the acquisitions whose owners are plain facts: their order, and who gave to whom."""
    earlier: list[Acquisition] = []
    for step in chain.steps:
        transfer, plain = chain.transfers.get(step), list[Acquisition]()
        for acquisition in step.acquisitions:
            if not (acquisition.owner and _is_plain_fact(acquisition.owner)):
                continue
            plain.append(acquisition)
            event, role = nodes_of(acquisition.owner, base)["event"], acquisition.claim.role
            yield from mapping.step(event=event, role=Literal(role) if role else None)
            is_taker = transfer and transfer.taker is acquisition and transfer.is_direct
            if transfer and is_taker and all(map(_is_plain_fact, transfer.records)):
                yield from mapping.step(event=event, giver=nodes_of(transfer.giver.records[0], base)["value"])
            for other in (other for other in earlier if is_known_before(other, acquisition, chain, _is_plain_fact)):
                yield from mapping.step(event=event, earlier=nodes_of(other.records[0], base)["event"])
        earlier = plain or earlier


def with_unlisted_terms(records: list[Record], mappings: dict[str, Mapping]) -> list[Record]:
    """Gives each unlisted term a `value_id`, which all its spellings share, so that it is one node of the graph."""
    return [
        record._replace(value_id=_UNLISTED + digest(record.profile, vocabulary, record.claim.value.key))
        if (vocabulary := mappings[record.profile].unlisted_in(record.claim))
        else record
        for record in records
    ]


def nodes_of(record: Record, base: str) -> dict[str, NamedNode]:
    """Returns one claim's IRIs for the placeholders in a profile's RDF templates, such as <subject> and <event>."""
    claim = record.claim
    identifiers = {
        "subject": record.subject_id,
        "event": f"event/{record.standing.event}",
        "value": record.value_id,
        "holder": record.holder_id,
        "source": f"source/{claim.source}",
        "within": claim.within and f"event/{claim.within}",
    }
    nodes = {name: NamedNode(absolute(identifier, base)) for name, identifier in identifiers.items() if identifier}
    return {"value": value_node(nodes["event"], claim.value)} | nodes


def described(
    record: Record, value: NamedNode, names: dict[str, list[str]], mapping: Mapping, base: str
) -> Iterator[Triple]:
    """Yields the rdf:type and rdfs:label triples of a claim's subject, value and holder, and the details of a date."""
    for entity, mention in _entities(record):
        named = replace(mention, term=entity, fullest=names[entity][0])
        yield from mapping.describe(NamedNode(absolute(entity, base)), named)
    if not record.claim.value.kind:
        spellings = names.get(record.value_id or "", [])
        yield from mapping.describe_value(value, record.claim, next(iter(spellings), None))


def _entities(record: Record) -> Iterator[tuple[str, Mention]]:
    claim = record.claim
    named = zip(
        (record.subject_id, record.value_id, record.holder_id), (claim.subject, claim.value, claim.holder), strict=True
    )
    return ((entity, mention) for entity, mention in named if entity and mention and mention.kind)


def names_of(records: list[Record]) -> dict[str, list[str]]:
    """Returns the names of each entity and unlisted term, beginning with the name that most sources use."""
    uses = {
        (entity, mention.fullest or mention.name, record.claim.source)
        for record in records
        for entity, mention in _entities(record)
    }
    uses |= {
        (record.value_id, record.claim.value.name, record.claim.source)
        for record in records
        if record.value_id and record.value_id.startswith(_UNLISTED)
    }
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for entity, name, _ in uses:
        counts[entity][name] += 1
    return {
        entity: sorted(tally, key=lambda name: (-tally[name], -len(name), name)) for entity, tally in counts.items()
    }


def _labelled(entity: NamedNode, names: list[str], labels: Labels, base: str) -> Iterator[Triple]:
    for name in names:
        yield from _LABELS.fill(entity=entity, name=Literal(name))
    for identifier in labels.identifiers:
        yield from _LABELS.fill(entity=entity, identifier=Literal(identifier))
    for iri in labels.same_as:
        with suppress(ValueError):  # a catalogue's identifier may merely look like an IRI
            placeholder = "elsewhere" if ":" in iri else "alias"
            yield from _LABELS.fill(entity=entity, **{placeholder: NamedNode(absolute(iri, base))})


def _statement(
    believed: Triple, claim: Claim, belief: NamedNode, opinion: NamedNode | None, believer: NamedNode
) -> Iterator[Triple]:
    terms: dict[str, Any] = dict(zip("spo", believed, strict=True))
    if claim.modality == "denied":
        return _STATEMENT.fill(claim=belief, rejected_in=opinion or believer, **terms)
    # What an item alleges is nobody's belief.
    return _STATEMENT.fill(
        claim=belief, held_in=opinion, believer=None if claim.modality == "alleged" else believer, **terms
    )


def _assignment(record: Record, **nodes: NamedNode) -> Iterator[Triple]:
    """Yields the triples that stand in place of the plain fact for an accepted claim such as "follower of Rubens"."""
    claim = record.claim
    if claim.qualifier and record.standing.status == "accepted" and claim.modality in ("stated", "reported"):
        qualifier, name = NamedNode(PREFIXES["capta"] + claim.qualifier), Literal(QUALIFIERS[claim.qualifier])
        yield from _ASSIGNMENT.fill(qualifier=qualifier, qualifier_name=name, **nodes)


def _iri_or_text(text: str) -> Node:
    with suppress(ValueError):
        if text.startswith(("http://", "https://")):
            return NamedNode(text)
    return Literal(text)


def _is_plain_fact(record: Record) -> bool:
    stands_alone = record.standing.status == "accepted" and not record.standing.contested
    return stands_alone and record.claim.modality == "stated" and not (record.claim.holder or record.claim.qualifier)


def _literals(record: Record) -> dict[str, Literal]:
    claim, standing, place = record.claim, record.standing, record.claim.place
    plain: dict[str, str | int | None] = {
        "truth": _TRUTH.get(claim.modality, "unknown"),
        "modality": claim.modality,
        "role": claim.role,
        "qualifier": claim.qualifier,
        "status": standing.status,
        "route": standing.route,
        "reconciliation": standing.reconciliation,
        "repair": claim.repair,
        "restricted": standing.restricted or None,
        "verdict": standing.verdict,
        "reviewer": (standing.reviewer and standing.reviewer.name) or None,
        "certainty": standing.reviewer and standing.reviewer.certainty,
        "method": standing.reviewer and standing.reviewer.method,
        "slot_name": with_notes(claim.property, None, claim.qualifier),
        "page": place.page,
        "page_label": place.page_label,
        "section": place.section[-1] if place.section else None,
        "line": place.line,
        "sheet": place.sheet,
        "row": place.row,
        "column": place.column,
        "identifier": claim.subject.entry and claim.subject.entry.identifier,
        "quote": claim.quote,
        "language": None if claim.language == "other" else claim.language,
        "extractor_name": claim.extractor,
        "file_name": record.file_name,
    }
    typed = {
        "confidence": (f"{standing.confidence:.3f}", "decimal"),
        "start": (claim.span.start, "nonNegativeInteger"),
        "end": (claim.span.end, "nonNegativeInteger"),
    }
    return {name: Literal(value) for name, value in plain.items() if value is not None} | {
        name: Literal(str(value), datatype=NamedNode(PREFIXES["xsd"] + kind)) for name, (value, kind) in typed.items()
    }
