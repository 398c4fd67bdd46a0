"""A server on loopback that answers as a MediaWiki API does."""

import json
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit


class Api(BaseHTTPRequestHandler):
    """Gives the server's `faults` first, and then what `reply` makes of each request."""

    def do_GET(self):
        asked = dict(parse_qsl(urlsplit(self.path).query))
        self.server.calls.append((time.monotonic(), asked, self.headers["User-Agent"]))
        status, headers, reply = self.server.faults.pop(0) if self.server.faults else (200, {}, self.reply(asked))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving(api):
    with HTTPServer(("127.0.0.1", 0), api) as server:
        server.url, server.calls, server.faults = f"http://127.0.0.1:{server.server_port}", [], []
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        yield server
        server.shutdown()
