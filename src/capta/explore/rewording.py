"""Has an LLM reword the explanation of a connection. The original stays if the LLM would say more than the facts."""

import json
import re
from pathlib import Path

from capta.dates import find_dates
from capta.errors import InputError
from capta.explore.relevance import UserContext
from capta.models.llm import Folder, Llm, Prompt
from capta.profiles.schema import Prompts
from capta.tables import Row
from capta.text.folding import contains, fold, key, names, words
from capta.text.lexicon import is_common

_SCHEMA = {
    "type": "object",
    "properties": {"explanation": {"type": "string"}},
    "required": ["explanation"],
    "additionalProperties": False,
}
_NUMBERS = re.compile(r"(?i)\b(?:\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|centuries|decades?)\b")
_DOUBTS = ("unchecked", "perhaps misread", "disputed")


class Reworder:
    def __init__(self, llm: Llm, prompts: Prompts, cache: Path) -> None:
        self.llm, self.cache = llm, Folder(cache)
        examples = (
            f"\nExample: {_json(example.given)}\nReply: {_json({'explanation': example.explanation})}"
            for example in prompts.explanations
        )
        self.fixed = prompts.explain + "".join(examples)

    def reworded(self, row: Row, descriptions: tuple[str, str], context: UserContext) -> Row:
        hops = [*row["also"], *(hop for path in (row["path"], *row["other_paths"]) for hop in path)]
        # Whether a text has kept "legend has it" or "a follower of" cannot be checked.
        if any(hop["modality"] not in (None, "stated") or hop["qualifier"] for hop in hops):
            return row
        given = given_for(row, descriptions, context)
        try:
            reply = self.llm.ask(Prompt(self.fixed, _json(given), _SCHEMA), 0, self.cache)
        except InputError as error:
            return row | {"set_aside": str(error)}
        text = " ".join(reply["explanation"].split())
        facts = "\n".join([row["explanation"], row["entity_label"], row["other_label"], *descriptions])
        faults = [
            f"it brings in “{words}”"
            for words in unsupported_words(text, facts, [*context.interests, context.expertise])
        ]
        faults += [
            f"it leaves out {hop['holder']}" for hop in hops if hop["holder"] and not _speaks_of(text, hop["holder"])
        ]
        if faults or not text:
            return row | {"set_aside": next(iter(faults), "it is empty")}
        doubts = [
            doubt for doubt in _DOUBTS if re.search(rf"\([^()]*{doubt}", row["explanation"]) and doubt not in text
        ]
        return row | {
            "explanation": text + (f" ({', '.join(doubts).capitalize()}.)" if doubts else ""),
            "explained_by": self.llm.name,
        }


def given_for(row: Row, descriptions: tuple[str, str], context: UserContext) -> Row:
    """Returns everything that the LLM is told about a connection."""
    return {
        "from": {"name": row["entity_label"], "description": descriptions[0]},
        "to": {"name": row["other_label"], "description": descriptions[1]},
        "kind": row["kind"],
        "score": round(row["interestingness"], 1),
        "reader": {"interests": list(context.interests), "expertise": context.expertise},
        "facts": row["explanation"],
    }


def unsupported_words(text: str, facts: str, interests: list[str]) -> list[str]:
    """Returns the names, numbers and dates in `text` that `facts` lacks. The text may quote the reader's interests."""
    folded = fold(text).text
    for interest in filter(None, interests):
        folded = re.sub(rf"(?i)(?<=interest in ){re.escape(fold(interest).text)}", "it", folded)
    unknown = []
    for sentence in re.split(r"(?<=[.!?]) ", folded):
        for run in re.finditer(r"\b[A-Z]\w*(?: [A-Z]\w*)*", sentence):
            first, _, rest = run[0].partition(" ")
            name = rest if not run.start() and _is_a_plain_word(first.lower()) else run[0]
            unknown += [name] if name and not contains(facts, name) else []
    # Other scripts have no capitals, so that any word in one may be a name.
    unknown += [word for word in words(folded) if not (word.isascii() and word.isalpha()) and not names(facts, word)]
    unknown += [word for word in _NUMBERS.findall(folded) if not contains(facts, word)]
    known = {date.edtf for _, _, date in find_dates(fold(facts).text)}
    dated = (folded[start:end] for start, end, date in find_dates(folded) if date.edtf not in known)
    return unknown + [wording for wording in dated if not contains(facts, wording)]


def _is_a_plain_word(word: str) -> bool:
    """Tells whether a word is ordinary English: a common word, its "-ing" form, or any word of one or two letters."""
    return len(word) <= 2 or any(map(is_common, (word, *(re.sub("ing$", end, word) for end in ("", "e")))))


def _speaks_of(text: str, holder: str) -> bool:
    return names(text, key(holder).rpartition(" ")[2])


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)
