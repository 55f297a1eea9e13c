"""The word-serial unit, against gmpy2, the on-the-fly method and the slides."""

import itertools
import random

import gmpy2
import pytest

SELECTIONS = ["unsigned", "min", "approx", "max_nb_div", "min2", "random"]
BASE_SETS = [[2], [2, 3], [2, 5], [2, 7], [2, 3, 5], [2, 3, 5, 7]]
ALL = {"bases": [2, 3, 5, 7]}


def hardware(core, k, options=ALL, **request):
    return core("hardware", scalars=[str(k)], options=options, **request)


def divide(core, k, divisor, word_bits=12, **request):
    return core("divide", scalars=[str(k)], divisor=divisor, word_bits=word_bits, **request)


def joined(words, key, word_bits):
    return sum(word[key] << (word_bits * at) for at, word in enumerate(words))


@pytest.mark.parametrize(("word_bits", "divisor"), list(itertools.product([12, 24], [3, 5, 7])))
def test_quotients_and_remainders_equal_gmpy2s(core, word_bits, divisor):
    rng = random.Random(word_bits * divisor)
    top = 1 << word_bits
    edges = [0, 1, 2, top - 1, top - 2, top - divisor]
    numbers = [rng.getrandbits(rng.choice([5, 60, 160, 4090])) for _ in range(100)]
    numbers += [a + top * b + top * top * c for a, b, c in itertools.product(edges, repeat=3)]
    for k in numbers + [divisor * k for k in numbers]:
        quotient, remainder = gmpy2.f_divmod(k, divisor)
        answer = divide(core, k, divisor, word_bits)
        assert answer["remainder"] == remainder
        assert answer["quotient"] == (None if remainder else str(quotient))


@pytest.mark.parametrize(
    ("k", "divisor", "word_bits"),
    [(8190, 3, 12), (8190, 5, 12), (8190, 7, 12), (33554430, 3, 24), (2**24 + 2, 3, 12)],
)
def test_the_cases_that_break_simpler_carry_rules(core, k, divisor, word_bits):
    assert int(divide(core, k, divisor, word_bits)["quotient"]) == gmpy2.divexact(k, divisor)


def test_the_printed_division_first_fails_at_8190(core):
    for divisor in (3, 5, 7):
        wrong = [
            k
            for k in range(8190 - 300 * divisor, 8191, divisor)
            if int(divide(core, k, divisor, as_printed=True)["quotient"]) != k // divisor
        ]
        assert wrong == [8190]
    assert int(divide(core, 33554430, 3, 24, as_printed=True)["quotient"]) != 33554430 // 3
    assert divide(core, 8190, 3, as_printed=True)["quotient"] == "5593770"


def test_tapes_inverses_and_cycle_counts_are_the_slides(core):
    narrow, wide = (hardware(core, 2**159 + 1, word_bits=bits) for bits in (12, 24))
    assert [tape["weights"][::-1] for tape in narrow["tapes"]] == [
        [2, 1] * 6,
        [3, 4, 2, 1] * 3,
        [4, 2, 1] * 4,
    ]
    assert [tape["inverse"] for tape in narrow["tapes"]] == [0xAAB, 0xCCD, 0xDB7]
    assert [tape["inverse"] for tape in wide["tapes"]] == [0xAAAAAB, 0xCCCCCD, 0xDB6DB7]
    for run, words, test, division in [(narrow, 14, 17, 18), (wide, 7, 11, 12)]:
        lengths = {(step["kind"], step["end"] - step["start"]) for step in run["steps"]}
        assert run["words"] == words
        assert {("test", test), ("divide", division)} == {
            pair for pair in lengths if pair[0] in ("test", "divide")
        }


@pytest.mark.parametrize("selection", SELECTIONS[:-1])
def test_87_runs_as_on_the_slides(core, selection):
    run = hardware(core, 87, ALL | {"selection": selection})
    assert run["list"] == [
        {"digit": 0, "exponents": [0, 1, 0, 0]},
        {"digit": 1, "exponents": [2, 0, 0, 1]},
    ]
    assert [(step["kind"], int(step["value"])) for step in run["steps"]] == [
        *[("test", 87), ("divide", 29), ("test", 29), ("select", 29), ("adjust", 28)],
        *[("test", 28), ("shift", 7), ("divide", 1)],
    ]
    operations = [step["operation"] for step in run["curve"]]
    assert operations == ["tpl", "copy", "dbl", "dbl", "spl", "add"]


@pytest.mark.parametrize("selection", SELECTIONS)
def test_chains_equal_the_methods(core, selection):
    rng = random.Random(selection)
    edges = [0, 1, -1, 2, 3, -87, 2**12 - 1, 2**24 - 1, 2**48, 2**64 - 1, 2**600 + 1]
    for bases, word_bits in itertools.product(BASE_SETS, [12, 24]):
        for k in edges + [rng.getrandbits(rng.choice([9, 64, 160])) for _ in range(4)]:
            options = {"bases": bases, "selection": selection, "seed": rng.randrange(99)}
            assumptions = {"shift_bits": rng.randint(1, word_bits)}
            run = hardware(core, k, options, word_bits=word_bits, assumptions=assumptions)
            assert run["result"] == core(
                "recode", scalars=[str(k)], method="on-the-fly", options=options
            )


@pytest.mark.parametrize("word_bits", [12, 24])
def test_every_pass_does_its_arithmetic(core, word_bits):
    rng = random.Random(word_bits)
    for k in [rng.getrandbits(160) for _ in range(3)] + [2**96 + 1, 2**97 - 1]:
        options = ALL | {"selection": "random"}
        run = hardware(core, k, options, word_bits=word_bits, detail={"count": 1000})
        value = gmpy2.mpz(k)
        for step in run["steps"]:
            kind, words = step["kind"], step.get("words")
            assert kind == "select" or joined(words, "word", word_bits) == value
            if kind == "test":
                assert step["remainders"] == [value % base for base in (3, 5, 7)]
                assert step["zeros"] == min(word_bits, gmpy2.bit_scan1(value))
            elif kind == "adjust":
                value -= step["digit"]
            elif kind != "select":
                value, rest = gmpy2.f_divmod(value, step.get("base") or 2 ** step["zeros"])
                assert rest == 0
            assert int(step["value"]) == value
            assert kind in ("test", "select") or joined(words, "result", word_bits) == value
        assert value == 1


@pytest.mark.parametrize(("product_cycles", "queue"), [(160, 4), (160, 1), (2, 0), (1, 50)])
def test_the_timeline_keeps_causes_before_effects(core, product_cycles, queue):
    assumptions = {"product_cycles": product_cycles, "queue": queue}
    model = {"operations": {"dbl": 7, "tpl": 12, "qpl": 19, "spl": 26, "add": 15}}
    run = hardware(core, 3**100 + 4, assumptions=assumptions, model=model)
    steps, curve, cycles = run["steps"], run["curve"], run["cycles"]
    for lane in (steps, curve):
        assert all(one["end"] <= after["start"] for one, after in itertools.pairwise(lane))
    assert all(order["start"] >= steps[order["step"]]["end"] for order in curve)
    for at, step in enumerate(steps):
        waiting = sum(order["step"] < at and order["start"] > step["start"] for order in curve)
        assert waiting <= queue
    assert cycles["curve"] == product_cycles * run["result"]["cost"]["total"]
    assert cycles["total"] == cycles["start_up"] + cycles["stalled"] + cycles["curve"]
    assert cycles["stalled"] == sum(order["stalled"] for order in curve)
    assert (cycles["stalls"] > 0) == (product_cycles < 10)


def test_the_start_up_is_one_test_when_a_base_divides_the_scalar(core):
    cycles = hardware(core, 2 * 3**100 + 4)["cycles"]
    assert cycles["start_up"] == 17
    assert cycles["start_up"] / cycles["total"] < 0.0001


def test_the_largest_scalar_runs(core):
    k = 2**4096 - 3
    run = hardware(core, k, detail={"from": 40, "count": 100})
    assert run["result"] == core("recode", scalars=[str(k)], method="on-the-fly", options=ALL)
    detailed = [at for at, step in enumerate(run["steps"]) if "words" in step]
    assert detailed == [at for at in range(40, 140) if run["steps"][at]["kind"] != "select"]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"word_bits": 16}, "word_bits"),
        (
            {
                "options": {"bases": [2, 11]},
                "model": {"operations": {"dbl": 1, "upl": 9, "add": 2}},
            },
            "options.bases",
        ),
        ({"options": {"bases": [3]}}, "options.bases"),
        ({"scalars": ["5", "7"]}, "scalars"),
        ({"assumptions": {"shift_bits": 13}}, "assumptions.shift_bits"),
        ({"assumptions": {"speed": 1}}, "assumptions.speed"),
        ({"detail": {"count": 10**6}}, "detail.count"),
    ],
)
def test_refusals_name_their_field(core, change, field):
    assert core.refusal("hardware", **{"scalars": ["87"]} | change)["field"] == field


def traces(k, bases):
    """Every sequence of operations that some choice of signs gives."""
    operations = []
    for base, name in [(2, "dbl"), (3, "tpl"), (5, "qpl")]:
        while base in bases and k % base == 0:
            k //= base
            operations.append(name)
    start = (*operations, "add")
    if k == 1:
        return {start}
    return {start + rest for digit in (1, -1) for rest in traces(k - digit, bases)}


@pytest.mark.parametrize("bases", [[2], [2, 3], [2, 3, 5]])
def test_suspects_are_the_scalars_that_could_give_every_trace(core, bases):
    possible = {k: traces(k, bases) for k in range(1, 1200)}
    for k in (1, 2, 5, 87, 101, 127):
        options = {"bases": bases, "selection": "random"}
        remaining = set(possible)
        for run in core("leak", scalars=[str(k)], options=options, runs=4)["runs"]:
            fitting = {other for other in possible if tuple(run["operations"]) in possible[other]}
            remaining &= fitting
            assert k in remaining
            assert (run["fitting"], run["remaining"]) == (len(fitting), len(remaining))
            assert run["suspects"] == sorted(remaining)[:64]


def test_an_unsigned_trace_gives_the_scalar_away(core):
    options = {"bases": [2, 3], "selection": "unsigned"}
    for k in (7, 1000, 2**28 - 1):
        assert core("leak", scalars=[str(k)], options=options)["runs"][0]["suspects"] == [k]
    assert core.refusal("leak", scalars=[str(2**28)])["field"] == "scalars[0]"
