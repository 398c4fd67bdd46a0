"""No published GLiNER is tested here: a tiny one is taught one sentence, saved, and loaded as a user's would be."""

import os
import sys
from importlib.util import find_spec

import pytest

from capta.claims import Span
from capta.errors import CaptaError, UsageError
from capta.models import LocalEngine
from capta.models.gliner import Gliner
from capta.settings import Models

needs_gliner = pytest.mark.skipif(
    not find_spec("gliner") and not os.environ.get("CI"), reason="the gliner extra is not installed"
)
WORDS = ["In", "Naples", ",", "Lorenzo", "Valla", "proved", "that", "the", "decree", "is", "a", "forgery", "."]
TEXT = "In Naples, Lorenzo Valla proved that the decree is a forgery."
DECREES = """@prefix : <https://example.org/> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . :Decree a owl:Class . :Person a owl:Class .
:provedAForgeryBy a owl:ObjectProperty ; rdfs:domain :Decree ; rdfs:range :Person ."""


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    import torch
    from gliner import GLiNER, GLiNERConfig
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("gliner")
    labels = ["person", "organization", "location"]
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *labels, *map(str.lower, WORDS)]
    torch.manual_seed(0)
    BertTokenizer({token: number for number, token in enumerate(tokens)}).save_pretrained(folder / "encoder")
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=len(tokens), **sizes)).save_pretrained(folder / "encoder")
    model = GLiNER.from_config(GLiNERConfig(model_name=str(folder / "encoder"), hidden_size=32, dropout=0, max_width=3))
    example = {"tokenized_text": WORDS, "ner": [[1, 1, "location"], [3, 4, "person"]], "ner_labels": labels}
    collate = model.data_collator_class(model.config, data_processor=model.data_processor, prepare_labels=True)
    optimiser = torch.optim.Adam(model.parameters(), lr=0.005)
    for _ in range(120):
        optimiser.zero_grad()
        model(**collate([example])).loss.backward()
        optimiser.step()
    model.save_pretrained(folder / "tiny")
    return folder / "tiny"


@needs_gliner
def test_its_names_come_through_the_same_interface(tiny):
    tags = Gliner(str(tiny)).find_names(TEXT)
    assert tags.sorts(Span(11, 24))["PER"] > 0.5
    assert tags.sorts(Span(3, 9))["LOC"] > 0.5
    assert sum(tags.sorts(Span(25, 31)).values()) == 0


@needs_gliner
def test_a_draft_is_read_with_it_and_nothing_is_accepted(tiny, project, write, tmp_path):
    project.engine = LocalEngine(Models(names=f"gliner:{tiny}"), threads=2)
    project.draft(tmp_path / "decrees", write("decrees.ttl", DECREES))
    project.ingest(write("a.txt", f"Donation of Constantine\n\n{TEXT}"), profile=tmp_path / "decrees")
    rows = project.claims()
    assert "Lorenzo Valla" in {row["value"] for row in rows}
    assert {row["status"] for row in rows} == {"pending"}


@needs_gliner
def test_a_folder_that_is_no_model_is_named(tmp_path):
    with pytest.raises(CaptaError, match="Could not load the GLiNER model"):
        Gliner(str(tmp_path))


def test_without_the_extra_the_message_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "gliner", None)
    with pytest.raises(UsageError, match=r"capta\[gliner\]"):
        Gliner("any")
