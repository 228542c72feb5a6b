import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from countersign.cli.main import countersign
from countersign.files import BUNDLED
from tests.builders import after_an_infarction, record, result, write_pdf


def run(*arguments, status=0, **options):
    done = CliRunner().invoke(
        countersign, list(map(str, arguments)), catch_exceptions=False, **options
    )
    assert done.exit_code == status, done.output
    return done


def data(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


@pytest.fixture
def patient(tmp_path):
    (tmp_path / "p.json").write_text(json.dumps(after_an_infarction(name="[bold]A\x1b[2JB")))
    return tmp_path / "p.json"


def test_review_edit_sign_replay_and_export(patient, tmp_path):
    review = data("review", "Cholesterol?", "--patient", patient)
    promised = {"id", "status", "skill", "patient", "alerts", "missing", "assumed", "steps", "decision",
                "text", "text_by", "citations", "checks", "usage"}  # fmt: skip
    assert promised <= review.keys()
    assert {
        "name",
        "role",
        "tool",
        "arguments",
        "result",
        "chosen_by",
        "state",
        "seconds",
    } <= review["steps"][0].keys()
    assert (review["text_by"], review["notices"][0][:31]) == (
        "rules",
        "No language model is installed.",
    )

    assert (
        "MAINTAIN"
        in run("edit", review["id"], "goal", "ldl_goal_mg_dl=100", "--reason", "Frail").stdout
    )
    assert [(edit["step"], edit["reason"]) for edit in data("feedback", "list")] == [
        ("goal", "Frail")
    ]
    assert "55 mg/dL → 100 mg/dL" in " ".join(
        run("feedback", "list", env={"COLUMNS": "200"}).stdout.split()
    )
    assert data("sign", review["id"][:6])["status"] == data("list")[0]["status"] == "signed"
    assert data("replay", review["id"])["same"]
    run("export", review["id"], "--to", tmp_path / "t.jsonl")
    run("feedback", "export", "--to", tmp_path / "f.jsonl")
    assert json.loads((tmp_path / "f.jsonl").read_text("utf-8"))["after"] == {"ldl_goal_mg_dl": 100}
    assert data("audit", "verify")["intact"]
    assert "can no longer be changed" in run("reject", review["id"], status=1).stderr


def test_a_patients_text_is_neither_markup_nor_a_terminal_command(patient):
    assert run("review", "--patient", patient, "--no-save").stdout.startswith("[bold]A [2JB")


def test_pause_and_resume(patient):
    paused = data(
        "review", "--patient", patient, "--until", "goal", "--set", "pathway=ACC-AHA", "--no-model"
    )
    assert (paused["status"], paused["steps"][-1]["result"]) == ("paused", {"ldl_goal_mg_dl": 70})
    assert data("resume", paused["id"])["decision"]["action"] == "escalate"


def test_a_bad_line_does_not_stop_a_batch(tmp_path):
    lines = [
        {"ref": "a", "patient": {"age": 400}},
        {"ref": "b", "patient": after_an_infarction()},
        {"ref": "c", "patinet": {}},
    ]
    (tmp_path / "b.jsonl").write_text(
        "\ufeff" + "\r\n\r\n".join(map(json.dumps, lines)) + "\n{oops\n[]", "utf-8"
    )
    results = list(
        map(
            json.loads, run("review", "--batch", tmp_path / "b.jsonl", "--json").stdout.splitlines()
        )
    )
    assert [(one["ref"], "error" in one) for one in results] == [
        ("a", True),
        ("b", False),
        ("c", True),
        (None, True),
        (None, True),
    ]
    assert results[0]["error"].startswith("age:")
    assert [saved["id"] for saved in data("list")] == [results[1]["id"]]


def test_unreadable_input_exits_2_and_an_emergency_exits_0(tmp_path):
    assert "absent.json" in run("review", "--patient", tmp_path / "absent.json", status=2).stderr
    (tmp_path / "p.json").write_text(json.dumps(record(result("K", 7, "mmol/L"))))
    assert data("review", "--patient", tmp_path / "p.json")["status"] == "emergency"
    assert (
        data("screen", input=(tmp_path / "p.json").read_text())["results"][0]["critical"] == "high"
    )


def test_with_no_passphrase_nothing_is_saved(patient, home, monkeypatch):
    monkeypatch.delenv("COUNTERSIGN_PASSPHRASE_FILE")
    assert "COUNTERSIGN_PASSPHRASE_FILE" in run("review", "--patient", patient, status=1).stderr
    assert data("review", "--patient", patient, "--no-save")["status"] == "draft"
    assert (data("list"), list(home.glob("records/*.*[bn]"))) == ([], [])


def test_screen_reads_text_and_batches(tmp_path):
    assert data("screen", input="K⁺ 6.6 mmol·L⁻¹".encode())["results"][0]["value"] == 6.6
    (tmp_path / "b.jsonl").write_text('{"ref": 1, "text": "Na 140"}\n{"ref": 2}')
    first, second = map(
        json.loads, run("screen", "--batch", tmp_path / "b.jsonl").stdout.splitlines()
    )
    assert (first["verdict"], second["error"][:5]) == ("clear", "text:")


def test_calc():
    assert {"ldl_at_goal_extreme", "needs_pcsk9i"} <= {formula["name"] for formula in data("calc")}
    assert data("calc", "ldl_at_goal_extreme", "ldl=1,3", "unit=mmol/l")["at_goal"] is True
    assert data("calc", "egfr_ckd_epi_2021", "creatinine=1", "age=50", "sex=male")["value"] == 92
    assert "check the unit" in run("calc", "ldl_at_goal_extreme", "ldl=1.9", status=2).stderr


def test_library(tmp_path):
    run(
        "library",
        "add",
        write_pdf(tmp_path / "g.pdf", ["One"], ["Inhaled steroids"]),
        tmp_path / "no.pdf",
        status=2,
    )
    assert data("library", "list")[0]["source"] == "g.pdf"
    assert data("library", "search", "steroid", "--top", 1)["hits"][0]["page"] == 2
    assert data("library", "text", "g.pdf", 2) == {"text": "Inhaled steroids", "page_label": "2"}


def test_a_review_opens_no_socket_and_imports_neither_qt_nor_llama_cpp(patient):
    script = f"""
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and print("SOCKET"))
from countersign.cli.main import countersign
countersign(["review", "--patient", {str(patient)!r}, "--json"], standalone_mode=False)
print([name for name in ("PySide6", "llama_cpp", "httpx") if name in sys.modules])"""
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    review, imported = printed.splitlines()
    assert (json.loads(review)["status"], imported) == ("draft", "[]")


def test_the_demo_works_with_no_models_and_no_hub(monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", "no-such-scheme://")
    done = run("demo", "--terminal")
    assert "USB stick" in done.stderr
    assert "ESCALATE: add ezetimibe" in done.stdout


def test_the_pins_name_no_host():
    assert "://" not in (BUNDLED / "packaging" / "pins.txt").read_text()
