"""Who gets in, and what each role can find out."""

import io
import re
import zipfile
from itertools import islice, product

import pytest

from capta.web.app import ROUTERS
from capta.web.uploads import safe_name
from tests.support import one_claim, run_capta
from tests.workbench import MARKUP, PASSWORD, ROLES, SECRETS

ROUTES = [(method, route.path) for router in ROUTERS for route in router.routes for method in route.methods]
EVERYTHING = "SELECT * { ?s ?p ?o }"


@pytest.fixture(scope="module")
def ids(furnished):
    rows = furnished.claims()
    entities = {iri for row in rows for iri in (row["subject_id"], row["value_id"], row["holder_id"]) if iri}
    return {
        "claim": [row["id"] for row in rows],
        "source": [one.id for one in furnished.room().sources()],
        "iri": sorted(entities),
    }


def requests(path, ids):
    """With every claim, source and entity, and with each parameter that could tell something."""
    short = ids | {
        "iri": [iri.rpartition("/")[2] for iri in ids["iri"] if "/entity/" in iri],
        "page": [1, 2],
        "act": [1, 2, 3, 4],
    }
    blanks = re.findall(r"\{(\w+)\}", path)
    beginnings = [{"q": word[:-1]} for word in SECRETS] + [{"q": "Patan"}, {}]
    entities = [{"entity": iri} for iri in ids["iri"]]
    parameters = {
        "/entity": [
            {"iri": iri, "format": format, "withheld": all}
            for iri in ids["iri"]
            for format, all in (("", 0), ("turtle", 0), ("turtle", 1))
        ],
        "/api/entity": [{"iri": iri} for iri in ids["iri"]],
        "/debate": [{"iri": iri} for iri in ids["iri"]],
        "/api/debate": [{"iri": iri} for iri in ids["iri"]],
        "/entities": beginnings,
        "/api/entities": beginnings,
        "/explore": [*beginnings, *entities, {"everywhere": 1}, {"everywhere": 1, "withheld": 1}],
        "/api/explore": [*entities, {}, {"withheld": 1}],
        "/report": [
            {"format": format, "everything": 1, "withheld": all}
            for format in ("docx", "html", "xlsx", "csv")
            for all in (0, 1)
        ]
        + entities,
        "/query": [{"query": EVERYTHING, "download": "csv", "withheld": all} for all in (0, 1)],
        "/gaps": [{"withheld": all} for all in (0, 1)],
        "/api/gaps": [{"start": 1933, "end": 1945, "withheld": all} for all in (0, 1)],
        "/sparql": [{"query": EVERYTHING, "withheld": all} for all in (0, 1)],
        "/review": [{"queue": name} for name in ("", "community", "expert", "conflict", "curator")],
        "/api/queue": [{"name": name, "limit": 500} for name in ("", "curator")],
        "/source/{source}/add": [{"passage": number} for number in range(5)],
    }.get(path, [{}])
    for values in product(*(short[blank] for blank in blanks)):
        yield from ((path.format(**dict(zip(blanks, values, strict=True))), one) for one in parameters)


def words(response):
    if not zipfile.is_zipfile(file := io.BytesIO(response.content)):
        return response.text
    with zipfile.ZipFile(file) as package:
        return " ".join(
            package.read(name).decode(errors="replace")
            for name in package.namelist()
            if "word/doc" in name or "note" in name or "sheet" in name or "String" in name
        )


def leaked(text):
    return {secret for secret in SECRETS if re.search(rf"(?i)\b{secret}\b", text)}


@pytest.mark.parametrize("role", ROLES)
def test_on_no_route_does_anyone_but_a_curator_see_what_is_withheld(role, bench, ids, furnished):
    client, seen = bench.signed_in(role), set()
    # The curator, who shows that the search can find them, need not ask for everything.
    most = 8 if role == "curator" else None
    for path in (path for method, path in ROUTES if method == "GET"):
        for address, parameters in islice(requests(path, ids), most):
            response = client.get(address, params=parameters)
            assert response.status_code in (200, 303, 400, 403, 404), (address, parameters)
            text = words(response) if "image" not in response.headers.get("Content-Type", "") else ""
            assert role == "curator" or not leaked(text), (address, parameters)
            assert str(furnished.folder.parent) not in text, address
            assert MARKUP not in text or "html" not in response.headers["Content-Type"], address
            seen |= leaked(text)
    assert seen == (set(SECRETS) if role == "curator" else set())


def test_nobody_gets_anything_but_the_way_to_sign_in(bench, ids):
    client = bench.client()
    for method, path in (route for route in [*ROUTES, ("GET", "/openapi.json")] if route[1] != "/login"):
        address, parameters = next(requests(path, ids))
        response = client.request(method, address, params=parameters)
        assert response.status_code == 401 or response.headers["Location"].startswith("/login"), path
    assert client.get("/login").status_code == client.get("/static/style.css").status_code == 200


@pytest.mark.parametrize("role", ["community", "expert"])
def test_no_route_lets_a_lower_role_change_or_probe_what_is_withheld(role, bench, furnished):
    client, before = bench.signed_in(role), furnished.claims()
    hidden = [row for row in before if row["restricted"] or row["route"] == "curator"]
    sources = {one.name: one.id for one in furnished.room().sources()}
    guess = {"subject": "Krishna Mandir", "property": "fabric.material", "value": "stone", "seen": 99}
    other, tried = one_claim(furnished, value="2018"), set()

    def post(path, values, **body):
        tried.add(path)
        response = client.post(path.format(**values), follow_redirects=True, **body)
        assert response.status_code < 500 and not leaked(response.text), path
        return response

    for row in hidden:
        for verdict in ("accept", "reject", "escalate", "coexist", "unrestrict", "edit"):
            post("/decide", {}, data={"verdict": verdict, "claims": row["id"], "seen": 99})
        post("/claim/{claim}/edit", {"claim": row["id"]}, data=guess | {"quote": "x"})
        post("/api/decisions", {}, json={"verdict": "reject", "claims": [row["id"]], "seen": 99})
        post("/api/claims/{claim}/edit", {"claim": row["id"]}, json=guess)
        post("/api/claims/{claim}/settle", {"claim": row["id"]}, json={"outcome": "coexist"})
    shrine = one_claim(furnished, subject="Guhyeshvari Shrine")["subject_id"]
    post("/duplicates", {}, data={"verdict": "merge", "one": shrine, "other": other["subject_id"]})
    post("/api/duplicates", {}, json={"verdict": "merge", "entities": [shrine, other["subject_id"]]})
    for source in sources.values():
        for action in ("remove", "restrict", "unrestrict"):
            post("/source/{source}", {"source": source}, data={"action": action})
        post("/source/{source}/mapping", {"source": source}, data={"version": "0", "columns": "maker"})
        post("/api/sources/{source}/mapping", {"source": source}, json={"version": "0"})
        answers = {
            post("/api/sources/{source}/claims", {"source": source}, json=guess | {"quote": quote}).text
            for quote in ("Its hidden room", "passes it each year", "The shrine stands", "words that are nowhere")
        }
        assert len(answers) == 1
        post("/source/{source}/add", {"source": source}, params={"passage": 3}, data=guess | {"quote": "hidden room"})
    post("/api/claims/{claim}/edit", {"claim": other["id"]}, json=guess | {"quote": "Its hidden room"})
    for act in range(1, 6):
        post("/undo", {}, data={"act": act})
        post("/api/acts/{act}/undo", {"act": act})
    for path in ("/sources", "/api/sources"):
        assert post(path, {}, files={"files": ("a.txt", b"x")}, data={"restricted": "1"}).status_code == 403
    assert post("/sources/again", {}).status_code == 403
    assert post("/sparql", {}, data={"query": EVERYTHING, "withheld": "1"}).status_code == 403
    assert furnished.claims() == before and len(furnished.room().sources()) == len(sources)
    assert tried == {path for method, path in ROUTES if method == "POST"} - {"/login", "/logout"}


def test_counts_and_page_images_leave_out_what_is_withheld(bench, furnished):
    rows = [row for row in furnished.claims() if row["status"] in ("accepted", "pending")]
    shown = [row for row in rows if not row["restricted"] and row["route"] != "curator"]
    first, second = (one_claim(furnished, subject="Golden Gate", value=value)["id"] for value in ("Patan", "1990"))
    for role, expected, page in (("expert", shown, 404), ("curator", rows, 200)):
        client = bench.client(role)
        assert sum(client.get("/api/status").json()["claims"].values()) == len(expected)
        assert sum(sum(one["claims"].values()) for one in client.get("/api/sources").json()) == len(expected)
        assert client.get(f"/claim/{first}/page/1").content.startswith(b"\xff\xd8")
        assert client.get(f"/claim/{second}/page/2").status_code == page
        assert client.get(f"/claim/{first}/page/2").status_code == 404


def test_the_link_signs_in_and_leaves_no_token_in_the_address(bench):
    client, token = bench.client(), bench.site.logins.token
    response = client.get("/review", params={"token": token, "queue": "expert"})
    assert response.headers["Location"] == "/review?queue=expert" and "HttpOnly" in response.headers["Set-Cookie"]
    assert client.get("/api/status").json()["role"] == "curator"
    assert bench.client().get("/api/status", headers={"Authorization": f"Bearer {token}"}).status_code == 200
    for wrong in ("", "é", token[:-1]):
        assert bench.client().get("/api/status", params={"token": wrong}).status_code == 401


def test_other_hosts_other_sites_and_stale_pages_are_refused(bench, furnished):
    client, claim = bench.signed_in("curator"), one_claim(furnished, value="2018")["id"]
    form = {"verdict": "reject", "claims": claim}
    for host in ("elsewhere.invalid", "localhost.invalid:80", "elsewhere.invalid@localhost"):
        assert client.get("/", headers={"Host": host}).status_code == 421
    for headers in (
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "null"},
        {"X-CSRF-Token": "guess"},
        {"X-CSRF-Token": ""},
    ):
        assert client.post("/decide", data=form, headers=headers).status_code == 403
    assert one_claim(furnished, value="2018")["status"] == "pending"
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]
    for away in ("//elsewhere.invalid", "https://elsewhere.invalid", "/\\elsewhere.invalid", "/\t/elsewhere.invalid"):
        assert client.post("/decide", data={"verdict": "skip", "next": away}).headers["Location"] == "/"


def test_accounts_are_hashed_limited_and_closed_at_once(bench, furnished):
    folder = furnished.folder
    assert "10 characters" in run_capta("user", "add", "the guest", "--project", folder, input="short\n").stderr
    assert not run_capta("user", "add", "the guest", "--project", folder, input=f"{PASSWORD}\r\n").returncode
    assert not any(PASSWORD.encode() in file.read_bytes() for file in folder.glob("ledger.sqlite*"))
    client = bench.signed_in("guest")
    assert client.get("/api/status").json()["role"] == "community"
    furnished.accounts.remove("the guest")
    assert client.get("/api/status").status_code == bench.client("guest").get("/api/status").status_code == 401
    statuses = [client.post("/login", data={"name": "the guest", "password": "wrong"}).status_code for _ in range(10)]
    assert statuses == [403] * 9 + [429]


@pytest.mark.parametrize("options", [["--host", "0.0.0.0"], ["--allow-host", "archive.invalid"]])
def test_it_is_not_shared_until_there_is_an_account(options, tmp_path):
    done = run_capta("serve", *options, "--port", 0, "--project", tmp_path, timeout=60)
    assert done.returncode == 2 and "capta user add" in done.stderr


def test_uploads_have_limits_and_choose_neither_path_nor_profile(bench):
    client = bench.client("expert")
    assert client.post("/api/sources", files={"files": ("a.txt", b"x" * 2**20)}).status_code == 413
    assert client.post("/api/decisions", content=iter([b"{}"])).status_code == 411
    assert client.post("/api/sources", files={"files": ("a.txt", b"x")}, data={"profile": "/tmp"}).status_code == 400


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("../../capta.toml", "capta.toml"),
        ("C:\\Users\\x\\कृष्ण मन्दिर.pdf", "कृष्ण मन्दिर.pdf"),
        ("..", "file"),
        (".order.json", "order.json"),
        ("con.txt", "_con.txt"),
        ("a\0:b.txt", "a__b.txt"),
        ("क" * 99 + ".pdf", "क" * 50 + ".pdf"),
    ],
)
def test_an_uploaded_files_name_is_made_safe(given, kept):
    assert safe_name(given) == kept
