"""The scalar file reader. The page's test reads the same cases."""

import io
import json
import random
from pathlib import Path

import chainlab
import pytest
from chainlab import ChainlabError, InvalidRequest, OverLimit, scalar_file
from chainlab.scalar_file import ScalarFile

CASES = json.loads((Path(__file__).parents[1] / "support" / "scalar-files.json").read_text())


def open_file(content, columns=(), header=None, separator=None, **request):
    content = content if isinstance(content, bytes) else content.encode()
    return ScalarFile(io.BytesIO(content), request, columns, header, separator)


def list_skipped_lines(report):
    return [line for each in report["skipped"] for line in range(each["first"], each["last"] + 1)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: repr(case["text"][:40]))
def test_a_file_gives_its_values_or_the_cause(case):
    file = open_file(case["text"], **case.get("settings", {}))
    if "error" in case:
        with pytest.raises(ChainlabError, match=case["error"]):
            file.read_all()
    else:
        assert file.read_all() == case.get("scalars", ["13", "29", "0xff"])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_other_encodings_are_refused(encoding):
    with pytest.raises(InvalidRequest, match="not UTF-8"):
        open_file("name,k\ncafé,13\n".encode(encoding)).read_all()


def test_rows_keep_their_lines_and_labels_and_the_rest_is_reported():
    file = open_file('Title\n\nbits,k,name\n4,13,"x\ny"\n# a\n# b\n5,29,z\n')
    (block,) = file
    assert (block.lines, block.labels) == ([4, 8], ["x\ny", "z"])
    ranges = [("title", 1, 1), ("empty", 2, 2), ("header", 3, 3), ("comment", 6, 7)]
    assert file.report == {
        "count": 2,
        "columns": [{"number": 2, "heading": "k"}],
        "separator": "comma",
        "skipped": [{"kind": kind, "first": first, "last": last} for kind, first, last in ranges],
        "skipped_count": 5,
    }


def test_the_report_stays_small_and_counts_every_skipped_line():
    file = open_file("13\n\n" * 5000)
    file.read_all()
    assert (len(file.report["skipped"]), file.report["skipped_count"]) == (100, 5000)


@pytest.mark.parametrize(
    "row",
    ["13\n", 'x,13,"a\nb"\n', "00:ff:\n01:02\n", "####\n# note\n13\n", " [\n  5,\n  7\n ],\n"],
)
@pytest.mark.parametrize("block_characters", range(60, 72))
def test_block_boundaries_change_nothing(monkeypatch, row, block_characters):
    def read():
        file = open_file(f"[\n{row * 30}]" if "[" in row else row * 30)
        return [
            pair for block in file for pair in zip(block.scalars, block.lines, strict=True)
        ], file.report

    expected = read()
    assert len(expected[0]) == 30
    monkeypatch.setattr(scalar_file, "_BLOCK_CHARACTERS", block_characters)
    assert read() == expected


@pytest.mark.parametrize(
    ("last_row", "cause"),
    [("ff", "radix"), ('"13', "quote"), ("1,234", "2 columns"), ("#N/A", "spreadsheet")],
)
def test_an_error_in_a_later_block_names_its_line(last_row, cause):
    with pytest.raises(InvalidRequest, match=f"line 100001: .*{cause}"):
        open_file("1000\n" * 100_000 + f"{last_row}\n" + "1000\n" * 100_000).read_all()


@pytest.mark.parametrize("content", ["7" + ",x" * 5000, "7" * 2_000_000])
def test_a_line_past_the_limits_is_refused(content):
    with pytest.raises(OverLimit, match="line 1: has more than"):
        open_file(content).read_all()


def generate_file(source):
    """Returns the lines of a valid file, and the indexes of those that hold a value."""
    spell = source.choice([str, hex, lambda k: f"a{k:x}", lambda k: f"2^{k % 200 + 40} - {k}"])
    separator = source.choice(",;\t| ")
    templates = source.choice(
        [["{k}"], ["row{i}", "{k}"], ["{k}", "note"], ['"row {i}"', '"{k}"'], ["{i}", "{k}", "64"]]
    )
    headings = [
        "k" if "{k}" in cell else f"column{'xyz'[index]}" for index, cell in enumerate(templates)
    ]
    lines = []
    if len(templates) == 3 or source.random() < 0.6:
        lines += source.choice([[], ["Seeds for the test", ""], ["# exported"]])
        named = len(templates) == 3 or source.random() < 0.5
        lines.append(separator.join(headings).replace("k", "k" if named else "value"))
    data_indexes = []
    for row in range(source.randint(2, 7)):
        lines += source.choice([[], [], [], [""], ["# a note"]])
        data_indexes.append(len(lines))
        k = spell(source.getrandbits(source.choice([24, 64, 256])) | 1 << 23)
        lines.append(separator.join(templates).format(i=row, k=k))
    return lines, data_indexes


def damage_line(source, line):
    index = source.choice([0, len(line), source.randint(0, len(line))])
    inserted = source.choice([*"\"',;\t| Olx#=-.?é\u200b", ""])
    return source.choice(
        [
            line[:index] + inserted + line[index:],
            line[:index] + inserted + line[index + 1 :],
            source.choice(["#N/A", "#VALUE!", "########", "NaN", "2026-01-05", "4.9E+18"]),
        ]
    )


def test_damage_to_one_line_gives_an_error_or_every_row():
    source, error_count = random.Random(1), 0
    for _ in range(4000):
        lines, data_indexes = generate_file(source)
        (intact,) = open_file("\n".join(lines))
        assert list(intact.lines) == [index + 1 for index in data_indexes], lines
        damaged_index = source.randrange(len(lines))
        lines[damaged_index] = damaged = damage_line(source, lines[damaged_index])
        file = open_file("\n".join(lines) + "\n")
        try:
            (block,) = file
        except ChainlabError:
            error_count += 1
            continue
        assert sorted([*block.lines, *list_skipped_lines(file.report)]) == [
            *range(1, len(lines) + 1)
        ]
        values = dict(zip(block.lines, block.scalars, strict=True))
        for line, scalar in zip(intact.lines, intact.scalars, strict=True):
            if line != damaged_index + 1:
                assert values.get(line) == scalar, lines
            elif line not in values:  # only by having become a comment
                assert damaged.lstrip(' "\u200b').startswith("#") and damaged[-1] not in "A!", lines
    assert 1000 < error_count < 3000


def test_every_interface_takes_the_settings_and_reports(client, cli, tmp_path):
    path = tmp_path / "keys.txt"
    path.write_text("Run 7;2024\nfirst;second\n1,001;[1, 2]\n1,002;[3, 4]\n")
    with pytest.raises(InvalidRequest):
        chainlab.batch(path, "naf")
    settings = {"header": 2, "separator": "semicolon", "limbs": "8be"}
    result = chainlab.batch(path, "naf", columns=["second"], echo=True, **settings)
    assert (result["scalars"], result["labels"]) == (["0x102", "0x304"], ["1,001", "1,002"])
    expected = result["file"]
    assert (expected["count"], expected["skipped_count"]) == (2, 2)
    assert chainlab.experiment("naf", scalars=path, columns=[2], **settings)["file"] == expected

    query = settings | {"column": "2", "method": "naf"}
    for format in ("json", "csv"):
        response = client.post(
            "/api/v1/batch/file", params=query | {"format": format}, content=path.read_bytes()
        )
        report = (
            response.json()["file"]
            if format == "json"
            else json.loads(response.headers["Chainlab-File"])
        )
        assert report == expected

    flags = [f"--{name}={value}" for name, value in query.items()]
    summary = "Read 2 scalars from column 2 (second); skipped lines 1 (title), 2 (header).\n"
    assert cli("batch", path, *flags).stderr == summary
    done = cli("experiment", "--scalars", path, *flags, "--no-keep", "--json")
    assert json.loads(done.stdout)["file"] == expected
