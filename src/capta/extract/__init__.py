"""From a document, a profile's patterns and an engine to claims."""

from capta.extract.attributed import AttributedExtractor
from capta.extract.facts import FactExtractor
from capta.extract.tasks import Extractor, Task
from capta.models import Engine
from capta.profiles import Profile

__all__ = ["AttributedExtractor", "Extractor", "FactExtractor", "Task", "extractor_for"]


def extractor_for(profile: Profile, engine: Engine) -> Extractor:
    return FactExtractor(profile, engine) if profile.strategy == "facts" else AttributedExtractor(profile, engine)
