"""The simplest host for the core's plans, and a way to compare their results."""


def chunks_of(core, part, scalars=None):
    size = part["size"]
    return [
        core("chunk", part=part, index=i, scalars=scalars and scalars[i * size : (i + 1) * size])
        for i in range(part["chunks"])
    ]


def run_plan(core, plan, scalars=None):
    """Returns the request of the `report` call."""
    plan["parts"] = [core("retune", **p) if p.get("retune") else p for p in plan["parts"]]
    tallies = [core("merge", tallies=chunks_of(core, part, scalars)) for part in plan["parts"]]
    return {"plan": plan, "tallies": tallies}


def without_timings(value):
    if isinstance(value, list):
        return [without_timings(item) for item in value]
    if not isinstance(value, dict):
        return value
    timings = ("nanoseconds", "microseconds")
    return {key: without_timings(item) for key, item in value.items() if key not in timings}
