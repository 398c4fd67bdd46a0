"""Words the claims of a debate as sentences. The grammar is here, and the turns of phrase are the profile's."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from capta.claims import HEDGES
from capta.profiles import Profile, dated, qualified, value_in_words
from capta.publish.opinions import Evidence, Maker, Opinion
from capta.tables import Row
from capta.text.labels import capitalised, in_a_list

_NO_HOLDER = "unnamed writers or the source itself"
_OF_AN_ITEM = HEDGES | {"stated": "The source states that {}", "reported": "The source reports, with a hedge, that {}"}
_OF_A_VERDICT = HEDGES | {"stated": "{}", "denied": "{}", "alleged": "By the item's own account, {}"}
_ASIDES = {
    "reported": "as is reported",
    "legend": "as legend has it",
    "planned": "as was only planned",
    "alleged": "by the item's own account",
    "denied": "which is denied",
    "attributed": "by attribution",
    "formerly": "by a former attribution",
}
_SIDES = {1: " in its favour", 0: " against it", None: ""}


def fact_sentence(rows: list[Row], profile: Profile) -> str:
    """Words what is said of the item itself. The claims all have one modality."""
    modality = rows[0]["modality"]
    return f"{_OF_AN_ITEM[modality].format(_statements(rows, profile, modality))}."


def opinion_sentence(opinion: Opinion, *, again: bool, proposes: bool) -> str:
    """Words an opinion. `again` says that its holder gave one before, and `proposes` that they make some proposal."""
    profile, verdicts = opinion.profile, opinion.of(opinion.roles.stance)
    voice = _modality(verdicts[0]) if verdicts else "stated"
    openers, adverbs, references = _circumstances(opinion, voice)
    views = _unique(_verdict(row, profile) for row in verdicts if not (proposes and opinion.is_undecided(row)))
    views = [in_a_list(views)] if views else []
    for verb, denied in (("proposed", False), ("denied", True)):
        if rows := [row for row in opinion.proposals if (row["modality"] == "denied") == denied]:
            views.append(f"{verb} that {_statements(rows, profile, 'denied' if denied else voice)}")
    is_decided = not all(map(opinion.is_undecided, verdicts))
    views = views or ["discussed it"]
    if reasons := _reasons(opinion, voice, is_decided or bool(opinion.proposals)):
        # Without a verdict, what fits is a reason for a proposal, and what does not fit is one for a denial.
        is_first = is_decided or all(piece.score == 1 for piece in opinion.evidence)
        views[0 if is_first else -1] += f", {reasons}"
    joint = "; " if reasons and len(views) > 2 else ", "
    told = f"{joint}and ".join(filter(None, [joint.join(views[:-1]), views[-1]]))
    words = " ".join([opinion.holder or _NO_HOLDER, *adverbs, told]) + "".join(f" ({entry})" for entry in references)
    if again and opinion.year is None:
        openers.insert(0, "in a further opinion")
    # "In 1440 Valla" needs no comma, but a longer opening does.
    pause = " " if len(openers) == 1 and openers[0][-1].isdigit() else ", "
    sentence = f"{', '.join(openers)}{pause}{words}" if openers else words
    return f"{capitalised(_OF_A_VERDICT[voice].format(sentence))}."


def maker_sentence(maker: Maker) -> str:
    """Says who proposes a maker, and who denies that maker."""
    name = qualified(_named(maker.name), None, maker.qualifier)
    if not maker.proposed:
        return capitalised(f"{_holders(maker.denied)} denied that it is by {name}.")
    denial = f", which {_holders(maker.denied)} denied" if maker.denied else ""
    return capitalised(f"{_holders(maker.proposed)} attributed it to {name}{denial}.")


def _holders(claims: list[tuple[Opinion, Row]]) -> str:
    names = []
    for opinion, row in sorted(claims, key=lambda claim: not claim[0].holder):
        when = opinion.real(opinion.roles.when) if opinion.holder else None
        part = opinion.real(opinion.roles.part)
        notes = [
            when["value"] if when else "",
            f"for “{part['value']}” only" if part else "",
            *_asides([row], "denied"),
        ]
        noted = ", ".join(filter(None, notes))
        names.append((opinion.holder or _NO_HOLDER) + (f" ({noted})" if noted else ""))
    return in_a_list(_unique(names))


def _circumstances(opinion: Opinion, voice: str) -> tuple[list[str], list[str], list[str]]:
    """Returns the phrases that open the sentence, the adverbs that follow the holder's name, and the references."""
    profile, phrases = opinion.profile, defaultdict[str, list[str]](list)
    details = sorted(opinion.details, key=lambda row: row["slot"] != opinion.roles.when)
    for slot, rows in groupby(details, key=lambda row: row["slot"]):
        is_adverb = profile.account.slots.get(slot) == "{value}"
        place = "reference" if profile.slots[slot].type == "entry" else "adverb" if is_adverb else "opener"
        phrases[place].append(_phrase(list(rows), profile, voice))
    return phrases["opener"], phrases["adverb"], phrases["reference"]


def _verdict(row: Row, profile: Profile) -> str:
    if row["modality"] == "denied":
        return f"rejected the verdict “{row['value']}”"
    return _phrase([row], profile, row["modality"])


def _reasons(opinion: Opinion, voice: str, has_view: bool) -> str:
    """Words an opinion's evidence, as in "because its language does not fit, citing its ink"."""
    profile, evidence = opinion.profile, opinion.evidence
    by_feature: dict[tuple[str, bool], list[Evidence]] = defaultdict(list)
    for piece in evidence:
        by_feature[piece.grounds["value"], piece.grounds["modality"] == "denied"].append(piece)
    clauses, cited, rejected = [], [], []
    for (_, denied), pieces in by_feature.items():
        feature = _value(pieces[0].grounds, profile)
        rows = [row for piece in pieces for row in (piece.grounds, *piece.qualities)]
        scores = {piece.score for piece in pieces} - {None}
        reasons = _unique(filter(None, (_reason(piece, profile) for piece in pieces)))
        aside = _aside(rows, "denied" if denied else voice)
        if denied:
            rejected.append(feature + aside)
        elif reasons and len(scores) < 2:
            rest = (reason.removeprefix("{value} ") if "{value}" in reasons[0] else reason for reason in reasons[1:])
            clauses.append(in_a_list([reasons[0], *rest]).format(value=feature) + aside)
        else:
            cited.append(feature + _SIDES[scores.pop() if len(scores) == 1 else None] + aside)
    # Evidence that points both ways, or neither, cannot all be the reason for a view.
    is_one_sided = {piece.score for piece in evidence if _reason(piece, profile)} in ({0}, {1})
    leads = "because {}" if has_view and is_one_sided else "noting that {}", "citing {}", "rejecting {} as evidence"
    parts = zip(leads, (clauses, cited, rejected), strict=True)
    return ", ".join(lead.format(in_a_list(phrases)) for lead, phrases in parts if phrases)


def _reason(piece: Evidence, profile: Profile) -> str | None:
    """Returns the profile's clause for a piece of evidence: of those whose terms it has, the one that names most."""
    terms = {row["value"] for row in (piece.grounds, *piece.qualities) if row["modality"] != "denied"}
    fitting = (needed for needed in profile.account.reasons if terms.issuperset(needed.split("/")))
    return profile.account.reasons.get(max(fitting, key=lambda needed: needed.count("/"), default=""))


def _statements(rows: list[Row], profile: Profile, voice: str) -> str:
    """Joins statements without repeating their first word: "it was made by Otto and dates from 962"."""
    by_slot = ([row for row in rows if row["slot"] == slot] for slot in profile.slots)
    phrases = [_phrase(group, profile, voice) for group in by_slot if group]
    subject = phrases[0].split()[0]
    rest = [phrase.removeprefix(f"{subject} ") for phrase in phrases[1:]]
    return _listed([phrases[0], *rest], "or" if voice == "denied" else "and")


def _phrase(rows: list[Row], profile: Profile, voice: str) -> str:
    """Words the claims of one slot. An aside gives any modality other than `voice`, that of their sentence."""
    slot = profile.slots[rows[0]["slot"]]
    template = profile.account.slots.get(rows[0]["slot"], slot.sentence)
    opening, _, ending = template.partition("{value}")
    if opening.endswith("“"):  # each of several values has its own quotation marks
        template, around = opening[:-1] + "{value}" + ending[1:], "“{}”"
    else:
        around = "{}"
    values = _unique(around.format(_value(row, profile)) + _aside([row], voice) for row in rows)
    template = dated(template, values[0]) if slot.type == "date" else template
    value = _listed(values, "or" if voice == "denied" or slot.type == "date" else "and")
    return template.format(subject=rows[0]["name"], value=value)


def _value(row: Row, profile: Profile) -> str:
    slot = profile.slots[row["slot"]]
    if profile.takes_agents(slot):
        return qualified(_named(row["value"]), row["role"], row["qualifier"])
    terms = profile.account.terms.get(slot.vocabulary or "", {})
    return terms.get(row["value"]) or value_in_words(profile, row["slot"], row["value"])


def _named(agent: str) -> str:
    """Puts a description such as "single author" in quotation marks, as its article is not known."""
    return f"“{agent}”" if agent.split()[-1].islower() else agent


def _modality(row: Row) -> str:
    """Returns the modality to word a claim in. A view with no holder is always reported, so that goes unsaid."""
    is_implied = row["modality"] == "reported" and row["within"] and not row["holder"]
    return "stated" if is_implied else str(row["modality"])


def _asides(rows: list[Row], voice: str) -> list[str]:
    notes = (note for row in rows for note in (_modality(row), row["qualifier"]))
    return _unique(_ASIDES[note] for note in notes if note in _ASIDES and note != voice)


def _aside(rows: list[Row], voice: str) -> str:
    return "".join(f" ({aside})" for aside in _asides(rows, voice))


def _listed(phrases: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(phrases[:-1]), phrases[-1]]))


def _unique(phrases: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(phrases))
