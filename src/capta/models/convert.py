"""Turns published safetensors weights into CTranslate2 int8 models, without torch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from ctranslate2.specs import common_spec
from safetensors import safe_open
from safetensors.numpy import save_file
from tokenizers import Tokenizer
from tokenizers.implementations.bert_wordpiece import BertWordPieceTokenizer
from tokenizers.implementations.byte_level_bpe import ByteLevelBPETokenizer
from tokenizers.processors import RobertaProcessing

from capta.errors import UsageError


class _Weights:
    """Reads and quantises one tensor at a time, so that the full-precision model is never in memory."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "model.safetensors"
        with safe_open(self.path, "numpy") as file:
            self.names = set(file.keys())

    def __getitem__(self, name: str) -> Any:
        with safe_open(self.path, "numpy") as file:
            return file.get_tensor(name).astype(np.float32, copy=False)

    def linear(self, spec: Any, *names: str) -> None:
        weight = np.concatenate([self[f"{name}.weight"] for name in names])
        largest = np.abs(weight).max(axis=1)
        spec.weight_scale = 127 / np.where(largest == 0, 127, largest)
        weight *= spec.weight_scale[:, None]
        spec.weight = np.rint(weight, out=weight).astype(np.int8)
        if f"{names[0]}.bias" in self.names:
            spec.bias = np.concatenate([self[f"{name}.bias"] for name in names])

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma = self[f"{name}.weight"]
        if f"{name}.bias" in self.names:
            spec.beta = self[f"{name}.bias"]


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    build = {"t5": _t5, "bert": _bert, "roberta": _bert}.get(config.get("model_type"))
    if not build:
        raise UsageError(f"{source} holds a {config.get('model_type')} model; capta runs BERT, RoBERTa and T5 models.")
    weights, tokenizer = _Weights(source), _tokenizer(source)
    tokens = [tokenizer.id_to_token(index) or f"<unused{index}>" for index in range(config["vocab_size"])]
    spec = build(config, weights, tokens)
    spec.validate()
    spec.optimize("int8")
    spec.save(str(target))
    tokenizer.save(str(target / "tokenizer.json"))
    # CTranslate2 stops at the encoder's output; the task's own last layer is applied in NumPy.
    for head in ("classifier", "qa_outputs"):
        if f"{head}.weight" in weights.names:
            layer = {part: weights[f"{head}.{part}"] for part in ("weight", "bias")}
            save_file(layer, target / "head.safetensors")
            labels = [config.get("id2label", {}).get(str(index), "") for index in range(len(layer["bias"]))]
            (target / "labels.json").write_text(json.dumps(labels), encoding="utf-8")


def _tokenizer(source: Path) -> Any:
    if (source / "tokenizer.json").exists():
        return Tokenizer.from_file(str(source / "tokenizer.json"))
    if (source / "merges.txt").exists():
        tokenizer = ByteLevelBPETokenizer(str(source / "vocab.json"), str(source / "merges.txt"))
        tokenizer.post_processor = RobertaProcessing(("</s>", 2), ("<s>", 0), add_prefix_space=False)
        return tokenizer
    options = json.loads((source / "tokenizer_config.json").read_text(encoding="utf-8"))
    return BertWordPieceTokenizer(str(source / "vocab.txt"), lowercase=options.get("do_lower_case", True))


def _bert(config: dict[str, Any], weights: _Weights, tokens: list[str]) -> Any:
    family = config["model_type"]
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
