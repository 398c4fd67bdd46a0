"""Marks a date as doubtful if a word beside it may change its meaning, as "or later" does."""

import re
from dataclasses import replace

from capta.claims import Claim, Span
from capta.dates import Date, find_dates
from capta.dates.date import hull
from capta.profiles import Profile
from capta.text.grammar import FUNCTION_WORDS
from capta.text.lexicon import is_common
from capta.validate.words_around import WordsAround

_DOUBT = "not all of its words were understood"
_NEAR = 80  # characters
_MAX_WORDS = 5  # words that join a date's wording on either side

# Words that are harmless before a date. A hedge is harmless, since the claim's modality records it.
_PARTICIPLE = r"[a-z]{2,}ed|\w*built|made|cast|born|begun|lost|stolen|burnt|struck|written|given"
_LEADING_WORD = (
    rf"in|on|at|during|of|from|year|date|{_PARTICIPLE}|an?|the|this|its|his|her|their|both|is|are|was|and|but"
    r"|probably|possibly|perhaps|presumably|likely|said to be|partly|mainly|mostly|largely|originally|again"
    r"|early|mid|late|spring|summer|autumn|winter|dating|not(?: \w+){0,2} (?:until|till)"
    r"|(?:dat(?:e|es|ed|ing|able|eable)|attributed|assigned|ascribed|belongs?)(?: [\w-]+){0,4} (?:to|as)|back to|dates"
    r"|en|le|au|du|im|am|jahre?|wurden?|el|de|nel|del|em|ann?o"
)
_LEAD = re.compile(rf"(?i)(?:^|[;|]|(?:[,:]|[a-z)]\.|[a-z.)] -|'s|\b(?:{_LEADING_WORD})) |[a-z] (?=[(\[]))[(\[\"']?$")
_ABBREVIATED = re.compile(r"(?:\b[a-z]{1,6}\.|\d(?:,|:| and| -)) \(?$")  # "aft. 1850", "1794 - 1830"
_INDIC = re.compile("[\u0900-\u097f]")
_ARTICLE = re.compile(r"(?i)\b(?:the|an?|its|this)(?: [\w-]+){0,2} $")
_BOUNDED = re.compile(r"(?i)before|after|prior|between|not? |earlier|later|around|about|circa")  # it needs no "in"
# Phrases that end in a harmless word but change the date, such as "at the latest in" or "on the eve of".
_SHIFTED = re.compile(
    r"(?i)\b(?:(?:latest|earliest|least|already|even|or)(?: in| on)"
    r"|(?:years?|decades?|centur\w+|months|side|eve|ahead|advance|short|upwards) (?:of|from))(?: the)? $"
)
_A_PART = re.compile(
    r"(?i)\b(?:(?:first|second|third|fourth|last|latter|later?|earl\w+|final|opening|closing)(?: \w+)?"
    r" (?:half|quarter|third|part|years|decades?)|start|beginning|close|middle|end) of (?:the )?$"
)
_BY = re.compile(r"(?i)\bby (?:the )?(?:year )?$")
_SINCE = re.compile(
    rf"(?i)(?:\bsince|\b(?!dated)(?:{_PARTICIPLE}|starting|beginning) (?P<from>from)) (?:the )?(?:year )?$"
)

# What is harmless after a date: a stop, or a known word that does not speak of time.
_STOP = re.compile(r"(?:\.0+)?[)\]\"']*(?:$|[;|!?।॥]|\.(?![.\d])|:(?!\d))")
_PAUSE = re.compile(r"[)\]\"']*(?:,? [(\[\"']?|,(?!\d)|-(?=[a-z]{4}))(?:- )?")
_OF_TIME = re.compile(
    r"(?i)(?:n?or|until|till|through(?! [a-z])|on(?! \w)|onwards?|forwards?|plus|minus|give or|ago|approx\w*|circa"
    r"|roughly|about(?! \w)|(?:un)?calibrated|radiocarbon|years?|if not|(?:old|new) style"
    r"|(?:and |but )?(?:\w+ )?(?:earlier|later|thereafter|afterwards|beyond|following|after|before|since)\b(?! \w)"
    r"|and (?:the )?(?:following|subsequent|next|later) (?:years?|decades?|centur\w+)"
    r"|at (?:the )?(?:very )?(?:latest|earliest|least|most)|to (?:the )?(?:present|date|today|now|early|mid|late|end)"
    r"|(?:before|after) (?:the )?(?:present|christ|hijra)|(?:\w+ ){0,4}(?:era|calendar|reckoning)"
    r"|avant|apres|antes|despues|avanti|dopo|environ|oder|nach|hasta|jusqu)\b"
)
_OF_TIME_IN_INDIC = re.compile(
    "(?:साल ?)?(?:सम्म|तक|देखि|से |तिर|ताका|भन्दा|अघि|अगाडि|पछि|पूर्व|पहिले|पहले|वा |या |के (?:आस|बाद|पह|लग))"
)
_POINTER = re.compile(r"(?i)(?:cf|cp|figs?|pl|pp?)\.")
_FOREIGN = {"par", "et", "sur", "von", "und", "vom", "aus", "als", "por", "y", "e", "da", "en", "im"}
_TO_A_NUMBER = re.compile(r"(?i)(?:(?:to|and|through|into) (?:the )?)?(?:(?:ca?\.?|circa|about|around) ?)?\d")
_A_COUNT = re.compile(r"(?:about |around )?\d[\d,]* (?!or\b|and\b|to\b)[a-z]")
_OPENING = re.compile(r"(?:^|[,;:] |\b(?:and|but|when) )(?:\w+ (?:the )?)?$")

_LISTED = re.compile(r",? and (?:the )?|, ")
_EITHER = re.compile(r",? \(?or (?:in )?(?:the )?|/")
_TOO_WIDE = re.compile(r"(?i)\bturn\b|\b(?:early|mid|late)[ -]1?\d00'?s")  # the finder takes these for a whole century
_TOKEN_BEFORE = re.compile(r"[^\s(\[]+ ?[(\[]?$")
_TOKEN_AFTER = re.compile(r",? ?[^\s;]+?(?=[.,:]?(?:[\s;]|$))")
_JOINING = re.compile(r"(?i)(?:\W+|or|and|in|on|of|the|as|early|late|year|ca?\.?) ?")
_FROM_A_NUMBER = re.compile(r"\b\d+(?: [A-Z]{2,3})?,? \(?(?:or|to|until|till|through|and) (?:in )?(?:the )?$")


def with_whole_date(claim: Claim, around: WordsAround, profile: Profile) -> Claim:
    """Marks a date as doubtful if nearby words may change its meaning, and adds those words to the claim's value.

    The date keeps only the years that are still certain: "by 1850" has 1850 as its latest year, and no earliest."""
    date = claim.value.date
    if not date:
        return claim
    dates = {Span(start, end): parsed for start, end, parsed in find_dates(around.text, profile.dated_periods)}
    # An engine may have given words around the date, or the same year may stand within a longer date too.
    places = around.find(claim.value.name)
    places = [span for span in dates if any(place.covers(span) for place in places)] or places
    # The slot's own preposition is understood: "has had its keeper since".
    usual = profile.slots[claim.property].sentence.partition(" {value}")[0].rpartition(" ")[2]
    for place in places:
        reader = _DateReader(around, place, dates | {place: date}, usual)
        whole = reader.whole()
        if claim.modality == "reported" and not around.text[place.end : whole.end].strip("(?) "):
            whole = Span(whole.start, place.end)  # a question mark is a hedge too
        if whole != place or date.calendar == "unknown":
            wide = replace(reader.bounds(whole), doubt=date.doubt if whole == place else _DOUBT)
            value = replace(claim.value, name=around.wording(whole), date=wide)
            return around.with_value(replace(claim, doubt=wide.doubt), value, whole)
    if _TOO_WIDE.search(claim.value.name) and not date.doubt:
        return replace(claim, value=replace(claim.value, date=replace(date, doubt=_DOUBT)), doubt=_DOUBT)
    return claim


class _DateReader:
    """Reads the words on both sides of one date in a sentence or a cell."""

    def __init__(self, around: WordsAround, place: Span, dates: dict[Span, Date], usual: str) -> None:
        self.text, self.place, self.dates, self.date, self.usual = around.text, place, dates, dates[place], usual
        self.is_english = around.passage.language in (None, "en")
        # In "1833, 1934 and 2015 BC", what stands beside the list stands beside each date.
        self.first, self.last = place
        for other in sorted(dates):
            self.last = other.end if _LISTED.fullmatch(self.text, self.last, other.start) else self.last
        for other in sorted(dates, reverse=True):
            self.first = other.start if _LISTED.fullmatch(self.text, other.end, self.first) else self.first
        self.before = self.text[max(0, self.first - _NEAR) : self.first]

    def whole(self) -> Span:
        """Returns the date's span, widened to any words beside it that may change its meaning, such as "or later"."""
        start = self.place.start if self._is_harmless_before() else self._start()
        end = self.place.end if self._is_harmless_after(self.last) else self._end()
        touched = [Span(start, end), *filter(Span(start, end).overlaps, self.dates)]
        start, end = min(span.start for span in touched), max(span.end for span in touched)
        is_open = self.text.count("(", start, end) > self.text.count(")", start, end)
        return Span(start, end + 1 if is_open and self.text.startswith(")", end) else end)

    def bounds(self, whole: Span) -> Date:
        """Returns the range of years for a date and the words beside it: "by 1850" has a latest year, no earliest."""
        inside = sorted(filter(whole.covers, self.dates))
        calendars = {self.dates[span].calendar for span in inside}
        if len(calendars) == 1 and "unknown" not in calendars:
            first, last = inside[0], inside[-1]
            is_ended = self.text[last.end : whole.end] in ("", ")")
            if is_ended and first.start == whole.start and _EITHER.fullmatch(self.text, first.end, last.start):
                return hull([self.dates[first], self.dates[last]])
            if is_ended and inside == [self.place]:
                if _A_PART.search(self.before):
                    return self.date
                if _BY.search(self.before):
                    return replace(self.date, earliest=None)
                if _SINCE.search(self.before):
                    return replace(self.date, latest=None)
        return Date(None, None, "unknown")

    def _is_harmless_before(self) -> bool:
        before = self.before.removesuffix("year ") if self.before.endswith(" the year ") else self.before
        is_a_year = (self.date.latest or 0) - (self.date.earliest or 0) <= 1
        if _A_PART.search(before):
            return is_a_year
        if _SHIFTED.search(before) or _ABBREVIATED.search(before):
            return self._is_a_gloss(self.place)
        if self.usual and re.search(rf"(?i)\b{re.escape(self.usual)} (?:the )?$", before):
            return True
        if since := _SINCE.search(before):
            return bool(since["from"]) and bool(re.search(r" to |\d-\d", self.text[slice(*self.place)]))
        if _BOUNDED.match(self.text, self.first):
            return not (_BY.search(before) or re.search(r"(?:\d\S*|until|till|to|than) $", before))
        if article := _ARTICLE.search(before):
            if self._qualifies_a_noun():
                return True
            before = before[: article.start()] if article[0].count(" ") == 1 else before
        return bool(_LEAD.search(before) or _INDIC.search(before[-3:]) or self._is_a_gloss(self.place))

    def _qualifies_a_noun(self) -> bool:
        """Tells whether the date qualifies a noun, as in "by the 1934 earthquake" but not "by the 1930s work ended"."""
        wording, following = self.text[self.first : self.last], re.match(r"[ -](\w+)", self.text[self.last :])
        is_a_noun = re.search(r"(?i)(?:\ds| centur\w+|period|times)$", wording) or self.before.endswith("year ")
        return bool(following and following[1] not in FUNCTION_WORDS and not is_a_noun)

    def _is_a_gloss(self, place: Span) -> bool:
        """Tells whether the date at `place` is in brackets and restates the one before: "NS 757 (1637)"."""
        restated = (date for span, date in self.dates.items() if self.text[span.end : place.start] == " (")
        return any(map(self.dates[place].overlaps, restated))

    def _is_harmless_after(self, at: int) -> bool:
        if _STOP.match(self.text, at) or any(span.start == at + 2 and self._is_a_gloss(span) for span in self.dates):
            return True
        pause = _PAUSE.match(self.text, at)
        rest = self.text[pause.end() if pause else at :][:_NEAR]
        if _POINTER.match(rest):
            return True
        if _INDIC.match(rest):  # in Devanagari, endings are joined to a date with no space
            return not _OF_TIME_IN_INDIC.match(rest)
        if not pause or _OF_TIME.match(rest):
            return False
        word = re.match(r"[A-Za-z]+", rest)
        if not word or _TO_A_NUMBER.match(rest):
            return bool(_A_COUNT.match(rest.removeprefix("and ")) and (pause[0] == ", " or rest.startswith("and ")))
        if word[0].lower() in FUNCTION_WORDS:
            return (word[0] == "A" or not word[0].isupper()) and not rest.startswith(".", 1)
        if word[0].islower():
            is_a_verb = word[0].endswith(("ed", "ing", "s", "ly")) or self.before.endswith(" of ")
            is_long = len(word[0]) > 3 and (is_a_verb or not self.is_english)
            return is_long or is_common(word[0]) or (not self.is_english and word[0] in _FOREIGN)
        # A name may be an era's, unless a clause begins with it or the year qualifies it.
        opens = pause[0] == ", " or (self.before and _OPENING.search(self.before))
        is_placed = opens or _ARTICLE.search(self.before) or not self.is_english
        return bool(is_placed) and not (word[0].isupper() and len(word[0]) < 4)

    def _start(self) -> int:
        if phrase := _FROM_A_NUMBER.search(self.before) or _A_PART.search(self.before) or _SHIFTED.search(self.before):
            return self.first - len(phrase[0])
        start = self.first
        for _ in range(_MAX_WORDS):
            token = _TOKEN_BEFORE.search(self.text, max(0, start - _NEAR), start)
            if not token or (start < self.first and re.fullmatch(rf"(?:{_PARTICIPLE}) ", token[0])):
                break
            start = token.start()
            if not _JOINING.fullmatch(token[0]):
                break
        return start

    def _end(self) -> int:
        end = self.last
        for _ in range(_MAX_WORDS):
            token = _TOKEN_AFTER.match(self.text, end)
            end = token.end() if token else end
            if not token or _STOP.match(self.text, end):
                break
            if self._is_harmless_after(end) and token[0].strip(", (").lower() not in FUNCTION_WORDS:
                break
        return end
