"""Replies in the format that each tool expects. Any other request, such as a fallback prompt, is an error."""

import json
import re

from benchmarks.peers.rule import names, sentences, triples
from benchmarks.peers.server import Json


def capta(request: Json) -> str:
    wanted = request["response_format"]["json_schema"]
    if wanted["name"] != "reply":
        raise ValueError(f"an unknown schema, {wanted['name']}")
    # With the heritage profile and no checking, capta's calls do not depend on the replies, so they can be empty.
    empty = {"string": "", "array": []}
    return json.dumps({name: empty[field["type"]] for name, field in wanted["schema"]["properties"].items()})


def naive(request: Json) -> str:
    return "\n".join(" | ".join(triple) for triple in triples(names(_last(request))))


def lightrag(request: Json) -> str:
    if any(message["role"] == "assistant" for message in request["messages"]):
        return "<|COMPLETE|>"  # asked what the first reply missed
    if "Description List:" in _last(request):
        return " ".join(re.findall(r'"Description": "(.*)"', _last(request)))
    found = names(_between(_last(request), "---Input Text---\n```\n", "\n```"))[:40]  # the most that it asks for
    rows = [("entity", name.text, "Other", name.description) for name in found]
    rows += [("relation", s, o, p, f"{s} {p} {o}.") for s, p, o in triples(found)]
    return "\n".join([*("<|#|>".join(row) for row in rows), "<|COMPLETE|>"])


def kg_gen(request: Json) -> str:
    # DSPy marks each input, and then names the wanted outputs in a last paragraph.
    inputs, _, closing = _last(request).rpartition("\n\n")
    given = dict(re.findall(r"^\[\[ ## (\w+) ## \]\]\n(.*?)(?=^\[\[ ## |\Z)", inputs, re.MULTILINE | re.DOTALL))
    *wanted, end = re.findall(r"\[\[ ## (\w+) ## \]\]", closing)
    fields = [f"[[ ## {field} ## ]]\n{json.dumps(_kg_gen_field(field, given))}" for field in wanted]
    return "\n\n".join([*fields, f"[[ ## {end} ## ]]"])


def _kg_gen_field(field: str, given: dict[str, str]) -> object:
    match field:
        case "entities":
            return [name.text for name in names(given["source_text"])]
        case "relations":
            return [{"subject": s, "predicate": p, "object": o} for s, p, o in triples(names(given["source_text"]))]
        # Nothing is ever clustered: each cluster found would cost three more calls.
        case "cluster":
            return []
        case "cluster_reps_that_items_belong_to":
            return [None for _ in json.loads(given["items"])]
        case "reasoning":
            return "They all differ."
    raise ValueError(f"an unknown field, {field}")


def itext2kg(request: Json) -> str:
    text = _between(_last(request), "# Context: ", "# Question: ").split("# entities(")[0]
    (field,) = request["tools"][0]["function"]["parameters"]["properties"]
    found = names(text)
    values = {
        "atomic_fact": sentences(text),  # a model would split most sentences further
        "entities": [_node(name.text) for name in found],
        "relationships": [{"startNode": _node(s), "name": p, "endNode": _node(o)} for s, p, o in triples(found)],
    }
    return json.dumps({field: values[field]})


def _node(name: str) -> Json:
    return {"name": name, "label": "Date" if name.isdigit() else "Thing"}


def _last(request: Json) -> str:
    return request["messages"][-1]["content"]


def _between(text: str, start: str, end: str) -> str:
    return text[text.index(start) + len(start) : text.rindex(end)]
