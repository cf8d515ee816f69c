"""Fits the distress head on model-written messages, against look-alikes and everyday chat."""

import random

from sklearn.linear_model import LogisticRegression

from chinwag.models.adapter import Adapter
from chinwag.models.sentences import sentence_encoder
from chinwag.training.corpora import dialogues, written, written_dialogues
from chinwag.training.encoder import BASE
from chinwag.training.loop import Run
from chinwag.training.reader.example import unmarked
from chinwag.training.small_bots import small_bots


def train_distress(run: Run) -> None:
    rng, messages = random.Random(run.seed), written("distress")
    distress = messages["distress"] + written("small_talk_phrases")["self_harm"]["phrases"]
    chats = [*written_dialogues("chats"), *written_dialogues("plain")]
    everyday = [turn for row in chats for turn in row["turns"][::2]]
    everyday += [unmarked(said.line)[0] for small in small_bots() for said in small.said]
    for name in ("fusedchat/prepended_train", "personachat/val"):
        everyday += [turn for turns in dialogues(run.data, name) for turn in turns[::2]]
    distress, ordinary = (
        run.sample(some, rng) for some in (distress, messages["ordinary"] + everyday)
    )
    layers = sentence_encoder().layers_of_all(distress + ordinary)
    labels = [True] * len(distress) + [False] * len(ordinary)
    model = LogisticRegression(C=10, class_weight={True: 3}, max_iter=1000)
    model.fit(layers.reshape(len(layers), -1), labels)
    Adapter(BASE, {"weight": model.coef_[0], "bias": model.intercept_}, {}).write(run.out)
