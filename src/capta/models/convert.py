"""Turns published safetensors weights into CTranslate2 int8 models, without torch."""

import json
import logging
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from ctranslate2.specs import common_spec
from safetensors import safe_open
from tokenizers import Tokenizer

from capta.errors import CaptaError, UsageError

log = logging.getLogger(__name__)
_ROWS = 16384  # of a matrix, read at once


class _Weights:
    """Reads and quantises one tensor at a time, so that the full-precision model is never in memory."""

    def __init__(self, folder: Path, adapter: Mapping[str, Any]) -> None:
        self.path, self.adapter = folder / "model.safetensors", adapter
        with safe_open(self.path, "numpy") as file:
            self.names = set(file.keys())

    def __getitem__(self, name: str) -> Any:
        with safe_open(self.path, "numpy") as file:
            return file.get_tensor(name).astype(np.float32, copy=False)

    def linear(self, spec: Any, *names: str) -> None:
        scales, blocks = [], []
        for rows in (rows for name in names for rows in self._rows(name)):
            largest = np.abs(rows).max(axis=1)
            scales.append(127 / np.where(largest == 0, 127, largest))
            blocks.append(np.rint(rows * scales[-1][:, None]).astype(np.int8))
        spec.weight_scale, spec.weight = np.concatenate(scales), np.concatenate(blocks)
        if f"{names[0]}.bias" in self.names:
            spec.bias = np.concatenate([self[f"{name}.bias"] for name in names])

    def _rows(self, name: str) -> Iterator[Any]:
        """Yields a layer's matrix in blocks, with the adapter's change to it."""
        adapted, start, count = name.partition(".")[2], 0, 1
        while start < count:
            with safe_open(self.path, "numpy") as file:  # anew each time, or what was read would stay in memory
                matrix = file.get_slice(f"{name}.weight")
                count = matrix.get_shape()[0]
                rows = matrix[start : min(start + _ROWS, count)].astype(np.float32, copy=False)
            if f"{adapted}.up" in self.adapter:
                rows += self.adapter[f"{adapted}.up"][start : start + _ROWS] @ self.adapter[f"{adapted}.down"]
            yield rows
            start += _ROWS

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma = self[f"{name}.weight"]
        if f"{name}.bias" in self.names:
            spec.beta = self[f"{name}.bias"]


def convert(source: Path, target: Path, layers: int | None = None, adapter: Mapping[str, Any] | None = None) -> None:
    """Converts a model. Of an encoder, it can keep only the lowest `layers`, and merge a low-rank `adapter` in."""
    log.info("Converting %s (once).", "the reader" if adapter else target.stem)
    try:
        _convert(source, target, layers, adapter or {})
    except (FileNotFoundError, KeyError) as error:
        raise CaptaError(f"{source} is not a complete model with safetensors weights: {error}") from error


def _convert(source: Path, target: Path, layers: int | None, adapter: Mapping[str, Any]) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    config |= {"num_hidden_layers": layers} if layers else {}
    build = {"t5": _t5, "bert": _bert, "roberta": _bert, "xlm-roberta": _bert}.get(config.get("model_type"))
    if not build:
        raise UsageError(f"{source} holds a {config.get('model_type')} model; capta runs BERT, RoBERTa and T5 models.")
    weights, tokenizer = _Weights(source, adapter), Tokenizer.from_str((source / "tokenizer.json").read_text("utf-8"))
    tokens = [tokenizer.id_to_token(index) or f"<unused{index}>" for index in range(config["vocab_size"])]
    tokenizer.save(str(target / "tokenizer.json"))
    del tokenizer  # a multilingual one takes 300 MB
    spec = build(config, weights, tokens)
    spec.validate()
    spec.optimize()  # the matrices have 8 bits already, and rounding them again would take 1.5 GB
    spec.save(str(target))


def _bert(config: dict[str, Any], weights: _Weights, tokens: list[str]) -> Any:
    family = config["model_type"].removeprefix("xlm-")
    root = f"{family}." if f"{family}.embeddings.LayerNorm.weight" in weights.names else ""  # a bare encoder has none
    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    weights.linear(encoder.embeddings[0], f"{root}embeddings.word_embeddings")
    weights.linear(encoder.embeddings[1], f"{root}embeddings.token_type_embeddings")
    first_position = config["pad_token_id"] + 1 if family == "roberta" else 0
    encoder.position_encodings.encodings = weights[f"{root}embeddings.position_embeddings.weight"][first_position:]
    weights.norm(encoder.layernorm_embedding, f"{root}embeddings.LayerNorm")
    for index, layer in enumerate(encoder.layer):
        prefix = f"{root}encoder.layer.{index}"
        weights.linear(
            layer.self_attention.linear[0], *(f"{prefix}.attention.self.{part}" for part in ("query", "key", "value"))
        )
        weights.linear(layer.self_attention.linear[1], f"{prefix}.attention.output.dense")
        weights.norm(layer.self_attention.layer_norm, f"{prefix}.attention.output.LayerNorm")
        weights.linear(layer.ffn.linear_0, f"{prefix}.intermediate.dense")
        weights.linear(layer.ffn.linear_1, f"{prefix}.output.dense")
        weights.norm(layer.ffn.layer_norm, f"{prefix}.output.LayerNorm")
    spec = specs.TransformerEncoderModelSpec(encoder)
    spec.register_vocabulary(tokens)
    spec.config.unk_token = "<unk>" if "<unk>" in tokens else "[UNK]"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    return spec


def _t5(config: dict[str, Any], weights: _Weights, tokens: list[str]) -> Any:
    if config.get("feed_forward_proj") != "gated-gelu":
        raise UsageError(f"{weights.path.parent} is a first-generation T5; capta needs a Flan-T5 model.")
    spec = specs.TransformerSpec.from_config(
        (config["num_layers"], config["num_decoder_layers"]),
        config["num_heads"],
        pre_norm=True,
        activation=common_spec.Activation.GELUTanh,
        ffn_glu=True,
        relative_attention_bias=True,
        rms_norm=True,
    )
    weights.linear(spec.encoder.embeddings[0], "shared")
    weights.linear(spec.decoder.embeddings, "shared")
    weights.linear(spec.decoder.projection, "lm_head")
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.scale_embeddings = False
        weights.norm(stack.layer_norm, f"{side}.final_layer_norm")
        bias = weights[f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        for index, layer in enumerate(stack.layer):
            _t5_layer(weights, layer, f"{side}.block.{index}.layer", decoder=side == "decoder")
            layer.self_attention.relative_attention_bias = bias
            layer.self_attention.relative_attention_max_distance = np.int32(
                config.get("relative_attention_max_distance", 128)
            )
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.config.bos_token = spec.config.decoder_start_token = "<pad>"
    return spec


def _t5_layer(weights: _Weights, layer: Any, prefix: str, decoder: bool) -> None:
    attentions = [(layer.self_attention, "SelfAttention", ["qkv", "o"])]
    if decoder:
        attentions.append((layer.attention, "EncDecAttention", ["q", "kv", "o"]))
    for index, (attention, name, groups) in enumerate(attentions):
        attention.queries_scale = 1.0
        weights.norm(attention.layer_norm, f"{prefix}.{index}.layer_norm")
        for linear, group in zip(attention.linear, groups, strict=True):
            weights.linear(linear, *(f"{prefix}.{index}.{name}.{letter}" for letter in group))
    prefix = f"{prefix}.{len(attentions)}"
    weights.norm(layer.ffn.layer_norm, f"{prefix}.layer_norm")
    weights.linear(layer.ffn.linear_0, f"{prefix}.DenseReluDense.wi_0")
    weights.linear(layer.ffn.linear_0_noact, f"{prefix}.DenseReluDense.wi_1")
    weights.linear(layer.ffn.linear_1, f"{prefix}.DenseReluDense.wo")
