"""Names the languages that capta tells apart."""

import re
from typing import Literal

Language = Literal["en", "fr", "de", "es", "it", "ne", "sa", "new", "hi", "other"]
NAMES: dict[Language, str] = {
    "en": "English", "fr": "French", "de": "German", "es": "Spanish", "it": "Italian",
    "ne": "Nepali", "sa": "Sanskrit", "new": "Newari", "hi": "Hindi", "other": "another language",
}  # fmt: skip
EUROPEAN: tuple[Language, ...] = ("en", "fr", "de", "es", "it")
SOUTH_ASIAN: tuple[Language, ...] = ("ne", "sa", "new", "hi")
DEVANAGARI = re.compile("[\u0900-\u0963\u0970-\u097f]")
