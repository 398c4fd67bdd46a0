"""Whose a value may be: each subject in view, with the signs for and against it."""

import re
from collections.abc import Iterator

from capta.claims import Span
from capta.extract.context import Context, Newcomer, Reference, Referent
from capta.extract.features import Signals
from capta.extract.options import Option
from capta.extract.parsing import Parsed
from capta.extract.subjects import SubjectFinder
from capta.models import Answer
from capta.text.folding import fold, key

# "the Golden Gate, which was built in ...", "the Golden Gate (1754)"
_ATTACHED = re.compile(r" ?(?:\(|,? (?:which|where|who|whose|an?|also|\w+ed|\w*built|made|known|cast)\b)[^,;]*")
_DOUBTS = ("topic_guessed", "subject_by_part", "unnamed_leads", "other_thing_leads")


def owners(option: Option, answer: Answer, subjects: SubjectFinder) -> Iterator[tuple[Referent, Signals]]:
    """`answer` is the model's reply to the slot's question turned round: what was built in 1637?"""
    parsed, context = option.parsed, option.parsed.context
    pattern = subjects.names.profile.pattern_of(option.property)
    mentions: dict[Referent | None, list[Reference]] = {}
    for reference in parsed.references:
        subject = subjects.subject(reference.referent, pattern)
        if not option.span.covers(reference.span) and (subject or not reference.referent.name):
            mentions.setdefault(subject, []).append(reference)
    for referent in (context.topic, *context.recent[:1], *(newcomer.referent for newcomer in context.newcomers)):
        mentions.setdefault(referent and subjects.subject(referent, pattern), [])

    shares = {owner: min(1, sum(answer.share(one.span) for one in own)) for owner, own in mentions.items()}
    newcomers = [one for one in context.newcomers if subjects.subject(one.referent, pattern)]
    shared: Signals = {
        "subject_stray": max(0, 1 - sum(answer.share(one.span) for one in parsed.references)),
        "subject_unnamed": shares.get(None, 0),
        "unnamed_leads": any(one.leads for one in mentions.get(None, [])),
    }
    for owner, own in mentions.items():
        if not owner or key(owner.name or "") == key(option.value.name):
            continue
        signals = shared | _mentioned(option, answer, own)
        others = [one for other, theirs in mentions.items() if other and other != owner for one in theirs]
        signals |= {
            "subject_share": shares[owner],
            "subject_rival": max((share for other, share in shares.items() if other and other != owner), default=0),
            "subject_in_focus": context.recent[:1] == (owner,),
            "subject_of_unknown_kind": not owner.kind,
            "other_thing_leads": any(one.leads and one.referent.kind for one in others),
            "other_thing_before": any(one.nouns and 0 < option.span.start - one.span.end < 10 for one in others),
            "other_thing_attached": any(one.referent.kind and _attached(option, one) for one in others),
        }
        if owner == context.topic:
            signals |= {"subject_topic": 1, "topic_untitled": not context.titled, "topic_opening": context.opening}
        elif not owner.kind and own:
            signals |= {f"subject_{sort}": chance for sort, chance in parsed.tags.sorts(own[0].span).items()}
        if not any(one.how == "name" for one in own):
            signals |= _turned(parsed, answer, owner, newcomers)
            signals["topic_guessed"] = context.doubtful or (owner == context.topic and _is_guess(context, subjects))
        signals["subject_by_part"] = bool(own) and all(one.referent != owner for one in own)
        clear = _is_clear(owner, own, context, newcomers) and not any(map(signals.get, _DOUBTS))
        yield owner, signals | {"subject_ambiguous": not clear}


def _turned(parsed: Parsed, answer: Answer, owner: Referent, newcomers: list[Newcomer]) -> Signals:
    """Any pronoun or common noun may mean a thing that was named just before, whatever it was resolved to."""
    unnamed = [one for one in parsed.references if one.how != "name"]
    signals: Signals = {}
    for newcomer in newcomers:
        side = "newcomer" if newcomer.referent == owner else "newcomer_rival"
        weight = (1 if newcomer.referent.kind else 0.4) / (1 + newcomer.age / 2)
        signs: Signals = {
            "": 1,
            "_led": newcomer.led,
            "_setting": newcomer.setting,
            "_noun": any(one.nouns & newcomer.referent.nouns for one in unnamed),
            "_pronoun": any(one.how == "pronoun" for one in unnamed),
            "_asked": max((answer.share(one.span) for one in unnamed), default=0),
            "_unnamed": not unnamed,
        }
        signals |= {side + sign: max(signals.get(side + sign, 0), weight * value) for sign, value in signs.items()}
    return signals


def _is_guess(context: Context, subjects: SubjectFinder) -> bool:
    """No heading gave the topic, and its name does not say what it is."""
    name = fold((context.topic and context.topic.name) or "").text
    return not context.titled and not subjects.names.nouns.occur_in(name)


def _is_clear(owner: Referent, own: list[Reference], context: Context, newcomers: list[Newcomer]) -> bool:
    """It is named, or meant by a noun that fits nothing else, or the topic with nothing else in view."""
    rivals = [one.referent for one in newcomers if one.referent != owner and (one.led or one.referent.kind)]
    return (
        any(one.how == "name" for one in own)
        or any(one.how == "noun" and not any(one.nouns & rival.nouns for rival in rivals) for one in own)
        or (owner == context.topic and not rivals and context.recent[:1] == (owner,))
    )


def _mentioned(option: Option, answer: Answer, own: list[Reference]) -> Signals:
    if not own:
        return {"subject_implied": 1}
    best = max(own, key=lambda one: answer.share(one.span))
    before = [one for one in option.parsed.references if one.span.end <= option.span.start and one.referent.kind]
    return {
        f"subject_{best.how}": 1,
        # The model is trained never to answer with a pronoun, so its score for one means nothing.
        "subject_answer": 0 if best.how == "pronoun" else max(answer.score(best.span) / 5, -2),
        "subject_leads": any(one.leads for one in own),
        "subject_attached": any(_attached(option, one) for one in own),
        "subject_nearest": bool(before) and before[-1] in own,
        "subject_follows": all(one.span.start > option.span.start for one in own),
        "subject_spelt_small": best.how == "name" and _ends_small(option.parsed.sentence.text, best.span),
    }


def _attached(option: Option, reference: Reference) -> bool:
    text = option.parsed.sentence.text
    return bool(_ATTACHED.fullmatch(text, reference.span.end, option.span.start))


def _ends_small(text: str, span: Span) -> bool:
    return text[span.start : span.end].split()[-1].islower()
