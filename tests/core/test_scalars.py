"""Scalars as people write them, and the JSON that carries them."""

import random

import pytest

OPENSSL = "    00:ff:ff:ff:ff:00:00:00:00:ff:ff:ff:ff:ff:ff:\n    ff:ff:bc:e6\n"


def read(core, text, **request):
    return int(core("parse", scalars=[text], **request)["scalars"][0]["decimal"])


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0xFF", 255),
        ("0XfF", 255),
        ("ff", 255),
        ("010", 10),
        ("0b101", 5),
        ("0B1_01", 5),
        ("0b:01", 0x0B01),
        ("1_000_000", 10**6),
        ("1,234,567", 1234567),
        (" 12 345\u00a0678 ", 12345678),
        ("FFFFFFFF 00000001", 0xFFFFFFFF00000001),
        (OPENSSL, 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6),
        ("(2^127-1)", 2**127 - 1),
        ("2**8", 256),
        ("2^3^2", 512),
        ("-2^2", -4),
        ("2*-3 + 0x10", 10),
        ("2^255 \u2212 19", 2**255 - 19),
        ("2^8000 - 2^8000 + 1", 1),
        ("1^(2^4000)", 1),
        ("0b3f", 0x0B3F),
        ("0o17", 15),
        ("-ff", -255),
        ("ffffffff00000001 - 1", 0xFFFFFFFF00000000),
        ("(2^255-19-5)/8", (2**255 - 24) // 8),
        ("-7 // 2", -4),
        ("6 / -3", -2),
        ("1<<255", 2**255),
        ("(1 << 127) - 1", 2**127 - 1),
        ("3*(1ULL << 40) >> 1", 3 * 2**39),
        ("$2^{255}-19$", 2**255 - 19),
        (r"\(2^{224}\left(2^{32} - 1\right) + 3 \cdot 2^{96}\)", 2**256 - 2**224 + 3 * 2**96),
        (r"\frac{2^{255} - 24}{8}", 2**252 - 3),
        (r"2^{3}\,3^{2}", 72),
        (r"1\,234\,567 + 1{,}000", 1235567),
        ("2\u00b2\u2075\u2075 \u2212 19", 2**255 - 19),
        ("2\u00b33\u00b2", 72),
        ("2^255 \u2013 19", 2**255 - 19),
        ("3\u00b72^64", 3 * 2**64),
        ("\u200b13", 13),
        ("123n", 123),
        ("2n ** 255n - 19n", 2**255 - 19),
        ("1'000'000UL", 10**6),
        ("0xd201000000010000ULL", 0xD201000000010000),
        ("0xd201_0000_0001_0000u64", 0xD201000000010000),
        ("0xff_u8", 255),
        ("-0", 0),
        (4965661367192848881, 4965661367192848881),
        (-(2**4096) + 1, -(2**4096) + 1),
    ],
    ids=lambda text: str(text)[:20],
)
def test_spellings(core, text, value):
    assert read(core, text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4.96566E+18", "spreadsheet"),
        ("4,96566E+18", "spreadsheet"),
        ("1e76", "spreadsheet"),
        ("1.5", "whole number"),
        ("1,23", "groups of three"),
        ("12 34", "groups of three"),
        ("0b102", "radix 2"),
        ("f:ff", "two hex digits"),
        ("", "empty"),
        ("12z", "character 3"),
        ("(1", "closing bracket"),
        ("2^-1", "negative power"),
        ("2^255-c", "`c` looks like a variable"),
        ("2^e", "`e` looks like a variable"),
        ("2a + 1", "`2a` looks like a variable"),
        ("2^255 - bits", "`bits` at character 9"),
        ("7/2", "inexact"),
        ("1/0", "zero"),
        ("12/2(3)", "character 5"),
        ("1<<255 - 19", "add brackets"),
        ("1 + 1<<8", "add brackets"),
        ("1<<9000", "8192 bits"),
        ("017UL", "octal"),
        ("$100", "closing `$`"),
        ("2024-01-31", "date"),
        ("[0x51, 0x55, 0xa9]", "`limbs`"),
        ("2^4096", "4097 bits"),
        ("9^9^9^9", "8192 bits"),
        ("9" * 3000, "8192 bits"),
        ("(" * 5000 + "1" + ")" * 5000, "nest"),
        ("-" * 5000 + "1", "nest"),
        (13.0, "float"),
        (True, "string or an integer"),
    ],
    ids=lambda text: str(text)[:20],
)
def test_refusals_name_the_cause(core, text, cause):
    refusal = core.refusal("parse", scalars=[1, text])
    assert refusal["field"] == "scalars[1]"
    assert cause in refusal["message"]


def test_the_radix_settles_a_doubt_and_a_prefix_wins(core):
    assert read(core, "1e76", radix=16) == 0x1E76
    assert read(core, "10", radix=16) == 16
    assert read(core, "0x10", radix=10) == 16
    assert read(core, 10, radix=16) == 10
    assert "radix" in core.refusal("batch", scalars=["ff", "10"])["message"]


def test_only_0x_is_a_prefix_in_radix_16(core):
    assert read(core, "0b10", radix=16) == 0x0B10
    assert "radix" in core.refusal("batch", scalars=["ff", "0b10"])["message"]


@pytest.mark.parametrize("text", ["2^255-19", "2^8-19", "1<<12", "2^4000", "2\u2078 - 19"])
def test_powers_are_ambiguous_in_radix_16(core, text):
    assert "ambiguous" in core.refusal("parse", scalars=[text], radix=16)["message"]
    assert read(core, "2^0xff-0x13", radix=16) == 2**255 - 19


@pytest.mark.parametrize("bits", [1, 8, 26, 51, 64])
def test_limb_arrays_follow_the_stated_size_and_order(core, bits):
    limbs = [random.Random(index).getrandbits(bits) for index in range(9)]
    value = sum(limb << (bits * index) for index, limb in enumerate(limbs))
    assert read(core, str(limbs), limbs=f"{bits}le") == value
    assert read(core, str(limbs[::-1]).replace(", ", ","), limbs=f"{bits}be") == value
    source = "{\n" + "".join(f"    {limb:#x}ULL,\n" for limb in limbs) + "};"
    assert read(core, source, limbs=f"{bits}le") == value


@pytest.mark.parametrize(
    ("text", "limbs", "cause"),
    [
        ("[1, 256]", "8le", "item 2"),
        ("[ff, 10]", "8le", "`radix`"),
        ("[1, 2", "8le", "closing bracket"),
        ("[]", "8le", "a number"),
        (str([0] * 200), "64le", "8192 bits"),
        ("[1]", "65le", "1 to 64"),
        ("[1]", "8", "le or be"),
    ],
    ids=lambda text: text[:10],
)
def test_invalid_limb_arrays_are_rejected(core, text, limbs, cause):
    assert cause in core.refusal("parse", scalars=[text], limbs=limbs)["message"]


def test_arithmetic_agrees_with_python(core):
    rng = random.Random(1)

    def number():
        bits = rng.choice([1, 63, 64, 65, 128, 700])
        return hex(rng.choice([rng.getrandbits(bits), 2**bits - 1, 2**bits]))

    for _ in range(300):
        a, b, c, d = (number() for _ in range(4))
        text = f"({a}{rng.choice('+-*')}{b})**{rng.randrange(3)}{rng.choice('+-')}{c}*-{d}"
        assert read(core, text) == eval(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        '{"a":}',
        '{"scalars":["1"]}x',
        '{"scalars":["\\ud800"]}',
        '{"scalars":[01]}',
        "[" * 999,
        "[]",
    ],
)
def test_malformed_json_is_refused(core, text):
    assert core.send("parse", text)[0] != 0


def test_users_text_comes_back_as_text(core):
    label = 'a "b" \\ \n \u00e9 \U0001f600 </script>'
    answer = core("compare", scalars=[2], methods=[], chains=[{"label": label, "chain": "2"}])
    assert answer["results"][0]["label"] == label
