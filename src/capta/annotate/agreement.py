"""Measures how often annotators agree: whether they link the same subjects and values, and by the same slots."""

from collections import defaultdict
from importlib.util import find_spec
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from capta.claims import Annotated, Label, file_name
from capta.errors import UsageError
from capta.text.folding import key

NONE = "nothing"


class Agreement(NamedTuple):
    documents: int  # that all have annotated
    items: int
    observed: float
    kappa: float | None  # Cohen's, averaged over pairs of annotators; None if all items have one class
    alpha: float | None  # Krippendorff's
    differences: list[dict[str, str | list[str]]]


def require_libraries() -> None:
    if not all(map(find_spec, ("sklearn", "sacrebleu", "nltk"))):
        raise UsageError('Measuring needs an extra: pip install ".[evaluate]".')


def agreement(annotators: list[list[Annotated]]) -> Agreement:
    require_libraries()
    from nltk.metrics.agreement import AnnotationTask
    from sklearn.metrics import cohen_kappa_score

    shared = set.intersection(*({_name(document) for document in documents} for documents in annotators))
    items: dict[tuple[str, ...], list[set[str]]] = defaultdict(lambda: [set() for _ in annotators])
    shown: dict[tuple[str, ...], dict[str, str]] = {}
    for number, documents in enumerate(annotators):
        for document in (document for document in documents if _name(document) in shared):
            for label in document.labels:
                names = (key(name).removeprefix("the ") for name in (label.subject, label.holder, label.value))
                items[item := (_name(document), *names)][number].add(_class(label))
                shown.setdefault(item, {"document": document.name, "subject": label.subject, "value": label.value})
    if not items:
        raise UsageError("They have no annotations on the same documents.")
    classes = {item: [" + ".join(sorted(slots)) or NONE for slots in marks] for item, marks in items.items()}
    columns = list(zip(*classes.values(), strict=True))
    has_classes = len({mark for column in columns for mark in column}) > 1
    task = AnnotationTask([(who, at, mark) for who, column in enumerate(columns) for at, mark in enumerate(column)])
    varied = [pair for pair in combinations(columns, 2) if len({*pair[0], *pair[1]}) > 1]
    return Agreement(
        documents=len(shared),
        items=len(items),
        observed=task.avg_Ao(),
        kappa=fmean(cohen_kappa_score(*pair) for pair in varied) if varied else None,
        alpha=task.alpha() if has_classes else None,
        differences=[{**shown[item], "marked": marks} for item, marks in classes.items() if len(set(marks)) > 1],
    )


def _name(document: Annotated) -> str:
    name = file_name(document.name).casefold().removesuffix(".xmi")
    return stem if (stem := name.rpartition(".")[0]) and name.rpartition(".")[2].isalpha() else name


def _class(label: Label) -> str:
    return label.property if label.modality == "stated" else f"{label.property} ({label.modality})"
