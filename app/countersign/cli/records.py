"""Commands for the reviewers' feedback and the audit chain."""

from pathlib import Path

import click

from countersign.cli.output import json_option, print_json, print_table, say, unlock, warn
from countersign.errors import CountersignError
from countersign.workspace import Workspace


@click.group()
def feedback() -> None:
    """The reviewers' edits."""


@feedback.command("list")
@json_option
@click.pass_obj
def list_feedback(workspace: Workspace, as_json: bool) -> None:
    """List the edits, oldest first."""
    unlock(workspace)
    edits = workspace.vault.feedback()
    if as_json:
        print_json([edit.model_dump() for edit in edits])
    else:
        rows = [(e.review, e.when, e.who, e.step, e.change, e.reason) for e in edits]
        print_table(
            ["Review", "When", "Who", "Step", "Change", "Reason"],
            rows,
            "No step has been edited yet.",
        )


@feedback.command()
@click.option("--to", "target", required=True, type=click.Path(dir_okay=False, path_type=Path))
@click.pass_obj
def export(workspace: Workspace, target: Path) -> None:
    """Write the edits as JSON Lines. The file is not encrypted, and can hold patient data."""
    unlock(workspace)
    warn(f"Edits written to {target}: {workspace.vault.export_feedback(target)}.")


@click.group()
def audit() -> None:
    """The audit chain."""


@audit.command()
@json_option
@click.pass_obj
def verify(workspace: Workspace, as_json: bool) -> None:
    """Check the chain and the records that it vouches for. Exits 1 if it is broken."""
    unlock(workspace)
    faults = workspace.vault.verify()
    if as_json:
        print_json({"intact": not faults, "faults": faults})
    if faults:
        raise CountersignError("\n".join(faults))
    if not as_json:
        say(
            "The audit chain is intact."
            if workspace.vault.exists()
            else "There are no records yet."
        )


COMMANDS = [feedback, audit]
