"""Exported code is compiled and run on every point of a curve with points of small order."""

import json
import math
import os
import random
import re
import shutil
import subprocess

import pytest
from chainlab.verifier.points import KoblitzCurve, read_point

from tests.support.curves import CURVES, all_points, expected_point, variants

TOY = CURVES["toy-a3"]
ORDER = int(TOY["order"], 16) * int(TOY["cofactor"], 16)
FACTORS = {
    "negate": -1,
    "double": 2,
    "triple": 3,
    "quintuple": 5,
    "septuple": 7,
    "times_eleven": 11,
}
SUMS = {"add": (1, 1), "subtract": (1, -1), "double_add": (2, 1)}
SPARSE = dict.fromkeys(["subtract", "triple", "quintuple", "septuple", "verschiebung"])
ALL_BASES = {"operations": dict.fromkeys(["dbl", "tpl", "qpl", "spl", "upl"], 1) | {"add": 9}}

CASES = [
    *({"scalars": [k]} for k in (0, 1, -1, 2, 3, -7, 13, ORDER, 2**64 - 1)),
    *({"scalars": pair, "method": "jsf"} for pair in ([0, 0], [0, 7], [1, 0], [-3, 5], [255, 1])),
    {
        "scalars": [2 * 3 * 5 * 7 * 11 * 1234 + 1],
        "method": "mbnaf",
        "options": {"bases": [2, 3, 5, 7, 11]},
        "model": ALL_BASES,
    },
    {"scalars": [841232], "method": "greedy", "options": {"max_exponents": [7, 7]}},
    {"scalars": [841232], "method": "greedy", "options": {"chain": False}},
    {"scalars": [10**12 + 1], "method": "wnaf", "options": {"width": 7}, "table": "free"},
    {"scalars": [10**12 + 1], "method": "naf", "evaluation": "right-to-left"},
    {"scalars": [5], "chain": "2^2 + 2^2 - 2^2 + 1"},
    {"scalars": [3], "chain": "a = P - P\nb = a + P\nc = b + P\nd = c + P"},
    *(
        {"scalars": [10**9 + 7, -(3**17)][:count], **variant, "names": names}
        for count in (1, 2)
        for variant, names in zip(
            variants(TOY, count), [{}, SPARSE, {"double_add": "fused"}] * 99, strict=False
        )
    ),
]

# A point is its index in a list of all points, and the group law a table that gmpy2 fills in.
# Each program prints the result of every function for each p, with q the next point.
HARNESSES = {
    "c": {
        "head": "#include <stdio.h>\ntypedef struct { int at; } point;\n"
        "static const int SUM[] = {TABLE};\n"
        "static int times(int k, int a) { return k ? SUM[times(k - 1, a) * ORDER + a] : 0; }\n",
        "identity": "void NAME(point *r) { r->at = 0; }\n",
        "unary": "void NAME(point *r, const point *a) { r->at = -1; r->at = times(K, a->at); }\n",
        "binary": "void NAME(point *r, const point *a, const point *b) {\n"
        "  r->at = -1; r->at = SUM[times(K, a->at) * ORDER + times(L, b->at)]; }\n",
        "call": "{ point p = {i}, q = {(i + 1) % ORDER}; (void)q;\n"
        '  NAME(&p, &p SECOND); printf("%d\\n", p.at); }\n',
        "second": ", &q",
        "main": "int main(void) { for (int i = 0; i < ORDER; i++) {\nCALLS} }\n",
        "commands": [
            [
                os.environ.get("CC", "cc"),
                "-std=c99",
                "-Wall",
                "-Wextra",
                "-Werror",
                "main.c",
                "-o",
                "main",
            ],
            ["./main"],
        ],
    },
    "rust": {
        "head": "#[derive(Clone)] pub struct Point(usize);\nstatic SUM: &[usize] = &[TABLE];\n"
        "fn times(k: usize, a: usize) -> usize { (0..k).fold(0, |s, _| SUM[s * ORDER + a]) }\n",
        "identity": "pub fn NAME() -> Point { Point(0) }\n",
        "unary": "pub fn NAME(a: &Point) -> Point { Point(times(K, a.0)) }\n",
        "binary": "pub fn NAME(a: &Point, b: &Point) -> Point {\n"
        "  Point(SUM[times(K, a.0) * ORDER + times(L, b.0)]) }\n",
        "call": 'println!("{}", NAME(&Point(i) SECOND).0);\n',
        "second": ", &Point((i + 1) % ORDER)",
        "main": "fn main() { for i in 0..ORDER {\nCALLS} }\n",
        "commands": [["rustc", "-D", "warnings", "main.rs"], ["./main"]],
    },
    "go": {
        "head": 'package main\nimport "fmt"\ntype Point struct{ at int }\nvar sum = []int{TABLE}\n'
        "func times(k, a int) (s int) { for ; k > 0; k-- { s = sum[s*ORDER+a] }; return }\n",
        "identity": "func NAME() Point { return Point{0} }\n",
        "unary": "func NAME(a Point) Point { return Point{times(K, a.at)} }\n",
        "binary": "func NAME(a, b Point) Point {\n"
        "  return Point{sum[times(K, a.at)*ORDER+times(L, b.at)]} }\n",
        "call": "fmt.Println(NAME(Point{i} SECOND).at)\n",
        "second": ", Point{(i + 1) % ORDER}",
        "main": "func main() { for i := 0; i < ORDER; i++ {\nCALLS} }\n",
        "commands": [["go", "run", "main.go"]],
    },
}


def filled(template, **words):
    return re.sub(r"\b[A-Z]+\b", lambda word: str(words.get(word[0], word[0])), template)


def export_cases(core, language):
    for i, case in enumerate(CASES):
        names = case.get("names", {}) | {"function": f"case{i}", "package": None}
        yield case["scalars"], core("export", **case | {"names": names}, language=language)


@pytest.mark.parametrize("language", HARNESSES)
def test_compiled_code_is_right_on_every_point(core, language, tmp_path):
    harness, points = HARNESSES[language], all_points(core, "toy-a3")
    if language != "c" and not shutil.which(harness["commands"][0][0]):
        pytest.skip(f"there is no {language} compiler")
    index = {read_point(point): i for i, point in enumerate(points)}
    table = [index[expected_point(TOY, [1, 1], [a, b])] for a in points for b in points]
    exports = list(export_cases(core, language))
    source, calls = filled(harness["head"], TABLE=str(table)[1:-1]), ""
    for key, name in {pair for _, export in exports for pair in export["names"].items()}:
        if key == "identity":
            source += filled(harness["identity"], NAME=name)
        elif key in FACTORS:
            source += filled(harness["unary"], NAME=name, K=FACTORS[key] % ORDER)
        elif key in SUMS:
            source += filled(harness["binary"], NAME=name, K=SUMS[key][0], L=SUMS[key][1] % ORDER)
    for scalars, export in exports:
        source += export["code"]
        second = harness["second"] * (len(scalars) - 1)
        calls += filled(harness["call"], NAME=export["names"]["function"], SECOND=second)
    source = filled(source + filled(harness["main"], CALLS=calls), ORDER=ORDER)
    (tmp_path / re.sub(r"\w+", "main", export["filename"], count=1)).write_text(source)

    for command in harness["commands"]:
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
    assert [int(line) for line in done.stdout.split()] == [
        index[expected_point(TOY, scalars, [point, points[(i + 1) % ORDER]][: len(scalars)])]
        for i, point in enumerate(points)
        for scalars, _ in exports
    ]


def python_function(export, combine, **others):
    """The exported function, over `combine(factors, operands)`."""
    factors = {"identity": ()} | {key: (k,) for key, k in FACTORS.items()} | SUMS
    scope = {
        name: others.get(key, lambda *operands, key=key: combine(factors[key], operands))
        for key, name in export["names"].items()
    }
    exec(export["code"], scope)
    return scope[export["names"]["function"]]


def on_curve(curve):
    def combine(factors, operands):
        points = [point and dict(zip("xy", point, strict=True)) for point in operands]
        return expected_point(curve, list(factors) or [0], points or [None])

    return combine


def test_python_code_is_right_on_every_point(core):
    points = all_points(core, "toy-a3")
    for scalars, export in export_cases(core, "python"):
        function = python_function(export, on_curve(TOY))
        for i, point in enumerate(points):
            inputs = [point, points[i - 5]][: len(scalars)]
            assert function(*map(read_point, inputs)) == expected_point(TOY, scalars, inputs)


def test_no_step_is_unused_or_has_operands_that_always_coincide(core):
    """The points are independent vectors here, so only a coincidence for every point shows."""

    def combine(factors, operands):
        values = [value for value, _ in operands]
        assert 0 not in values
        if len(values) == 2:
            assert values[1] not in (
                values[0],
                -values[0],
                factors[0] * values[0],
                -factors[0] * values[0],
            )
        history = {object()}.union(*(calls for _, calls in operands))
        return sum(k * value for k, value in zip(factors, values, strict=True)), history

    for scalars, export in export_cases(core, "python"):
        inputs = [1, 2**200][: len(scalars)]
        value, history = python_function(export, combine)(*((x, set()) for x in inputs))
        assert value == sum(k * x for k, x in zip(scalars, inputs, strict=True))
        assert len(history) == sum(export["operations"].values())
        assert len(set(re.findall(r"\bt\d+\b", export["code"]))) == export["temporaries"]


@pytest.mark.parametrize("name", ["toy-k5", "toy-k7"])
def test_koblitz_code_is_right_outside_the_subgroup_too(core, name):
    curve, points, rng = CURVES[name], all_points(core, name), random.Random(name)
    field, combine = KoblitzCurve(curve["polynomial"], 0), on_curve(curve)

    def frobenius(point):
        return point and tuple(field.product(c, c) for c in point)

    def verschiebung(point):
        return combine((curve["mu"], -1), (point, frobenius(point)))

    for count, variant in [
        (n, v) for n in (1, 2) for v in variants(curve, n) if "tau" in v["method"]
    ]:
        scalars = [rng.randint(-9999, 9999) for _ in range(count)]
        way = {"names": rng.choice([{}, SPARSE]), "table": rng.choice(["auto", "free"])}
        export = core("export", scalars=scalars, curve=name, language="python", **variant, **way)
        function = python_function(export, combine, frobenius=frobenius, verschiebung=verschiebung)
        for inputs in ([point, rng.choice(points)][:count] for point in points[:30]):
            assert function(*map(read_point, inputs)) == expected_point(curve, scalars, inputs)


@pytest.mark.parametrize("curve", [None, "BLS12-381", "Ed25519"])
def test_the_test_vector_in_the_code_holds(core, curve):
    export = core("export", scalars=["0xd201000000010000"], curve=curve, language="python")
    x, y, *result = (int(h, 16) for h in re.findall(r"\.[xy] = (0x\w+)", export["code"]))
    function = python_function(export, on_curve(CURVES[export["test_vector"]["curve"]]))
    assert function((x, y)) == tuple(result) == read_point(export["test_vector"]["point"])
    assert "public scalars only" in export["code"]


@pytest.mark.parametrize(
    ("scalars", "curve", "needed"),
    [
        ([12345], "P-256", False),
        ([int(CURVES["P-256"]["order"], 16) - 2], "P-256", True),
        ([int(CURVES["P-256"]["order"], 16)], "P-256", True),
        ([12345], None, True),
        ([1024], None, False),
        ([12345, 678], "P-256", True),
    ],
)
def test_the_code_says_whether_it_needs_complete_additions(core, scalars, curve, needed):
    method = "naf" if len(scalars) == 1 else "jsf"
    export = core("export", scalars=scalars, curve=curve, method=method, language="go")
    assert export["needs_complete_additions"] == needed
    assert f"Complete additions are {'' if needed else 'not '}needed" in export["code"]


@pytest.mark.parametrize("modulus", [None, 2, 2 * 3 * 5 * 7 * 11, 2**521 - 1])
@pytest.mark.parametrize("scalars", [[2**200 - 21], [-87], [1000003, -55]])
def test_the_test_vector_of_an_exponent_holds(core, scalars, modulus):
    request = {"scalars": scalars, "method": "jsf" if len(scalars) == 2 else None}
    export = core("export", **request, model="cyclotomic", modulus=modulus, language="python")
    printed_modulus, *bases, result = (int(h, 16) for h in re.findall(r"0x\w+", export["code"]))
    modulus = modulus or 2**255 - 19
    assert printed_modulus == modulus
    scope = {
        "field_square": lambda a: a * a % modulus,
        "field_multiply": lambda a, b: a * b % modulus,
        "field_invert": lambda a: pow(a, -1, modulus),
    }
    exec(export["code"], scope)
    expected = math.prod(pow(x, e, modulus) for x, e in zip(bases, scalars, strict=True)) % modulus
    assert scope["power"](*bases) == result == int(export["test_vector"]["power"], 16) == expected


@pytest.mark.parametrize("language", ["c", "python", "rust", "go"])
def test_a_run_is_a_loop(core, language):
    code = core("export", scalars=[2**200 + 1], model="field", language=language)["code"]
    assert len(re.findall(r"(?m)^\s.*field_?[sS]quare", code)) <= 4


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"language": "go"}, "\npackage main\n"),
        ({"language": "go", "names": {"package": "curve"}}, "\npackage curve\n"),
        ({"preset": "gnark-crypto", "curve": "BLS12-381"}, "\npackage bls12381\n"),
        ({"preset": "c-pointer", "names": {"import": "ec/g1.h"}}, '\n#include "ec/g1.h"\n'),
        ({"preset": "ff", "model": "field"}, "pub fn power<F: ff::Field>(x: &F) -> F {"),
        ({"language": "c", "names": {"double": "i"}}, "for (int t2 = 0;"),
    ],
)
def test_the_file_fits_its_target(core, fields, line):
    assert line in core("export", scalars=[2**20], **fields)["code"]


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"language": "c", "style": "method"}, "style"),
        ({"preset": "ff"}, "preset"),
        ({"preset": "group", "model": "field"}, "preset"),
        ({"preset": "group", "language": "go"}, "language"),
        ({"preset": "group", "names": {"type": "ec::G1"}}, "names.type"),
        ({"language": "go", "names": {"import": 'a"b'}}, "names.import"),
        ({"language": "go", "names": {"package": "a.b"}}, "names.package"),
        ({"language": "rust", "style": "method", "names": {"add": "G1::add"}}, "names.add"),
        ({"language": "c", "model": "field", "points": ["G"]}, "points"),
        ({"language": "addchain", "scalars": [-5]}, "scalars"),
        ({"language": "digits", "chain": "3^2"}, "language"),
    ],
)
def test_a_conflict_names_its_field(core, fields, field):
    assert core.refusal("export", **{"scalars": [9]} | fields)["field"] == field


def test_temporaries_are_few(core):
    request = {"scalars": [3**160], "method": "naf"}
    assert core("export", **request, language="rust")["temporaries"] == 1
    assert core("export", **request, language="c")["temporaries"] == 2
    assert core("export", **request | {"method": "wnaf"}, language="rust")["temporaries"] <= 5


def test_latex_is_an_equation_that_holds(core):
    code = core(
        "export", scalars=[-(7**40)], method="mbnaf", options={"width": 4}, language="latex"
    )["code"]
    value, terms = re.split("k ?=", re.sub(r"\\\\|[&\n]|\{\}|\\end.*", "", code))[1:]
    expression = terms.replace("{\\cdot}", "*").replace("^{", "**(").replace("}", ")")
    assert eval(expression) == int(value) == -(7**40)


def test_json_holds_the_chain_and_a_program_that_computes_it(core):
    exported = json.loads(core("export", scalars=[1000003], method="naf", language="json")["code"])
    assert exported["terms"] == core("recode", scalars=[1000003], method="naf")["terms"]
    values = {"p": 1}
    for line in exported["program"]:
        factors = SUMS.get(line["function"]) or [FACTORS[line["function"]]]
        values[line["target"]] = sum(
            k * values[x] for k, x in zip(factors, line["operands"], strict=True)
        )
    assert values[exported["result"]] == 1000003


@pytest.mark.parametrize(
    ("language", "names", "line"),
    [
        (
            "c",
            {"type": "struct g1", "function": "clear"},
            "void clear(struct g1 *result, const struct g1 *p) {",
        ),
        ("python", {"double": "curve.twice"}, "t0 = curve.twice(p)"),
        ("rust", {"type": "crate::G1", "double": "G1::double"}, "= G1::double(p);"),
        ("go", {"type": "*bls.G1"}, "func multiply(p *bls.G1) *bls.G1 {"),
    ],
)
def test_the_users_names_are_used(core, language, names, line):
    assert line in core("export", scalars=[4], language=language, names=names)["code"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ({"add": "f(); system"}, "not a name"),
        ({"add": "f\n"}, "not a name"),
        ({"add": ""}, "not a name"),
        ({"function": "../f"}, "not a name"),
        ({"double": "double"}, "keyword"),
        ({"add": "t1"}, "own variables"),
        ({"add": "f", "double": "f"}, "both called"),
        ({"plus": "f"}, "unknown"),
    ],
)
def test_a_bad_name_is_refused(core, names, cause):
    refusal = core.refusal("export", scalars=[5], language="c", names=names)
    assert refusal["field"].startswith("names")
    assert cause in refusal["message"]


@pytest.mark.parametrize(
    ("language", "key", "name"),
    [
        *(("c", "add", word) for word in ("bool", "typeof", "nullptr", "_Generic", "main")),
        *(("rust", "add", word) for word in ("gen", "try", "ec::gen", "crate", "ec::super::f")),
        ("rust", "function", "Self"),
        ("rust", "type", "Point<dyn>"),
        ("go", "function", "init"),
        ("python", "add", "__debug__"),
    ],
)
def test_a_reserved_word_is_rejected_as_a_name(core, language, key, name):
    error = core.refusal("export", scalars=[5], language=language, names={key: name})
    assert error["field"] == f"names.{key}"
    assert "reserved" in error["message"]


@pytest.mark.parametrize(
    ("language", "key", "name"),
    [
        ("rust", "type", "Projective<Config>"),
        ("rust", "type", "crate::ec::Point<Fp<g1::Config, 4>>"),
        ("rust", "add", "Projective::<Config>::add"),
        ("rust", "add", "super::super::add"),
        ("go", "type", "*ec.Point[fp.Element]"),
        ("c", "type", "struct point"),
    ],
)
def test_paths_and_type_arguments_are_valid_names(core, language, key, name):
    request = {"scalars": [5], "method": "binary", "language": language}
    assert name in core("export", names={key: name}, **request)["code"]
    for malformed in (name + ">", name + "<", name + "<A,>", name + "<A> {"):
        assert "not a name" in core.refusal("export", names={key: malformed}, **request)["message"]


def test_a_users_text_stays_out_of_the_code(core):
    curve, model = (
        CURVES["toy-97"] | {"name": "x\nintruder"},
        {"base": "jacobian", "name": "intruder"},
    )
    prices = {"unit": "ns\nintruder", "operations": {"dbl": 1, "add": 2}}
    assert "intruder" not in core("export", scalars=[5], model=prices, language="c")["code"]
    for language in ("c", "python", "latex"):
        assert (
            "intruder"
            not in core("export", scalars=[5], curve=curve, model=model, language=language)["code"]
        )
