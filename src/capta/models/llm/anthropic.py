"""Sends prompts to Anthropic's Messages API."""

import os
from functools import cached_property
from typing import Any

from capta.errors import UsageError
from capta.models.llm.client import Client, Ending, Prompt, Reply
from capta.settings import LlmSettings

_ENDINGS: dict[str, Ending] = {"refusal": "refused", "max_tokens": "cut", "model_context_window_exceeded": "cut"}


class Anthropic(Client):
    HOST, KEY = "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"
    # Newer models take no temperature, and older ones no schema.
    OPTIONAL = {"temperature": "temperature", "output_config": "output.(?:config|format)|structured output"}

    def __init__(self, model: str, settings: LlmSettings) -> None:
        super().__init__(model, os.environ.get(self.HOST) or "https://api.anthropic.com", settings)

    def send(self, prompt: Prompt, temperature: float, max_tokens: int) -> Reply:
        import anthropic

        shape = {"format": {"type": "json_schema", "schema": prompt.schema}}
        sent = self.optional(temperature=temperature, output_config=shape)
        system = [{"type": "text", "text": prompt.fixed, "cache_control": {"type": "ephemeral"}}]
        try:
            reply = self._sdk.messages.create(
                model=self.model,
                max_tokens=max_tokens,
                system=system,
                messages=prompt.messages[1:],
                extra_body=sent,
                timeout=self.settings.timeout,
            )
            return _read(reply)
        except anthropic.APIStatusError as error:
            raise self.status_error(error.status_code, error.response.text, error.response.headers, sent) from None
        except anthropic.APIConnectionError as error:
            raise self.connection_error(error.__cause__) from None
        except (AttributeError, TypeError, ValueError) as error:  # the SDK does not validate replies
            raise self.format_error() from error

    @cached_property
    def _sdk(self) -> Any:
        import anthropic

        if not self.key:
            raise UsageError(f"Set {self.KEY} to your key.")
        return anthropic.Anthropic(
            api_key=self.key,
            base_url=str(self.url),
            max_retries=0,
            http_client=anthropic.DefaultHttpxClient(**self.transport),
        )


def _read(reply: Any) -> Reply:
    usage, ending = reply.usage, _ENDINGS.get(reply.stop_reason, "done")
    if reply.stop_reason == "max_tokens" and any(block.type.endswith("thinking") for block in reply.content):
        ending = "thinking"
    sent = usage.input_tokens + (usage.cache_creation_input_tokens or 0) + (usage.cache_read_input_tokens or 0)
    text = "".join(block.text for block in reply.content if block.type == "text")
    return Reply(text, ending, sent, usage.output_tokens)
