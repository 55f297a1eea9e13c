"""A user's function as a method."""

from functools import partial

import chainlab
import pytest

SCALAR = 4965661367192848881


def binary(k, offset=0):
    k += offset
    return [(1, index) for index in reversed(range(k.bit_length())) if k >> index & 1]


def shamir(n, m):
    columns = ((n >> index & 1, m >> index & 1, index) for index in reversed(range(64)))
    return (column for column in columns if any(column[:2]))


@pytest.mark.parametrize(
    ("call", "field"),
    [(chainlab.recode, "cost"), (chainlab.multiply, "point"), (chainlab.export, "operations")],
)
@pytest.mark.parametrize(("scalars", "function"), [(SCALAR, binary), (["2^40 - 1", 87], shamir)])
def test_a_function_gives_what_the_built_in_method_gives(call, field, scalars, function):
    result = call(scalars, function)
    assert result[field] == call(scalars, function.__name__)[field]
    assert result["label"] == function.__name__


def test_a_function_receives_options_and_the_parsed_scalar():
    with pytest.raises(chainlab.InvalidRequest):
        chainlab.recode(SCALAR, binary, {"offset": 1})
    assert chainlab.recode("10", binary, {"offset": 0}, radix=16)["scalars"] == ["16"]


def test_a_batch_keeps_the_order_of_its_methods():
    results = chainlab.batch(range(1, 300), [binary, "naf", partial(binary), "binary"])["results"]
    assert [result["method"] for result in results] == ["own", "naf", "own", "binary"]
    for result in results[0], results[2]:
        assert (result["cost"], result["terms"]) == (results[3]["cost"], results[3]["terms"])


def test_a_batch_of_only_a_function_reads_pairs_from_a_file(tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text("name,n,m\nfirst,5,1\nsecond,7,8\n")
    batch = chainlab.batch(path, shamir, columns=["n", "m"])
    assert batch.keys() >= {"results", "labels"} and "scalars" not in batch
    assert [result["terms"] for result in batch["results"]] == [[2, 4]]


@pytest.mark.parametrize(("function", "pairs"), [(binary, False), (shamir, True)])
def test_a_function_is_timed_on_the_same_scalars(function, pairs):
    timings = chainlab.timing([function, function.__name__], pairs=pairs, bits=40, seed=7)
    built_in, own = timings["results"]
    assert (own["label"], own["cost"]) == (function.__name__, built_in["cost"])
    assert own["recode"] > 0 and own["multiply"] > 0


def test_a_wrong_chain_in_a_batch_names_its_scalar_and_function():
    with pytest.raises(chainlab.InvalidRequest, match=r"scalars\[77\]: <lambda>"):
        chainlab.batch(range(1, 100), lambda k: binary(k, offset=k == 78))


@pytest.mark.parametrize(
    "call",
    [
        partial(chainlab.compare, SCALAR),
        partial(chainlab.batch, [SCALAR]),
        partial(chainlab.timing, samples=1),
        partial(chainlab.experiment, samples=2, bits=16),
    ],
)
def test_functions_with_one_name_get_distinct_labels(call):
    results = call([lambda k: binary(k), lambda k: binary(k), lambda k: binary(k)])["results"]
    assert {result["label"] for result in results} == {"<lambda>", "<lambda> 2", "<lambda> 3"}


def test_a_function_that_returns_nothing_is_an_error():
    with pytest.raises(chainlab.InvalidRequest, match="returned None"):
        chainlab.recode(SCALAR, lambda k: None)


@pytest.mark.parametrize(
    "call",
    [
        chainlab.theory,
        partial(chainlab.walk, SCALAR, curve="K-163"),
        partial(chainlab.multiply, 3, chain="2 + 1"),
    ],
)
def test_a_call_that_cannot_use_a_function_says_why(call):
    with pytest.raises(chainlab.InvalidRequest, match="function"):
        call(binary)
