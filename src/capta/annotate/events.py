"""Which labels are about one occurrence, where the annotator has not said."""

from collections import Counter
from dataclasses import replace

from capta.claims import Label, SlotName, digest
from capta.profiles import Profile
from capta.text.folding import key


def with_events(labels: list[Label], profile: Profile) -> list[Label]:
    """Those of one document. Labels on the same words and pattern are one event, unless two fill a single slot."""

    def group(label: Label) -> str:
        pattern = profile.pattern_of(label.property)
        side = label.modality in ("denied", "planned") and not pattern.held
        given = label.event if pattern.occurs == "many" else ""
        words = given or ("" if pattern.held else (label.quote, label.start))
        return digest(SlotName.of(label.property).pattern, key(label.subject), key(label.holder), side, words)

    grounds = profile.attribution.grounds if profile.attribution else None
    counts = Counter((group(one), one.property) for one in labels if not one.event)
    crowded = {
        event
        for (event, prop), count in counts.items()
        if count > 1 and (profile.slots[prop].single or prop == grounds)
    }
    events = [
        digest(group(one), one.property, key(one.value)) if group(one) in crowded else group(one) for one in labels
    ]
    opinions: dict[object, str] = {}
    for label, event in zip(labels, events, strict=True):
        if profile.attribution and label.property == profile.attribution.stance:
            opinions.setdefault((key(label.holder), key(label.subject)), event)
            opinions.setdefault(label.event or None, event)

    def within(label: Label, event: str) -> str:
        own = opinions.get(label.within or label.event or "") or opinions.get((key(label.holder), key(label.subject)))
        return (own or event) if profile.pattern_of(label.property).held else ""

    return [replace(one, event=event, within=within(one, event)) for one, event in zip(labels, events, strict=True)]
