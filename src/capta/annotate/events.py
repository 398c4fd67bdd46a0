"""Works out which annotations belong to the same event, where the annotator has not said."""

from collections import Counter
from dataclasses import replace

from capta.claims import Label, SlotName, digest
from capta.profiles import Profile
from capta.text.folding import key


def with_events(labels: list[Label], profile: Profile) -> list[Label]:
    """Returns a document's annotations, each with its event. By default, those with the same subject, pattern and quote
    share an event. They are split up if that would give two values to a slot that takes only one."""

    def group(label: Label) -> str:
        pattern = profile.pattern_of(label.property)
        side = label.modality in ("denied", "planned") and not pattern.held
        given = label.event if pattern.occurs == "many" else ""
        words = given or ("" if pattern.held else (label.quote, label.start))
        return digest(SlotName.of(label.property).pattern, key(label.subject), key(label.holder), side, words)

    grounds = profile.attribution.grounds if profile.attribution else None
    counts = Counter((group(label), label.property) for label in labels if not label.event)
    crowded = {
        event
        for (event, prop), count in counts.items()
        if count > 1 and (profile.slots[prop].single or prop == grounds)
    }
    events = [
        digest(group(label), label.property, key(label.value)) if group(label) in crowded else group(label)
        for label in labels
    ]
    opinions: dict[object, str] = {}
    for label, event in zip(labels, events, strict=True):
        if profile.attribution and label.property == profile.attribution.stance:
            opinions.setdefault((key(label.holder), key(label.subject)), event)
            opinions.setdefault(label.event or None, event)

    def placed(label: Label, event: str) -> Label:
        named = opinions.get(label.within or label.event or "")
        within = named or opinions.get((key(label.holder), key(label.subject))) or event
        return replace(label, event=event, within=within if profile.pattern_of(label.property).held else "")

    return list(map(placed, labels, events))
