"""Turn times beside two peers, in one run:  python benchmarks/speed.py [LINES.txt]

Ours is a whole turn through `Agent.respond`: routing, GPT-2, the table and a durable save. Each
peer only generates: the same weights, the same prompt, and as many tokens as chinwag wrote, in one
call. They are spared reading the table's result halfway, and CTranslate2 may cache the schema.
"""

import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from chinwag import Agent
from chinwag.models.adapter import SHIPPED, Adapter
from chinwag.skills.task.neural import NeuralTurn

Work = tuple[list[int], int]  # a prompt, and how many tokens were written after it


def chinwag_turns(
    dialogues: list[list[str]], folder: Path
) -> tuple[dict[str, list[float]], list[Work], int]:
    agent = Agent.load(store=f"sqlite:///{folder}/turns.db", now=datetime(2027, 1, 4, 9))
    times: dict[str, list[float]] = {"task": [], "chat": []}
    work: list[Work] = []
    explain = NeuralTurn.why

    def record(turn: NeuralTurn) -> object:
        work.append((turn.writer.tokens[: turn.prompt_length], turn.writer.written))
        return explain(turn)

    async def talk() -> None:
        for number, lines in enumerate(dialogues):
            for line in lines:
                started = time.perf_counter()
                turn = await agent.respond(line, str(number))
                times[turn.mode].append(time.perf_counter() - started)

    with patch.object(NeuralTurn, "why", record):
        asyncio.run(talk())
    columns = zip(*(prompt for prompt, _ in work), strict=False)
    return times, work, next(at for at, tokens in enumerate(columns) if len({*tokens}) > 1)


def first_reply() -> float:
    command = [sys.executable, "-m", "chinwag", "chat", "--json", "--store", "sqlite://"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as chat:
        assert chat.stdin and chat.stdout
        chat.stdin.write(b'{"text": "a cheap restaurant please"}\n')
        chat.stdin.flush()
        assert b"replies" in chat.stdout.readline()
        return time.perf_counter() - started


def peers(folder: Path, shared: int) -> dict[str, Callable[[Work], object]]:
    import ctranslate2
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    adapter = Adapter.read(SHIPPED / "tasks.safetensors")
    model, tokenizer = (
        AutoModelForCausalLM.from_pretrained(adapter.base),
        AutoTokenizer.from_pretrained(adapter.base),
    )
    for name, layer in model.transformer.named_modules():
        if f"{name}.up" in adapter.tensors:
            layer.weight.data = torch.tensor(adapter.merged(name, layer.weight.detach().numpy()))
    model.save_pretrained(folder / "merged")
    tokenizer.save_pretrained(folder / "merged")
    converter = ctranslate2.converters.TransformersConverter(str(folder / "merged"))
    converted = converter.convert(str(folder / "int8"), quantization="int8")
    generator = ctranslate2.Generator(converted, intra_threads=torch.get_num_threads())

    def with_transformers(work: Work) -> object:
        prompt, count = torch.tensor([work[0]]), work[1]
        return model.generate(
            prompt,
            attention_mask=torch.ones_like(prompt),
            min_new_tokens=count,
            max_new_tokens=count,
            pad_token_id=0,
        )

    def with_ctranslate2(work: Work) -> object:
        prompt, count = tokenizer.convert_ids_to_tokens(work[0]), work[1]
        return generator.generate_batch(
            [prompt[shared:]],
            static_prompt=prompt[:shared],
            min_length=count,
            max_length=count,
            include_prompt_in_result=False,
        )

    return {"transformers generate": with_transformers, "CTranslate2 int8": with_ctranslate2}


def timed(generate: Callable[[Work], object], work: Work) -> float:
    started = time.perf_counter()
    generate(work)
    return time.perf_counter() - started


def main(script: Path) -> None:
    dialogues = [block.splitlines() for block in script.read_text().strip().split("\n\n")]
    with tempfile.TemporaryDirectory() as name:
        times, work, shared = chinwag_turns(dialogues, Path(name))
        print(f"start to first reply   {statistics.median(first_reply() for _ in range(5)):7.2f} s")
        for mode, taken in times.items():
            median = statistics.median(taken)
            print(f"chinwag, {mode} turn     {median * 1000:7.1f} ms  ({len(taken)} turns)")
        sizes = [
            statistics.median(size) for size in zip(*((len(p), n) for p, n in work), strict=True)
        ]
        print(f"a task turn's tokens   {sizes[0]:.0f} read, {sizes[1]:.0f} written")
        for peer, generate in peers(Path(name), shared).items():
            generate(work[0])
            median = statistics.median(timed(generate, each) for each in work)
            ratio = median / statistics.median(times["task"])
            print(f"{peer:<23}{median * 1000:7.1f} ms  {ratio:.1f}x slower")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("turns.txt"))
