"""Knows the English verbs that are common in the labels of properties, and their forms."""

import re

# fmt: off
_VERBS_ONLY = """
    accept accompany acquire add adjoin adopt agree appear apply approximate assert assess assign attend begin belong
    bring build carry cite classify collaborate commemorate complete comprise concern confirm consist constitute
    contain continue contradict contribute create deassign define denote depend depict derive describe destroy
    determine die disagree discover embody employ enclose enshrine establish evaluate exemplify follow generate
    identify illustrate imitate include incorporate initiate inspire intend invalidate invoke involve know lie live
    locate maintain manage marry modify occupy occur operate originate own participate perform portray possess precede
    produce protect provide publish realise realize receive refer refute regulate relate remove replace represent
    reproduce require reside restore serve specify succeed supersede surround teach transform translate verify write
"""
_NOUNS_TOO = """
    act bear border cause conflict connect cover cross date document end fall feature fight flow foresee form govern
    hold host house influence join keep lead link list make manifest measure mention move overlap paint play quote
    run share show sink speak stand start study support take touch transfer travel use visit win work
"""
_IRREGULAR = {  # each verb's past tense and past participle
    "bear": "bore born", "begin": "began begun", "bring": "brought brought", "build": "built built",
    "buy": "bought bought", "draw": "drew drawn", "fall": "fell fallen", "fight": "fought fought",
    "find": "found found", "foresee": "foresaw foreseen", "give": "gave given", "hold": "held held",
    "keep": "kept kept", "know": "knew known", "lay": "laid laid", "lead": "led led", "lend": "lent lent",
    "lose": "lost lost", "make": "made made", "pay": "paid paid", "see": "saw seen", "sell": "sold sold",
    "send": "sent sent", "show": "showed shown", "sink": "sank sunk", "speak": "spoke spoken", "stand": "stood stood",
    "steal": "stole stolen", "take": "took taken", "teach": "taught taught", "win": "won won", "write": "wrote written",
}
# fmt: on
_PARTICIPLES = {forms.split()[1] for forms in _IRREGULAR.values()} | {"rebuilt", "set", "cast"}
_NOT_PARTICIPLES = re.compile(r".*eed|.{,1}ed|shed|hundred|sacred|watershed|\w+bed(?<!scribed)(?<!robbed)")


def present(verb: str) -> str:
    """Returns the form in -s: "carry" gives "carries"."""
    return re.sub("(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch")) else "s")


def _past(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb].split()[0]
    if verb.endswith(("fer", "cur", "lap", "travel")):
        return f"{verb}{verb[-1]}ed"
    return re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


VERBS_ONLY = set(_VERBS_ONLY.split())
# Each of these gives the plain form of a verb. Any other word in -s is taken for a plural.
PRESENT = {present(verb): verb for verb in (*VERBS_ONLY, *_NOUNS_TOO.split())} | {"has": "have"}
PAST = {_past(verb): verb for verb in (*PRESENT.values(), *_IRREGULAR) if verb != "have"} | {"had": "have"}


def is_participle(word: str) -> bool:
    return word in _PARTICIPLES or (word.endswith("ed") and (word in PAST or not _NOT_PARTICIPLES.fullmatch(word)))


def without_s(word: str) -> str:
    """Returns the plain form of a verb in -s, or the singular of a plural."""
    return PRESENT.get(word) or re.sub("(?<=ss|sh|ch|.x)es$|s$", "", re.sub("(?<=..)ies$", "y", word))
