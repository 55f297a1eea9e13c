"""The database's tables today. A change here needs a new file in migrations/versions."""

from sqlalchemy import Column, Float, ForeignKey, Integer, MetaData, Table, Text

metadata = MetaData()


def _owner() -> Column[str]:
    return Column(
        "experiment", Text, ForeignKey("experiments.id", ondelete="CASCADE"), primary_key=True
    )


experiments = Table(
    "experiments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("created", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("progress", Float, nullable=False),
    Column("error", Text),
)

# Apart from the row above, which is rewritten as the work goes on.
plans = Table(
    "plans",
    metadata,
    _owner(),
    Column("version", Text, nullable=False),  # the fingerprint of the core that made the plan
    Column("request", Text, nullable=False),
    Column("plan", Text, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    _owner(),
    Column("part", Integer, primary_key=True),
    Column("samples", Integer, nullable=False),
    Column("tally", Text, nullable=False),
)

# An uploaded set, as JSON lists of consecutive scalars.
scalar_blocks = Table(
    "scalar_blocks",
    metadata,
    _owner(),
    Column("block", Integer, primary_key=True),
    Column("scalars", Text, nullable=False),
)
