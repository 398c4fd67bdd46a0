"""Sends prompts to OpenAI's chat completions API, or to any server that copies it."""

import os
from functools import cached_property
from typing import Any

import httpx

from capta.errors import UsageError
from capta.models.llm.client import Client, Ending, Prompt, Reply, TooLong
from capta.settings import LlmSettings


class OpenAi(Client):
    HOST, KEY = "OPENAI_BASE_URL", "OPENAI_API_KEY"
    OPTIONAL = {
        "temperature": "temperature",
        "max_tokens": "max_completion_tokens",  # the newer name, which many compatible servers would ignore
        "response_format": "response_format|json_schema",
    }

    def __init__(self, model: str, settings: LlmSettings) -> None:
        super().__init__(model, os.environ.get(self.HOST) or "https://api.openai.com/v1", settings)

    def send(self, prompt: Prompt, temperature: float, max_tokens: int) -> Reply:
        import openai

        shape = {"type": "json_schema", "json_schema": {"name": "reply", "schema": prompt.schema, "strict": True}}
        sent = self.optional(temperature=temperature, max_tokens=max_tokens, response_format=shape)
        limit = {} if "max_tokens" in sent else {"max_completion_tokens": max_tokens}
        try:
            reply = self._sdk.chat.completions.create(model=self.model, messages=prompt.messages, **sent, **limit)
            return self._read(reply)
        except openai.APIStatusError as error:
            raise self.status_error(error.status_code, error.response.text, error.response.headers, sent) from None
        except openai.APIConnectionError as error:
            raise self.connection_error(error.__cause__) from None
        except (AttributeError, LookupError, TypeError, ValueError) as error:  # the SDK does not validate replies
            raise self.format_error() from error

    def _read(self, reply: Any) -> Reply:
        choice, usage = reply.choices[0], reply.usage
        sent, received = (usage.prompt_tokens, usage.completion_tokens) if usage else (None, None)
        text = choice.message.content or ""
        is_ollama = reply.system_fingerprint == "fp_ollama"
        if is_ollama and usage and usage.total_tokens >= (context := self._ollamas_context()):
            raise TooLong(
                f"the prompt and its reply are longer than the context of {self.model}, {context:,} tokens: "
                f"use ollama:{self.model}, which asks for more"
            )
        ending: Ending = "done"
        if choice.message.refusal or choice.finish_reason == "content_filter":
            ending = "refused"
        elif choice.finish_reason == "length":
            details = usage and usage.completion_tokens_details
            thought = (details and details.reasoning_tokens) or getattr(choice.message, "reasoning_content", None)
            ending = "thinking" if thought or not text.lstrip().startswith(("{", "`")) else "cut"
        return Reply(text, ending, sent, received)

    def _ollamas_context(self) -> int:
        """Asks Ollama for the model's context size in tokens. Its OpenAI-style API silently cuts longer prompts."""
        try:
            with httpx.Client(**self.transport) as http:
                loaded = http.get(self.url.copy_with(path=self.url.path.rstrip("/")).join("api/ps")).json()["models"]
            names = (self.model, f"{self.model}:latest")
            return int(next(model for model in loaded if model["name"] in names)["context_length"])
        except (httpx.HTTPError, ValueError, LookupError, StopIteration):
            return 4096  # Ollama's smallest default

    @cached_property
    def _sdk(self) -> Any:
        import openai

        if not self.key and not os.environ.get(self.HOST):
            raise UsageError(f"Set {self.KEY} to your key, or {self.HOST} to the address of another server.")
        return openai.OpenAI(
            api_key=self.key or "none",
            base_url=str(self.url),
            timeout=self.settings.timeout,
            max_retries=0,
            http_client=openai.DefaultHttpxClient(**self.transport),
        )
