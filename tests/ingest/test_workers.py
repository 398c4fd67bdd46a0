import pytest

from capta import UsageError
from capta.models import LocalEngine
from tests.llm import event, reader
from tests.servers import BIN, free_port, running
from tests.support import KRISHNA, KRISHNA_RIVAL, facts, pdf, row, succeeded, table

YEARS = range(1900, 1908)


@pytest.fixture
def files(write):
    return [
        *(write(f"gate-{year}.txt", f"Golden Gate\n\nThe gate was restored in {year}.") for year in YEARS),
        write("a.txt", KRISHNA),
        write("copy.txt", KRISHNA),
        write("b.pdf", pdf(KRISHNA_RIVAL)),
        write("cut.pdf", pdf("x")[:300]),
        write("list.csv", table(row("Nyatapola", construction_date="1702", description="It stands in Bhaktapur."))),
    ]


@pytest.fixture
def serial(open_project, files, tmp_path):
    project = open_project(tmp_path / "serial")
    return project.ingest(*files), project.claims()


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    """A scheduler's address, and its two workers. They have a folder of their own, and no nanny to revive them."""
    port, folder = free_port(), tmp_path_factory.mktemp("dask")
    address, here = (
        f"tcp://127.0.0.1:{port}",
        ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"],
    )
    worker = [BIN / "dask", "worker", address, *here, "--nthreads", 1, "--no-nanny", "--local-directory", folder]
    with (
        running(BIN / "dask", "scheduler", *here, "--port", port, port=port),
        running(*worker, cwd=folder) as one,
        running(*worker, cwd=folder) as other,
    ):
        from distributed import Client

        with Client(address) as client:
            client.wait_for_workers(2, timeout=120)
            yield address, client, [one, other]


def tasks_done(client):
    return sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


def test_processes_give_the_same_claims_as_one(project, files, serial, monkeypatch):
    monkeypatch.setattr("capta.ingest.worker_pools._SHARE", 1)  # so that even a short text is shared out
    monkeypatch.setattr(project, "engine", LocalEngine(project.settings.models, 1))  # never loaded
    assert (project.ingest(*files, workers=2), project.claims()) == serial
    assert not project.engine.usage.calls


def test_a_restricted_source_is_not_sent_to_a_cluster(project, write, dask):
    address, client, _ = dask
    before, path = tasks_done(client), write("a.txt", KRISHNA)
    succeeded(project.ingest(path, scheduler=address, restricted=True))
    path.write_text(KRISHNA_RIVAL)
    succeeded(project.ingest(path, scheduler=address))
    assert tasks_done(client) == before and ("Krishna Mandir", "construction.date", "1723", "stated") in facts(
        project.claims()
    )


def test_with_an_llm_the_workers_only_open_the_files(llm, configured, write, dask):
    address, client, _ = dask
    llm.answer, project = reader(event("Krishna Mandir", ("construction.date", "in 1637", "1637"))), configured()
    before = tasks_done(client)
    project.ingest(write("a.pdf", pdf(KRISHNA)), model="ollama:m", scheduler=address)
    assert tasks_done(client) == before + 1 and len(project.claims()) == 1


def test_a_cluster_gives_the_same_claims_even_when_a_worker_is_killed(open_project, files, serial, dask, tmp_path):
    address, client, workers = dask
    whole, hit = open_project(tmp_path / "whole"), open_project(tmp_path / "hit")
    assert (whole.ingest(*files, scheduler=address), whole.claims()) == serial
    assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
    killed = []

    def kill(progress):
        busy = [where for where, tasks in client.processing().items() if tasks]
        if progress.done >= 2 and busy and not killed:
            [pid] = client.run(lambda: __import__("os").getpid(), workers=busy[:1]).values()
            killed.extend(one for one in workers if one.pid == pid)
            killed[0].kill()

    assert (hit.ingest(*files, scheduler=address, on_progress=kill), hit.claims()) == serial
    assert killed


def test_a_wrong_scheduler_is_named(project, write):
    with pytest.raises(UsageError, match="No Dask scheduler"):
        project.ingest(write("a.txt", KRISHNA), scheduler="nonsense://127.0.0.1:1")
