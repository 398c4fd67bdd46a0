"""Reads and writes a profile's tests, and its pilot list: the documents on which its author tries out its patterns."""

import os
from pathlib import Path

import yaml
from pydantic import TypeAdapter, ValidationError

from capta.profiles.loader import read_file
from capta.profiles.mistakes import ProfileError, at_key
from capta.profiles.profile import Profile

PILOT, GOLD, ANSWERS, TEXTS = "pilot.txt", "tests/gold.csv", "tests/answers.yaml", "tests/texts"
Answers = dict[str, list[list[str]]]


def pilot_of(profile: Profile) -> list[Path]:
    file = profile.folder / PILOT
    lines = map(str.strip, read_file(file).splitlines()) if file.exists() else ()
    return [(profile.folder / line).resolve() for line in lines if line and not line.startswith("#")]


def keep_pilot(profile: Profile, documents: list[Path]) -> None:
    folder = profile.folder
    paths = (Path(os.path.relpath(path, folder) if path.drive == folder.drive else path) for path in documents)
    head = "# The documents that patterns are tried on. `capta evaluate` leaves them out."
    (folder / PILOT).write_text("\n".join([head, *(path.as_posix() for path in paths), ""]), encoding="utf-8")


def expected_answers(file: Path, profile: Profile) -> Answers:
    """Reads the expected result rows for each of a profile's test queries. Every cell is read as text, even 1637."""
    try:
        answers = TypeAdapter(Answers).validate_python(read_file(file, yaml.BaseLoader) or {})
    except ValidationError as error:
        shape = "give each question's name, and under it a list of cells for each row"
        raise ProfileError(*(at_key(file, fault["loc"], shape) for fault in error.errors())) from error
    if unknown := [name for name in answers if name not in profile.questions]:
        raise ProfileError(*(at_key(file, [name], f"there is no questions/{name}.rq") for name in unknown))
    return answers


def keep_answers(profile: Profile, answers: Answers) -> None:
    file = profile.folder / ANSWERS
    file.parent.mkdir(exist_ok=True)
    file.write_text(yaml.safe_dump(answers, allow_unicode=True, default_flow_style=None, width=200), encoding="utf-8")
