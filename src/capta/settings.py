"""Loads a project's settings from the optional capta.toml in its folder."""

import os
import tomllib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from capta.errors import UsageError

AnyPath = str | os.PathLike[str]
SETTINGS = "capta.toml"
EMBEDDING = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_API = r"^https?://[^\s/]+/\S*$"


class Strict(BaseModel):
    """Serves as the base class for settings and other data that users write. An unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Models(Strict):
    """Names the local models, each by its name on the Hugging Face Hub or by a folder."""

    choose: str = "google/flan-t5-base"  # checks an LLM's claims
    bases: tuple[str, ...] = ()  # folders that hold the readers' bases, in place of the Hub

    @model_validator(mode="before")
    @classmethod
    def _without_retired_keys(cls, given: object) -> object:
        """A project of version 0.1.0 may name two models that nothing uses any more."""
        return (
            {key: given[key] for key in given if key not in ("names", "answer")} if isinstance(given, dict) else given
        )


class Base(Strict):
    """Names the public encoder that a trained reader adapts."""

    name: str = "FacebookAI/xlm-roberta-base"
    revision: str = "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089"
    checksum: str = "99d00cc4f83b54f8dccb"  # tells the model from others, wherever its folder came from
    layers: int = 9  # how many of its layers are used, from the lowest


Price = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class LlmSettings(Strict):
    passes: Literal[1, 2] = 2
    concurrency: int = Field(default=4, ge=1, le=256)
    check: bool = True
    unsure_below: float = Field(default=0.7, ge=0, le=1)
    text_tokens: int = Field(default=2000, ge=1)
    reply_tokens: int = Field(default=8192, ge=1)
    context: int = Field(default=16384, ge=1)
    timeout: float = Field(default=600, gt=0)
    tries: int = Field(default=5, ge=1)
    pause: float = Field(default=2, ge=0)
    steps: dict[Literal["items", "holders", "opinions", "evidence"], str] = {}
    prices: dict[str, tuple[Price, Price]] = {}


class Settings(Strict):
    base_iri: str = Field(default="https://example.org/capta/", pattern=r"^[A-Za-z][\w+.-]*:[^\s<>\"{}|\\^`]*[/#:]$")
    threads: int = Field(default=min(os.cpu_count() or 1, 4), ge=1)
    query_seconds: float = Field(default=60, gt=0)
    query_megabytes: int = Field(default=2048, gt=0)
    upload_megabytes: int = Field(default=500, gt=0)
    ocr_languages: tuple[Annotated[str, Field(pattern=r"^\w[\w/]*$")], ...] = Field(
        default=("nep", "san", "eng"), min_length=1
    )
    wikipedia_api: str = Field(default="https://en.wikipedia.org/w/api.php", pattern=_API)
    wikidata_api: str = Field(default="https://www.wikidata.org/w/api.php", pattern=_API)
    wikipedia_pause: float = Field(default=0.5, ge=0)
    contact: str = Field(default="", pattern=r"^[ -'*-~]*$")  # it goes into a header, in brackets
    embedding: str = EMBEDDING
    models: Models = Models()
    llm: LlmSettings = LlmSettings()


def load_settings(folder: Path) -> Settings:
    path = folder / SETTINGS
    if not path.exists():
        return Settings()
    try:
        return Settings.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except ValueError as error:
        raise UsageError(f"{path}: {explain(error)}") from error


def explain(error: Exception) -> str:
    """Describes, in one line, a mistake in a settings file or a profile."""
    if isinstance(error, ValidationError):
        return "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}".lstrip(": ") for fault in error.errors())
    return " ".join(str(error).split())
