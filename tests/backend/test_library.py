import json
import multiprocessing
import random
from concurrent.futures import ThreadPoolExecutor

import chainlab
import gmpy2
import pytest
from chainlab.verifier import verify

SEED = 4965661367192848881
TOY = {"operations": {"dbl": "1M", "tpl": "2M", "madd": "2M"}}


def test_thirteen_costs_six():
    result = chainlab.recode(13, model=TOY, table="free")
    assert result["cost"] == {"total": 6, "table": 0}
    assert result["operations"] == {"dbl": 2, "tpl": 1, "madd": 1}


@pytest.mark.parametrize("scalar", [SEED, gmpy2.mpz(SEED), str(SEED), hex(SEED), [SEED], (SEED,)])
def test_a_scalar_may_have_any_integer_type(scalar):
    assert chainlab.recode(scalar, "naf")["scalars"] == [str(SEED)]


def test_the_radix_does_not_change_an_integer():
    for radix in (2, 10, 16):
        assert chainlab.recode(-10, "naf", radix=radix)["scalars"] == ["-10"]


@pytest.mark.parametrize("scalar", [1.5, 1e76, True, None, object(), [], "", "\ud800"])
def test_other_values_are_refused(scalar):
    with pytest.raises(chainlab.InvalidRequest):
        chainlab.recode(scalar)


def test_a_huge_integer_is_past_the_limit():
    with pytest.raises(chainlab.OverLimit):
        chainlab.recode(1 << 100_000)


def test_a_method_may_be_spelled_three_ways():
    options = {"bases": [3], "width": 2}
    expected = chainlab.recode(SEED, "mbnaf", options)
    assert chainlab.recode(SEED, "mbnaf:bases=3:width=2") == expected
    assert chainlab.recode(SEED, {"method": "mbnaf", "options": options}) == expected


def test_a_model_may_be_a_file(tmp_path):
    path = tmp_path / "toy.json"
    path.write_text(json.dumps(TOY), encoding="utf-8-sig")
    assert chainlab.recode(SEED, model=path) == chainlab.recode(SEED, model=TOY)


def test_a_saved_model_keeps_its_prices():
    saved = chainlab.model("twisted-edwards", weights={"S": 0.67})
    expected = chainlab.recode(SEED, model="twisted-edwards", weights={"S": 0.67})
    assert chainlab.recode(SEED, model=saved)["cost"] == expected["cost"]


def test_a_result_can_be_priced_again():
    result = chainlab.recode(SEED)
    assert chainlab.price(SEED, result)["cost"] == result["cost"]


def test_a_users_function_is_checked_and_ranked():
    def bits(k):
        return [(1, i) for i in reversed(range(k.bit_length())) if k >> i & 1]

    results = chainlab.compare(SEED, [bits, "binary"])["results"]
    assert "bits" in [result["label"] for result in results]
    assert results[0]["cost"] == results[1]["cost"]
    with pytest.raises(chainlab.InvalidRequest):
        chainlab.compare(SEED, [lambda k: bits(k + 1)])


def test_the_verifier_notices_a_wrong_digit():
    comparison = chainlab.compare(SEED)
    comparison["results"][-1]["terms"][-1]["digits"][0] += 2
    with pytest.raises(chainlab.VerificationError):
        verify({}, comparison)


def test_threads_do_not_disturb_each_other():
    scalars = [random.Random(seed).getrandbits(256) for seed in range(200)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(chainlab.recode, scalars)) == list(map(chainlab.recode, scalars))


def test_a_cancelled_call_stops():
    cancel = chainlab.Cancel()
    cancel.set()
    with pytest.raises(chainlab.Cancelled):
        chainlab.recode(SEED, cancel=cancel)


def test_a_long_batch_keeps_its_order():
    # The binary method's terms are the scalar's ones.
    scalars = range(20_000)
    (result,) = chainlab.batch(scalars, "binary")["results"]
    assert result["terms"] == [k.bit_count() for k in scalars]


def test_a_batch_agrees_with_single_calls():
    scalars = [random.Random(seed).getrandbits(seed) - 5 for seed in range(1, 300, 3)]
    (result,) = chainlab.batch(scalars)["results"]
    assert result["cost"] == [chainlab.recode(k)["cost"]["total"] for k in scalars]


def test_a_batchs_budget_is_for_each_scalar():
    scalars = [3**600 + i for i in range(400)]
    assert chainlab.batch(scalars, budget=chainlab.Budget(0.02)) == chainlab.batch(scalars)
    with pytest.raises(chainlab.OverLimit):
        chainlab.batch(scalars, budget=chainlab.Budget(1e-7))


def test_a_bad_scalar_is_named_by_its_place_in_the_whole_batch():
    with pytest.raises(chainlab.InvalidRequest) as refusal:
        chainlab.batch([*range(9000), "12x"], "naf")
    assert refusal.value.field == "scalars[9000]"


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_batch_runs_in_a_forked_process():
    expected = chainlab.batch(range(100))
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(chainlab.batch, [range(100)]).get(60) == expected


def test_a_list_that_mixes_radixes_is_refused_however_it_is_cut():
    with pytest.raises(chainlab.InvalidRequest, match="radix"):
        chainlab.batch(["ff", "10"])


def test_a_site_never_overwrites_other_files(tmp_path):
    files = chainlab.site(tmp_path / "site")
    assert {".html", ".wasm", ".js"} <= {file.suffix for file in files if file.is_file()}
    assert chainlab.site(tmp_path / "site") == files
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(chainlab.InvalidRequest):
        chainlab.site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
