"""A server on loopback that speaks as Ollama, OpenAI and Anthropic do, and answers as it is told to."""

import json
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread
from typing import NamedTuple

PROVIDERS = ["ollama", "openai", "anthropic"]


class Asked(NamedTuple):
    path: str
    headers: dict
    body: dict
    time: float

    @property
    def fixed(self):
        return self.body["system"][0]["text"] if "system" in self.body else self.body["messages"][0]["content"]

    @property
    def data(self):
        return json.loads(self.body["messages"][-1]["content"])

    @property
    def text(self):
        return "\n".join(passage["text"] for passage in self.data["passages"])

    @property
    def temperature(self):
        return self.body.get("options", self.body).get("temperature")

    @property
    def most(self):
        limits = self.body.get("options", self.body)
        return limits.get("num_predict") or limits.get("max_tokens") or limits["max_completion_tokens"]

    @property
    def step(self):
        if "facts" in self.data:
            return "explain"
        if "slots" not in self.data:
            return "holders"
        pattern = next(iter(self.data["slots"])).partition(".")[0]
        return {"item": "items", "opinion": "opinions", "evidence": "evidence"}.get(pattern, "facts")


class Status(NamedTuple):
    code: int
    message: str = ""
    headers: dict = {}


class Said(NamedTuple):
    """`ending` is done, cut, thinking or refused."""

    text: str
    ending: str = "done"


def event(subject, *claims):
    """Each claim is a slot, a quote and a value, and then perhaps a modality."""
    fields = ("slot", "quote", "value", "modality")
    plain = {"kind": "none", "modality": "stated"}
    return {"subject": subject, "claims": [plain | dict(zip(fields, claim, strict=False)) for claim in claims]}


def found(*events):
    return {"notes": "", "events": list(events)}


def reader(*events):
    """Finds those of the events whose quotes it is shown."""
    return lambda asked: found(*(one for one in events if all(own["quote"] in asked.text for own in one["claims"])))


def holders(*named):
    return {"notes": "", "holders": [{"name": name, "kind": "Person", "passages": numbers} for name, numbers in named]}


def debater(item, labelled):
    """Finds the item, the labelled holders and the source's own voice, and one opinion for each."""

    def answer(asked):
        if asked.step == "holders":
            surnames = (holder["name"].split()[-1] for holder in labelled)
            return holders(("", [1]), *((name, []) for name in surnames if name in asked.text))
        claim = {"items": ("item.type", "Text"), "opinions": ("opinion.verdict", "forgery")}.get(asked.step)
        return found(*([event(item, (claim[0], asked.text[:20], claim[1]))] if claim else []))

    return answer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/api/show":
            is_a_fault = isinstance(shown := server.shown, Status)
            return self.send(shown.code, {"error": shown.message}) if is_a_fault else self.send(200, shown)
        asked = Asked(self.path, {name.lower(): one for name, one in self.headers.items()}, body, time.monotonic())
        with server.lock:
            server.calls.append(asked)
            server.open += 1
            server.most_open = max(server.most_open, server.open)
            answer = server.faults.pop(0) if server.faults else server.answer
        reply = answer(asked) if callable(answer) else answer
        with server.lock:
            server.open -= 1
        if isinstance(reply, Status):
            error = reply.message if self.path == "/api/chat" else {"type": "error", "message": reply.message}
            return self.send(reply.code, {"error": error}, reply.headers)
        said = reply if isinstance(reply, Said) else Said(json.dumps(reply))
        wrap = {"/api/chat": _ollama, "/v1/chat/completions": _openai, "/v1/messages": _anthropic}[self.path]
        return self.send(200, wrap(said, len(json.dumps(body)) // 4, len(said.text) // 4 + 1))

    def send(self, status, body, headers=None):
        content = json.dumps(body).encode()
        self.send_response(status)
        for header in {"Content-Type": "application/json", "Content-Length": len(content), **(headers or {})}.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def _ollama(said, sent, received):
    """It has no word for a refusal, which is just a reply."""
    message = {"role": "assistant", "content": said.text} | ({"thinking": "Hm"} if said.ending == "thinking" else {})
    reason = "length" if said.ending in ("cut", "thinking") else "stop"
    return {"message": message, "done": True, "done_reason": reason, "prompt_eval_count": sent, "eval_count": received}


def _openai(said, sent, received):
    message = {"content": None, "refusal": said.text} if said.ending == "refused" else {"content": said.text}
    reason = "length" if said.ending in ("cut", "thinking") else "stop"
    usage = {"prompt_tokens": sent, "completion_tokens": received, "total_tokens": sent + received}
    usage["completion_tokens_details"] = {"reasoning_tokens": received * (said.ending == "thinking")}
    return {
        "choices": [{"index": 0, "message": {"role": "assistant", **message}, "finish_reason": reason}],
        "usage": usage,
    }


def _anthropic(said, sent, received):
    thinking = [{"type": "thinking", "thinking": "Hm", "signature": ""}] * (said.ending == "thinking")
    reason = {"done": "end_turn", "refused": "refusal"}.get(said.ending, "max_tokens")
    content, usage = [*thinking, {"type": "text", "text": said.text}], {"input_tokens": sent, "output_tokens": received}
    return {"type": "message", "role": "assistant", "content": content, "stop_reason": reason, "usage": usage}


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.lock = f"http://127.0.0.1:{self.server_port}", Lock()
        self.calls, self.faults, self.answer, self.shown = [], [], found(), {}
        self.open = self.most_open = 0

    def handle_error(self, request, address):
        pass  # a client that has timed out

    @property
    def environment(self):
        key = "key-0123456789-secret"
        hosts = {"OLLAMA_HOST": self.url, "OPENAI_BASE_URL": f"{self.url}/v1", "ANTHROPIC_BASE_URL": self.url}
        return hosts | dict.fromkeys(("OLLAMA_API_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY"), key)


@contextmanager
def llm_server():
    """It gives its `faults` first, and then its `answer`: each a reply, or a function from what was asked to one."""
    with Server() as server:
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        yield server
        server.shutdown()
