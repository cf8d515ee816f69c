"""ONNX graphs for Whisper's encoder and decoder. The encoder takes a spectrogram of any length."""

from typing import Any

import numpy as np
from onnx import TensorProto

from chinwag.models.adapter import Adapter, Array
from chinwag.models.graphs import Built, Graph, Port, Weights

EPSILON = 1e-5


def whisper(config: dict[str, Any], weights: Weights, adapter: Adapter) -> Built:
    def with_key_bias(name: str) -> Array:
        """Keys have none, and share a product with parts that do."""
        is_absent = name.endswith("k_proj.bias")
        return np.zeros(config["d_model"], np.float32) if is_absent else weights(name)

    return {
        "model": _Stack(config, with_key_bias, adapter).encoder(),
        "decoder": _Stack(config, with_key_bias, adapter).decoder(),
        "tokens": weights("decoder.embed_tokens.weight"),
        "positions": weights("decoder.embed_positions.weight"),
        "moments": weights("encoder.embed_positions.weight"),
    }


class _Stack(Graph):
    def __init__(self, config: dict[str, Any], weights: Weights, adapter: Adapter) -> None:
        super().__init__(weights, adapter, EPSILON)
        self._config, self._heads = config, config["decoder_attention_heads"]
        self._width = config["d_model"] // self._heads

    def encoder(self) -> bytes:
        """From (1, mels, frames), the keys and values that each decoder layer will read.

        Its own layers also attend to the keys and values of the `rest` of the window.
        """
        self.inputs.append(("moments", TensorProto.FLOAT, ["M", "W"]))
        x = "embedded"
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            kernel, bias = (self.constant(self.weights(f"{name}.{p}")) for p in ("weight", "bias"))
            x = self.node("Conv", x, kernel, bias, pads=[1, 1], strides=[stride])
            x = self.node("ms.Gelu", x)
        x = self.node("Add", self.node("Transpose", x, perm=[0, 2, 1]), "moments")
        for number in range(self._config["encoder_layers"]):
            layer = f"encoder.layers.{number}"
            parts = [f"{layer}.{part}" for part in ("key", "value")]
            query = self.node("Split", self._joined(x, layer), also=parts, axis=2)
            rest, whole = (self._ports(kind, number) for kind in ("rest", "whole"))
            self.inputs += rest
            self.outputs += whole
            mixed = self.node(
                "ms.MultiHeadAttention",
                *(query, *parts, "", "", "", *(port[0] for port in rest)),
                also=[port[0] for port in whole],
                num_heads=self._heads,
            )
            x = self._fed(self._added(x, mixed, f"{layer}.self_attn"), layer)
        x = self.norm(x, "encoder.layer_norm")
        by_head = self.constant(np.array([1, -1, self._heads, self._width]))
        for number in range(self._config["decoder_layers"]):
            for port, part in zip(self._ports("heard", number), "kv", strict=True):
                made = self.linear(x, f"decoder.layers.{number}.encoder_attn.{part}_proj")
                made = self.node("Reshape", made, by_head)
                self.name(self.node("Transpose", made, perm=[0, 2, 1, 3]), port[0])
                self.outputs.append(port)
        return self.serialise(x)

    def decoder(self) -> bytes:
        """The next token's scores, and each layer's queries to the clip, which give the timings."""
        x, queries, layers = "embedded", [], range(self._config["decoder_layers"])
        for number in layers:
            layer = f"decoder.layers.{number}"
            mixed = self.attend(self._joined(x, layer), self._heads, self._heads, self._width)
            x = self._added(x, mixed, f"{layer}.self_attn")
            normed = self.norm(x, f"{layer}.encoder_attn_layer_norm")
            queries.append(self.linear(normed, f"{layer}.encoder_attn.q_proj"))
            heard = (port[0] for port in self._ports("heard", number))
            mixed = self.node("ms.MultiHeadAttention", queries[-1], *heard, num_heads=self._heads)
            x = self._fed(self._added(x, mixed, f"{layer}.encoder_attn"), layer)
        self.inputs += [port for number in layers for port in self._ports("heard", number)]
        self.name(self.node("Concat", *queries, axis=0), "queries")
        self.outputs.append(("queries", TensorProto.FLOAT, ["L", "T", "C"]))
        head = self.weights("decoder.embed_tokens.weight")
        return self.serialise(self.next_token_scores(self.norm(x, "decoder.layer_norm"), head))

    def _ports(self, kind: str, number: int) -> list[Port]:
        shape: list[int | str] = [1, self._heads, kind, self._width]
        return [(f"{kind}_{part}{number}", TensorProto.FLOAT, shape) for part in ("key", "value")]

    def _joined(self, x: str, layer: str) -> str:
        normed = self.norm(x, f"{layer}.self_attn_layer_norm")
        return self.linear(normed, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))

    def _added(self, x: str, mixed: str, attention: str) -> str:
        return self.node("Add", x, self.linear(mixed, f"{attention}.out_proj"))

    def _fed(self, x: str, layer: str) -> str:
        inner = self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.node("Add", x, self.linear(self.node("ms.Gelu", inner), f"{layer}.fc2"))
