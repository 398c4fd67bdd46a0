"""A project with something of every sort in it, and the workbench on loopback."""

import os
import re
import socket
from contextlib import contextmanager
from threading import Thread
from unittest.mock import patch

import httpx
import uvicorn

from capta import Project
from capta.web import Site, create_app
from tests.llm import Said, event, holders, llm_server, reader
from tests.support import PATIENCE, one_claim, pdf, succeeded, wait_until

_TLS = httpx.create_ssl_context()  # else each client would load the certificates anew
ROLES = ("community", "expert", "curator")
PASSWORD = "a long password"
MARKUP = "<img src=x onerror=alert(1)>"
ITEM = "Donation of Constantine"
# Each stands only in what is restricted, or waits for the curator.
SECRETS = (
    "Guhyeshvari",
    "Karmacharya",
    "Agamachhen",
    "Trishna",
    "Kumari",
    "Taleju",
    "1577",
    "Steuco",
    "Tantric",
    "Mantra",
)
TEXTS = {
    "guide.txt": f"Krishna Mandir\n\nIt stands in Patan. It was built in 1637 by Siddhi Narasimha Malla. {MARKUP}\n\n"
    "It was restored in 2018 by UNESCO.\n\nIts hidden room is kept by the Karmacharya priests.\n\n"
    "यो मन्दिर पाटनमा रहेको छ र यो धेरै पुरानो छ।\n\nThe procession\n\nThe Kumari passes it each year.\n",
    "rival.txt": "Krishna Mandir\n\nThe temple is in Patan. It was constructed in 1723.\n",
    "chowk.txt": "Sundari Chowk\n\nThe court stands in Patan. It is made of brick. It was damaged in 2015.\n",
    "hiti.txt": "Manga Hiti\n\nThe fountain stands in Patan. It is made of stone.\n",
    "survey.pdf": pdf(
        "Golden Gate\n\nThe gate stands in Patan, and is gilded.",
        "The gate was restored in 1990, with great care.\n\nThe gate was donated in 1577 for the rites of Taleju.",
    ),
    "spring.txt": "A spring\n\nIt is used in Tantric rites.\n",
    "kumari.txt": "Royal Kumari\n\nTrishna Shakya became the Royal Kumari in 2017.\n",
    "Agamachhen.txt": "Guhyeshvari Shrine\n\nThe shrine stands in Patan. It is made of brick.\n",
}
DEBATE = (
    f"{ITEM}\n\nThe {ITEM} purports to date from 315.\n\nLorenzo Valla called it a forgery in 1440, for its late Latin."
    " He dated it to the 8th century.\n\nAgostino Steuco defended it as genuine.\n"
)
FACTS = reader(
    *(
        event(subject, *claims)
        for subject, *claims in (
            ("Krishna Mandir", ("location.place", "It stands in Patan", "Patan")),
            ("Krishna Mandir", ("location.place", "temple is in Patan", "Patan")),
            ("Krishna Mandir", ("construction.date", "built in 1637", "1637")),
            ("Krishna Mandir", ("construction.date", "constructed in 1723", "1723")),
            ("Krishna Mandir", ("restoration.date", "in 2018", "2018"), ("restoration.agent", "by UNESCO", "UNESCO")),
            ("Krishna Mandir", ("custody.keeper", "Karmacharya priests", "Karmacharya priests")),
            (
                "Sundari Chowk",
                ("location.place", "court stands", "Patan"),
                ("fabric.material", "court stands", "brick"),
            ),
            ("Sundari Chowk", ("damage.date", "damaged in 2015", "2015")),
            ("Manga Hiti", ("location.place", "fountain stands", "Patan")),
            ("Golden Gate", ("location.place", "gate stands in Patan", "Patan")),
            ("Golden Gate", ("restoration.date", "restored in 1990", "1990")),
            ("Golden Gate", ("donation.date", "donated in 1577", "1577")),
            ("Royal Kumari", ("tenure.person", "Trishna Shakya became", "Trishna Shakya")),
            ("Guhyeshvari Shrine", ("location.place", "shrine stands", "Patan")),
        )
    )
)
VIEWS = {
    ("items", None): [("item.title", "purports", ITEM, "alleged"), ("item.date", "from 315", "315", "alleged")],
    ("opinions", "Lorenzo Valla"): [
        ("opinion.verdict", "a forgery", "forgery"),
        ("opinion.when", "in 1440", "1440"),
        ("opinion.date", "dated it", "8th century"),
    ],
    ("opinions", "Agostino Steuco"): [("opinion.verdict", "defended it", "authentic")],
    ("evidence", "Lorenzo Valla"): [
        ("evidence.feature", "Latin", "language"),
        ("evidence.polarity", "Latin", "negative"),
    ],
}


def _answer(asked):
    if asked.step == "holders":
        return holders(("Lorenzo Valla", []), ("Agostino Steuco", []))
    view = VIEWS.get((asked.step, asked.data.get("holder")))
    return FACTS(asked) if asked.step == "facts" else reader(*([event(ITEM, *view)] if view else []))(asked)


def furnish(folder):
    """Gives the project's folder."""
    for name, content in (TEXTS | {"debate.txt": DEBATE}).items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    (folder / "project").mkdir()
    (folder / "project" / "capta.toml").write_text("upload_megabytes = 1\n[llm]\ncheck = false")
    with llm_server() as llm, patch.dict(os.environ, llm.environment), Project(folder / "project") as project:
        llm.answer = _answer
        succeeded(project.ingest(folder / "Agamachhen.txt", model="ollama:m", restricted=True))
        succeeded(project.ingest(*(folder / name for name in TEXTS), model="ollama:m"))
        succeeded(project.ingest(folder / "debate.txt", model="ollama:m", profile="authenticity"))
        review, keeper = project.review(), one_claim(project, value="Karmacharya priests")["id"]
        review.decide("accept", keeper, one_claim(project, value="2015")["id"])
        review.restrict(keeper, one_claim(project, value="authentic")["id"])
        review.flag("sensitive-content", one_claim(project, value="1577")["id"])
        review.flag("sensitive-content", folder / "spring.txt", note="Tantric")
        llm.answer = Said("no")
        (folder / "unread.txt").write_text("Mul Chowk\n\nIts Mantra is never spoken.")
        project.ingest(folder / "unread.txt", model="ollama:m")
        for role in ROLES:
            project.accounts.add(f"the {role}", role, PASSWORD)
    return folder / "project"


class Workbench:
    def __init__(self, site, url):
        self.site, self.url = site, url

    def client(self, role=None):
        """As a script, by password; or as nobody."""
        auth = role and (f"the {role}", PASSWORD)
        return httpx.Client(base_url=self.url, auth=auth, timeout=120, trust_env=False, verify=_TLS)

    def signed_in(self, role):
        """As a browser."""
        client = self.client()
        client.post("/login", data={"name": f"the {role}", "password": PASSWORD})
        client.headers["X-CSRF-Token"] = re.search(r'name="csrf" value="(.+?)"', client.get("/").text)[1]
        return client


@contextmanager
def workbench(folder):
    site, listener = Site(folder), socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(create_app(site), log_level="warning", timeout_graceful_shutdown=10))
    thread = Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    try:
        wait_until(lambda: server.started or not thread.is_alive())
        assert thread.is_alive()
        yield Workbench(site, f"http://127.0.0.1:{listener.getsockname()[1]}")
    finally:
        server.should_exit = True
        thread.join(PATIENCE)
        assert not thread.is_alive(), "the workbench did not stop"
