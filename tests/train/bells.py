"""A profile of three slots, documents for it, and an encoder that is small enough to train in a second."""

import json
import random
import re
from unittest.mock import patch

from tests.support import table

EPOCHS = 50  # an epoch is one step here

FOUNDERS = ["Abel Rudhall", "Miles Graye", "Joan Hille", "Peter Hemony", "Anna Mears"]
VILLAGES = ["Aldby", "Brenton", "Corve", "Dunmow", "Elsing"]
CHURCHES = [f"{village} {noun}" for village in VILLAGES for noun in ("Church", "Chapel", "Abbey")]
YEARS = [str(year) for year in range(1610, 1700, 10)]
RITE = "The secret vigil is kept there on the night of the new moon."
PROFILE = """
name: bells
version: 1
strategy: relations
namespace: "https://example.org/bells#"
prefixes: {b: "https://example.org/bells#"}
kinds:
  Church: {type: "b:Church", tagged: [LOC]}
  Person: {type: "b:Person", tagged: [PER], personal: true}
time: <value> a b:Time ; b:edtf <edtf> .
"""
ROUTING = """
- {route: reject, invalid: true, reason: invalid}
- {route: curator, mentions: [vigil], reason: a curator decides on rites}
- {route: reject, below: 0.5, reason: unlikely}
- {route: community, reason: it needs a check}
"""
BUILDING = """
building:
  subject: Church
  occurs: once
  rdf: <event> a b:Building ; b:of <subject> .
  slots:
    date: {type: date, question: "When was it built?", sentence: "{subject} was built in {value}.", rdf: <event> b:at <value> .}
"""  # noqa: E501
CASTING = """
casting:
  subject: Church
  occurs: many
  rdf: <event> a b:Casting ; b:for <subject> .
  slots:
    founder:
      type: [Person]
      question: Who cast its bell?
      sentence: "The bell of {subject} was cast by {value}."
      rdf: <event> b:by <value> .
"""


def text(church, year, founder):
    sentences = [
        f"The building was put up in {year} by the people of the parish.",
        f"Its great bell was cast by {founder} for the tower.",
        "The old churchyard has a wall and a gate on the north side.",
    ]
    random.Random(church).shuffle(sentences)
    return f"{church}\n\n{' '.join(sentences)}\n"


FACTS = [(church, YEARS[at % len(YEARS)], FOUNDERS[at % len(FOUNDERS)]) for at, church in enumerate(CHURCHES)]


def with_own_headings():
    """Stops training from varying the headings. A random encoder cannot learn from 12 texts which heading is meant."""
    return patch("capta.train.epochs._varied", lambda window, *_: window)


def write_documents(folder):
    """Writes the documents, with one gold table of their dates and one of their founders."""
    (folder / "texts").mkdir()
    for facts in FACTS:
        (folder / "texts" / f"{facts[0]}.txt").write_text(text(*facts))
    for name, prop, column in (("dates", "building.date", 1), ("founders", "casting.founder", 2)):
        rows = ({"document": row[0], "subject": row[0], "property": prop, "value": row[column]} for row in FACTS)
        (folder / f"{name}.csv").write_text(table(*rows))


def write_base(folder):
    """Writes a randomly initialised XLM-RoBERTa of two layers, and returns its `Base`."""
    import torch
    from tokenizers import Tokenizer, models, pre_tokenizers, processors
    from transformers import XLMRobertaConfig, XLMRobertaForMaskedLM

    from capta.models.reader.model import _checksum
    from capta.settings import Base

    words = sorted({word for facts in FACTS for word in re.findall(r"\w+|\S", text(*facts))})
    tokens = ["<s>", "<pad>", "</s>", "<unk>", *words]
    tokenizer = Tokenizer(models.WordLevel({token: at for at, token in enumerate(tokens)}, unk_token="<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
    model = XLMRobertaForMaskedLM(XLMRobertaConfig(vocab_size=len(tokens), type_vocab_size=1, **sizes))
    model.roberta.embeddings.word_embeddings.weight.data *= 5  # or its position would count as much as the word
    model.save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    return Base(name="tiny", revision="0" * 40, checksum=_checksum(folder), layers=2)


def write_profile(folder, base):
    """Writes the profile without its second slot, and with a reader that only names the base."""
    (folder / "reader").mkdir(parents=True)
    for name, content in (("profile", PROFILE), ("routing", ROUTING), ("patterns", BUILDING)):
        (folder / f"{name}.yaml").write_text(content)
    (folder / "reader" / "reader.json").write_text(json.dumps({"base": base.model_dump(), "slots": {}, "choices": []}))
    (folder / "reader" / "weights.safetensors").touch()
