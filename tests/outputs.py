"""All that a project gives to others than its curator, as text in which to look for withheld words."""

import io
import json
import re
import zipfile
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.workbench import PASSWORD, workbench

FORMATS = ("turtle", "trig", "nquads", "ntriples", "jsonld", "rdfxml", "graphml")
_LINK = re.compile(r'(?:href|src)="(/(?!static|report|explore|query)[^"#]*)')
_ADDRESSES = ("/", "/history", "/api/sources", "/api/queue?limit=500", "/api/acts", "/api/duplicates")


def text_of(data):
    if not zipfile.is_zipfile(file := io.BytesIO(data)):
        return data.decode(errors="replace")
    with zipfile.ZipFile(file) as package:
        return " ".join(text_of(package.read(name)) for name in package.namelist())


def files(project):
    """Every export, report and table, the annotations, and the training set."""
    review = project.review()
    found = [text_of(project.export(format, pending=True).data) for format in FORMATS]
    found += [text_of(project.report(format=format)) for format in ("docx", "html", "xlsx", "csv")]
    tables = [review.sheet(), review.sheet("audit"), review.sheet("duplicates"), project.entities()]
    found.append(json.dumps([*tables, project.training_set()], ensure_ascii=False))
    with TemporaryDirectory() as folder:
        project.annotations("heritage").export(Path(folder, "out"))
        found += [f"{path.name} {path.read_text()}" for path in Path(folder).rglob("*.xmi")]
    return "\n".join(found)


def pages(project, role):
    """Every page that links lead this role to, and every source and claim by its address."""
    project.accounts.add(f"the {role}", role, PASSWORD, replace=True)
    waiting = [*_ADDRESSES, *(f"/source/{source.id}" for source in project.room().sources())]
    waiting += [f"/claim/{row['id']}" for row in project.claims()[::5]]
    found = {}
    with workbench(project.folder) as bench, bench.client(role) as client:
        for address in waiting:
            if address not in found:
                response = client.get(address)
                assert response.status_code < 500, address
                found[address] = response.text
                links = map(unescape, _LINK.findall(response.text))
                waiting += (link for link in links if not re.match(r"/claim/|/source/\w+/add", link))
    return "\n".join(found.values())
