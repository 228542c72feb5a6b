"""Downloads a catalog model. This is the only module that uses the network."""

import os
from pathlib import Path

import httpx

from countersign.errors import CountersignError
from countersign.files import sha256
from countersign.inference.catalog import Entry, RemoteFile
from countersign.progress import Progress


class NotOfferedError(CountersignError):
    """The hub answered, and will not give this model."""


def download(entry: Entry, folder: Path, progress: Progress) -> None:
    """Fetch and verify the entry's files, going on from whatever an earlier try left."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    base = f"{hub}/{entry.repository}/resolve/{entry.revision}/"
    with httpx.Client(base_url=base, follow_redirects=True, timeout=120) as client:
        for file in entry.files:
            path = folder / file.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
            try:
                if path.stat().st_size < file.size:
                    _fetch(client, file, path, f"Downloading {entry.name}", progress)
            except httpx.HTTPError as error:
                raise CountersignError(
                    f"Could not download {entry.name}: {error}. Try again to go on from here, or "
                    "add the model from a USB stick with `countersign models add`."
                ) from None
            progress.report(f"Verifying {entry.name}")
            if sha256(path) != file.sha256:
                path.unlink()
                raise CountersignError(
                    f"{file.name} of {entry.name} does not match its checksum, and was discarded."
                )


def _fetch(
    client: httpx.Client, file: RemoteFile, path: Path, label: str, progress: Progress
) -> None:
    have = path.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
    with client.stream("GET", file.name, headers=headers) as response:
        if response.status_code in (401, 403, 404, 410):
            raise NotOfferedError(f"The model hub refused {file.name} ({response.status_code}).")
        response.raise_for_status()
        with path.open("ab" if response.status_code == 206 else "wb") as target:
            for chunk in response.iter_bytes():
                target.write(chunk)
                if target.tell() > file.size:
                    return  # not the file that the catalog lists, as its checksum will show
                progress.report(label, target.tell(), file.size)
