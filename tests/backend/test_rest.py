import csv
import io
import json

import chainlab
import pytest

SEED = "4965661367192848881"


def post(client, path, status=200, **request):
    response = client.post(f"/api/v1/{path}", **request)
    assert response.status_code == status, response.text
    return response.json()


def test_the_catalog_is_the_librarys(client):
    assert client.get("/api/v1/catalog").json() == chainlab.catalog()


def test_answers_are_the_librarys(client):
    assert post(client, "recode", json={"scalars": [SEED]}) == chainlab.recode(SEED)
    assert post(client, "compare", json={"scalars": [SEED]}) == chainlab.compare(SEED)
    own = {"scalars": ["13"], "chain": "2^2*3 + 1"}
    assert post(client, "price", json=own) == chainlab.price(**own)


def test_a_slow_recoding_gives_the_same_answer(client):
    request = {"scalars": ["7^400"], "options": {"bases": [2, 3], "digits": [1, 5, 7]}}
    assert post(client, "recode", json=request) == chainlab.recode(**request)


def test_a_json_integer_keeps_its_digits(client):
    body = f'{{"scalars": [{3**200}], "echo": true}}'
    assert post(client, "batch", content=body)["scalars"] == [hex(3**200)]
    assert post(client, "recode", content=f'{{"scalars": [{SEED}]}}')["scalars"] == [SEED]


@pytest.mark.parametrize("path", ["recode", "compare", "batch"])
@pytest.mark.parametrize(
    ("body", "field"),
    [
        ('{"scalars": ["4.96566E+18"]}', "scalars[0]"),
        ('{"scalars": [1e76]}', "scalars[0]"),
        ('{"scalars": [13.0]}', "scalars[0]"),
        ('{"scalars": ["9^9^9^9"]}', "scalars[0]"),
        ('{"scalars": ["13"], "modle": "edwards"}', "modle"),
        ('{"scalars": ["13"], "model": "none"}', "model"),
        ('{"scalars": 13}', "scalars"),
        ('{"scalars": ["13"', ""),
    ],
)
def test_a_bad_request_is_refused_by_field(client, path, body, field):
    failure = post(client, path, 422, content=body)
    assert failure["field"] == field
    assert failure["message"]


@pytest.mark.parametrize("path", ["recode", "batch"])
@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b"\xff", b'{"\\ud800": 1}', b"[" * 100_000, f'{{"{"é" * 999}": 1}}'.encode()],
    ids=range(6),
)
def test_rubbish_is_refused(client, path, body):
    response = client.post(f"/api/v1/{path}", content=body)
    assert response.status_code in (400, 422)
    assert response.json().keys() == {"field", "message"}


@pytest.mark.parametrize("key", ["p", "a", "cofactor", "bits", "id"])
def test_a_5000_digit_integer_in_a_curve_is_no_server_error(client, key):
    body = json.dumps({"curve": {"p": 97, "a": 2, "b": 3, key: "digits"}})
    response = client.post("/api/v1/curve", content=body.replace('"digits"', "9" * 5000))
    assert response.status_code in (200, 422)


def test_a_body_past_the_limit_is_refused_even_in_chunks(client):
    mebibyte = b" " * 2**20
    assert "32 MiB" in post(client, "batch", 413, content=mebibyte * 33)["message"]
    assert "32 MiB" in post(client, "batch", 413, content=iter([mebibyte] * 33))["message"]


def test_unknown_paths_and_verbs_answer_in_json(client):
    assert client.get("/api/v1/nope", headers={"accept": "text/html"}).status_code == 404
    assert client.get("/api/v1/recode").json()["message"] == "Method Not Allowed"


def test_a_file_gives_what_a_list_gives(client):
    scalars = [str(3**power) for power in range(150)]
    methods = [{"method": "wnaf", "options": {"width": 3}}, {"method": "optimal"}]
    request = {"scalars": scalars, "methods": methods, "model": "twisted-edwards"}
    listed = post(client, "batch", json=request)
    path = "batch/file?method=wnaf:width=3&method=optimal&model=twisted-edwards"
    from_file = post(client, path, content="\r\n".join(["k", *scalars]))
    assert from_file.pop("file")["count"] == len(scalars)
    assert from_file == listed


def test_a_bad_row_is_named_by_its_line(client):
    failure = post(client, "batch/file", 422, content="Title\n\nk\n" + "13\n" * 9000 + "4.9E+18\n")
    assert failure["field"] == "line 9004"


def test_a_query_never_names_a_file(client, tmp_path):
    (tmp_path / "model.json").write_text('{"base": "jacobian-3"}')
    failure = post(client, f"batch/file?model={tmp_path}/model.json", 422, content="13")
    assert failure["field"] == "model"


def test_csv_keeps_digits_and_text(client):
    content = f'name,k\n=1+1,{SEED}\n"a, ""b""",-7\n'
    response = client.post("/api/v1/batch/file?method=binary&format=csv", content=content)
    _, first, second = csv.reader(io.StringIO(response.text))
    assert first[:2] == ["'=1+1", hex(int(SEED))]
    assert (second[0], second[1], second[3]) == ('a, "b"', "'-0x7", "3")
    assert response.text.count("\r\n") == response.text.count("\n") == 3


def test_a_batch_past_the_budget_is_refused_whole(client):
    failure = post(client, "batch", 422, json={"scalars": ["7^1400"] * 50_000})
    assert "fit" in failure["message"]


def test_the_schema_has_every_option_of_the_registry(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    described = schemas["MethodOptions"]["anyOf"]
    assert {each["title"]: set(each["properties"]) for each in described} == {
        method["id"]: {option["name"] for option in method["options"]}
        for method in chainlab.catalog()["methods"]
    }
