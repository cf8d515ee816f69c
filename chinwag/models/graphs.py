"""ONNX graphs for BERT and GPT-2, built from a base's weights and an adapter, in int8.

Token embeddings stay outside the graphs, in a file that is mapped into memory.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from chinwag.models.adapter import Adapter, Array

# Seven bits, because x86 CPUs without VNNI overflow on products of full int8 weights.
WEIGHT_RANGE = 63

Weights = Callable[[str], Array]
Port = tuple[str, int, Sequence[int | str]]


class Graph:
    def __init__(self, weights: Weights, adapter: Adapter, epsilon: float) -> None:
        self.weights, self.adapter, self.epsilon = weights, adapter, epsilon
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def constant(self, value: Array) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def node(self, op: str, *inputs: str, also: Sequence[str] = (), **attributes: Any) -> str:
        """Adds a node and returns its first output. "ms." marks onnxruntime's own operators."""
        output, domain = f"value{len(self.nodes)}", "com.microsoft" if op.startswith("ms.") else ""
        op = op.removeprefix("ms.")
        self.nodes.append(
            helper.make_node(op, inputs, [output, *also], domain=domain, **attributes)
        )
        return output

    def norm(self, x: str, name: str) -> str:
        scale, shift = (
            self.constant(self.weights(f"{name}.{part}")) for part in ("weight", "bias")
        )
        return self.node("LayerNormalization", x, scale, shift, epsilon=self.epsilon)

    def linear(self, x: str, *layers: str, stored_out_first: bool = False) -> str:
        """One product for all of `layers`, whose outputs are laid side by side."""
        stored = {name: self.weights(f"{name}.weight") for name in layers}
        merged = [
            self.adapter.merged(name, w.T if stored_out_first else w) for name, w in stored.items()
        ]
        smooth = self.adapter.tensor(f"{layers[0]}.smooth")
        weight = np.concatenate(merged, axis=1) * smooth[:, None]  # (in, out)
        scales = np.maximum(np.abs(weight).max(axis=0), 1e-9) / WEIGHT_RANGE
        # The kernel has one scale for all tokens, and a few tokens dwarf the rest. As in training,
        # each is brought to the same range first.
        x = self.node("Mul", x, self.constant(1 / smooth))
        peaks = self.node("ReduceMax", self.node("Abs", x), axes=[-1])  # (1, T, 1)
        product = self.node(
            "ms.DynamicQuantizeMatMul",
            self.node("Div", x, peaks),
            self.constant(np.round(weight / scales).astype(np.int8)),
            self.constant(scales.astype(np.float32)),
        )
        bias = np.concatenate([self.weights(f"{name}.bias") for name in layers])
        return self.node("Add", self.node("Mul", product, peaks), self.constant(bias))

    def serialise(self, x: str, inputs: list[Port], outputs: list[Port]) -> bytes:
        """`x` becomes the output `states`."""
        self.nodes.append(helper.make_node("Identity", [x], ["states"]))
        shape: list[int | str] = [1, "T", "C"]
        inputs = [("embedded", TensorProto.FLOAT, shape), *inputs]
        outputs = [("states", TensorProto.FLOAT, shape), *outputs]
        ports = [
            [helper.make_tensor_value_info(*port) for port in side] for side in (inputs, outputs)
        ]
        graph = helper.make_graph(self.nodes, "chinwag", ports[0], ports[1], self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model: bytes = helper.make_model(
            graph, opset_imports=opsets, ir_version=8
        ).SerializeToString()
        return model


def bert(
    config: dict[str, Any], weights: Weights, adapter: Adapter
) -> tuple[bytes, dict[str, Array]]:
    graph = Graph(weights, adapter, config["layer_norm_eps"])

    def linear(x: str, *layers: str) -> str:
        return graph.linear(x, *layers, stored_out_first=True)

    x = graph.norm("embedded", "embeddings.LayerNorm")
    layers = [x]
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        if f"{layer}.output.dense.smooth" not in adapter.tensors:  # it uses only the first few
            break
        joined = linear(
            x, *(f"{layer}.attention.self.{part}" for part in ("query", "key", "value"))
        )
        key, value = f"key{number}", f"value_heads{number}"
        query = graph.node("Split", joined, also=[key, value], axis=2)
        attended = graph.node(
            "ms.MultiHeadAttention", query, key, value, num_heads=config["num_attention_heads"]
        )
        x = graph.node("Add", x, linear(attended, f"{layer}.attention.output.dense"))
        x = graph.norm(x, f"{layer}.attention.output.LayerNorm")
        inner = graph.node("ms.Gelu", linear(x, f"{layer}.intermediate.dense"))
        x = graph.node("Add", x, linear(inner, f"{layer}.output.dense"))
        x = graph.norm(x, f"{layer}.output.LayerNorm")
        layers.append(x)
    if wanted := adapter.settings.get("layers"):  # their states, side by side, replace the last's
        x = graph.node("Concat", *(layers[number] for number in wanted), axis=2)
    tables = {"tokens": "word", "positions": "position", "segments": "token_type"}
    embeddings = {
        name: weights(f"embeddings.{kind}_embeddings.weight") for name, kind in tables.items()
    }
    return graph.serialise(x, [], []), embeddings


def gpt2(
    config: dict[str, Any], weights: Weights, adapter: Adapter
) -> tuple[bytes, dict[str, Array]]:
    """Keys and values go in and out through the same buffers, so a step copies none of them."""
    graph, heads = Graph(weights, adapter, config["layer_norm_epsilon"]), config["n_head"]
    shape = [1, heads, "room", config["n_embd"] // heads]
    inputs: list[Port] = [("last", TensorProto.INT32, [1]), ("length", TensorProto.INT32, [])]
    outputs: list[Port] = []
    x = "embedded"
    for number in range(config["n_layer"]):
        layer = f"h.{number}"
        past, present = (
            [f"{when}_{part}{number}" for part in ("key", "value")] for when in ("past", "present")
        )
        inputs += [(name, TensorProto.FLOAT, shape) for name in past]
        outputs += [(name, TensorProto.FLOAT, shape) for name in present]
        joined = graph.linear(graph.norm(x, f"{layer}.ln_1"), f"{layer}.attn.c_attn")
        attended = graph.node(
            "ms.GroupQueryAttention",
            *(joined, "", "", *past, "last", "length"),
            also=present,
            num_heads=heads,
            kv_num_heads=heads,
        )
        x = graph.node("Add", x, graph.linear(attended, f"{layer}.attn.c_proj"))
        inner = graph.linear(graph.norm(x, f"{layer}.ln_2"), f"{layer}.mlp.c_fc")
        x = graph.node(
            "Add", x, graph.linear(graph.node("ms.FastGelu", inner), f"{layer}.mlp.c_proj")
        )
    embeddings = {"tokens": weights("wte.weight"), "positions": weights("wpe.weight")}
    return graph.serialise(graph.norm(x, "ln_f"), inputs, outputs), embeddings


BUILDERS = {"bert": bert, "gpt2": gpt2}
