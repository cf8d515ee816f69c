"""ONNX graphs for BERT, GPT-2 and Llama, built from a base's weights and an adapter, in int8.

Token embeddings stay outside the graphs, in a file that is mapped into memory.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from chinwag.models.adapter import Adapter, Array

# Seven bits, because x86 CPUs without VNNI overflow on products of full int8 weights.
WEIGHT_RANGE = 63
BLOCK = 64
CHAT_POSITIONS = 1024

Weights = Callable[[str], Array]
Built = dict[str, bytes | Array]  # graphs and tables, by the stems of their files
Port = tuple[str, int, Sequence[int | str]]


class Graph:
    def __init__(self, weights: Weights, adapter: Adapter, epsilon: float) -> None:
        self.weights, self.adapter, self.epsilon = weights, adapter, epsilon
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self.inputs: list[Port] = []
        self.outputs: list[Port] = []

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

    def name(self, x: str, name: str) -> None:
        self.nodes.append(helper.make_node("Identity", [x], [name]))

    def norm(self, x: str, name: str) -> str:
        scale, shift = (
            self.constant(self.weights(f"{name}.{part}")) for part in ("weight", "bias")
        )
        return self.node("LayerNormalization", x, scale, shift, epsilon=self.epsilon)

    def root_mean_norm(self, x: str, name: str) -> str:
        scale = self.constant(self.weights(f"{name}.weight"))
        return self.node("SimplifiedLayerNormalization", x, scale, epsilon=self.epsilon)

    def linear(self, x: str, *layers: str, is_out_first: bool = True, bias: bool = True) -> str:
        """One product for all of `layers`, whose outputs are laid side by side."""
        stored = {name: self.weights(f"{name}.weight") for name in layers}
        merged = [self.adapter.merged(n, w.T if is_out_first else w) for n, w in stored.items()]
        weight = np.concatenate(merged, axis=1)  # (in, out)
        if (smooth := f"{layers[0]}.smooth") in self.adapter.tensors:
            product = self.smoothed_product(x, weight, self.adapter.tensor(smooth))
        else:
            product = self.blockwise_product(x, weight)
        if not bias:
            return product
        biases = np.concatenate([self.weights(f"{name}.bias") for name in layers])
        return self.node("Add", product, self.constant(biases))

    def smoothed_product(self, x: str, weight: Array, smooth: Array) -> str:
        weight = weight * smooth[:, None]
        scales = np.maximum(np.abs(weight).max(axis=0), 1e-9) / WEIGHT_RANGE
        # The kernel has one scale for all tokens, and a few tokens dwarf the rest. As in training,
        # each is brought to the same range first.
        x = self.node("Mul", x, self.constant(1 / smooth))
        peaks = self.node("ReduceMax", self.node("Abs", x), axes=[-1])  # (B, T, 1)
        product = self.node(
            "ms.DynamicQuantizeMatMul",
            self.node("Div", x, peaks),
            self.constant(np.round(weight / scales).astype(np.int8)),
            self.constant(scales.astype(np.float32)),
        )
        return self.node("Mul", product, peaks)

    def blockwise_product(self, x: str, weight: Array) -> str:
        """Each block of inputs has its own scale, so it needs no calibration."""
        rows, columns = weight.shape
        blocks = np.pad(weight.T, ((0, 0), (0, -rows % BLOCK))).reshape(columns, -1, BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-9) / 127
        codes = (np.round(blocks / scales[..., None]) + 128).astype(np.uint8)
        return self.node(
            "ms.MatMulNBits",
            *(x, self.constant(codes), self.constant(scales)),
            K=rows,
            N=columns,
            bits=8,
            block_size=BLOCK,
            accuracy_level=4,  # the inputs become int8 too
        )

    def attend(self, joined: str, heads: int, shared: int, width: int, *rotations: str) -> str:
        """Causal attention, with `shared` heads of keys and values in a `KeyValueCache`."""
        if not self.inputs:
            self.inputs = [("last", TensorProto.INT32, ["B"]), ("length", TensorProto.INT32, [])]
        parts = [f"{part}{len(self.outputs) // 2}" for part in ("key", "value")]
        past, present = ([f"{when}_{part}" for part in parts] for when in ("past", "present"))
        shape: list[int | str] = ["B", shared, "room", width]
        self.inputs += [(name, TensorProto.FLOAT, shape) for name in past]
        self.outputs += [(name, TensorProto.FLOAT, shape) for name in present]
        return self.node(
            "ms.GroupQueryAttention",
            *(joined, "", "", *past, "last", "length", *rotations),
            also=present,
            num_heads=heads,
            kv_num_heads=shared,
            do_rotary=int(bool(rotations)),
        )

    def next_token_scores(self, x: str, head: Array) -> str:
        last = self.node("Gather", x, self.constant(np.array([-1])), axis=1)
        return self.blockwise_product(last, head.T)  # (B, 1, vocabulary)

    def serialise(self, x: str) -> bytes:
        """`x` becomes the output `states`."""
        self.name(x, "states")
        inputs: list[Port] = [("embedded", TensorProto.FLOAT, ["B", "T", "C"]), *self.inputs]
        outputs: list[Port] = [("states", TensorProto.FLOAT, ["B", "U", "D"]), *self.outputs]
        ports = [
            [helper.make_tensor_value_info(*port) for port in side] for side in (inputs, outputs)
        ]
        graph = helper.make_graph(self.nodes, "chinwag", ports[0], ports[1], self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model: bytes = helper.make_model(
            graph, opset_imports=opsets, ir_version=8
        ).SerializeToString()
        return model


def bert(config: dict[str, Any], weights: Weights, adapter: Adapter) -> Built:
    graph = Graph(weights, adapter, config["layer_norm_eps"])
    linear = graph.linear
    x = graph.norm("embedded", "embeddings.LayerNorm")
    layers = [x]
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        if adapter.tensors and f"{layer}.output.dense.smooth" not in adapter.tensors:
            break  # it uses only the first few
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
    return {"model": graph.serialise(x), **embeddings}


def gpt2(config: dict[str, Any], weights: Weights, adapter: Adapter) -> Built:
    graph, heads = Graph(weights, adapter, config["layer_norm_epsilon"]), config["n_head"]
    linear, x = partial(graph.linear, is_out_first=False), "embedded"
    for number in range(config["n_layer"]):
        layer = f"h.{number}"
        joined = linear(graph.norm(x, f"{layer}.ln_1"), f"{layer}.attn.c_attn")
        attended = graph.attend(joined, heads, heads, config["n_embd"] // heads)
        x = graph.node("Add", x, linear(attended, f"{layer}.attn.c_proj"))
        inner = linear(graph.norm(x, f"{layer}.ln_2"), f"{layer}.mlp.c_fc")
        x = graph.node("Add", x, linear(graph.node("ms.FastGelu", inner), f"{layer}.mlp.c_proj"))
    x, tokens = graph.norm(x, "ln_f"), weights("wte.weight")
    if "chat" in adapter.settings:  # a task's decoder scores only the tokens that it allows
        x = graph.next_token_scores(x, tokens)
    return {"model": graph.serialise(x), "tokens": tokens, "positions": weights("wpe.weight")}


def llama(config: dict[str, Any], weights: Weights, adapter: Adapter) -> Built:
    graph = Graph(weights, adapter, config["rms_norm_eps"])
    heads, shared = config["num_attention_heads"], config["num_key_value_heads"]
    width = config.get("head_dim") or config["hidden_size"] // heads
    theta = config.get("rope_parameters", config)["rope_theta"]
    angles = np.outer(np.arange(CHAT_POSITIONS), theta ** -(np.arange(0, width, 2) / width))
    rotations = [graph.constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]
    linear, x = partial(graph.linear, bias=False), "embedded"
    for number in range(config["num_hidden_layers"]):
        layer = f"layers.{number}"
        normed = graph.root_mean_norm(x, f"{layer}.input_layernorm")
        joined = linear(normed, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
        attended = graph.attend(joined, heads, shared, width, *rotations)
        x = graph.node("Add", x, linear(attended, f"{layer}.self_attn.o_proj"))
        normed = graph.root_mean_norm(x, f"{layer}.post_attention_layernorm")
        gate = graph.node("ms.QuickGelu", linear(normed, f"{layer}.mlp.gate_proj"), alpha=1.0)
        inner = graph.node("Mul", gate, linear(normed, f"{layer}.mlp.up_proj"))
        x = graph.node("Add", x, linear(inner, f"{layer}.mlp.down_proj"))
    tokens = weights("embed_tokens.weight")
    head = tokens if config["tie_word_embeddings"] else weights("lm_head.weight")
    x = graph.next_token_scores(graph.root_mean_norm(x, "norm"), head)
    # Attention's rotations carry the positions, so there is nothing to add to a token.
    return {
        "model": graph.serialise(x),
        "tokens": tokens,
        "positions": np.zeros((CHAT_POSITIONS, 1)),
    }
