"""How readable the two Nepali PDFs come out.

    python -m benchmarks.reading.scans

Nobody has typed them, so the measure is the share of words that a corpus of Nepali news has too.
"""

import time

import pypdfium2 as pdfium

from benchmarks.labelled import SHARED
from capta.read import File, Options, assemble
from capta.settings import Settings
from capta.text.folding import words

NEPAL = SHARED / "nepal"
_ENDINGS = ("", "को", "का", "की", "ले", "लाई", "मा", "बाट", "हरु", "हरुको", "हरुले", "हरुलाई")  # the corpus splits some off


def main() -> None:
    news = set(words((NEPAL / "ner-news.bio").read_text(encoding="utf-8")))

    def known(text: str) -> str:
        tokens = [word for word in words(text) if len(word) > 2 and not word.isdecimal()]
        found = sum(not word.isascii() and any(word.removesuffix(end) in news for end in _ENDINGS) for word in tokens)
        return f"{found / len(tokens):.2f}"

    print("typed records:", known(" ".join(path.read_text("utf-8") for path in NEPAL.glob("records/*.ne.txt"))))
    for path in sorted(NEPAL.glob("pdf/*.pdf")):
        start = time.perf_counter()
        document = assemble(File(path).content(Options(threads=Settings().threads)))
        seconds, pdf = time.perf_counter() - start, pdfium.PdfDocument(path)
        layer = " ".join(page.get_textpage().get_text_range() for page in pdf)
        nepali = sum(len(passage.text) for passage in document.passages if passage.language == "ne")
        print(
            f"{path.name}: {len(pdf)} pages, {seconds / len(pdf):.1f} s each; {nepali / len(document.text):.2f} of the "
            f"text is Nepali prose; known words {known(document.text)}, in the text layer {known(layer)}"
        )


if __name__ == "__main__":
    main()
