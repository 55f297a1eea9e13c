"""Stored experiments, in SQLite. Every change is one transaction, so a crash loses none by half."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, func, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import NoResultFound

from chainlab import _core
from chainlab.core import Cancel, Json, encode, registry
from chainlab.experiments.database import Database
from chainlab.experiments.errors import CorruptDatabase, DamagedExperiment, NotFound, QueueFull
from chainlab.experiments.library import Report, plan_of
from chainlab.experiments.run import Run
from chainlab.experiments.schema import experiments, plans, scalar_blocks, tallies

UNFINISHED = ("queued", "running")
_STATUSES = (*UNFINISHED, "done", "failed", "cancelled")
_BLOCK_SIZE = 1024
_IS_UNFINISHED = experiments.c.status.in_(UNFINISHED)


def _text(value: Any) -> str:
    return encode(value).decode()


@contextmanager
def _detect_damage() -> Iterator[None]:
    """Raises `DamagedExperiment` for rows that are missing, are not JSON or have another shape."""
    try:
        yield
    except AttributeError, CorruptDatabase, LookupError, NoResultFound, TypeError, ValueError:
        raise DamagedExperiment from None


class Store:
    """Any number of threads and processes may share a data directory."""

    def __init__(self, data: Path) -> None:
        self.path = data / "experiments.sqlite"
        self.database = Database(self.path)

    def close(self) -> None:
        self.database.close()

    def create(self, kind: str, request: Json, cancel: Cancel | None = None) -> str:
        """Checks an `experiment` or `reproduce` request, queues it and returns its id."""
        plan = plan_of(kind, request, cancel=cancel)
        scalars = request.get("scalars") or []
        id = secrets.token_hex(6)
        with self.database.begin_write() as database:
            limit = registry()["limits"]["queued_experiments"]
            if (database.scalar(select(func.count()).where(_IS_UNFINISHED)) or 0) >= limit:
                raise QueueFull("", f"{limit} experiments are unfinished; wait, or cancel one")
            summary = {
                "id": id,
                "kind": plan["kind"],
                "name": request.get("name") or _default_name(plan),
                "created": datetime.now(UTC).isoformat(timespec="milliseconds"),
                "status": "queued",
                "progress": 0,
            }
            database.execute(insert(experiments), summary)
            kept = _text({key: value for key, value in request.items() if key != "scalars"})
            details = {"version": _core.get_fingerprint(), "request": kept, "plan": _text(plan)}
            database.execute(insert(plans), {"experiment": id, **details})
            for block, first in enumerate(range(0, len(scalars), _BLOCK_SIZE)):
                row = {"block": block, "scalars": _text(scalars[first : first + _BLOCK_SIZE])}
                database.execute(insert(scalar_blocks), {"experiment": id, **row})
        return id

    def summaries(self) -> list[Json]:
        """Newest first."""
        with self.database.begin_read() as database:
            rows = database.execute(select(experiments).order_by(experiments.c.created.desc()))
            return [_decode_summary(row) for row in rows.mappings()]

    def unfinished(self) -> list[str]:
        """Oldest first."""
        query = select(experiments.c.id).where(_IS_UNFINISHED).order_by(experiments.c.created)
        with self.database.begin_read() as database:
            return list(database.scalars(query))

    def summary(self, id: str) -> Json:
        with self.database.begin_read() as database:
            return _summary(database, id)

    def _load_details(self, id: str) -> tuple[Json, str, Json, list[Json | None]]:
        """Returns the summary and request, the core's fingerprint, the plan and its tallies."""
        self.summary(id)  # a failure here is the whole database's
        with _detect_damage(), self.database.begin_read() as database:
            summary = _summary(database, id)
            kept = database.execute(select(plans).where(plans.c.experiment == id)).one()
            rows = database.execute(select(tallies).where(tallies.c.experiment == id))
            plan = from_json(kept.plan)
            by_part = {row.part: from_json(row.tally) for row in rows}
            summary["request"] = {**from_json(kept.request)}
            part_tallies = [by_part.get(index) for index in range(len(plan["parts"]))]
        return summary, kept.version, plan, part_tallies

    def report(self, id: str) -> Report:
        """The summary and the request, with the results so far."""
        summary, _, plan, part_tallies = self._load_details(id)
        with _detect_damage():
            report = Report(plan, part_tallies)
        report.update(summary, uploaded=_is_uploaded(plan))
        return report

    def resume(self, id: str) -> Run:
        """Work left by another version of the core starts again, so that no result is a mixture."""
        summary, fingerprint, plan, part_tallies = self._load_details(id)
        with _detect_damage():
            source = partial(self._read_scalars, id) if _is_uploaded(plan) else None
            if fingerprint == _core.get_fingerprint():
                Report(plan, part_tallies)  # the core validates both
                return Run(plan, part_tallies, source)
            request = summary["request"]
            if source:
                request["scalars"] = source(0, plan["parts"][0]["samples"])
        plan = plan_of("experiment" if summary["kind"] == "experiment" else "reproduce", request)
        with self.database.begin_write() as database:
            if _update_unfinished(database, id, progress=0):
                database.execute(tallies.delete().where(tallies.c.experiment == id))
                renewed = {"version": _core.get_fingerprint(), "plan": _text(plan)}
                database.execute(plans.update().where(plans.c.experiment == id), renewed)
        return Run(plan, None, source)

    def _read_scalars(self, id: str, first: int, stop: int) -> list[Any]:
        query = (
            select(scalar_blocks.c.scalars)
            .where(scalar_blocks.c.experiment == id)
            .where(scalar_blocks.c.block.between(first // _BLOCK_SIZE, (stop - 1) // _BLOCK_SIZE))
            .order_by(scalar_blocks.c.block)
        )
        with _detect_damage(), self.database.begin_read() as database:
            scalars = [scalar for text in database.scalars(query) for scalar in from_json(text)]
        scalars = scalars[first % _BLOCK_SIZE :][: stop - first]
        if len(scalars) != stop - first:
            raise DamagedExperiment
        return scalars

    def save(self, id: str, run: Run) -> bool:
        """Records progress. Returns False if the experiment has been cancelled, deleted, finished
        elsewhere, or restarted by another version of the core."""
        status = "failed" if run.failure else "done" if run.finished else "running"
        error = str(run.failure) if run.failure else None
        with self.database.begin_write() as database:
            fingerprint = database.scalar(select(plans.c.version).where(plans.c.experiment == id))
            if fingerprint != _core.get_fingerprint() or not _update_unfinished(
                database, id, status=status, progress=run.progress, error=error
            ):
                return False
            if run.plan_changed:
                retuned = {"plan": _text(run.plan)}
                database.execute(plans.update().where(plans.c.experiment == id), retuned)
            if run.changed_parts:
                new = insert(tallies).values(experiment=id)
                # Another process on the same folder may be further on.
                upsert = new.on_conflict_do_update(
                    set_={"samples": new.excluded.samples, "tally": new.excluded.tally},
                    where=new.excluded.samples > tallies.c.samples,
                )
                rows = [
                    {"part": at, "samples": run.covered(at), "tally": _text(run.tallies[at])}
                    for at in run.changed_parts
                ]
                database.execute(upsert, rows)
        run.plan_changed = False
        run.changed_parts.clear()
        return True

    def fail(self, id: str, error: str) -> None:
        with self.database.begin_write() as database:
            _update_unfinished(database, id, status="failed", error=error)

    def cancel(self, id: str) -> None:
        """Keeps the results so far. A finished experiment stays as it is."""
        with self.database.begin_write() as database:
            _summary(database, id)
            _update_unfinished(database, id, status="cancelled")

    def requeue(self, id: str) -> None:
        with self.database.begin_write() as database:
            if _summary(database, id)["status"] != "done":
                again = {"status": "queued", "error": None}
                database.execute(experiments.update().where(experiments.c.id == id), again)

    def delete(self, id: str) -> None:
        with self.database.begin_write() as database:
            _summary(database, id)
            database.execute(experiments.delete().where(experiments.c.id == id))
        self.database.erase_deleted_pages(after_delete=True)


def _is_uploaded(plan: Json) -> bool:
    return any(part.get("uploaded") for part in plan["parts"])


def _decode_summary(row: Mapping[Any, Any]) -> Json:
    """Lists a row with values of the wrong type as failed, so that it can still be deleted."""
    texts = {key: row[key] for key in ("id", "kind", "name", "created", "status")}
    if (
        all(isinstance(text, str) for text in texts.values())
        and row["kind"] in ("experiment", "reproduction")
        and row["status"] in _STATUSES
        and isinstance(row["progress"], float)
        and 0 <= row["progress"] <= 1
        and isinstance(row["error"], str | None)
    ):
        return dict(row)
    failure = {"status": "failed", "progress": 0.0, "error": DamagedExperiment().message}
    return {key: str(text) for key, text in texts.items()} | {"kind": "experiment"} | failure


def _summary(database: Connection, id: str) -> Json:
    row = database.execute(select(experiments).where(experiments.c.id == id)).mappings().first()
    if row is None:
        raise NotFound("id", "there is no such experiment")
    return _decode_summary(row)


def _update_unfinished(database: Connection, id: str, **values: Any) -> bool:
    update = experiments.update().where(experiments.c.id == id, _IS_UNFINISHED)
    return bool(database.execute(update, values).rowcount)


def _default_name(plan: Json) -> str:
    if plan["kind"] == "reproduction":
        return ", ".join(str(paper.get("id")) for paper in plan["papers"])
    methods = (entrant["shown"]["method"] for part in plan["parts"] for entrant in part["methods"])
    return ", ".join(dict.fromkeys(methods))
