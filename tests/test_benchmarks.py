"""The benchmarks are seldom run, so a name that has moved could break one unnoticed."""

import sys
from importlib import import_module
from unittest.mock import Mock

import pytest

from tests.support import ROOT, SHARED

# A driver runs in another tool's environment, and imports that tool.
MODULES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in (ROOT / "benchmarks").rglob("*.py")
    if path.parent.name != "drivers" and path.stem != "__init__"
)


@pytest.mark.parametrize("module", MODULES)
def test_a_benchmark_can_be_imported(module, monkeypatch):
    if not SHARED.exists():
        monkeypatch.setitem(sys.modules, "score", Mock())  # the scoring script that lies with the public data
        if module == "benchmarks.llms":
            pytest.skip("it lists the public data when it is imported")
    import_module(module)
