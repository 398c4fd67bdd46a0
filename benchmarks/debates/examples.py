"""Labelled examples for each step, which is given the right results of the steps before it."""

from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.debates.judging import IN_THE_GOLD, Judge, pair_names
from benchmarks.debates.labels import Debate
from capta.claims import Mention
from capta.extract import AttributedExtractor, DocumentExtractor
from capta.extract.attributed.fillers import FillerFinder
from capta.extract.attributed.holders import Holder
from capta.extract.attributed.hypotheses import HypothesisFinder
from capta.extract.attributed.items import Item
from capta.extract.attributed.metadata import MetadataFinder
from capta.extract.attributed.opinions import Opinion
from capta.extract.attributed.sentences import Line, lines_of
from capta.extract.attributed.speakers import Speaker, Turn, speakers_of
from capta.extract.attributed.weighing import Finding, Proposal


@dataclass(eq=False)
class Sample:
    """A debate with all that no weights bear on."""

    debate: Debate
    fold: int
    lines: list[Line]
    speakers: list[Speaker]
    fillers: FillerFinder
    judges: dict[Speaker | None, Judge]  # for the true holders, and for the source's own voice

    @staticmethod
    def of(debate: Debate, fold: int, extractor: AttributedExtractor) -> "Sample":
        document = DocumentExtractor(extractor.profile, extractor.engine).screened(debate.document)
        passages = [passage for passage in document.passages if not passage.skipped]
        lines = [line for passage in passages for line in lines_of(passage, extractor.profile, extractor.engine)]
        speakers = speakers_of(lines, extractor.profile)
        names = [speaker.mention.name for speaker in speakers]
        gold = {holder["name"]: holder for holder in debate.gold or []}
        labelled, public = pair_names(names, debate.holders), pair_names(names, list(gold))
        judges: dict[Speaker | None, Judge] = {
            speaker: Judge(debate, labelled.get(name), gold.get(public.get(name)))
            for speaker, name in zip(speakers, names, strict=True)
            if name in labelled or name in public
        }
        judges[None] = Judge(debate, "SOURCE")
        return Sample(debate, fold, lines, speakers, FillerFinder(extractor.asker, lines, speakers), judges)

    @property
    def item(self) -> Item:
        return Item(Mention(self.debate.titles[0] if self.debate.titles else ""), None, self.lines)

    def true_turns(self, speaker: Speaker | None) -> list[Turn]:
        turns = speaker.turns if speaker else map(Turn.of, self.lines)
        return [turn for turn in turns if speaker in self.judges and self.judges[speaker].labels(turn.line)]


def proposals(sample: Sample, extractor: AttributedExtractor) -> Iterator[tuple[Proposal, float]]:
    """What single sentences may say, and whether they do."""
    debate, item = sample.debate, sample.item
    for finding in extractor.items.titles(debate.document, sample.lines):
        yield from ((one, Judge(debate).of_an_item(one)) for one in finding.proposals)
    yield from ((one, Judge(debate).of_an_item(one)) for one in _metadata(sample, extractor)[1])

    held = {turn.line for speaker in sample.speakers for turn in sample.true_turns(speaker)}
    for line in sample.lines:
        if line not in held:
            yield extractor.holders.unattributed(line), bool(sample.judges[None].labels(line))
    for speaker in sample.speakers:
        true = sample.true_turns(speaker)
        yield from ((one, turn in true) for turn, one in extractor.holders.proposals(speaker).items())

    hypotheses, evidence = HypothesisFinder(sample.fillers, extractor.scales, [], []), extractor.evidence
    for speaker, judge in sample.judges.items():
        for turn in sample.true_turns(speaker):
            grounds = evidence.proposals(turn)
            found = list(grounds)
            if speaker or (turn.line not in held and extractor.items.is_debated([turn.line])):
                found += extractor.opinions.proposals(turn, speaker.mention.name if speaker else None)
            if speaker:
                found += [one for p in hypotheses.slots for one in hypotheses.proposals(p, turn, speaker, item.mention)]
            yield from ((one, judge.of_a_sentence(one)) for one in found)
            for feature in filter(judge.of_a_sentence, grounds):
                for finding in _qualities(extractor, turn, feature, judge):
                    yield finding.best, judge.of_a_sentence(finding.best, feature)


def findings(sample: Sample, extractor: AttributedExtractor) -> Iterator[tuple[Finding, float, bool]]:
    """What all of a speaker's sentences may say, whether they do, and whether that is an article's best label."""
    debate, item, real = sample.debate, sample.item, sample.debate.gold is not None
    metadata, proposed = _metadata(sample, extractor)
    values = metadata.values(proposed)
    for finding in extractor.items.titles(debate.document, sample.lines) + values:
        yield finding, any(map(Judge(debate).of_an_item, finding.proposals)), real
    for speaker in sample.speakers if metadata.debated else []:
        judge = sample.judges.get(speaker)
        yield (
            extractor.holders.examine(speaker, item.mention, len(sample.speakers)),
            judge.of_being_a_holder() if judge else 0,
            real,
        )
    opinions = true_opinions(sample, extractor) if metadata.debated else []
    hypotheses = HypothesisFinder(sample.fillers, extractor.scales, values, [opinion.holder for opinion in opinions])
    for opinion in opinions:
        judge = sample.judges[opinion.holder.speaker]
        grounds = extractor.evidence.grounds(opinion)
        proposed_values = [one for prop in hypotheses.slots for one in hypotheses.values(prop, opinion)]
        for one in opinion.verdicts + grounds + proposed_values:
            yield one, judge.of_an_opinion(one), bool(judge.gold) if one.best.property in IN_THE_GOLD else real
        for feature in (one.best for one in grounds if judge.of_a_sentence(one.best)):
            turn = opinion.turn_at[feature.line]
            for finding in _qualities(extractor, turn, feature, judge):
                yield finding, judge.of_a_sentence(finding.best, feature), real


def true_opinions(sample: Sample, extractor: AttributedExtractor) -> list[Opinion]:
    holders = [*_holders(sample, extractor), extractor.holders.source(sample.lines, sample.speakers)]
    topics = dict.fromkeys(sample.lines, sample.item)
    return [opinion for holder in holders for opinion in extractor.opinions.find(holder, topics)]


def _holders(sample: Sample, extractor: AttributedExtractor) -> list[Holder]:
    return [extractor.holders.holder(speaker, 1) for speaker in sample.judges if speaker]


def _metadata(sample: Sample, extractor: AttributedExtractor) -> tuple[MetadataFinder, list[Proposal]]:
    debated = extractor.items.is_debated(sample.lines)
    finder = MetadataFinder(sample.fillers, extractor.scales, debated, _holders(sample, extractor))
    return finder, [one for number in range(len(sample.lines)) for one in finder.proposals(sample.item, number)]


def _qualities(extractor: AttributedExtractor, turn: Turn, feature: Proposal, judge: Judge) -> list[Finding]:
    verdict = judge.values(turn.line, "verdict")[0]
    return [one for p in extractor.evidence.qualities for one in extractor.evidence.quality(p, turn, feature, verdict)]
