"""Puts claims into words, using the sentence template that a profile has for each slot."""

import re
from itertools import groupby, takewhile

from capta.claims import HEDGES, SlotName
from capta.profiles.profile import Profile
from capta.tables import Row
from capta.text.labels import capitalised, in_a_list, lowered

# For each preposition of a template, the first words of a date that take its place.
_OWN_PREPOSITIONS = {
    "in": re.compile(r"(?i)(?:before|after|between|from|since|until|by|around|about|in|on|during) "),
    "from": re.compile(r"(?i)(?:from|since|by|in) "),
    "until": re.compile(r"(?i)(?:until|till|to) "),
}
_AN_AGE = re.compile(r"(?i)(?!(?:the|before|after|between|about) )[^(]*(?:centur|millenni|period|dynasty|\d0s\b)")
_QUALIFIED = {
    "workshop": "the workshop of {}",
    "circle": "someone in the circle of {}",
    "follower": "a follower of {}",
    "after": "someone working after {}",
}
# These two leave the name as it is, and say that the whole statement is an attribution.
_ATTRIBUTIONS = {"attributed": "According to an attribution, {}", "formerly": "According to a former attribution, {}"}
NO_HOLDER = "the source, or people whom it does not name,"


def statement(profile: Profile, prop: str, subject: str, value: str) -> str:
    """Puts one slot's subject and value into the slot's sentence, such as "Golden Gate was built in 1753"."""
    return profile.slots[prop].sentence.format(subject=subject, value=value_in_words(profile, prop, value))


def value_in_words(profile: Profile, prop: str, value: str) -> str:
    """Returns a vocabulary term as it is worded in prose, and any other value unchanged."""
    vocabulary = profile.slots[prop].vocabulary
    return profile.vocabularies[vocabulary].told.get(value, value) if vocabulary else value


def qualified(name: str, role: str | None, qualifier: str | None) -> str:
    """Words a name with its role and qualifier: "a follower of Wren (architect)". `hedged` words an attribution."""
    return _QUALIFIED.get(qualifier or "", "{}").format(name) + (f" ({role})" if role else "")


def hedged(words: str, modality: str, holder: str | None, qualifier: str | None = None) -> str:
    """Words a statement as what it is, such as a legend, a former attribution or someone's view."""
    hedge = HEDGES.get(modality, "{}")
    if attribution := _ATTRIBUTIONS.get(qualifier or ""):
        is_implied = (modality, qualifier) == ("reported", "attributed")  # an attribution is always a report
        hedge = attribution.format("{}" if is_implied else lowered(hedge))
    return hedge.format(words) + (f", according to {holder}" if holder else "")


def sentence(rows: list[Row], profile: Profile) -> str:
    """Puts the claims on one event into prose, with one sentence for each modality, holder and attribution."""
    order = list(profile.slots)
    rows = sorted((row for row in rows if row["property"] in order), key=lambda row: order.index(row["property"]))
    groups = ([row for row in rows if _voice(row) == voice] for voice in dict.fromkeys(map(_voice, rows)))
    return " ".join(f"{capitalised(_in_one_voice(group, profile))}." for group in groups)


def _voice(row: Row) -> tuple[object, ...]:
    return row["modality"], row["holder"], _ATTRIBUTIONS.get(row["qualifier"])


def _in_one_voice(rows: list[Row], profile: Profile) -> str:
    first, roles = rows[0], profile.attribution
    clauses = _clauses(rows, profile)
    hedge, holder = HEDGES.get(first["modality"], "{}"), first["holder"]
    if not roles or not profile.pattern_of(first["property"]).held:
        text = hedged(clauses, first["modality"], holder, first["qualifier"])
        return f"{first['subject']}: {lowered(text)}" if roles else text
    clauses = lowered(hedged(clauses, "stated", None, first["qualifier"])) if _voice(first)[-1] else clauses
    is_evidence = SlotName.of(first["property"]).pattern == SlotName.of(roles.grounds).pattern
    if first["modality"] == "denied":
        verb, hedge = "denied this evidence: " if is_evidence else "denied this: ", "{}"
    elif is_evidence:
        verb = "gave as evidence: "
    else:
        verb = "" if first["property"] == roles.stance else "gave a view: "
    if not holder:
        holder = NO_HOLDER
        hedge = "{}" if first["modality"] == "reported" else hedge  # such a view is always a report
    return f"{first['subject']}: {lowered(hedge).format(f'{holder} {verb}{clauses}')}"


def _clauses(rows: list[Row], profile: Profile) -> str:
    """Joins the slots' sentence templates into one, without repeating their opening: "X was built in 1637, by Y"."""

    def clause(row: Row) -> tuple[str, str]:
        """Returns the key that groups rows into clauses: the slot, plus the value if the value opens the sentence."""
        return row["property"], _meaning(row) if profile.slots[row["property"]].sentence.startswith("{value} ") else ""

    text, opening = "", list[str]()
    for (prop, _), group in groupby(rows, key=clause):
        slot = profile.slots[prop]
        value = in_a_list(list({_meaning(row): _value(row, profile) for row in group}.values()))
        if slot.clause and _leads(rows[0]["property"], profile):
            words = dated(slot.clause, value) if slot.type == "date" else slot.clause
            text += ("" if words.startswith(",") else " ") + words.format(value=value)
            continue
        template = slot.sentence.removesuffix(".").split()
        shared = _shared(template, opening)
        if text and (shared > 1 or profile.pattern_of(prop).held):
            text += ", "
        elif text:
            text += " and " if shared else "; "
        words = " ".join(template[shared:])
        words = lowered(words) if text and words.startswith("The ") else words
        words = dated(words, value) if slot.type == "date" else words
        text += words.format(subject=rows[0]["subject"], value=value)
        opening = opening or template
    return text


def _leads(prop: str, profile: Profile) -> bool:
    return SlotName.of(prop).slot == next(iter(profile.pattern_of(prop).slots))


def _shared(template: list[str], opening: list[str]) -> int:
    """Counts the first words that a clause can drop: "X was built by Y" drops three after "X was built in 1637"."""
    shared = [word for word, _ in takewhile(lambda pair: pair[0] == pair[1], zip(template, opening, strict=False))]
    while len(shared) > 2 and (len(shared[-1]) <= 3 or "{" in shared[-1]):
        shared.pop()
    return len(shared) if shared[:1] == ["{subject}"] else 0


def dated(template: str, date: str) -> str:
    """Fits a template's preposition to a date, which may need an article or bring a preposition of its own."""
    for preposition, replacing in _OWN_PREPOSITIONS.items():
        with_it = f"{preposition} the {{value}}" if _AN_AGE.match(date) else f"{preposition} {{value}}"
        template = template.replace(f"{preposition} {{value}}", "{value}" if replacing.match(date) else with_it)
    return template


def _value(row: Row, profile: Profile) -> str:
    return qualified(value_in_words(profile, row["property"], row["value"]), row["role"], row["qualifier"])


def _meaning(row: Row) -> str:
    return qualified(str(row["edtf"] or row["value_id"] or row["value"]), row["role"], row["qualifier"])
