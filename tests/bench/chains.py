"""`best` on the catalog's exponents and scalars, beside published chains and `addchain search`.

    ./run with python -m tests.bench.chains [--effort N] [--addchain PROGRAM] [--match TEXT]
    ./run with python -m tests.bench.chains --unlisted [--addchain PROGRAM]
    ./run with python -m tests.bench.chains --tables

`--unlisted` runs the exponents that have no published chain, and `--tables` prints the manual's
tables. Times are processor time.
"""

import argparse
import resource
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import batched

import chainlab
from chainlab.core import registry


@dataclass(frozen=True)
class Case:
    name: str
    request: dict
    costs: dict


def list_cases(*, published: bool = True) -> Iterator[Case]:
    for field in registry()["fields"]:
        rules = {"model": "field", "weights": {"S": 1}, "modulus": field["modulus"]}
        for exponent in field["exponents"]:
            if ("published" in exponent) == published:
                name = f"{field['id']} {exponent['formula']}"
                yield Case(name, rules | {"scalars": exponent["value"]}, exponent)
    for scalar in registry()["scalars"] if published else ():
        for index, chain in enumerate(scalar.get("chains", ())):
            request = {"scalars": scalar["value"], "model": {"operations": chain["prices"]}}
            yield Case(f"{scalar['id']} {index}", request, chain)


def format_tables() -> str:
    catalog = registry()
    letters = {source: chr(ord("a") + index) for index, source in enumerate(catalog["sources"])}

    def format_costs(costs):
        published = f"{costs['published']:g} ({letters[costs['source']]})"
        return f"{published} | {costs['default']:g} | {costs['effort_10']:g}"

    exponents = [
        f"{field['id']} | {exponent['formula'].replace('*', '')} | {format_costs(exponent)}"
        for field in catalog["fields"]
        for exponent in field["exponents"]
        if "published" in exponent
    ]
    columns = list(batched(exponents, (len(exponents) + 1) // 2, strict=False))
    lines = ["| Field | Exponent | Published | Default | Effort 10 " * 2 + "|", "|---" * 10 + "|"]
    lines += [f"| {left} | {right} |" for left, right in zip(*columns, strict=True)]
    lines += ["", "| Scalar | Prices | Published | Default | Effort 10 |", "|---" * 5 + "|"]
    for scalar in catalog["scalars"]:
        for chain in scalar.get("chains", ()):
            prices = ", ".join(f"`{name}` {price}" for name, price in chain["prices"].items())
            lines.append(f"| {scalar['name']} | {prices} | {format_costs(chain)} |")
    sources = "; ".join(f"({letters[key]}) {text}" for key, text in catalog["sources"].items())
    return "\n".join([*lines, "", f"Sources: {sources}."])


def get_children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_addchain(program: str, scalar: str, prices: dict) -> tuple[float, float]:
    """Returns the cost of its chain, and its seconds."""
    weights = ["-add", str(prices["add"]), "-double", str(prices["dbl"])]
    start = get_children_seconds()
    command = [program, "search", "-p", "1", *weights, scalar]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return float(log.partition("cost:")[2].split()[0]), get_children_seconds() - start


def run_case(case: Case, effort: int | None, addchain: str | None) -> None:
    start = time.process_time()
    result = chainlab.recode(method="best", options={"effort": effort}, **case.request)
    seconds = time.process_time() - start
    row = f"{case.name:<32}{case.costs.get('published', ''):>10}"
    row += f"{result['cost']['total']:>8}{seconds:>8.3f}"
    if addchain:
        prices = case.costs.get("prices", {"dbl": 1, "add": 1})
        cost, peer_seconds = run_addchain(addchain, result["scalars"][0], prices)
        row += f"{cost:>10g}{peer_seconds:>8.3f}{peer_seconds / seconds:>8.1f}"
    print(row, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--effort", type=int)
    parser.add_argument("--addchain", metavar="PROGRAM")
    parser.add_argument("--match", default="", metavar="TEXT")
    parser.add_argument("--unlisted", action="store_true")
    parser.add_argument("--tables", action="store_true")
    arguments = parser.parse_args()
    if arguments.tables:
        print(format_tables())
    else:
        chainlab.recode(3, "best")  # loads the verifier before anything is timed
        print(f"{'':<32}{'published':>10}{'best':>8}{'s':>8}{'addchain':>10}{'s':>8}{'ratio':>8}")
        for selected in list_cases(published=not arguments.unlisted):
            if arguments.match in selected.name:
                run_case(selected, arguments.effort, arguments.addchain)
