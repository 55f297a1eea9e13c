"""The number of cores that this process can keep busy."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path


def _list_cgroup_directories(root: Path) -> Iterator[Path]:
    """Yields the CPU controller's directory for this process, and its ancestors."""
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, name = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                mount_point = root / "sys/fs/cgroup" / ("cpu" if controllers else "")
                group = Path(name.lstrip("/"))
                yield from (mount_point / ancestor for ancestor in (group, *group.parents))


def read_cpu_quota(root: Path = Path("/")) -> float:
    """Returns the tightest cgroup (v2 or v1) quota in cores, or infinity if there is none."""
    cores = math.inf
    for directory in _list_cgroup_directories(root):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(OSError):
                quota, period = " ".join((directory / name).read_text() for name in names).split()
                if quota not in ("max", "-1"):
                    cores = min(cores, int(quota) / int(period))
    return cores


@cache
def get_cpu_count() -> int:
    """Returns the CPU affinity's size, capped by a container's quota."""
    return math.ceil(min(os.process_cpu_count() or 1, read_cpu_quota()))
