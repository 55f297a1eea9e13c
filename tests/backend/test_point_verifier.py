"""The gmpy2 point verifier, against OpenSSL and against answers that were tampered with."""

import chainlab
import pytest
from chainlab.core import call
from chainlab.errors import VerificationError
from chainlab.verifier import verify
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.curves import CURVES, create_std_record, expected_point


@pytest.mark.parametrize(
    ("name", "outside"), [("P-521", ec.SECP521R1), ("secp256k1", ec.SECP256K1)]
)
def test_it_agrees_with_openssl(name, outside):
    public = ec.derive_private_key(7**80, outside()).public_key().public_numbers()
    curve = CURVES[name]
    assert expected_point(curve, [7**80], [curve["generator"]]) == (public.x, public.y)


@pytest.mark.parametrize("form", [PublicFormat.CompressedPoint, PublicFormat.UncompressedPoint])
def test_openssl_public_keys_are_valid_points(client, form):
    key, expected = (ec.derive_private_key(k, ec.SECP224R1()).public_key() for k in (7**70, 7**71))
    encoded, numbers = key.public_bytes(Encoding.X962, form), expected.public_numbers()
    point = {"x": hex(numbers.x), "y": hex(numbers.y)}
    assert chainlab.multiply(7, curve="secp224r1", points=[encoded])["point"] == point
    request = {"scalars": ["7"], "curve": "P-224", "points": [encoded.hex()]}
    assert client.post("/api/v1/multiply", json=request).json()["point"] == point


def test_a_tau_adic_chain_is_verified_on_a_std_curves_record():
    record = create_std_record(CURVES["K-163"])
    run = chainlab.multiply(7**50, "tau-naf", curve=record)
    assert run["point"] == chainlab.multiply(7**50, curve="K-163")["point"]


@pytest.mark.parametrize("curve", ["P-256", "ed448", "K-163", CURVES["toy-97"]])
@pytest.mark.parametrize("name", ["multiply", "export"])
def test_it_passes_a_right_point_and_stops_a_wrong_one(curve, name):
    request = {"scalars": ["-123456789"], "curve": curve} | (
        {"language": "c"} if name == "export" else {}
    )
    answer = call(name, request)
    verify(request, answer)
    claim = answer.get("test_vector", answer)
    for wrong in (claim["points"][0], None):
        claim["point"] = wrong
        with pytest.raises(VerificationError):
            verify(request, answer)
