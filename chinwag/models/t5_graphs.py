"""ONNX graphs for T5's encoder and decoder. Both take their attention's bias from a `Sheet`."""

from typing import Any

import numpy as np
from onnx import TensorProto

from chinwag.models.adapter import Adapter
from chinwag.models.graphs import Built, Graph, Weights

RELATIVE = "block.0.layer.0.SelfAttention.relative_attention_bias.weight"


def t5(config: dict[str, Any], weights: Weights, adapter: Adapter) -> Built:
    stacks = ("encoder", "decoder")
    return {
        "model": _Stack(config, weights, adapter).encoder(),
        "decoder": _Stack(config, weights, adapter).decoder(),
        "tokens": weights("shared.weight"),
        "positions": np.stack([weights(f"{stack}.{RELATIVE}") for stack in stacks]),
    }


class _Stack(Graph):
    def __init__(self, config: dict[str, Any], weights: Weights, adapter: Adapter) -> None:
        super().__init__(weights, adapter, config["layer_norm_epsilon"])
        self._config, self._heads, self._width = config, config["num_heads"], config["d_kv"]
        self._decoder_layers = range(config.get("num_decoder_layers") or config["num_layers"])
        self.inputs.append(("bias", TensorProto.FLOAT, [1, self._heads, "T", "S"]))

    def encoder(self) -> bytes:
        """Besides its states, it gives the keys and values that each decoder layer will read."""
        x = "embedded"
        for number in range(self._config["num_layers"]):
            layer = f"encoder.block.{number}.layer"
            x = self._fed(self._attending_to_itself(x, f"{layer}.0"), f"{layer}.1")
        x = self.root_mean_norm(x, "encoder.final_layer_norm")
        split = self.constant(np.array([1, -1, self._heads, self._width]))
        for number in self._decoder_layers:
            both = self._projected(x, f"decoder.block.{number}.layer.1.EncDecAttention", "k", "v")
            for port, part in zip(self._ports("read", number), both, strict=True):
                by_head = self.node(
                    "Transpose", self.node("Reshape", part, split), perm=[0, 2, 1, 3]
                )
                self.name(by_head, port[0])
                self.outputs.append(port)
        return self.serialise(x)

    def decoder(self) -> bytes:
        """Its `states` are the scores of each next token."""
        x = "embedded"
        self.inputs.append(("sight", TensorProto.FLOAT, [1, 1, "T", "read"]))
        for number in self._decoder_layers:
            layer = f"decoder.block.{number}.layer"
            past, present, read = (self._ports(one, number) for one in ("past", "present", "read"))
            self.inputs += past + read
            self.outputs += present
            x = self._attending_to_itself(x, f"{layer}.0", past, present)
            across = f"{layer}.1.EncDecAttention"
            normed = self.root_mean_norm(x, f"{layer}.1.layer_norm")
            query = self.linear(normed, f"{across}.q", bias=False)
            x = self._attended(x, across, query, read[0][0], read[1][0], "", "", "sight")
            x = self._fed(x, f"{layer}.2")
        config = self._config
        is_tied = config.get("scale_decoder_outputs", config.get("tie_word_embeddings", True))
        head = self.weights("shared.weight" if is_tied else "lm_head.weight")
        head = head * (config["d_model"] ** -0.5 if is_tied else 1)
        normed = self.root_mean_norm(x, "decoder.final_layer_norm")
        return self.serialise(self.blockwise_product(normed, head.T))

    def _ports(self, kind: str, number: int) -> list[Any]:
        shape = [1, self._heads, kind, self._width]
        return [(f"{kind}_{part}{number}", TensorProto.FLOAT, shape) for part in ("key", "value")]

    def _attending_to_itself(self, x: str, layer: str, past: Any = (), present: Any = ()) -> str:
        name, normed = f"{layer}.SelfAttention", self.root_mean_norm(x, f"{layer}.layer_norm")
        inputs = [*self._projected(normed, name, *"qkv"), "", "", "bias", *(p[0] for p in past)]
        return self._attended(x, name, *inputs, also=[port[0] for port in present])

    def _attended(self, x: str, name: str, *inputs: str, also: Any = ()) -> str:
        mixed = self.node(
            "ms.MultiHeadAttention", *inputs, also=also, num_heads=self._heads, scale=1.0
        )
        return self.node("Add", x, self.linear(mixed, f"{name}.o", bias=False))

    def _fed(self, x: str, layer: str) -> str:
        name, normed = f"{layer}.DenseReluDense", self.root_mean_norm(x, f"{layer}.layer_norm")
        if self._config.get("feed_forward_proj", "relu") == "relu":
            inner = self.node("Relu", self.linear(normed, f"{name}.wi", bias=False))
        else:
            gate, plain = self._projected(normed, name, "wi_0", "wi_1")
            inner = self.node("Mul", self.node("ms.FastGelu", gate), plain)
        return self.node("Add", x, self.linear(inner, f"{name}.wo", bias=False))

    def _projected(self, x: str, name: str, *parts: str) -> list[str]:
        joined = self.linear(x, *(f"{name}.{part}" for part in parts), bias=False)
        others = [f"{name}.{part}" for part in parts[1:]]
        return [self.node("Split", joined, also=others, axis=2), *others]
