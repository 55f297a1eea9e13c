"""The user's own chain, in every form that Chainlab prints or reads."""

import itertools
import json
import random

import pytest

UNIT_PRICES = {"unit": "ns", "operations": {"dbl": 1, "add": 1}}
LESSON_PRICES = {"operations": {"dbl": 7, "tpl": 13, "add": 10}}
NOTATION_FIELDS = ("scalars", "bases", "terms", "evaluation", "digits", "elements", "pairing")
PRIME_SETTINGS = [
    {},
    {"table": "free"},
    {"model": "extended-edwards"},
    {"model": "jacobian-3", "table": "affine"},
    {"model": "edwards", "table": {"price": "15.6M", "points": "projective"}},
    {"opening": "sums"},
    {"opening": "plain"},
    {"evaluation": "right-to-left"},
]
KOBLITZ_SETTINGS = [
    {"curve": "K-163", "whole_group": False},
    {"curve": "K-233", "model": "lopez-dahab-converted", "whole_group": True},
    {"curve": {"degree": 17, "mu": 1}, "table": "free", "whole_group": False},
]
UNUSUAL_METHODS = [
    {"method": "mbnaf", "options": {"bases": [3]}},
    {"method": "mbnaf", "options": {"bases": [3, 2], "width": 2}},
    {"method": "mbnaf", "options": {"bases": [2, 3, 5, 7]}},
    {"method": "wnaf", "options": {"width": 7}},
    {"method": "greedy", "options": {"digits": [1, 3, 5, 9]}},
    {"method": "greedy", "options": {"chain": False}},
    {"method": "tau-dbns", "options": {"ladder": "shared"}},
    {"method": "tau-dbns", "options": {"ladder": "separate"}},
]


def price_chain(core, scalars, chain, **request):
    """Prices `chain` alone, without the methods that `price` compares it with."""
    response = core("compare", scalars=scalars, methods=[], chains=[{"chain": chain}], **request)
    return response["results"][0]


def format_steps(steps):
    """Writes each step as a call, as the page's `Copy steps` does."""
    lines = []
    for number, step in enumerate(steps, 1):
        operands = [
            "-" * is_negated + ("PQ"[value] if value < 2 else f"R{value - 1}")
            for value, is_negated in zip(
                (step["left"], step.get("right")), step["negate"], strict=True
            )
            if value is not None
        ]
        arguments = ", ".join(map(str, step.get("digits", operands)))
        lines.append(f"R{number} = {step['operation']}({arguments})")
    return "\n".join(lines)


def list_printed_forms(core, result):
    yield result
    yield json.dumps(result)
    if result.get("steps"):
        yield result["steps"]
        yield format_steps(result["steps"])
    if result["evaluation"] == "program":
        yield result["program"]
        return
    fields = {name: result[name] for name in NOTATION_FIELDS if name in result}
    for format in ("text", "latex"):
        notation = core("notation", format=format, **fields)
        for equation in filter(None, (notation["sum"], notation["horner"])):
            yield equation["right"] + notation["clauses"]
            yield equation["left"] + equation["right"] + notation["clauses"]


def list_methods(core, scalar_count, is_koblitz):
    methods = [
        method
        for method in core("catalog")["methods"]
        if method["koblitz"] == is_koblitz and scalar_count in method["scalars"]
    ]
    choices = [
        {"method": method["id"], "options": options}
        for method in methods
        for options in [{}, *(variant["options"] for variant in method["variants"])]
    ]
    ids = {method["id"] for method in methods}
    choices += [choice for choice in UNUSUAL_METHODS if choice["method"] in ids]
    return list({json.dumps(choice): choice for choice in choices}.values())


@pytest.mark.parametrize("is_koblitz", [False, True], ids=["prime", "koblitz"])
@pytest.mark.parametrize("scalar_count", [1, 2])
def test_every_printed_chain_costs_the_same_when_typed_back(core, scalar_count, is_koblitz):
    rng = random.Random(2 * scalar_count + is_koblitz)
    for method in list_methods(core, scalar_count, is_koblitz):
        checked_count = 0
        for setting in rng.sample(KOBLITZ_SETTINGS if is_koblitz else PRIME_SETTINGS, 3):
            bits = rng.choice([2, 5, 12, 24, 40])
            scalars = [
                str(rng.choice([1, 1, -1]) * rng.getrandbits(bits)) for _ in range(scalar_count)
            ]
            request = {"scalars": scalars, **setting, **method}
            status, result = core.send("recode", json.dumps(request | {"steps": True}))
            if status:  # the model lacks a price that the method needs
                continue
            forms = list(list_printed_forms(core, result))
            if result["evaluation"] != "program":
                forms.append(core("export", language="latex", **request)["code"])
            for chain in forms:
                own = price_chain(core, scalars, chain, **setting)
                cost, expected = ((r["cost"] or {}).get("total") for r in (own, result))
                # `best` may plan its table by a heuristic, while typed terms get the exact plan.
                if method["method"] == "best" and own["evaluation"] != "program":
                    assert cost <= expected, (request, chain)
                else:
                    assert cost == expected, (request, chain)
            checked_count += 1
        assert checked_count, method


@pytest.mark.parametrize(
    "chain",
    [
        "5*2^16-3*2^12-5*2^8+3*2^4-1",
        "2^4*(2^4*(2^4*(2^4*5 - 3) - 5) + 3) - 1",
        "16(16(16(16(5P) - 3P) - 5P) + 3P) - P",
        "5\u00b72\u00b9\u2076 \u2212 3\u00b72\u00b9\u00b2 \u2013 1280 + 48 - 1",
        "-1 + 3x16 - 5x256 - 3x4096 + 5x65536",
    ],
)
def test_a_window_form_stores_the_digits_that_it_uses_or_states(core, chain):
    wnaf = core("recode", scalars=[314159], method="wnaf")
    own = price_chain(core, [314159], chain)
    assert (own["terms"], own["digits"]) == (wnaf["terms"], [1, 3, 5])
    assert (
        price_chain(core, [314159], chain + " with digits {1, 3, ..., 7}")["cost"] == wnaf["cost"]
    )


@pytest.mark.parametrize(
    ("k", "chain", "operations"),
    [
        (31, "31 = 32 - 1", {"dbl": 5, "add": 1}),
        (31, "32 - 1 = 31", {"dbl": 5, "add": 1}),
        (31, "k = 32 - 1 = 2^5 - 1.", {"dbl": 5, "add": 1}),
        (109, "4x27+1", {"dbl": 2, "tpl": 3, "add": 1}),
        (109, "4 \u00d7 27 + 1", {"dbl": 2, "tpl": 3, "add": 1}),
        (109, "81+27+1", {"tpl": 4, "add": 2}),
        (109, "1+27+81", {"tpl": 4, "add": 2}),
        (2**40 - 1, "1099511627776 - 1", {"dbl": 40, "add": 1}),
    ],
)
def test_plain_numbers_are_read_as_powers(core, k, chain, operations):
    own = core("price", scalars=[k], chain=chain, model=LESSON_PRICES)
    assert (own["operations"], own["table"]["points"]) == (operations, 0)


def test_the_reading_is_the_cheapest_of_all(core):
    """Compares with every split of each number into an odd digit and powers of 2, 3 and 5."""
    rng = random.Random(5)
    for _ in range(40):
        twos = sorted(rng.sample(range(9), 3), reverse=True)
        odd_parts = [rng.choice([5, 9, 15]), rng.choice([1, 3, 5, 9]), rng.choice([1, 3, 7])]
        k = sum(odd << two for odd, two in zip(odd_parts, twos, strict=True))
        setting = {"model": rng.choice(["jacobian", "edwards", "extended-edwards"])}
        splits = [
            [
                {"digits": [odd // (3**b * 5**c * 7**d)], "exponents": [two, b, c, d]}
                for b, c, d in itertools.product(range(3), range(2), range(2))
                if odd % (3**b * 5**c * 7**d) == 0
            ]
            for odd, two in zip(odd_parts, twos, strict=True)
        ]
        costs = []
        for terms in itertools.product(*splits):
            request = {"scalars": [k], "methods": [], "chains": [{"chain": terms}], **setting}
            status, response = core.send("compare", json.dumps(request))
            if not status:
                costs.append(response["results"][0]["cost"]["total"])
        text = " + ".join(str(odd << two) for odd, two in zip(odd_parts, twos, strict=True))
        assert price_chain(core, [k], text, **setting)["cost"]["total"] == min(costs), text


def test_a_free_table_does_not_replace_doublings_or_a_tripling(core):
    for k, chain in [(31, "32 - 1"), (13, "2^2*3 + 1")]:
        assert price_chain(core, [k], chain, table="free")["digits"] == [1]


@pytest.mark.parametrize(
    ("k", "script", "doubling_count", "addition_count"),
    [
        (15, "_10 = 2*1; _11 = 1 + _10; return _11 << 2 + _11", 3, 2),
        (107, "x = 2*1 + 1\r\nreturn   ((x << 2 + 1) << 3 + x)\r\n", 6, 3),
        (14, "a = dbl 1 add 1\n(a shl 0x2) add [1]", 3, 2),
        (9, "return 1 << 3 + 1", 3, 1),
        (7, "R1 = 2\u00b7P\nR2 = 2\u00b7R1\nR3 = 2\u00b7R2 \u2212 P", 3, 1),
    ],
)
def test_addchain_scripts(core, k, script, doubling_count, addition_count):
    own = price_chain(core, [k], script, model=UNIT_PRICES)
    assert own["operations"] == {"dbl": doubling_count, "add": addition_count}


@pytest.mark.parametrize(
    "chain", [[-1, 0, 0, 1], [1, 0, 0, -1], "[-1, 0, 0, 1]", "[0 1 0 0 \u22121]", "[-1,0,0,1,0,];"]
)
def test_signed_digits_are_read_in_the_order_that_gives_the_scalar(core, chain):
    naf = core("recode", scalars=[7], method="naf")
    assert price_chain(core, [7], chain)["terms"] == naf["terms"]


def test_a_pair_takes_two_rows_of_signed_digits(core):
    own = price_chain(core, [7, 9], [[1, 0, 0, -1], [1, 0, 0, 1]], model=UNIT_PRICES)
    assert own["operations"] == {"dbl": 3, "add": 3}


def test_a_tau_adic_chain_needs_no_clauses(core):
    request = {"scalars": ["314159"], "curve": "K-163"}
    result = core("recode", method="tau-naf", options={"width": 4}, **request)
    fields = {name: result[name] for name in NOTATION_FIELDS if name in result}
    chain = core("notation", format="latex", **fields)["sum"]["right"]
    own = core("price", chain=chain, **request)
    assert (own["terms"], own["details"]) == (result["terms"], result["details"])
    assert "does not act" in core.refusal("price", chain=chain + "+1", **request)["message"]


@pytest.mark.parametrize(
    ("chain", "cause"),
    [
        ("", "empty"),
        ("12 + 1 = 14", "one side of the equation is 14"),
        ("12 + ", "a number is missing at the end"),
        ("12 plus 1", "at character 5"),
        ("12 + 1 with luck", "a clause"),
        ("2^3 + 5 with digits {1, 3}", "form no chain"),
        ("13 with digits {1, 3}", "not among those listed"),
        ("2^4 - 3 with a ladder", "only a chain in tau"),
        ("tau^4 + 1", "Koblitz"),
        ("2^2*tau + 1", "not by both"),
        ("[1, 1, 1, 0]", "14 from the left and 7 from the right"),
        ('[{"digits": [1]', "JSON"),
        ("R1 = dbl(P)\nR2 = madd(P, R1)", "needs an affine operand"),
        ("R1 = dbl(R1)", "earlier steps"),
        ("R1 = add(P)", "number of operands"),
        ("R1 = given(13)", "free or flat"),
        ("return " + "(" * 600 + "1" + ")" * 600, "nest"),
    ],
    ids=lambda text: text[:20],
)
def test_an_invalid_chain_is_rejected_with_the_cause(core, chain, cause):
    error = core.refusal("price", scalars=[13], chain=chain)
    assert error["field"].startswith("chain")
    assert cause in error["message"]


@pytest.mark.parametrize("setting", [{"model": "field"}, {"input": "projective"}])
def test_a_program_that_best_finds_can_be_typed_back(core, setting):
    scalars = [hex(2**127 - 3)] if "model" in setting else [hex((2**61 - 1) * (2**40 + 2**9 + 1))]
    result = core("recode", scalars=scalars, method="best", steps=True, **setting)
    assert result["evaluation"] == "program"
    for chain in list_printed_forms(core, result):
        assert (
            price_chain(core, scalars, chain, **setting)["cost"]["total"] == result["cost"]["total"]
        )


def test_a_list_of_steps_is_not_run(core):
    error = core.refusal("multiply", scalars=[2], curve="toy-97", chain="R1 = dbl(P)")
    assert "only be priced" in error["message"]
