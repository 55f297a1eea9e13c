"""The schema describes exactly what the core takes and returns."""

import subprocess
import sys
from pathlib import Path

import pytest
from chainlab import InvalidRequest, core
from chainlab.schema import service
from chainlab.schema.calls import CALLS
from chainlab.schema.experiments import ExperimentRequest
from chainlab.schema.papers import ReproduceRequest

from tests.support.schema import validate_body, validate_response

ROOT = Path(__file__).parents[2]
DOUBLING = """\
M = 3*(X1 - Z1^2)*(X1 + Z1^2)
S = 4*X1*Y1^2
X3 = M^2 - 2*S
Y3 = M*(S - X3) - 8*Y1^4
Z3 = 2*Y1*Z1"""
PRICE_LIST = {"operations": {"dbl": 1, "tpl": 2, "add": 1.5}, "unit": "ns"}
SCHEDULING_CALLS = {"plan", "retune", "chunk", "merge", "report"}

# Between them, a call's requests make it return each of its optional fields.
EXAMPLES = {
    "batch": [
        {"scalars": ["87", 5], "echo": True},
        {"scalars": [["87", "5"]], "methods": [{"method": "jsf"}], "echo": True},
        {"scalars": ["87"], "estimate": True},
    ],
    "catalog": [{}],
    "compare": [
        {
            "scalars": ["87"],
            "steps": True,
            "chains": [{"chain": "2^5*3 - 2^3 - 1", "label": "mine"}],
        },
        {"scalars": ["87", "5"], "curve": "K-163"},
    ],
    "curve": [{"curve": {"p": "23", "a": "1", "b": "1"}, "list": True}, {"curve": "K-163"}],
    "divide": [{"scalars": ["87"], "divisor": 3}, {"scalars": ["87"], "divisor": 5}],
    "export": [
        *({"scalars": ["87"], "language": language} for language in ("c", "latex", "json")),
        {"scalars": ["87"], "model": "field", "preset": "ff", "style": "method"},
    ],
    "file_layout": [{"samples": [{"separator": "comma", "rows": ["87"]}]}],
    "formula": [{"text": DOUBLING, "name": "mine"}, {"text": DOUBLING.replace("8*", "7*")}],
    "formulas": [{}, {"model": PRICE_LIST}],
    "hardware": [{"scalars": ["87"], "detail": {"from": 0, "count": 50}}],
    "leak": [{"scalars": ["87"], "runs": 2}],
    "measure": [{"curve": "P-256"}],
    "model": [{}, {"model": PRICE_LIST}],
    "multiply": [{"scalars": ["87"], "steps": True}, {"scalars": ["0"], "curve": "K-163"}],
    "notation": [
        {
            "format": "latex",
            "scalars": ["2"],
            "bases": [2],
            "terms": [{"digits": [1], "exponents": [1]}],
            "evaluation": "horner",
        }
    ],
    "papers": [{}],
    "parse": [{"scalars": ["2^127 - 1"]}],
    "price": [{"scalars": ["13"], "chain": "2^2*3 + 1", "steps": True}],
    "puzzle": [{"scalars": ["87"]}],
    "recode": [
        {
            "scalars": ["314159", "271828"][:scalar_count],
            "method": method["id"],
            "options": preset["options"],
            "trace": True,
            "steps": True,
            **({"curve": "K-163"} if method["koblitz"] else {}),
        }
        for method in core.registry()["methods"]
        for preset in method["variants"]
        for scalar_count in preset["scalars"]
    ],
    "sample": [{"bits": 8, "count": 2}, {"bits": 8, "pairs": True}],
    "table": [{"format": "csv", "headers": ["a", "b"], "rows": [[1, None]]}],
    "theory": [{"method": "jbt", "samples": 4}, {"method": "naf", "samples": 0}],
    "timing": [{"bits": 32, "samples": 1, "methods": [{"method": "naf"}, {"method": "jsf"}]}],
    "walk": [{"scalars": ["542788"], "method": "tau-naf", "curve": "K-163"}],
}


def call_and_validate(name, request):
    validate_body(CALLS[name].request, request)
    response = core.call(name, request)
    validate_response(name, response)
    return response


def test_the_schema_lists_every_call_of_the_core():
    (call_list,) = (ROOT / "build" / "host" / "wasm").rglob("calls.def")
    names = {line.removeprefix("CALL(").rstrip(")") for line in call_list.read_text().split()}
    assert names == CALLS.keys() == EXAMPLES.keys() | SCHEDULING_CALLS | {"file_rows"}


@pytest.mark.parametrize("name", EXAMPLES)
def test_responses_match_the_schema(name):
    for request in EXAMPLES[name]:
        call_and_validate(name, request)


@pytest.mark.parametrize(
    "request_body",
    [
        {"experiment": {"methods": ["naf", "tree"], "baseline": "naf", "samples": 3}},
        {"experiment": {"methods": ["wnaf"], "samples": 3, "retune": {"samples": 2}}},
        {"experiment": {"methods": [{"method": "wnaf", "sweep": {"width": [3]}}], "samples": 1}},
        {"reproduce": {"quick": True}},
    ],
)
def test_scheduling_responses_match_the_schema(request_body):
    plan = call_and_validate("plan", request_body)
    tallies = [None] * len(plan["parts"])
    if "retune" in plan["parts"][0]:
        plan["parts"][0] = call_and_validate("retune", plan["parts"][0])
    call_and_validate("report", {"plan": plan, "tallies": tallies})
    chunk = call_and_validate("chunk", {"part": plan["parts"][0], "index": 0})
    tallies[0] = call_and_validate("merge", {"tallies": [None, chunk]})
    call_and_validate("report", {"plan": plan, "tallies": tallies})
    call_and_validate("report", {"plan": plan, "tallies": tallies, "format": "csv"})


@pytest.mark.parametrize(
    ("name", "body", "body_type"),
    [
        *((name, {"unknown": 1}, CALLS[name].request) for name in CALLS if name != "retune"),
        ("plan", {"experiment": {"unknown": 1}}, ExperimentRequest),
        ("plan", {"reproduce": {"unknown": 1}}, ReproduceRequest),
    ],
)
def test_requests_declare_the_fields_that_the_core_takes(name, body, body_type):
    """The core lists its fields when it rejects an unknown one."""
    with pytest.raises(InvalidRequest) as error:
        core.call(name, body)
    accepted = set(error.value.message.partition("known: ")[2].replace(",", " ").split()) - {"none"}
    assert accepted == body_type.__annotations__.keys()


def test_file_rows_match_the_schema():
    rows = [["name", "k"], [], ["x", "87"]]
    layout = call_and_validate("file_layout", {"samples": [{"separator": "comma", "rows": rows}]})
    call_and_validate("file_rows", layout | {"rows": rows, "is_last": True})


def test_validation_rejects_undeclared_and_missing_fields():
    result = core.call("recode", {"scalars": ["87"]})
    for cost in (result["cost"] | {"extra": 1}, {"total": 1}):
        with pytest.raises(AssertionError, match="cost"):
            validate_response("recode", result | {"cost": cost})


def test_service_responses_match_the_schema(client):
    validate_body(service.Health, client.get("/api/v1/health").json())
    created = client.post("/api/v1/experiments", json={"methods": ["naf"], "samples": 2})
    validate_body(service.StoredExperiment, created.json())
    validate_body(service.ExperimentSummaries, client.get("/api/v1/experiments").json())


def test_a_recoding_imports_neither_the_schema_nor_the_web_stack():
    program = "import chainlab, sys; chainlab.recode(87); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"pydantic", "fastapi", "sqlalchemy", "pandas", "chainlab.schema"} & set(modules)
