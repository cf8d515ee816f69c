"""The concierge's turns, beside two peers that run its GPT-2.

Ours is a whole turn through `Agent.respond`: routing, GPT-2, the table and a durable save. Each
peer only generates: the same weights, the same prompt, and as many tokens as chinwag wrote, in one
call. They are spared reading the table's result halfway, and CTranslate2 may cache the schema.
"""

import asyncio
import statistics
import time
from argparse import Namespace
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import generated
import peers
from measuring import Figure, apart, medians, peak
from player import NOW
from reporting import Row, attempted, by_size

TURNS = Path(__file__).with_name("turns.txt")

Work = tuple[list[int], int]  # a prompt, and how many tokens were written after it


def measure(options: Namespace, folder: Path) -> None:
    usual = [block.splitlines() for block in TURNS.read_text().strip().split("\n\n")]
    usual = [usual[0][:6]] if options.quick else usual
    sizes = [apart(chinwag, dialogues) for dialogues in (usual, generated.rambling(usual))]
    tasks, chats, works = zip(*sizes, strict=True)
    by_size(
        f"Medians over the {sum(map(len, usual))} turns of turns.txt, and over the same with small "
        "talk before each message.",
        ["Usual messages", "Ten times as long"],
        [
            Row("a chat turn", chats),
            Row("a task turn", tasks),
            Row("transformers `generate`", attempted(apart, transformers, folder, works), tasks),
            Row("CTranslate2 int8", attempted(_converted, folder, works), tasks),
        ],
    )


def chinwag(dialogues: list[list[str]]) -> tuple[Figure, Figure, list[Work]]:
    from chinwag import Agent
    from chinwag.skills.task.neural import NeuralTurn

    agent = Agent.load(now=datetime.fromisoformat(NOW))
    times: dict[str, list[float]] = {"task": [], "chat": []}
    work: list[Work] = []
    explain = NeuralTurn.why

    def record(turn: NeuralTurn) -> object:
        work.append((turn.writer.tokens[: turn.prompt_length], turn.writer.written))
        return explain(turn)

    async def talk() -> None:
        for lines in dialogues:
            for line in lines:
                started = time.perf_counter()
                turn = await agent.respond(line, lines[0][:200])
                times[turn.mode].append(time.perf_counter() - started)

    with patch.object(NeuralTurn, "why", record):
        asyncio.run(talk())
    task, chat = (Figure(statistics.median(t), peak(), f"{len(t)} turns") for t in times.values())
    read, wrote = statistics.median(len(p) for p, _ in work), statistics.median(n for _, n in work)
    return task._replace(note=f"{task.note}; {read:.0f} tokens in, {wrote:.0f} out"), chat, work


def transformers(folder: Path, works: list[list[Work]]) -> list[Figure]:
    from chinwag.models.adapter import SHIPPED

    apart(peers.merge, SHIPPED / "tasks.safetensors", folder / "merged")
    import torch
    from transformers import AutoModelForCausalLM

    def generate(work: Work) -> None:
        prompt, count = torch.tensor([work[0]]), work[1]
        model.generate(
            prompt,
            attention_mask=torch.ones_like(prompt),
            min_new_tokens=count,
            max_new_tokens=count,
            pad_token_id=0,
        )

    model = AutoModelForCausalLM.from_pretrained(folder / "merged")
    return medians(generate, works)


def ctranslate2(folder: Path, works: list[list[Work]]) -> list[Figure]:
    from tokenizers import Tokenizer

    def generate(work: Work) -> None:
        prompt, count = [*map(tokenizer.id_to_token, work[0])], work[1]
        generator.generate_batch(
            [prompt[shared:]],
            static_prompt=prompt[:shared],
            min_length=count,
            max_length=count,
            include_prompt_in_result=False,
        )

    columns = zip(*(prompt for some in works for prompt, _ in some), strict=False)
    shared = next(at for at, tokens in enumerate(columns) if len({*tokens}) > 1)
    tokenizer = Tokenizer.from_file(f"{folder}/merged/tokenizer.json")
    generator = peers.lean_ctranslate2().Generator(f"{folder}/int8", intra_threads=peers.THREADS)
    return medians(generate, works)


def _converted(folder: Path, works: list[list[Work]]) -> list[Figure]:
    apart(peers.convert, folder / "merged", folder / "int8")
    return apart(ctranslate2, folder, works)
