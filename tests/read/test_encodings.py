"""Bytes become the text that their writer saw, or are refused."""

import pytest

from capta.errors import InputError, UsageError
from capta.read import decode, encoding_named
from tests.support import read_bytes

CZECH = "Kostel svatého Jiří byl postaven roku 1142 a později přestavěn v barokním slohu."
POLISH = "Zamek w Łańcucie należał do rodziny Lubomirskich, a później do Potockich."
FRENCH = "Le château fut élevé au bord de la rivière, et sa façade a été restaurée après l'incendie."
GERMAN = "Die Kirche wurde 1720 für die Bürger erbaut, und ihr Gewölbe später vergrößert."
RUSSIAN = "Собор был построен в двенадцатом веке и перестроен после пожара."
NEPALI = "यो मन्दिर पाटनमा रहेको छ र यसलाई राजाले बनाएका थिए ।"
ENGLISH = "The façade of the old hall was rebuilt in brick after the fire of 1720."
PLAIN = "The tower was rebuilt in brick after the fire, and the roof was raised."
SAVED = [
    *((text, encoding) for text in (CZECH, POLISH) for encoding in ("cp1250", "iso8859-2")),
    *((text, encoding) for text in (FRENCH, GERMAN) for encoding in ("cp1252", "mac-roman", "cp850", "iso8859-15")),
    *((RUSSIAN, encoding) for encoding in ("cp1251", "koi8-r", "iso8859-5")),
    (ENGLISH, "cp1252"),
    *(
        (text, encoding)
        for text in (CZECH, NEPALI, PLAIN)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
    ),
]
FORMS = {".txt": "{}\r\n", ".csv": 'title;description\r\nHall;"{}"\r\n', ".html": "<html><body><p>{}</p></body></html>"}


@pytest.mark.parametrize("suffix", FORMS)
@pytest.mark.parametrize(("text", "encoding"), SAVED, ids=lambda value: value[:10])
def test_an_encoding_is_guessed(text, encoding, suffix):
    assert read_bytes(FORMS[suffix].format(text).encode(encoding), suffix).text.endswith(text)


@pytest.mark.parametrize("gap", ["\n", " "])
@pytest.mark.parametrize(
    ("text", "encoding"), [(CZECH, "cp1250"), (FRENCH, "mac-roman"), (ENGLISH, "cp1252"), (NEPALI, "utf-8")]
)
def test_the_first_accent_may_come_late(text, encoding, gap):
    assert decode(((PLAIN + gap) * 5000 + text).encode(encoding))[-len(text) :] == text


@pytest.mark.parametrize(
    ("declared", "encoding", "text"),
    [("windows-1250", "cp1250", "In Telč."), ("iso-8859-1", "cp1252", "“Café”"), ("iso-8859-1", "utf-8", "In Telč.")],
)
def test_a_web_page_is_believed_unless_it_is_utf8(declared, encoding, text):
    page = f'<html><head><title>{"x " * 200}</title><meta charset="{declared}"><!-- {"x " * 200} --></head><p>{text}'
    assert read_bytes(page.encode(encoding), ".html").text.endswith(text)


@pytest.mark.parametrize("saved_as", ["cp852", "utf-8", "utf-16"])
def test_a_named_encoding_is_for_what_is_not_unicode(saved_as):
    assert decode(CZECH.encode(saved_as), "cp852") == CZECH


@pytest.mark.parametrize("text", [f"{PLAIN}\x1a", f"\x1b[1m{PLAIN}\x1b[0m"])
def test_stray_control_codes_do_not_make_text_binary(text):
    assert decode(text.encode()) == PLAIN


@pytest.mark.parametrize(
    ("content", "encoding", "cause"),
    [
        (bytes(range(256)), None, "not text"),
        (bytes(range(256)), "latin-1", "not text"),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF" + bytes(range(128, 256)), None, "not text"),
        (NEPALI.encode()[:-1], None, "truncated"),
        (NEPALI.encode()[:-1], "cp1252", "truncated"),
        (NEPALI.encode()[1:], None, "truncated"),
        ("It was a café".encode()[:-1], None, "truncated"),
        ("It is the Degaḥ".encode()[:-1], None, "truncated"),
        (CZECH.encode("utf-16")[:-1], None, "truncated"),
        (CZECH.encode() + ENGLISH.encode("cp1252"), None, "mixed with another encoding"),
        (b"\xef\xbb\xbf" + ENGLISH.encode("cp1252"), None, "mixed with another encoding"),
        (CZECH.encode("cp1250"), "utf-8", "its bytes are not utf-8 text"),
        (FRENCH.encode("mac-roman"), "cp1252", "its bytes are not cp1252 text"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_bytes_that_do_not_fit_are_refused(content, encoding, cause):
    with pytest.raises(InputError, match=cause):
        decode(content, encoding)


def test_an_encoding_has_its_usual_names():
    names = ["Windows-1250", "MacRoman", "macintosh", "latin2", "IBM850"]
    assert list(map(encoding_named, names)) == ["cp1250", "mac-roman", "mac-roman", "iso8859-2", "cp850"]


@pytest.mark.parametrize("name", ["klingon", "base64", "rot13", "undefined"])
def test_an_unknown_encoding_is_a_wrong_call(name):
    with pytest.raises(UsageError, match="No encoding"):
        encoding_named(name)
