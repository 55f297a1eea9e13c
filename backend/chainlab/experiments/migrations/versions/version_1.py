"""The first stored format."""

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "experiments",
        Column("id", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("kind", "name", "created", "status")),
        Column("progress", Float, nullable=False),
        Column("error", Text),
    )
    for table, keys, numbers, texts in (
        ("plans", [], [], ["version", "request", "plan"]),
        ("tallies", ["part"], ["samples"], ["tally"]),
        ("scalar_blocks", ["block"], [], ["scalars"]),
    ):
        owner = ForeignKey("experiments.id", ondelete="CASCADE")
        op.create_table(
            table,
            Column("experiment", Text, owner, primary_key=True),
            *(Column(name, Integer, primary_key=True) for name in keys),
            *(Column(name, Integer, nullable=False) for name in numbers),
            *(Column(name, Text, nullable=False) for name in texts),
        )
