"""A passage, sentence by sentence, with its dates, names and references."""

from collections.abc import Iterator
from dataclasses import dataclass

from capta.claims import Mention, Modality, Passage, Span
from capta.dates import find_dates
from capta.extract.context import Context, Reference
from capta.extract.modality import ModalityFinder
from capta.extract.names import Name
from capta.extract.sentence import Sentence, sentences_of
from capta.extract.subjects import SubjectFinder
from capta.models import Engine, Tags
from capta.text.folding import fold


@dataclass(frozen=True)
class Parsed:
    """A sentence with all that could be a subject or a value in it."""

    sentence: Sentence
    context: Context
    tags: Tags
    dates: dict[Span, Mention]
    names: list[Name]
    references: list[Reference]
    story: Modality | None  # of a tale that an earlier sentence began


def parse(
    passage: Passage, context: Context, subjects: SubjectFinder, modalities: ModalityFinder, engine: Engine
) -> Iterator[Parsed]:
    story = modalities.story_begun(fold(passage.headings[-1]).text) if passage.headings else None
    for sentence in sentences_of(passage):
        tags = engine.find_names(sentence.text)
        dates = {
            Span(start, end): Mention(sentence.wording(Span(start, end)), date=date)
            for start, end, date in find_dates(sentence.text, subjects.names.profile.dated_periods)
        }
        names = subjects.names.find(sentence, list(dates), tags)
        references = subjects.references(sentence, names, context, tags)
        if modalities.resumes.occur_in(sentence.text):
            story = None
        yield Parsed(sentence, context, tags, dates, names, references, story)
        story = modalities.story_begun(sentence.text) or story
        context = context.after(sentence.text, references)
