import pytest

from capta import Project
from tests.workbench import furnish, workbench


@pytest.fixture(scope="module")
def furnished(tmp_path_factory):
    with Project(furnish(tmp_path_factory.mktemp("furnished"))) as project:
        yield project


@pytest.fixture(scope="module")
def bench(furnished):
    with workbench(furnished.folder) as running:
        yield running
