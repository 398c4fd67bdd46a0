"""Marks a claim as doubtful if a name in it may be only a piece of a longer name."""

import re
from dataclasses import replace

from capta.claims import Claim, Mention, Span
from capta.profiles import Namers
from capta.text.folding import key
from capta.text.grammar import FUNCTION_WORDS, MONTHS, PARTICLES, PREPOSITIONS
from capta.text.lexicon import is_common
from capta.text.sounds import sound
from capta.validate.words_around import WordsAround

_NEAR = 120  # characters
_WORD = r"(?:(?:St|[A-Z])\.(?= ?[A-Z])|[A-Z]\w*(?:['-](?!s\b)\w+)*)"
_RUN = rf"{_WORD}(?:(?: | ?[&+] ?|(?<=\.)){_WORD})*"
_NAME = rf"{_RUN}(?: (?:of|for) (?:the )?{_RUN})*"
_ENDING = (
    r"(?:Sons?|Daughters?|Brothers|Bros|Co|Company|Partners(?:hip)?|Associates|Architects|Ltd|Limited|Inc|LLP|Pvt|GmbH"
    r"|[JS]n?r|[Jj]unior|[Ss]enior|the (?:[Ee]lder|[Yy]ounger)|I{2,3}|fils|pere)\b"
)
_ENDS = re.compile(rf"(?:,? (?:and |& )?| \((?=.{{2,11}}\))){_ENDING}(?! [A-Z][a-z]| of\b)\)?")
# What joins two words with capitals into one name, or may.
_PARTICLE = "|".join([*sorted(PARTICLES), "upon", "am", "sur", "en", "ben", "et", "und"])
_TIGHT = rf" ?[&+/] ?|-(?:[a-z]+-)*| (?:(?:{_PARTICLE}) )*(?:[a-z]{{1,2}}['-])?"
_LOOSE = r" (?:of|for|on|under|super|next|in(?= the))(?: the)? | the |'s? "
_OF_A_TOWN = (" on", " under", " super", " next", " in")  # as in Stow on the Wold
_BEFORE = re.compile(rf"(?<![\w'-])(?P<other>{_RUN})(?:(?P<tight>{_TIGHT})|(?P<loose>{_LOOSE}))$")
_AFTER = re.compile(rf"(?:(?P<tight>{_TIGHT})|(?P<loose>{_LOOSE}))(?P<other>{_RUN})")
_LISTED_BEFORE = re.compile(rf"(?<![\w'-])(?P<other>{_NAME})(?P<link>,? and |, )$")
_LISTED_AFTER = re.compile(rf"(?P<link>,? and |, )(?P<other>{_NAME})")
_FIRM = re.compile(
    rf"(?:{_WORD}, )*{_WORD}(?: {_WORD})*(?:,? & {_WORD}|,? and {_ENDING})(?:,? {_ENDING})*(?! ?[\w&]*[A-Z&])"
)
_BY = re.compile(r"\b(?:by|firm(?: of)?|architects|builders) $")


def with_whole_names(claim: Claim, around: WordsAround, namers: Namers) -> Claim:
    """Marks a claim as doubtful if a name in it may be cut short. A firm's name is completed where that is clear."""
    slot = namers.profile.slots[claim.property]
    if around.passage.cells:  # the cell says where the name ends
        return claim
    for mention in (claim.value, claim.subject, claim.holder):
        if not mention or mention.entry or mention.fullest or not (mention.kind or slot.type == "name"):
            continue
        if mention is claim.subject and mention.key in map(key, around.passage.headings):
            continue
        kinds = slot.kinds if mention is claim.value else [mention.kind or ""]
        neighbours = _Neighbours(around.text, mention, kinds, claim, namers)
        places = around.find(mention.name)
        if mention is claim.subject:  # a trust may be named after what it keeps
            values = around.find(claim.value.name)
            places = [place for place in places if not any(span.covers(place) for span in values)]
        if places and not any(map(neighbours.is_whole, places)):
            claim = replace(claim, doubt=f"“{mention.name}” may be a piece of a longer name")
            if mention is claim.value and neighbours.may_be_a_firm and (firm := _firm(around.text, places[0])):
                name = around.wording(firm)
                claim = replace(claim, doubt=f"“{name}” was read in pieces")
                return around.with_value(claim, Mention(name, namers.profile.as_filler(None, slot)), firm)
            return claim
    return claim


def _firm(text: str, piece: Span) -> Span | None:
    """Finds the firm's name, such as "A, B & C" or "A and Sons", that the span `piece` is a part of."""
    firms = (Span(*match.span()) for match in _FIRM.finditer(text) if _BY.search(text, 0, match.start()))
    return next((firm for firm in firms if firm.covers(piece) and firm != piece), None)


class _Neighbours:
    def __init__(self, text: str, mention: Mention, kinds: list[str], claim: Claim, namers: Namers) -> None:
        self.text, self.mention, self.claim, self.namers = text, mention, claim, namers
        self.profile, self.namer = namers.profile, namers[mention.kind]
        self.is_a_place = bool(mention.kind) and self.namer is namers.places
        # People and gods have no "and" in their names.
        self.is_a_person = bool(kinds) and all(kind and self.profile.kinds[kind].personal for kind in kinds)
        self.may_be_a_firm = self.namer.is_personal and not self.is_a_person

    def is_whole(self, place: Span) -> bool:
        before = _BEFORE.search(self.text, max(0, place.start - _NEAR), place.start)
        after = _AFTER.match(self.text, place.end)
        if _ENDS.match(self.text, place.end) or re.fullmatch(_ENDING, self.text[slice(*place)]):
            return False
        if (before and not self._may_precede(before)) or (after and not self._may_follow(after)):
            return False
        return self.is_a_person or self._is_a_true_list(place)

    def _may_precede(self, match: re.Match[str]) -> bool:
        other, link = match["other"], match["tight"] or match["loose"]
        last = other.split()[-1]
        opens = match.start() == 0 and last == other
        if self._is_no_name(last, opens):
            return True
        if opens and match["loose"] and is_common(last.lower()) and not self._has_a_noun(last):
            return self._stands_alone(self.mention.name)  # "Members of the"
        if match["tight"]:
            return link == " " and (self.namer.untitled(f"{other} x") == "x" or self._is_a_title(other))
        if link.startswith("'"):  # its owner, or its town
            return not other.startswith("St")
        if link.startswith(_OF_A_TOWN):
            return not self.is_a_place or " " in self.mention.name or self._has_a_noun(other)
        # "The Golden Gate of Bhaktapur" is in Bhaktapur, and "the Temple of Athena" is hers.
        is_of_the_subject = self.mention is self.claim.value and key(last) in key(self.claim.subject.name).split()
        return is_of_the_subject or bool(self.mention.term) or (not self.may_be_a_firm and self._has_a_noun(other))

    def _may_follow(self, match: re.Match[str]) -> bool:
        other, link, name = match["other"], match["tight"] or match["loose"], self.mention.name
        if self._is_no_name(other.split()[0], opens=False) or re.match(r" \d{3}", self.text[match.end() :]):
            return link != " " or not other.istitle()  # "of March", "NS 757"
        if link == " " or link.startswith("'"):  # "Lalitpur District", "Krishna Mandir", "St Martin's Church"
            namers = self.namer, self.namers[self.claim.subject.kind]
            is_a_noun = any(namer.nouns.meanings(sound(other)) for namer in namers)
            is_owner = link != " " and (self.is_a_place or bool(self.mention.term))
            if is_owner or not is_a_noun:
                return is_owner
            return self.is_a_person or (self.is_a_place and not self.namers.is_a_building(other))
        if match["tight"]:
            return False
        if link == " the ":
            return not self.namer.is_personal or " " in other
        if link.startswith(_OF_A_TOWN):
            return not self.is_a_place or " " in other or self._stands_alone(name)
        is_a_place = self.namers.place_type(other) not in ("", "building") or self.namers.places.known(other)
        if self.mention.term or (not self.may_be_a_firm and (is_a_place or link.startswith(" for"))):
            return True
        # "Christopher Wren of London", but not "Royal Society of Arts".
        return self._stands_alone(name) and not (self.may_be_a_firm and self._has_a_noun(name))

    def _is_a_true_list(self, place: Span) -> bool:
        """Tells whether a name and those beside it are separate names in a list, unlike the firm "Ashby and Tull"."""
        before, after, (start, end) = list[re.Match[str]](), list[re.Match[str]](), place
        while match := _LISTED_BEFORE.search(self.text, max(0, start - _NEAR), start):
            before.append(match)
            start = match.start()
        while match := _LISTED_AFTER.match(self.text, end):
            after.append(match)
            end = match.end()
        joined = [*before, *after]
        if not self.may_be_a_firm:  # a comma leads to a wider place
            joined = [match for match in (*before[:1], *after[:1]) if match["link"] == " and "]
        elif len(joined) == 1 and joined[0]["link"] == ", and ":  # a new clause
            return True
        others = [match["other"].removeprefix("The ") for match in joined if not self._is_an_opening(match)]
        if "&" in self.mention.name or any("and" in match["link"] or "&" in match["other"] for match in joined):
            return not others or all(map(self._stands_alone, [self.mention.name, *others]))
        # "Ashby, Tull", but not "Christopher Wren, Surveyor".
        return self._stands_alone(self.mention.name) or all(map(self._stands_alone, others))

    def _is_an_opening(self, match: re.Match[str]) -> bool:
        """Tells whether what looks like a name in a list only opens a clause, as in "In Paris, Picasso painted it"."""
        other, at = match["other"], match.start("other")
        is_a_phrase = other.split()[0].lower() in PREPOSITIONS or self.text.endswith((" in ", " at "), 0, at)
        return self._is_no_name(other, opens=at == 0) or (is_a_phrase and match["link"] == ", ")

    def _stands_alone(self, name: str) -> bool:
        """Tells whether a name is complete by itself, unlike a bare surname or words such as "Civil Aviation"."""
        if name.isupper() or self.namer.known(name) or self.namers.land(name) or self._is_a_title(name.split()[0]):
            return True
        words = key(name).split()
        return len(words) > 1 and (self._has_a_noun(name) or not all(map(is_common, words)))

    def _has_a_noun(self, name: str) -> bool:
        last = name.partition(" of ")[0].split()[-1]
        return bool(self.namer.nouns.at_end(sound(last)) or self.namers.is_a_building(last))

    def _is_a_title(self, words: str) -> bool:
        return any(end == len(words) for _, end, _ in self.profile.titles.find(words))

    def _is_no_name(self, word: str, opens: bool) -> bool:
        """Tells whether a capitalised word is not a name: "The", "March", or "Built" if it `opens` a sentence."""
        plain = word.lower()
        return plain in FUNCTION_WORDS or plain in MONTHS or (opens and plain.endswith(("ed", "ing", "ly", "ilt")))
