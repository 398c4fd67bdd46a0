"""Tells a number that counts or labels something from a year, by the words beside it."""

from capta.dates.tokens import Tokens


def is_measured(tokens: Tokens, end: int) -> bool:
    """Tells whether a unit follows the number that ends before the index `end`: "1200 m", "a 1200-year-old tree"."""
    at = end + (tokens[end] == "-" and tokens.is_joined(end) and not tokens.begins(end, "measure"))
    # An initial or an elided word is no unit: "1850 M. Dupont", "1850 m'a".
    return (
        tokens.begins(at, "measure") and tokens[at + 1] != "'" and not (len(tokens[at]) == 1 and tokens[at].isupper())
    )


def is_counting(tokens: Tokens, end: int) -> bool:
    """Tells whether a plural follows the number, as in "1200 bricks"."""
    word = tokens[end]
    return word.endswith("s") and not word.endswith(("ss", "us", "is")) and word.islower() and not tokens.phrases(end)


def is_a_label(tokens: Tokens, start: int) -> bool:
    """Tells whether the number at the index `start` is that of a page, a sum of money or the like: "p. 1417"."""
    label = tokens.start_of(start, "numbered")
    return label is not None and not (
        tokens.is_joined(label) and tokens[label - 1] in (".", "'") and tokens[label].isalpha()
    )
