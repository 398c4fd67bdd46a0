"""An OpenAI-compatible server with no model, which counts what it is asked."""

import base64
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread
from typing import Any

import numpy as np
from tokenizers import Tokenizer

Json = dict[str, Any]
Answer = Callable[[Json], str]

TOKENIZER = "openai-community/gpt2"
DIMENSIONS = 1536  # those of text-embedding-3-small


@dataclass
class Count:
    calls: int = 0
    tokens: int = 0
    embedded: int = 0  # texts, since the number of requests only shows how they were batched
    errors: list[str] = field(default_factory=list)


def prompt_parts(request: Json) -> list[str]:
    """All that a model would have to read: the messages, and any schema or tools."""
    parts = []
    for message in request["messages"]:
        content = message["content"]
        parts += [content] if isinstance(content, str) else [part["text"] for part in content]
    schemas = request.get("response_format", {}).get("json_schema"), request.get("tools")
    return parts + [json.dumps(schema, ensure_ascii=False, separators=(",", ":")) for schema in schemas if schema]


class CountingServer(ThreadingHTTPServer):
    request_queue_size = 1024  # ATOM opens hundreds of connections at once, and would retry a refused one

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.tokenizer = Tokenizer.from_pretrained(TOKENIZER)
        self.lock = Lock()

    @contextmanager
    def counting(self, answer: Answer) -> Iterator[Count]:
        self.answer, self.count = answer, Count()
        Thread(target=self.serve_forever, daemon=True).start()
        try:
            yield self.count
        finally:
            self.shutdown()

    def chat(self, request: Json) -> Json:
        tokens = sum(len(self.tokenizer.encode(part)) for part in prompt_parts(request))
        with self.lock:
            self.count.calls += 1
            self.count.tokens += tokens
        message: Json = {"role": "assistant", "content": self.answer(request)}
        if tools := request.get("tools"):
            function = {"name": tools[0]["function"]["name"], "arguments": message["content"]}
            message |= {"content": None, "tool_calls": [{"id": "call", "type": "function", "function": function}]}
        return {
            "id": "counted",
            "object": "chat.completion",
            "created": 0,
            "model": request["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": tokens, "completion_tokens": 0, "total_tokens": tokens},
        }

    def embeddings(self, request: Json) -> Json:
        texts = [request["input"]] if isinstance(request["input"], str) else request["input"]
        with self.lock:
            self.count.embedded += len(texts)
        packed = request.get("encoding_format") == "base64"
        data = [{"object": "embedding", "index": i, "embedding": _vector(text, packed)} for i, text in enumerate(texts)]
        usage = {"prompt_tokens": 0, "total_tokens": 0}
        return {"object": "list", "model": request["model"], "data": data, "usage": usage}


def _vector(text: str | list[int], packed: bool) -> str | list[float]:
    """Equal texts get equal vectors, and all others unrelated ones."""
    vector = np.random.default_rng(zlib.crc32(repr(text).encode())).standard_normal(DIMENSIONS, dtype=np.float32)
    vector /= np.linalg.norm(vector)
    return base64.b64encode(vector.tobytes()).decode() if packed else vector.tolist()


class _Handler(BaseHTTPRequestHandler):
    server: CountingServer

    def do_POST(self) -> None:
        routes = {"/v1/chat/completions": self.server.chat, "/v1/embeddings": self.server.embeddings}
        try:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.headers.get("X-Stainless-Retry-Count", "0") != "0":  # OpenAI's client retries in silence
                raise ValueError("a retry")
            status, reply = 200, routes[self.path](request)
        except Exception as error:  # a peer may swallow the refusal, so the benchmark has to hear of it
            self.server.count.errors.append(f"{self.path}: {error!r}")
            status, reply = 400, {"error": {"message": repr(error)}}
        body = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass
