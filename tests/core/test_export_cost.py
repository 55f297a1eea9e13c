"""Exported code of every model and style runs with counting operations, and costs what it states.

The group is the integers modulo ORDER, the order of a Koblitz curve, so tau acts as an integer too.
"""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from string import Template

import pytest
from chainlab.core import registry

KOBLITZ = {"degree": 29, "mu": 1}
SCALAR = 0x44E992B44A6909F1
SHORT_SCALAR = 0x4A6909F1
NO_TRIPLING = {"operations": {"dbl": 6, "add": 15}}


def compute_order_and_eigenvalue():
    """Returns the norm of tau^29 - 1, and the image of tau modulo that element."""
    r, s = 1, 0
    for _ in range(KOBLITZ["degree"]):
        r, s = -2 * s, r + s
    order = (r - 1) ** 2 + (r - 1) * s + 2 * s * s
    return order, (1 - r) * pow(s, -1, order) % order


ORDER, TAU = compute_order_and_eigenvalue()
# The coefficient of each operand, and the operation of a model that prices the call.
CALLS = {
    "identity": ((), None),
    "one": ((), None),
    "to_projective": ((1,), None),
    "negate": ((-1,), None),
    "invert": ((-1,), None),
    "double": ((2,), "dbl"),
    "square": ((2,), "dbl"),
    "triple": ((3,), "tpl"),
    "quintuple": ((5,), "qpl"),
    "septuple": ((7,), "spl"),
    "frobenius": ((TAU,), "frobenius"),
    "verschiebung": ((1 - TAU,), "verschiebung"),
    "add": ((1, 1), "add"),
    "multiply": ((1, 1), "add"),
    "subtract": ((1, -1), "add"),
    "add_mixed": ((1, 1), "madd"),
    "double_add": ((2, 1), "dbl_add"),
}
CURVE_NAMES = [
    {},
    {"triple": None, "subtract": None, "verschiebung": None},
    {"add_mixed": "mixed", "double_add": "fused", "quintuple": "five"},
    {"add_mixed": "typed_mixed", "affine_type": "Affine"},
]


def list_requests():
    for model in registry()["models"]:
        request = {"scalars": [SHORT_SCALAR], "model": model["id"], "options": {"effort": 1}}
        if not model["system"]:
            yield from (request | {"scalars": [k]} for k in (0, 1, SCALAR, 2**127 - 3))
            continue
        if "lopez-dahab" in model["id"]:
            request |= {"curve": KOBLITZ, "method": "best"}
        yield from (request | {"names": names} for names in CURVE_NAMES)
    for names in CURVE_NAMES:
        for scalars in ([0], [1], [-1], [-SHORT_SCALAR], [SHORT_SCALAR, -(3**15)]):
            yield {"scalars": scalars, "names": names}
        for rules in ({"table": "affine"}, {"opening": "sums"}, {"evaluation": "right-to-left"}):
            yield {"scalars": [SHORT_SCALAR], "names": names, "method": "wnaf"} | rules


C = {
    "head": "#include <stdio.h>\ntypedef struct { long long v; } Point;\n"
    "typedef struct { long long v; } Affine;\nstatic int counts[$size];\n"
    "static long long run(int index, long long v) { counts[index]++; return v % $order; }\n",
    "parameter": ", const $type *$name",
    "operand": "$name->v",
    "function": "void $name(Point *r$parameters) { r->v = run($index, $value); }\n",
    "input": "&($type){$value}",
    "call": '{ Point r; $name(&r, $inputs); printf("%lld", r.v);\n'
    '  for (int i = 0; i < $size; counts[i++] = 0) printf(" %d", counts[i]);\n  puts(""); }\n',
    "main": "int main(void) {\n$calls}\n",
    "commands": [
        [os.environ.get("CC", "cc"), "-std=c99", "-Wall", "-Wextra", "-Werror", "main.c"],
        ["./a.out"],
    ],
}
PYTHON = {
    "head": "counts = [0] * $size\nclass Point:\n    def __init__(self, v): self.v = v\n"
    "class Affine(Point): pass\n"
    "def run(index, v):\n    counts[index] += 1\n    return Point(v % $order)\n",
    "parameter": "$name, ",
    "operand": "$name.v",
    "function": "def $name($parameters): return run($index, $value)\n",
    "input": "$type($value)",
    "call": "print($name($inputs).v, *counts); counts = [0] * $size\n",
    "main": "$calls",
    "commands": [[sys.executable, "main.py"]],
}
RUST = {
    "head": "#[derive(Clone)] pub struct Point(i64);\npub struct Affine(i64);\n"
    "static COUNTS: std::sync::Mutex<[i32; $size]> = std::sync::Mutex::new([0; $size]);\n"
    "fn run(index: usize, v: i64) -> Point {\n"
    "  COUNTS.lock().unwrap()[index] += 1; Point(v % $order) }\n"
    'fn report(r: Point) { print!("{}", r.0); for count in COUNTS.lock().unwrap().iter_mut() {\n'
    '  print!(" {count}"); *count = 0; } println!(); }\n',
    "parameter": "$name: &$type, ",
    "operand": "$name.0",
    "function": "pub fn $name($parameters) -> Point { run($index, $value) }\n",
    "input": "&$type($value)",
    "call": "report($name($inputs));\n",
    "main": "fn main() {\n$calls}\n",
    "commands": [["rustc", "-D", "warnings", "main.rs"], ["./main"]],
}
GO = {
    "head": 'package main\nimport "fmt"\ntype Point struct{ v int64 }\n'
    "type Affine struct{ v int64 }\nvar counts [$size]int\n"
    "func run(index int, v int64) Point { counts[index]++; return Point{v % $order} }\n"
    "func report(r Point) { fmt.Println(r.v, counts); counts = [$size]int{} }\n",
    "parameter": "$name $type, ",
    "operand": "$name.v",
    "function": "func $name($parameters) Point { return run($index, $value) }\n",
    "input": "$type{$value}",
    "call": "report($name($inputs))\n",
    "main": "func main() {\n$calls}\n",
    "commands": [["go", "run", "main.go"]],
}
RUST_METHOD = (
    "impl $receiver { pub fn $name(&self, $rest) -> Point { let a = self; run($index, $value) } }\n"
)
RUST_CONSTANT = "impl Point { pub fn $name() -> Point { run($index, 0) } }\n"
# `constant` and `conversion` replace `function` for the identity and for `to_projective`.
HARNESSES = {
    # The result is overwritten before the operands are read, so an overlap shows.
    ("c", "function"): C | {"function": C["function"].replace("{", "{ r->v = -1;")},
    ("c", "in-place"): C,
    ("python", "function"): PYTHON,
    ("python", "method"): PYTHON
    | {"function": "$receiver.$name = lambda $parameters: run($index, $value)\n"},
    ("rust", "function"): RUST,
    ("rust", "method"): RUST | {"function": RUST_METHOD, "constant": RUST_CONSTANT},
    ("rust", "in-place"): RUST
    | {
        "function": "impl Point { pub fn $name(&mut self, $rest) {\n"
        "  let a = self; *a = run($index, $value) } }\n",
        "constant": RUST_CONSTANT,
        "conversion": RUST_METHOD,
    },
    ("go", "function"): GO,
    ("go", "method"): GO
    | {"function": "func (a $receiver) $name($rest) Point { return run($index, $value) }\n"},
    ("go", "in-place"): GO
    | {
        "parameter": "$name *$type, ",
        "function": "func (r *Point) $name($parameters) { *r = run($index, $value) }\n",
        "input": "&$type{$value}",
        "call": "report(*$name(new(Point), $inputs))\n",
    },
}
INPUTS = [12345, 6789]


def write_program(harness, exports):
    """Returns a program that prints a line for each export: its result, and each call's count."""

    def fill(part, **values):
        return Template(harness[part]).substitute(values, size=len(CALLS), order=ORDER)

    source, calls = fill("head"), ""
    used = {(key, export["names"][key]) for export in exports for key in export["operations"]}
    for key, name in used:
        operands = list(zip("ab", CALLS[key][0], strict=False))
        types = ["Point"] * len(operands)
        if key == "to_projective" or name == "typed_mixed":
            types[-1] = "Affine"
        parameters = [fill("parameter", name="ab"[i], type=t) for i, t in enumerate(types)]
        terms = [f"{k % ORDER} * {fill('operand', name=operand)}" for operand, k in operands]
        part = "conversion" if key == "to_projective" else "function" if operands else "constant"
        source += fill(
            part if part in harness else "function",
            name=name,
            index=list(CALLS).index(key),
            receiver=types[0] if types else "Point",
            parameters="".join(parameters),
            rest="".join(parameters[1:]),
            value=" + ".join(terms) or 0,
        )
    for export in exports:
        source += export["code"]
        input_type = export["names"].get("affine_type", "Point")
        inputs = [fill("input", type=input_type, value=v) for v in INPUTS[: len(export["scalars"])]]
        calls += fill("call", name=export["names"]["function"], inputs=", ".join(inputs))
    return source + fill("main", calls=calls)


@cache
def get_call_prices(core, model):
    """Returns the price of each call, from the model's own list: a call caches nothing."""
    prices = core("model", model=model)["prices"]
    extra = {
        "frobenius": prices.get("conversion", 0),
        "dbl_add": prices.get("prepare_projective", 0),
        "madd": prices.get("prepare", 0),
    }
    prices |= {None: 0, "add": prices.get("plain_add", prices["add"])}
    return {key: prices[op] + extra.get(op, 0) for key, (_, op) in CALLS.items() if op in prices}


@pytest.mark.parametrize(("language", "style"), HARNESSES)
def test_counted_calls_give_the_reported_cost(core, language, style, tmp_path):
    harness, requests = HARNESSES[language, style], list(list_requests())
    if not shutil.which(harness["commands"][0][0]):
        pytest.skip(f"there is no {language} compiler")
    exports = []
    for i, request in enumerate(requests):
        names = request.get("names", {}) | {"function": f"case{i}", "type": "Point"}
        fields = request | {"names": names | {"package": None}}
        exports.append(core("export", **fields, language=language, style=style))
    path = tmp_path / re.sub(r"\w+", "main", exports[0]["filename"], count=1)
    path.write_text(write_program(harness, exports))
    for command in harness["commands"]:
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr

    for request, export, line in zip(requests, exports, done.stdout.splitlines(), strict=True):
        value, *counts = map(int, re.findall(r"-?\d+", line))
        assert value == sum(k * x for k, x in zip(request["scalars"], INPUTS, strict=False)) % ORDER
        counted = {key: count for key, count in zip(CALLS, counts, strict=True) if count}
        assert counted == export["operations"]
        prices = get_call_prices(core, request.get("model"))
        assert export["prices"] == pytest.approx({key: prices[key] for key in counted}), request
        cost = sum(prices[key] * count for key, count in counted.items())
        assert export["cost"]["total"] == pytest.approx(cost), request
        assert float(re.search(r"Cost: ([\d.]+)M", export["code"])[1]) == pytest.approx(cost)


@pytest.mark.parametrize(
    ("names", "operations"),
    [
        ({}, {"dbl": 6, "tpl": 11.6, "add": 15}),
        ({"triple": None}, {"dbl": 6, "add": 15}),
        ({"add_mixed": "mixed"}, {"dbl": 6, "tpl": 11.6, "add": 15, "madd": 10.2}),
    ],
)
def test_the_search_is_over_the_named_operations(core, names, operations):
    export = core("export", scalars=[SCALAR], model="jacobian-0", language="c", names=names)
    expected = core("recode", scalars=[SCALAR], model={"operations": operations}, method="best")
    assert export["cost"]["total"] == expected["cost"]["total"]


def test_a_missing_tripling_is_priced_as_its_replacement_for_other_methods(core):
    request = {"scalars": [SCALAR], "method": "optimal"}
    export = core("export", **request, model="jacobian-0", language="c", names={"triple": None})
    model = {"operations": NO_TRIPLING["operations"] | {"tpl": 21}}
    assert export["cost"]["total"] == core("recode", **request, model=model)["cost"]["total"]


def test_the_default_method_calls_no_quintupling_unless_it_is_named(core):
    request = {"scalars": [5**9 * 7**9], "language": "python"}
    assert {"quintuple", "septuple"}.isdisjoint(core("export", **request)["operations"])
    assert "quintuple" in core("export", **request, names={"quintuple": "five"})["operations"]
    assert "septuple" in core("export", **request, method="best")["operations"]


def test_the_default_code_on_a_koblitz_curve_is_tau_adic(core):
    request = {"scalars": [SCALAR], "curve": KOBLITZ, "language": "python"}
    for scalars in ([SCALAR], [SCALAR, 87]):
        operations = core("export", **request | {"scalars": scalars})["operations"]
        assert "frobenius" in operations
    error = core.refusal("export", scalars=[87], curve=KOBLITZ, preset="group", method="tau-naf")
    assert "`frobenius`" in error["message"]


@pytest.mark.parametrize(
    ("model", "names"),
    [("cyclotomic", {"invert": None}), ("jacobian", {"negate": None, "subtract": None})],
)
def test_code_without_negation_never_subtracts(core, model, names):
    export = core("export", scalars=[2**40 - 1], model=model, language="c", names=names)
    assert set(names).isdisjoint(export["operations"])


@pytest.mark.parametrize("model", ["field", "cyclotomic", "jacobian-0"])
@pytest.mark.parametrize("cap", [1, 2, 4])
def test_the_code_keeps_to_max_temporaries(core, model, cap):
    request = {"scalars": [3**90], "model": model, "options": {"max_temporaries": cap}}
    for target in ({"language": "rust"}, {"preset": "gnark-crypto"}, {"preset": "c-pointer"}):
        assert core("export", **request, **target)["temporaries"] <= cap


def test_an_addchain_script_reads_back_at_the_same_cost(core):
    for scalar in (1, 2, 3, SCALAR, 2**127 - 3):
        request = {"scalars": [scalar], "model": NO_TRIPLING}
        export = core("export", **request, language="addchain")
        assert "-" not in export["code"]
        typed = core("price", **request, chain=export["code"], saving=False)
        assert typed.get("result", typed)["cost"]["total"] == export["cost"]["total"]


@pytest.mark.parametrize(
    ("scalars", "method", "largest"),
    [([0], None, 0), ([SCALAR], None, 1), ([-SCALAR], "wnaf", 7), ([SCALAR, -87], "jsf", 1)],
)
def test_digit_arrays_sum_to_the_scalars(core, scalars, method, largest):
    code = core("export", scalars=scalars, method=method, language="digits")["code"]
    arrays = [list(map(int, line.strip("[]").split(","))) for line in code.splitlines()]
    assert [sum(digit << i for i, digit in enumerate(array)) for array in arrays] == scalars
    assert max(abs(digit) for array in arrays for digit in array) == largest
