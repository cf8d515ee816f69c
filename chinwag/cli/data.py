"""`chinwag data`: get, import and remove the corpora and assertions that every bot can draw on."""

import re
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chinwag.errors import InputError

if TYPE_CHECKING:
    from chinwag.knowledge.corpora.catalogue import Corpus
    from chinwag.skills.chat.library import Library

CONCEPTNET = "conceptnet"
NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")

app = typer.Typer(no_args_is_help=True, help="Get or import chat corpora and ConceptNet.")

Mirror = Annotated[
    str | None,
    typer.Option(envvar="CHINWAG_MIRROR", metavar="URL", help="Download from URL/NAME/FILE."),
]


@app.command("list")
def list_() -> None:
    """List the known corpora and the installed ones, with their licences."""
    from chinwag.knowledge import commonsense
    from chinwag.knowledge.corpora.catalogue import catalogue

    known, corpora = catalogue(), _library().corpora()
    held = {name: f"{added.turns:,} turns" for name, added in corpora.items()}
    if sources := commonsense.installed():
        held[CONCEPTNET] = ", ".join(f"{count:,} from {name}" for name, count in sources)
    rows = [("NAME", "GIVES", "DOWNLOAD", "LICENCE", "INSTALLED")]
    rows += [(n, c.use, c.size, c.terms, held.get(n, "no")) for n, c in known.items()]
    for name, added in corpora.items():
        if name not in known:
            rows.append((name, "replies" if added.replies else "contexts", "", "yours", held[name]))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        typer.echo("  ".join(map(str.ljust, row, widths)).rstrip())
    if not held:
        _note("\n`chinwag data get` installs all that allow commercial use.")


@app.command()
def get(
    names: Annotated[
        list[str] | None, typer.Argument(help="By default, all that allow commercial use.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option("--from", metavar="FOLDER", help="Read FOLDER/NAME, and download nothing."),
    ] = None,
    mirror: Mirror = None,
) -> None:
    """Install known corpora and ConceptNet. It goes on from where an earlier run stopped."""
    from chinwag.knowledge.corpora import catalogue, copies

    corpora = catalogue.chosen(names or [])
    if folder:
        corpora = _found_in(folder, corpora, is_each_needed=bool(names))
    elif mirror:
        _check_mirror(mirror)
    failed = []
    with copies.one_at_a_time():
        wanted = [corpus for corpus in corpora if not _is_installed(corpus)]
        for corpus in wanted:
            size = "" if folder else f", {corpus.size}"
            _note(f"{corpus.name} ({corpus.terms}{size}): {corpus.credit}")
        for corpus in wanted:
            local = copies.local_copy(corpus, folder) if folder else None
            try:
                with nullcontext(local) if local else copies.downloaded(corpus, mirror) as copy:
                    _install(corpus, copy)
            except InputError as error:  # one maker's server being down need not stop the rest
                typer.secho(str(error), fg="red", err=True)
                failed.append(corpus.name)
        # Also when all were installed, by a run that stopped before its index was built.
        if any(one.use != "assertions" and one.name not in failed for one in corpora):
            _index()
    if failed:
        raise InputError(f"Not installed: {', '.join(failed)}.")


@app.command("import")
def import_(
    path: Annotated[Path, typer.Argument(help="A file, folder or archive of dialogues.")],
    name: Annotated[str | None, typer.Option(help="By default, the file's or folder's.")] = None,
    replies: Annotated[
        bool,
        typer.Option(
            "--replies/--contexts-only",
            help="Let bots say its turns to anyone, or only learn from them what people say.",
        ),
    ] = False,
) -> None:
    """Install a corpus of your own, in place of any of the same name."""
    from chinwag.knowledge.corpora import catalogue, copies

    if name is None:
        stem = path.resolve().name.lower().partition(".")[0]
        name = "-".join(re.findall("[a-z0-9_]+", stem))
    if not NAME.fullmatch(name):
        raise InputError(
            "Give a --name of up to 40 small letters, digits, - and _, as in my-chats."
        )
    if name in catalogue.catalogue():
        raise InputError(
            f"{name} is a known corpus. Install a copy of it with `chinwag data get {name} "
            "--from FOLDER`, or choose another --name."
        )
    with copies.one_at_a_time():
        _add(name, path, has_replies=replies)
        _index()
    if not replies:
        _note("No bot will say these turns. If none is private, import them with --replies.")


@app.command()
def conceptnet(
    path: Annotated[
        Path | None, typer.Argument(help="A dump, a conceptnet-lite database or a TSV of yours.")
    ] = None,
    mirror: Mirror = None,
) -> None:
    """Install commonsense assertions: with no path, ConceptNet 5.7 from its makers."""
    from chinwag.knowledge import commonsense
    from chinwag.knowledge.corpora import copies

    if not path:
        get([CONCEPTNET], mirror=mirror)
        return
    with copies.one_at_a_time():
        count = commonsense.install(copies.assertions_in(path))
    typer.echo(f"{CONCEPTNET}: {count:,} assertions.")


@app.command("index")
def index_again(
    ranker: Annotated[
        Path | None, typer.Option(exists=True, help="A bot's own `chat.ranker`.")
    ] = None,
) -> None:
    """Build the index, after an upgrade or a run that was stopped."""
    from chinwag.knowledge.corpora import copies

    with copies.one_at_a_time():
        _index(ranker)


@app.command()
def remove(name: Annotated[str, typer.Argument(help="As `list` names it.")]) -> None:
    """Remove a corpus, or with `conceptnet` all installed assertions."""
    from chinwag.knowledge import commonsense
    from chinwag.knowledge.corpora import catalogue, copies

    with copies.one_at_a_time():
        was_begun = name in catalogue.catalogue() and copies.discard_download(name)
        if name == CONCEPTNET and (sources := commonsense.installed()):
            commonsense.remove()
            typer.echo(f"Removed {', '.join(source for source, _ in sources)}.")
        elif name in _library().corpora():
            _library().remove(name)
            typer.echo(f"Removed {name}.")
            _index()
        elif was_begun:
            typer.echo(f"Removed the unfinished download of {name}.")
        else:
            raise InputError(f"{name!r} is not installed. `chinwag data list` shows what is.")


def _library() -> "Library":
    from chinwag.skills.chat.library import Library

    return Library()


def _index(ranker: Path | None = None) -> None:
    from chinwag.models.ranker import SHIPPED_RANKER, DualEncoder
    from chinwag.skills.chat.library_index import build_index

    typer.echo(build_index(_library(), DualEncoder(ranker or SHIPPED_RANKER)))


def _found_in(folder: Path, corpora: list["Corpus"], is_each_needed: bool) -> list["Corpus"]:
    from chinwag.knowledge.corpora.copies import local_copy

    missing = [corpus.name for corpus in corpora if not local_copy(corpus, folder)]
    if missing:
        message = f"Not found in {folder}: {', '.join(missing)}."
        if is_each_needed or len(missing) == len(corpora):
            raise InputError(f"{message} Put each there under its name, as {folder / missing[0]}.")
        _note(message)
    return [corpus for corpus in corpora if corpus.name not in missing]


def _check_mirror(mirror: str) -> None:
    import httpx

    try:
        url = httpx.URL(mirror)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError(
            "--mirror (or CHINWAG_MIRROR) needs an address such as https://example.com/corpora. "
            "For a folder, use --from."
        )


def _is_installed(corpus: "Corpus") -> bool:
    from chinwag.knowledge import commonsense

    if corpus.use == "assertions":
        is_there = any(name == "ConceptNet" for name, _ in commonsense.installed())
    else:
        is_there = corpus.name in _library().corpora()
    if is_there:
        _note(f"{corpus.name} is installed already. To get it afresh, remove it first.")
    return is_there


def _install(corpus: "Corpus", copy: Path) -> None:
    from chinwag.knowledge import commonsense
    from chinwag.knowledge.corpora.copies import assertions_in

    if corpus.use == "assertions":
        count = commonsense.install(assertions_in(copy), "ConceptNet")
        typer.echo(f"{corpus.name}: {count:,} assertions.")
    else:
        _add(corpus.name, copy, corpus.use == "replies", corpus.patterns_for(copy))


def _add(name: str, path: Path, has_replies: bool, only: Sequence[str] = ()) -> None:
    from chinwag.knowledge.corpora import read_dialogues

    added = _library().add(name, read_dialogues(path, only), has_replies)
    kept = f"{added.replies:,} kept as replies" if has_replies else "as contexts only"
    dropped = ", ".join(f"{count:,} {reason}" for reason, count in added.dropped.most_common())
    typer.echo(f"{name}: {added.turns:,} turns, {kept}." + f" Dropped: {dropped}." * bool(dropped))


def _note(text: str) -> None:
    typer.echo(text, err=True)
