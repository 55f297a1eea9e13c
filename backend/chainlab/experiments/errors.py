"""What can stand in the way of a sound experiment."""

from chainlab.errors import ChainlabError


class NotFound(ChainlabError):
    """No stored experiment has that id."""


class QueueFull(ChainlabError):
    """Too many experiments are unfinished."""


class StorageFailure(ChainlabError):
    """The database cannot be read or written. What it held is intact."""


class CorruptDatabase(StorageFailure):
    """SQLite cannot parse the file, or some of its pages."""


class DamagedExperiment(ChainlabError):
    """One stored experiment's rows cannot be read. The other experiments are not affected."""

    def __init__(self, field: str = "id", message: str = "") -> None:
        super().__init__(field, message or "this experiment's stored data is damaged; delete it")


class Unreachable(ChainlabError):
    """The Dask scheduler does not answer, or its workers cannot be used."""
