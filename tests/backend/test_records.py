"""`best` against published chains. These searches are too long for the sanitized core."""

import statistics
from pathlib import Path

import chainlab
import gmpy2
import pytest
from chainlab.core import call, registry
from chainlab.errors import Cancelled, VerificationError
from chainlab.verifier import verify_chain

from tests.bench.chains import format_tables, list_cases

CASES = list(list_cases())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_default_effort_finds_the_listed_cost(case):
    assert chainlab.recode(method="best", **case.request)["cost"]["total"] <= case.costs["default"]


def test_the_manual_shows_the_listed_costs():
    assert format_tables() in (Path(__file__).parents[2] / "docs" / "exponents.md").read_text()


def test_named_exponents_do_what_their_kind_says():
    for field in registry()["fields"]:
        p = int(chainlab.recode(field["modulus"], "binary")["scalars"][0])
        assert gmpy2.is_prime(p)
        for exponent in field["exponents"]:
            e = int(exponent["value"], 16)
            match exponent["kind"]:
                case "inverse" | "inverse-square":
                    assert pow(5, e + 1 + (exponent["kind"] != "inverse"), p) == 1
                case "square-root" if p % 4 == 3:
                    assert pow(25, e, p) in (5, p - 5)
                case "square-root" if p % 8 == 1:
                    assert (2 * e + 1) << gmpy2.bit_scan1(p - 1) == p - 1


@pytest.mark.parametrize("scalar", ["2^127 - 3", 1000003])
def test_the_verifier_rejects_a_changed_result(scalar):
    result = dict(chainlab.recode(scalar, model="field", modulus="2^127 - 1"))
    changes = [{"scalars": [str(int(result["scalars"][0]) + 1)]}]
    if "program" in result:
        changes.append({"operations": result["operations"] | {"add": 1}})
        changes.append({"program": result["program"] | {"negate": True}})
    for change in changes:
        with pytest.raises(VerificationError):
            verify_chain(result | change, None)


def test_a_search_reports_progress_and_can_be_cancelled():
    reports, cancel = [], chainlab.Cancel()
    result = chainlab.recode(
        3**60, model="field", on_progress=lambda *report: reports.append(report)
    )
    fractions, costs = zip(*reports, strict=True)
    assert list(fractions) == sorted(set(fractions))
    assert list(costs) == sorted(costs, reverse=True)
    assert reports[-1] == (1, result["cost"]["total"])
    with pytest.raises(Cancelled):
        chainlab.recode(3**60, model="field", cancel=cancel, on_progress=lambda *_: cancel.set())


def test_best_beats_the_record_for_twisted_edwards_curves():
    scalars = call("sample", {"bits": 256, "count": 12, "sampling": "top-bit"})["scalars"]
    request = {"scalars": scalars, "methods": [{"method": "best"}], "model": "extended-edwards"}
    assert statistics.mean(call("batch", request)["results"][0]["cost"]) / 256 <= 7.39
