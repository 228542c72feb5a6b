"""Commands for a first start: setup, the demo, and the window."""

import os
import sys

import click

from countersign.cli.output import json_option, progress_bar, warn
from countersign.cli.reviews import show_review
from countersign.errors import CountersignError
from countersign.review.model import Request
from countersign.workspace import Workspace


def has_screen() -> bool:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))
    return named or sys.platform in ("win32", "darwin")


def open_window(workspace: Workspace, demo: bool) -> None:
    if not has_screen() and not os.environ.get("QT_QPA_PLATFORM"):
        raise CountersignError("There is no screen for the window. See `countersign --help`.")
    from countersign.desktop.app import run  # only now, since Qt is slow to import

    run(workspace, demo)


def _set_up(workspace: Workspace) -> None:
    with progress_bar() as progress:
        workspace.guidelines.library()
        for line in workspace.models.install_recommended(progress):
            warn(line)
        workspace.guidelines.index(progress)
    in_use = [model.name for model in workspace.models.shelf.installed() if model.active]
    warn(f"Ready, with {' and '.join(in_use)}. The data folder is {workspace.home}.")


@click.command()
@click.pass_obj
def setup(workspace: Workspace) -> None:
    """Download the recommended models, and index the starter guidelines."""
    _set_up(workspace)


@click.command()
@click.option("--terminal", is_flag=True, help="Use the terminal even where there is a screen.")
@json_option
@click.pass_obj
def demo(workspace: Workspace, terminal: bool, as_json: bool) -> None:
    """Run setup, then review a sample patient."""
    try:
        _set_up(workspace)
    except CountersignError as error:
        warn(f"{error}\nThe demo goes on with what is installed.")
    if has_screen() and not (terminal or as_json):
        open_window(workspace, demo=True)
        return
    sample = workspace.rules.samples()[0]
    save = workspace.vault.open_unattended()
    warn("Reviewing a sample patient.")
    show_review(
        workspace.reviews.start(Request(text=sample.text, patient=sample.patient), save=save),
        as_json,
    )
    if not save:
        warn(
            "This review was not saved. To edit and sign one here, see `countersign review --help`."
        )


COMMANDS = [setup, demo]
