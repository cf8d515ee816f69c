"""`chinwag voice`, `chinwag train-voice` and `chinwag answer-clip`."""

import sys
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path
from typing import Annotated

import typer

from chinwag.cli.talk import BOT_HELP, ConversationId, Now, StoreUrl, clock_at, id_or_new
from chinwag.errors import InputError


def voice(
    bot: Annotated[str, typer.Argument(help=BOT_HELP)] = "concierge",
    file: Annotated[
        list[Path] | None,
        typer.Option(metavar="AUDIO", help="A recording to use as a turn. Repeatable."),
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Write JSON, a line a turn.")] = False,
    speak: Annotated[bool, typer.Option("--speak", help="Say the replies aloud.")] = False,
    speaker: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="Say them with this, as in 'piper -m voice.onnx'."),
    ] = None,
    device: Annotated[str | None, typer.Option(help="A microphone's name or number.")] = None,
    store: StoreUrl = None,
    conversation: ConversationId = None,
    now: Now = None,
) -> None:
    """Talk to a bot by microphone, or from recordings."""
    from chinwag.agent.agent import Agent
    from chinwag.audio.microphone import Microphone
    from chinwag.audio.speaking import Speaker
    from chinwag.bots.printing import how_to_go_on
    from chinwag.bots.voice import VoiceChat

    clock, conversation, sink = clock_at(now), id_or_new(conversation), sys.stdout if json else None
    microphone = None if file else Microphone(device)
    mouth = Speaker(speaker) if speak or speaker else None
    with (
        redirect_stdout(sys.stderr if json else sys.stdout),  # a bot's own code may print
        closing(Agent.load(bot, store=store, now=clock)) as agent,
    ):
        chat = VoiceChat(agent, conversation, mouth, sink)
        try:
            if microphone:
                with suppress(KeyboardInterrupt):
                    chat.converse(microphone)
            else:
                chat.play(file or [])
        finally:
            if chat.has_begun and not json and store != "sqlite://":
                how_to_go_on(conversation)


def train_voice(
    corpus: Annotated[
        Path, typer.Argument(help="IEMOCAP's folder, MELD's, or a manifest of clips and replies.")
    ],
    out: Annotated[Path, typer.Option(help="A folder for the models.")] = Path("voice"),
    features: Annotated[
        str, typer.Option(help="librosa, or a set of openSMILE's such as eGeMAPSv02.")
    ] = "librosa",
    encoder: Annotated[
        str, typer.Option(help="For replies: chinwag, use, or a TensorFlow Hub address or folder.")
    ] = "chinwag",
    seq2seq: Annotated[
        bool, typer.Option("--seq2seq", help="Also train Audio-Seq2Seq and its text-only twin.")
    ] = False,
    epochs: Annotated[int, typer.Option(min=1, help="Of those two.")] = 10,
    seed: int = 0,
) -> None:
    """Learn which replies suit which ways of speaking. Run it again to resume."""
    from chinwag.training.voice.corpora import read_corpus

    spoken = read_corpus(corpus)
    try:
        (out / "work").mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write to {out}: {error.strerror}.") from None

    from chinwag.audio.responses import response_encoder
    from chinwag.training.loop import Run
    from chinwag.training.voice.examples import examples_of
    from chinwag.training.voice.trainer import MANNER, train

    encoder = str(Path(encoder).resolve()) if Path(encoder, "saved_model.pb").exists() else encoder
    response_encoder(encoder)  # so that it fails now, if it is going to
    run = Run(corpus, out, out / "work", seed=seed)
    examples = examples_of(spoken, features, run.checkpoint)
    for name, score in train(examples, features, encoder, epochs * seq2seq, run):
        typer.echo(f"{name:<44}{score:.3f}")
    typer.echo(f"To use it, put this in bot.yml:\n\n  voice: {{manner: {out.resolve() / MANNER}}}")


def answer_clip(
    models: Annotated[Path, typer.Argument(help="The folder from `train-voice --seq2seq`.")],
    files: Annotated[list[Path], typer.Argument(help="Recordings of one speaker.")],
    text_only: Annotated[bool, typer.Option("--text-only", help="Ask the twin.")] = False,
) -> None:
    """Answer recordings with Audio-Seq2Seq."""
    from chinwag.bots.printing import say
    from chinwag.training.voice.trainer import answers

    for heard, reply in answers(models, files, hears=not text_only):
        say("you", heard)
        say("bot", reply)
