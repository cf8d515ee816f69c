"""`chinwag serve`."""

from typing import Annotated

import typer

from chinwag.cli.talk import BOT_HELP, Now, StoreUrl, clock_at, from_inside


def serve(
    bot: Annotated[str, typer.Argument(help=BOT_HELP)] = "concierge",
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 5005,
    store: StoreUrl = None,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes.")] = 1,
    cors: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="A site whose pages may call Rasa's REST channel."),
    ] = None,
    log_text: Annotated[
        bool, typer.Option("--log-text", help="Also log what is said, less any secrets.")
    ] = False,
    now: Now = None,
) -> None:
    """Run a bot on the web, over REST, and on Slack and Telegram."""
    from chinwag.bots.serving import server
    from chinwag.bots.serving.app import Settings

    bot, store = from_inside(bot, store)
    origins = tuple(origin.rstrip("/").lower() for origin in cors or ())
    server.serve(Settings(bot, host, port, store, workers, origins, log_text, clock_at(now)))
