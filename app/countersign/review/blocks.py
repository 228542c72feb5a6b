"""The closed set of things that a workflow can show. Every front draws these and nothing else."""

import datetime as dt
from typing import Annotated, Literal

from pydantic import BaseModel, Field


class Text(BaseModel):
    kind: Literal["text"]
    title: str
    text: str


class Table(BaseModel):
    kind: Literal["table"]
    title: str
    columns: list[str]
    rows: list[list[str]]
    step: str | None = None  # the step in which its content is edited


class Span(BaseModel):
    label: str
    start: dt.date
    end: dt.date


class TimeSeries(BaseModel):
    kind: Literal["time_series"]
    title: str
    unit: str
    points: list[tuple[dt.date, float]]
    goal: float | None = None
    spans: list[Span] = []


Block = Annotated[Text | Table | TimeSeries, Field(discriminator="kind")]
