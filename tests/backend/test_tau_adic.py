"""The verifier of tau-adic expansions knows each curve's eigenvalue, and catches wrong chains."""

import copy

import pytest
from chainlab.core import call
from chainlab.errors import VerificationError
from chainlab.verifier import verify_chain
from chainlab.verifier.tau_adic import frobenius

EIGENVALUES = {
    "K-163": 0x381AFD9E3493DCCBFC2FAF1D284E6D34EBD67A6DA,
    "K-233": 0x606590EF0A0A0ABF8D755A2BE31F5449DFFF5B430733472D4910444625,
}


@pytest.mark.parametrize("name", ["K-163", "K-233", "sect239k1", "K-283", "K-409", "K-571"])
def test_the_eigenvalue_belongs_to_the_standard_group(name):
    curve = call("curve", {"curve": name})
    degree, mu = curve["degree"], curve["mu"]
    order, content, eigenvalue = frobenius(degree, mu, whole_group=False)
    assert (order, content) == (int(curve["order"], 16), 1)
    assert (eigenvalue**2 - mu * eigenvalue + 2) % order == 0
    assert pow(eigenvalue, degree, order) == 1
    if name in EIGENVALUES:
        assert eigenvalue == EIGENVALUES[name]


@pytest.mark.parametrize("curve", ["K-163", {"degree": 24, "mu": -1}])
def test_a_changed_term_is_caught(curve):
    request = {"scalars": ["3^100", "-5^70"], "method": "tau-naf", "options": {"width": 4}}
    result = call("recode", request | {"curve": curve})
    verify_chain(result, curve)
    for index in range(len(result["terms"])):
        for part, change in [("digits", lambda x: -x), ("exponents", lambda x: x + 1)]:
            wrong = copy.deepcopy(result)
            wrong["terms"][index][part] = [change(x) for x in result["terms"][index][part]]
            with pytest.raises(VerificationError):
                verify_chain(wrong, curve)


def test_a_chain_for_another_curve_or_group_is_caught():
    result = call("recode", {"scalars": ["3^100"], "method": "tau-naf", "curve": "K-163"})
    with pytest.raises(VerificationError):
        verify_chain(result, "K-233")
    result["details"]["reduction"]["whole_group"] = True
    with pytest.raises(VerificationError):
        verify_chain(result, "K-163")
