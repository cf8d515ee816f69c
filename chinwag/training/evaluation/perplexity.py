"""Perplexity of FusedChat's chat replies, as its authors define it for a model with two modes."""

import math
import random
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from chinwag.agent.plugins import find
from chinwag.config.schema import Bot
from chinwag.models.adapter import SHIPPED
from chinwag.models.generator import loaded_generator
from chinwag.records import Conversation, Exchange, Message
from chinwag.skills.task import script
from chinwag.skills.task.neural import NeuralEngine
from chinwag.training import multiwoz
from chinwag.training.corpora import Row, texts

MOST_REPLIES = 200
LEAST_CHANCE = 1e-6


def chat_perplexity(bot: Bot, data: Path, split: str, limit: int | None) -> float | None:
    """Each reply's mean loss a token, plus the loss of taking its turn for chat."""
    places = [
        (dialogue, at)
        for dialogue in multiwoz.fused(data, split)
        for at in range(0, len(dialogue["turns"]) - 1, 2)
        if dialogue["turns"][at]["mode"] == "chat"
    ]
    chosen = random.Random(0).sample(places, min(len(places), MOST_REPLIES, limit or len(places)))
    router, losses = find("router", bot.router)(bot), []
    for dialogue, at in tqdm(chosen, "chat replies", leave=False, disable=None):
        route = router.route(_message(dialogue, at))
        chance = route.probability if route.mode == "chat" else 1 - route.probability
        *turns, reply = texts(dialogue)[max(at - 2, 0) : at + 2]
        losses.append(-fmean(_log_chances(bot, turns, reply)) - math.log(max(chance, LEAST_CHANCE)))
    return math.exp(fmean(losses)) if losses else None


def _message(dialogue: Row, at: int) -> Message:
    pairs = zip(dialogue["turns"][:at:2], dialogue["turns"][1:at:2], strict=True)
    recent = [
        Exchange(user=user["text"], bot=bot["text"], mode=user["mode"]) for user, bot in pairs
    ]
    conversation = Conversation(id="recorded", recent=recent)
    return Message(dialogue["turns"][at]["text"], conversation, multiwoz.MONDAY)


def _log_chances(bot: Bot, turns: list[str], reply: str) -> list[float]:
    if not bot.is_two_in_one:
        return loaded_generator(SHIPPED / "generator.safetensors").likelihood(turns, reply)
    with bot.shared(NeuralEngine).chatting(turns) as writer:
        return writer.likelihood(writer.decoder.tokens_of(f" {reply}{script.END}"))
