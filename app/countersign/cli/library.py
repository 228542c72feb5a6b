"""Commands for the guideline library."""

from pathlib import Path
from typing import IO

import click

from countersign.cli.output import (
    batch_option,
    json_option,
    print_json,
    print_table,
    progress_bar,
    run_batch,
    say,
    warn,
)
from countersign.errors import InputError
from countersign.forms import Json
from countersign.library.store import Document
from countersign.progress import Progress
from countersign.workspace import Workspace


@click.group()
def library() -> None:
    """The guideline library."""


def _print_documents(documents: list[Document], as_json: bool) -> None:
    if as_json:
        print_json([document.model_dump() | {"note": document.note} for document in documents])
    else:
        rows = [(d.source, d.pages, d.passages, ", ".join(d.tags), d.note) for d in documents]
        print_table(["File", "Pages", "Passages", "Tags", ""], rows)


@library.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--tag",
    "tags",
    multiple=True,
    help="Search these files only under this tag, such as a pathway.",
)
@json_option
@click.pass_obj
def add(
    workspace: Workspace, files: tuple[Path, ...], tags: tuple[str, ...], as_json: bool
) -> None:
    """Add PDFs. Returns when they are indexed."""
    with progress_bar() as progress:
        added, refused = workspace.guidelines.add(files, list(tags), progress)
    _print_documents(added, as_json)
    if refused:
        raise InputError("\n".join(refused))


@library.command("list")
@json_option
@click.pass_obj
def list_documents(workspace: Workspace, as_json: bool) -> None:
    """List the documents."""
    _print_documents(workspace.guidelines.documents(), as_json)


@library.command()
@click.argument("query", required=False)
@click.option(
    "--top", default=5, show_default=True, type=click.IntRange(1, 100), help="How many passages."
)
@batch_option
@json_option
@click.pass_obj
def search(
    workspace: Workspace, query: str | None, top: int, batch: IO[bytes] | None, as_json: bool
) -> None:
    """Find passages, best first."""

    def hits(request: Json) -> Json:
        if not isinstance(request.get("query"), str):
            raise InputError("query: give the words to search for.")
        return {
            "hits": [
                hit.model_dump()
                for hit in workspace.guidelines.search(request["query"], top, Progress())
            ]
        }

    if batch:
        run_batch(batch, hits)
    elif as_json:
        print_json(hits({"query": query}))
    elif found := hits({"query": query})["hits"]:
        for hit in found:
            say(f"{hit['source']}, page {hit['page_label']}. {hit['notice'] or ''}", "bold")
            say(hit["text"] + "\n")
    else:
        warn("No passage was found.")


@library.command()
@click.argument("file")
@click.argument("page", type=click.IntRange(1, 1_000_000))
@json_option
@click.pass_obj
def text(workspace: Workspace, file: str, page: int, as_json: bool) -> None:
    """Print a page as it was indexed."""
    found = workspace.guidelines.page_text(Path(file).name, page)
    if as_json:
        print_json(found)
    else:
        say(found["text"])


COMMANDS = [library]
