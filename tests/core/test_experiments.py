"""The sampler, the plan, and statistics against Python's own on the same scalars."""

import csv
import io
import random
import statistics
from collections import Counter

import pytest

from tests.support.plans import chunks_of, run_plan, without_timings

METHODS = [{"method": "naf"}, {"method": "wnaf", "options": {"width": 4}}, {"method": "tree"}]


def run(core, format=None, **experiment):
    plan = core("plan", experiment=experiment)
    report = core("report", **run_plan(core, plan, experiment.get("scalars")), format=format)
    return report["text"] if format else report


def draw(core, **request):
    return [int(scalar) for scalar in core("sample", **request)["scalars"]]


@pytest.mark.parametrize("bits", [1, 2, 63, 64, 65, 256, 4096])
def test_samples_have_their_size(core, bits):
    uniform = draw(core, bits=bits, count=60)
    assert max(uniform).bit_length() == bits > min(uniform).bit_length()
    assert {k.bit_length() for k in draw(core, bits=bits, count=60, sampling="top-bit")} == {bits}


def test_every_bit_is_fair(core):
    scalars = draw(core, bits=130, count=2000)
    assert all(900 < sum(k >> bit & 1 for k in scalars) < 1100 for bit in range(130))


def test_a_sample_depends_only_on_its_seed_and_index(core):
    scalars = draw(core, bits=80, count=50, seed=7)
    assert draw(core, bits=80, first=20, count=5, seed=7) == scalars[20:25]
    assert not set(scalars) & set(draw(core, bits=80, count=50, seed=8))


def test_the_generator_is_splitmix64(core):
    """Stored experiments and published captions rely on a seed keeping its scalars."""

    def outputs(state):
        while True:
            z = state = (state + 0x9E3779B97F4A7C15) % 2**64
            z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
            z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
            yield z ^ z >> 31

    limbs = outputs(next(outputs(next(outputs(5)) ^ (128 << 49 | 3))))
    assert draw(core, bits=128, seed=5, first=3) == [next(limbs) | next(limbs) << 64]


@pytest.mark.parametrize("mu", [1, -1])
def test_tau_adic_samples_reduce_to_short_digit_strings(core, mu):
    curve = {"degree": 29, "mu": mu}
    for k in draw(core, bits=20, count=20, sampling="tau-adic", curve=curve):
        result = core("recode", scalars=[k], method="tau-naf", curve=curve)
        r0, r1 = map(int, result["details"]["reduction"]["elements"][0])
        for _ in range(20):
            r0, r1 = r1 + mu * (r0 // 2), -(r0 // 2)
        assert (r0, r1) == (0, 0)


def test_statistics_are_those_of_single_recodings(core):
    scalars = draw(core, bits=90, count=70, seed=3)
    plan = core(
        "plan",
        experiment={"methods": METHODS, "baseline": "naf", "bits": 90, "samples": 70, "seed": 3},
    )
    plan["parts"][0] |= {"size": 9, "chunks": 8}
    cells = core("report", **run_plan(core, plan))["results"]
    naf = [core("recode", scalars=[k], method="naf")["cost"]["total"] for k in scalars]
    for method, cell in zip(METHODS, cells, strict=True):
        results = [core("recode", scalars=[k], **method) for k in scalars]
        costs = [result["cost"]["total"] for result in results]
        gains = [a - b for a, b in zip(naf, costs, strict=True)]
        operations = sum((Counter(result["operations"]) for result in results), Counter())
        leading = zip(*(result["terms"][0]["exponents"] for result in results), strict=True)
        start, width, counts = cell["histogram"].values()
        assert cell["options"] == results[0]["options"]
        assert cell["samples"] == 70
        assert cell["mean_cost"] == pytest.approx(statistics.mean(costs))
        assert cell["stderr"] == pytest.approx(statistics.stdev(costs) / 70**0.5)
        assert (cell["min_cost"], cell["max_cost"]) == (min(costs), max(costs))
        assert cell["mean_terms"] == pytest.approx(sum(len(r["terms"]) for r in results) / 70)
        assert cell["mean_exponents"] == pytest.approx([sum(each) / 70 for each in leading])
        assert cell["mean_operations"] == pytest.approx({k: n / 70 for k, n in operations.items()})
        assert +Counter(dict(enumerate(counts))) == Counter((c - start) // width for c in costs)
        assert cell["gain"]["mean"] == pytest.approx(statistics.mean(gains))
        assert cell["gain"]["stderr"] == pytest.approx(statistics.stdev(gains) / 70**0.5)
        assert cell["gain"]["percent"] == pytest.approx(100 * sum(gains) / sum(naf))
        assert cell["gain"]["wins"] == sum(gain > 0 for gain in gains)


def test_any_cutting_and_any_order_of_merging_give_one_tally(core):
    model = {"unit": "ns", "operations": {"dbl": 999999.001, "tpl": 1000000, "add": 888888.007}}
    request = {"methods": METHODS, "baseline": 0, "bits": 300, "samples": 100, "model": model}
    (part,) = core("plan", experiment=request)["parts"]
    whole = without_timings(core("chunk", part=part | {"size": 100}))
    shuffler = random.Random(1)
    for size in (1, 7, 64):
        tallies = chunks_of(core, part | {"size": size, "chunks": -(-100 // size)})
        while len(tallies) > 1:
            shuffler.shuffle(tallies)
            tallies[:3] = [core("merge", tallies=[None, *tallies[:3]])]
        assert without_timings(tallies[0]) == whole


@pytest.mark.parametrize("scale", [1e-9, 1e-4, 1e6])
def test_statistics_scale_with_the_prices(core, scale):
    def run_scaled(factor):
        prices = {"dbl": 3.1, "tpl": 5.2, "add": 4.3}
        operations = {name: float(f"{price * factor:.2g}") for name, price in prices.items()}
        model = {"unit": "s", "operations": operations}
        plan = core("plan", experiment=request | {"model": model})
        plan["parts"][0] |= {"size": 7, "chunks": 8}
        return core("report", **run_plan(core, plan))["results"][0]

    request = {"methods": ["tree"], "baseline": "naf", "bits": 100, "samples": 50}
    unit, scaled = run_scaled(1), run_scaled(scale)
    for key in ("mean_cost", "stderr", "min_cost", "max_cost"):
        assert scaled[key] / scale == pytest.approx(unit[key])
    assert scaled["gain"]["percent"] == pytest.approx(unit["gain"]["percent"])
    start, width, counts = scaled["histogram"].values()
    assert sum(counts) == 50 and len(counts) >= 10
    assert start <= scaled["min_cost"] and scaled["max_cost"] < start + width * len(counts)


@pytest.mark.parametrize(
    "pricing",
    [
        {},
        {"model": "edwards", "table": "affine"},
        {"model": "jacobian", "opening": "plain", "table": {"price": 50}},
        {"evaluation": "right-to-left"},
        {"curve": "K-163"},
    ],
)
@pytest.mark.parametrize("pairs", [False, True])
def test_counted_operations_are_those_of_compiled_chains(core, pricing, pairs):
    samples = core("sample", bits=40, count=32, pairs=pairs)["scalars"]
    rows = samples if pairs else [[scalar] for scalar in samples]
    for result in core("compare", scalars=rows[0], **pricing)["results"]:
        method = {"method": result["method"], "options": result["options"]}
        (cell,) = run(core, methods=[method], scalars=samples, **pricing)["results"]
        results = [core("recode", scalars=row, **method, **pricing) for row in rows]
        if not result["cost"]:
            continue
        operations = sum((Counter(each["operations"]) for each in results), Counter())
        assert cell["mean_operations"] == {name: n / 32 for name, n in operations.items()}, method
        for key, part in (("mean_cost", "total"), ("mean_table_cost", "table")):
            assert cell[key] == pytest.approx(sum(each["cost"][part] for each in results) / 32)


def test_the_grid_has_every_combination_in_order(core):
    cells = run(
        core,
        methods=["naf", {"method": "wnaf", "sweep": {"width": [3, 5]}}],
        models=["jacobian-3", "edwards"],
        weights=[{"S": 1}, {"S": 0.5}],
        bits=[32, 64],
        samples=5,
    )["results"]
    assert [
        (c["bits"], c["model"], c["weights"]["S"], c["options"].get("width")) for c in cells
    ] == [
        (bits, model, weight, width)
        for bits in (32, 64)
        for model in ("jacobian-3", "edwards")
        for weight in (1, 0.5)
        for width in (None, 3, 5)
    ]
    assert cells[0]["mean_cost"] > cells[3]["mean_cost"]
    assert cells[0]["mean_terms"] == cells[6]["mean_terms"]


def test_a_sweep_of_two_options_has_every_combination(core):
    sweep = {"width": [2, 3, 4], "bases": [[2, 3], [2, 5]]}
    cells = run(core, methods=[{"method": "mbnaf", "sweep": sweep}], bits=32, samples=1)["results"]
    expected = [{"width": w, "bases": b} for w in sweep["width"] for b in sweep["bases"]]
    assert [cell["sweep"] for cell in cells] == expected


def test_a_baseline_need_not_be_among_the_methods(core):
    hidden = run(core, methods=["tree"], baseline={"method": "naf"}, bits=64, samples=20)
    shown = run(core, methods=["tree", "naf"], baseline="naf", bits=64, samples=20)
    assert without_timings(hidden["results"]) == without_timings(shown["results"][:1])
    assert hidden["baseline"] == "NAF"


def test_slow_methods_get_parts_of_their_own_with_the_baseline(core):
    methods = [
        "jsf",
        {"method": "jbt-rand", "options": {"tries": 100000}, "sweep": {"seed": [1, 2]}},
    ]
    parts = core("plan", experiment={"methods": methods, "baseline": 0, "pairs": True})["parts"]
    assert len(parts) == 2
    assert all(part["methods"][part["baseline"]]["method"] == "jsf" for part in parts)


def test_an_uploaded_set_gives_what_its_seed_gave(core):
    pairs = core("sample", bits=70, count=30, pairs=True)["scalars"]
    drawn = run(core, methods=["jsf", "jbt"], bits=70, samples=30, pairs=True)
    given = run(core, methods=["jsf", "jbt"], scalars=pairs)
    assert without_timings(given["results"]) == without_timings(drawn["results"])


def test_zero_one_and_negative_scalars(core):
    (cell,) = run(core, methods=["optimal"], scalars=["0", "1", "-1"])["results"]
    assert (cell["mean_cost"], cell["stderr"]) == (0, 0)
    assert cell["mean_terms"] == pytest.approx(2 / 3)


def test_a_method_that_fails_spoils_only_its_own_cell(core):
    greedy = {"method": "greedy", "sweep": {"max_exponents": [[1, 1], [40, 20]]}}
    failed, sound = run(core, methods=[greedy], bits=64, samples=10)["results"]
    assert failed["error"].startswith("sample 1: ") and failed["mean_cost"] is None
    assert sound["error"] is None and sound["samples"] == 10


def test_a_plain_sum_has_terms_and_no_cost(core):
    (cell,) = run(core, methods=[{"method": "greedy", "options": {"chain": False}}], samples=5)[
        "results"
    ]
    assert cell["mean_cost"] is None and cell["mean_terms"] > 20


def test_a_model_without_a_price_skips_the_method_that_needs_it(core):
    binary_only = {"name": "plain", "operations": {"dbl": 1, "add": 2}}
    report = run(core, methods=["naf", "tree"], models=[binary_only, "edwards"], samples=2)
    assert [cell["method"] for cell in report["results"]] == ["naf", "naf", "tree"]
    assert [(one["method"], one["model"]) for one in report["skipped"]] == [("tree", "plain")]


def test_retuning_finds_the_best_window_under_the_cap(core):
    request = {"bits": 256, "samples": 200, "table": "projective"}
    swept = {"method": "wnaf", "sweep": {"max_digit": [1, 3, 5, 7]}}
    cheapest = min(cell["mean_cost"] for cell in run(core, methods=[swept], **request)["results"])
    wide = {"method": "wnaf", "options": {"width": 8}}
    (tuned,) = run(core, methods=[wide], retune={"max_points": 3}, **request)["results"]
    assert (tuned["stored_points"], tuned["mean_cost"]) == (3, cheapest)


def test_retuning_follows_the_prices(core):
    def bound(tpl):
        model = {"operations": {"dbl": 10, "tpl": tpl, "madd": 10}}
        greedy = {"method": "greedy", "options": {"max_exponents": [60, 26]}}
        retune = {"max_points": 0, "samples": 30}
        report = run(core, methods=[greedy], model=model, bits=100, samples=20, retune=retune)
        return report["results"][0]["mean_exponents"][0]

    assert bound(tpl=12) < 50 and bound(tpl=22) > 80


def test_a_method_that_cannot_keep_to_the_cap_says_so(core):
    report = run(core, methods=["jsf"], pairs=True, samples=2, retune={"max_points": 0})
    assert "stores 2 points" in report["results"][0]["error"]


def test_tables_keep_users_text_as_text_and_say_how_to_rerun_them(core):
    name = '=SUM(1,"2") \\input{x} 100% & a_b'
    request = {
        "methods": ["naf"],
        "models": [{"name": name, "operations": {"dbl": 7, "add": 11.5}}, "edwards"],
        "seed": 42,
        "samples": 3,
    }
    rows = list(csv.DictReader(io.StringIO(run(core, "csv", **request))))
    assert rows[0]["model_name"] == f"'{name}"
    assert float(rows[1]["mean_cost"]) == run(core, **request)["results"][1]["mean_cost"]
    latex = run(core, "latex", **request)
    assert r"\textbackslash{}input\{x\} 100\% \& a\_b" in latex and r"\input" not in latex
    citation = next(m for m in core("catalog")["methods"] if m["id"] == "naf")["citation"]
    for fact in (
        "seed 42",
        "3 random scalars, uniform",
        "dbl 7, add 11.5",
        "Chainlab 0.",
        citation,
    ):
        assert fact in rows[0]["caption"]
    assert f"{float(rows[1]['mean_cost']):.2f} \\pm {float(rows[1]['stderr']):.2f}" in latex


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"methods": []}, "methods"),
        ({"methods": ["naf", "nope"]}, "methods[1]"),
        ({"methods": [{"method": "nope"}]}, "methods[0].method"),
        ({"methods": [{"method": "wnaf", "options": {"width": 17}}]}, "methods[0].options.width"),
        (
            {"methods": [{"method": "wnaf", "sweep": {"width": [2, 17]}}]},
            "methods[0].sweep.width[1]",
        ),
        ({"methods": [{"method": "wnaf", "sweep": {"width": []}}]}, "methods[0].sweep.width"),
        ({"methods": [{"method": "wnaf", "sweep": {"depth": [1]}}]}, "methods[0].sweep.depth"),
        ({"methods": [{"method": "jsf"}]}, "methods[0].method"),
        ({"methods": ["naf"] * 2001}, "methods"),
        ({"bits": [256, 4097]}, "bits[1]"),
        ({"models": ["edwards", "nope"]}, "models[1]"),
        ({"models": [{"operations": {"dbl": "x"}}]}, "models[0].operations.dbl"),
        ({"baseline": 1}, "baseline"),
        ({"baseline": "nope"}, "baseline"),
        ({"baseline": []}, "baseline"),
        ({"samples": 0}, "samples"),
        ({"samples": 10**8 + 1}, "samples"),
        ({"samples": 10**8, "bits": [8, 9]}, "samples"),
        ({"scalars": ["1", "1e76"]}, "scalars[1]"),
        ({"scalars": ["1", ["2", "3"]]}, "scalars[1]"),
        ({"scalars": ["ff", "10"]}, "scalars[1]"),
        ({"scalars": ["1"], "bits": [8]}, "bits"),
        ({"sampling": "tau-adic"}, "sampling"),
        ({"retune": {"points": 1}}, "retune.points"),
        ({"colour": 1}, "colour"),
    ],
)
def test_refusals_name_their_field(core, change, field):
    assert core.refusal("plan", experiment={"methods": ["naf"]} | change)["field"] == field


def test_the_largest_experiment_is_accepted(core):
    assert core("plan", experiment={"methods": ["naf"], "samples": 10**8})["recodings"] == 10**8


def test_a_comparison_can_retune_under_a_cap(core):
    request = {"scalars": draw(core, bits=96), "retune": {"max_points": 1, "samples": 8}}
    results = core("compare", **request)["results"]
    points = {result["method"]: result["table"]["points"] for result in results}
    assert len(points) == len(results) and max(points.values()) == points["wnaf"] == 1
    request |= {"scalars": ["12345", "54321"], "methods": [{"method": "jsf"}]}
    assert "stores 2 points" in core("compare", **request)["skipped"][0]["reason"]
