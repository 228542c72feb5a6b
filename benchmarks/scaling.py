"""Times a review without a model, on a ten-year chart and on one ten times its size.

Run it with `.venv/bin/python benchmarks/scaling.py`.
"""

import datetime as dt
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from countersign.patients.reader import read_patient
from countersign.review.model import Request
from countersign.workspace import Workspace

RUNS = 5
TODAY = dt.date(2027, 1, 4)
TESTS = [
    ("LDL-C", 90, "mg/dL"),
    ("Potassium", 4.2, "mmol/L"),
    ("Creatinine", 1, "mg/dL"),
    ("ALT", 25, "U/L"),
    ("TSH", 2, "mIU/L"),
]
SENTENCES = [
    "Seen in clinic, visit {}.",
    "No chest pain or myalgia over {} days.",
    "Walks {} km a week, takes atorvastatin.",
]


def chart(results: int) -> dict[str, object]:
    draw = random.Random(results)
    rows = [
        (*draw.choice(TESTS), draw.uniform(0.9, 1.1), draw.randrange(3650)) for _ in range(results)
    ]
    return {
        "age": 62,
        "sex": "male",
        "as_of": str(TODAY),
        "conditions": [{"name": "myocardial infarction"}],
        "medications": [{"name": "atorvastatin", "dose": "80 mg daily", "start": "2020-01-01"}],
        "results": [
            {
                "name": name,
                "value": round(usual * spread, 2),
                "unit": unit,
                "date": str(TODAY - dt.timedelta(days)),
            }
            for name, usual, unit, spread, days in rows
        ],
        "notes": " ".join(draw.choice(SENTENCES).format(n) for n in range(results // 2)),
    }


def median_seconds(work: Callable[[], object]) -> float:
    seconds = []
    for _ in range(RUNS):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)


def measure(workspace: Workspace, file: Path) -> dict[str, float]:
    request = Request(patient=read_patient(file), skill="lipid-therapy", use_model=False)
    reviews, goals = workspace.reviews, iter(range(60, 100))
    review = reviews.start(request)
    command = [
        sys.executable,
        "-m",
        "countersign",
        "review",
        "--patient",
        str(file),
        "--no-model",
        "--json",
    ]
    return {
        "Read the file": median_seconds(lambda: read_patient(file)),
        "Review and save": median_seconds(lambda: reviews.start(request)),
        "Edit the goal": median_seconds(
            lambda: reviews.edit(review.id, "goal", {"ldl_goal_mg_dl": next(goals)})
        ),
        "Open a review": median_seconds(lambda: reviews.get(review.id)),
        "`review` from a shell": median_seconds(
            lambda: subprocess.run(command, check=True, capture_output=True)
        ),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "passphrase").write_text("only for this benchmark")
        os.environ.update(
            COUNTERSIGN_HOME=folder, COUNTERSIGN_PASSPHRASE_FILE=str(home / "passphrase")
        )
        columns = []
        with Workspace() as workspace:
            for size in (10, 500, 5000):
                (home / "chart.json").write_text(json.dumps(chart(size)))
                columns.append(measure(workspace, home / "chart.json"))
    print("| Seconds | 10 results | 500 | 5,000 | 5,000 against 500 |\n|---|---|---|---|---|")
    for name in columns[0]:
        small, usual, large = (column[name] for column in columns)
        print(f"| {name} | {small:.3f} | {usual:.3f} | {large:.3f} | {large / usual:.1f}× |")


if __name__ == "__main__":
    main()
