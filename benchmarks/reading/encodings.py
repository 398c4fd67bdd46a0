"""How often a text comes back whole when capta must guess its encoding.

    python -m benchmarks.reading.encodings

The texts are paragraphs of the corpora, and a few Czech, Polish and Hungarian sentences that a model wrote. Each is
saved in turn as plain text, CSV and HTML with no declaration.
"""

import html
import random
from collections import Counter
from collections.abc import Iterator

from benchmarks.corpora import documents
from capta.errors import InputError
from capta.read.encodings import decode, decode_web_page

_TEXTS = 30  # of each language, encoding and size
_CENTRAL = {
    "cs": [
        "Kostel svatého Jiří byl postaven roku 1142 a později přestavěn v barokním slohu.",
        "Hrad Křivoklát leží v údolí řeky Berounky a patřil českým králům.",
        "Věž zničil požár, ale měšťané ji během několika let znovu vybudovali.",
        "Klášter byl zrušen za Josefa II. a budovy sloužily jako kasárna.",
    ],
    "pl": [
        "Kościół Mariacki w Krakowie został zbudowany w czternastym wieku z cegły.",
        "Zamek w Łańcucie należał do rodziny Lubomirskich, a później do Potockich.",
        "Wieżę zniszczył pożar, lecz mieszczanie odbudowali ją w ciągu kilku lat.",
        "Ołtarz główny wyrzeźbił Wit Stwosz na zamówienie rady miejskiej.",
    ],
    "hu": [
        "A templomot a tizenharmadik században építették, később gótikus stílusban bővítették.",
        "A győri vár falait a török időkben megerősítették.",
        "A tornyot tűzvész pusztította el, de a polgárok néhány év alatt újjáépítették.",
        "A kolostor épületében ma múzeum működik.",
    ],
}
_TOWNS = ["Łódź", "Třebíč", "Plzeň", "Győr", "Wrocław", "Šibenik", "Kroměříž", "Gdańsk", "Telč", "Toruń"]
_WESTERN = ["cp1252", "mac-roman", "iso8859-15", "cp850"]
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
_SIZES = ["short", "long", "English", "English, late"]


def paragraphs(corpus: str, language: str) -> list[str]:
    texts = [own["text"] for (name, _), own in documents().items() if (name, own["lang"]) == (corpus, language)]
    return [" ".join(line.split()) for text in texts for line in text.splitlines() if len(line) > 60]


def fitting(texts: list[str], encoding: str) -> list[str]:
    """Returns the texts that have accents, all of which the encoding has."""
    return [text for text in texts if not text.isascii() and text.encode(encoding, "replace").decode(encoding) == text]


def cases(draw: random.Random) -> Iterator[tuple[str, str, list[str]]]:
    """Yields an encoding, a size and a text's paragraphs. An English text has only a word or two with accents."""
    western = [paragraphs("toulouse", "fr"), paragraphs("wikipedia-de", "de"), paragraphs("castile", "es")]
    for languages, encodings in (
        (western, _WESTERN),
        (list(_CENTRAL.values()), ["cp1250", "iso8859-2"]),
        ([paragraphs("unesco", "ru")], ["cp1251", "iso8859-5", "koi8-r"]),
        ([western[0], paragraphs("unesco", "ru"), paragraphs("wikipedia-hi", "hi")], _UNICODE),
    ):
        for encoding, texts in ((name, fitting(texts, name)) for name in encodings for texts in languages):
            for _ in range(_TEXTS):
                yield encoding, "short", [draw.choice(texts)[:300]]
                yield encoding, "long", draw.sample(texts, min(len(texts), 12))
    english = paragraphs("wikipedia-en", "en") + paragraphs("getty", "en")
    plain = [text for text in english if text.isascii()]
    accented = [text for text in english if len(text) - len(text.encode("ascii", "ignore")) <= 2]
    towns = [f"The church at {town} was rebuilt in 1720 after a fire." for town in _TOWNS]
    for encoding in [*_WESTERN, "cp1250", *_UNICODE]:
        texts = fitting(towns if encoding == "cp1250" else accented, encoding)
        for _ in range(3 * _TEXTS):
            yield encoding, "English", [draw.choice(texts)]
            yield encoding, "English, late", [*draw.sample(plain, 600), draw.choice(texts)]


def is_right(texts: list[str], encoding: str, form: int) -> bool:
    plain = "\n\n".join(texts)
    table = "id,description\r\n" + "".join(f'{number},"{text}"\r\n' for number, text in enumerate(texts))
    page = "<html><body>" + "".join(f"<p>{html.escape(text)}</p>\n" for text in texts)
    text, decoded = [(plain, decode), (table, decode), (page, decode_web_page)][form]
    try:
        return decoded(text.encode(encoding)) == decode(text.encode())
    except InputError:
        return False


def main() -> None:
    right, tried = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for encoding, size, texts in cases(random.Random(0)):
        right[encoding, size] += is_right(texts, encoding, tried[encoding, size] % 3)
        tried[encoding, size] += 1
    print(f"| Encoding | {' | '.join(_SIZES)} |")
    for encoding in dict.fromkeys(encoding for encoding, _ in tried):
        cells = (f"{right[encoding, size]}/{tried[encoding, size]}" if tried[encoding, size] else "" for size in _SIZES)
        print(f"| {encoding} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
