import os
import shutil

import keyring
import keyring.backends.fail
import pytest
from hypothesis import settings

from countersign.files import data_folder
from countersign.records import keys
from countersign.workspace import Workspace
from tests.builders import ScriptedWriter

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "seeded", derandomize=True, max_examples=100, deadline=None, database=None
)
settings.load_profile("seeded")

INSTALLED = data_folder()  # where `make test` ran `countersign setup`


@pytest.fixture(scope="session")
def starter_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starters")
    with Workspace(folder) as workspace:
        workspace.guidelines.library()
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, starter_home):
    """A fresh data folder with an awkward name, its passphrase file, and no keyring."""
    folder = tmp_path / "données 資料"
    shutil.copytree(starter_home, folder)
    (tmp_path / "passphrase").write_text("correct horse battery\n")
    monkeypatch.setenv("COUNTERSIGN_HOME", str(folder))
    monkeypatch.setenv("COUNTERSIGN_PASSPHRASE_FILE", str(tmp_path / "passphrase"))
    monkeypatch.setattr(keys, "SCRYPT_COST", 4)
    keyring.set_keyring(keyring.backends.fail.Keyring())
    return folder


@pytest.fixture
def writer():
    return ScriptedWriter()


@pytest.fixture
def workspace(home, writer):
    with Workspace(home, writer) as opened:
        yield opened


@pytest.fixture
def real_workspace(home):
    """A fresh data folder that uses the installed models, without copying or changing them."""
    with Workspace(INSTALLED) as installed:
        assert not installed.models.lacking(), (
            "Run `countersign setup`, or pytest -m 'not real_model'."
        )
        models = [model for model in installed.models.shelf.installed() if model.active]
    (home / "models").mkdir()
    shutil.copy(INSTALLED / "models" / "models.json", home / "models")
    for model in models:
        (home / "models" / model.path.name).symlink_to(model.path)
    with Workspace(home) as opened:
        yield opened
