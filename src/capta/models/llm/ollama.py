"""Sends prompts to Ollama's native API, as its OpenAI-style API cannot set the context size and cuts long prompts."""

import os
from functools import cached_property
from typing import Any

import httpx

from capta.models.llm.client import Client, Ending, Prompt, Reply, is_remote
from capta.settings import LlmSettings

_PORT = 11434


class Ollama(Client):
    HOST, KEY = "OLLAMA_HOST", "OLLAMA_API_KEY"

    def __init__(self, model: str, settings: LlmSettings) -> None:
        # The server reads this variable too, so it may lack a scheme, a port or a host, or mean "every address".
        given = os.environ.get(self.HOST, "").strip() or "127.0.0.1"
        host = f"127.0.0.1{given}" if given.startswith(":") else given
        super().__init__(model, host if "://" in host else f"http://{host}", settings)
        if self.url.host in ("0.0.0.0", "::"):
            self.url = self.url.copy_with(host="127.0.0.1")
        if "://" not in host and not (self.url.port or host.endswith(":80")):
            self.url = self.url.copy_with(port=_PORT)
        self.server = self.url.netloc.decode()

    def send(self, prompt: Prompt, temperature: float, max_tokens: int) -> Reply:
        options = {"temperature": temperature, "num_predict": max_tokens, "num_ctx": self.settings.context}
        reply = self._post(
            "chat", messages=prompt.messages, format=prompt.schema, options=options,
            stream=False, think=False, truncate=False, shift=False,
        )  # fmt: skip
        if not isinstance(message := reply.get("message"), dict):
            raise self.format_error()
        ending: Ending = "done"
        if not reply.get("done") or reply.get("done_reason") == "length":
            ending = "thinking" if message.get("thinking") else "cut"
        return Reply(str(message.get("content") or ""), ending, reply.get("prompt_eval_count"), reply.get("eval_count"))

    @cached_property
    def _runs_the_model(self) -> bool:
        """Tells whether this Ollama server runs the model itself, not in the cloud. Raises if it cannot be asked."""
        return not is_remote(self._post("show"))

    @cached_property
    def _http(self) -> httpx.Client:
        return httpx.Client(base_url=self.url, headers=self.bearer, **self.transport)

    def _post(self, path: str, **body: Any) -> dict[str, Any]:
        try:
            response = self._http.post(f"api/{path}", json={"model": self.model, **body})
            if response.status_code != 200:
                raise self.status_error(response.status_code, response.text, response.headers, {})
            return dict(response.json())
        except httpx.HTTPError as error:
            raise self.connection_error(error) from error
        except (ValueError, TypeError) as error:
            raise self.format_error() from error
