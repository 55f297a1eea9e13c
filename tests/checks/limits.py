"""Tries each limit from both sides, on a server whose address space is capped.

Within a limit a request must be answered; past it, refused within a second of the server's time.
"""

import json
import resource
import sys

from tests.support.server import Server

ADDRESS_SPACE = 3 << 30
REFUSAL_SECONDS = 1
ANSWER_SECONDS = 15
LONGEST = "7^1459"  # 4096 bits


def recode(scalar, method="naf", **options):
    return "/recode", json.dumps({"scalars": [scalar], "method": method, "options": options})


def batch(scalar, count, method="naf"):
    return "/batch", json.dumps({"scalars": [scalar] * count, "methods": [{"method": method}]})


def padded(size):
    return "/recode", recode("13")[1].ljust(size)


def experiment(samples):
    return "/experiments", json.dumps({"methods": [{"method": "naf"}], "samples": samples})


def repeated(path, key, item, count):
    return path, f'{{"scalars": ["13"], "{key}": [{",".join([item] * count)}]}}'


# What is limited, a request within the limit, and one past it.
CASES = [
    ("a tower of powers", recode("2^2^2^3"), recode("9^9^9^9")),
    ("brackets", recode("(" * 50 + "1" + ")" * 50), recode("(" * 10**6 + "1" + ")" * 10**6)),
    ("a scalar's bits", recode("2^4096 - 1"), recode("2^4096")),
    ("a scalar's digits", recode("9" * 1233), recode("9" * 30_000_000)),
    ("an expression's bits", recode("2^8191 - 2^8191"), recode("2^8192 - 2^8192")),
    ("width", recode("13", "wnaf", width=16), recode("13", "wnaf", width=17)),
    (
        "four bases",
        recode("7^45", "optimal", bases=[2, 3, 5, 7]),
        recode(LONGEST, "optimal", bases=[2, 3, 5, 7]),
    ),
    (
        "an unbounded tree",
        recode("7^10", "tree", bases=[2, 3, 5], bucket_size=None),
        recode("11^1184", "tree", bases=[2, 3, 5], bucket_size=None),
    ),
    (
        "greedy with tiny bounds",
        recode("13", "greedy", max_exponents=[2, 1]),
        recode(LONGEST, "greedy", max_exponents=[0, 0]),
    ),
    ("the body", padded(32 << 20), padded(33 << 20)),
    ("nested JSON", recode("13"), ("/recode", "[" * 30_000_000)),
    ("a body of empty lists", batch("1", 0), repeated("/batch", "methods", "[]", 10**7)),
    (
        "methods in a comparison",
        repeated("/compare", "methods", "{}", 20),
        repeated("/compare", "methods", "{}", 10**6),
    ),
    ("a batch's time", batch(LONGEST, 100, "optimal"), batch(LONGEST, 200_000, "optimal")),
    ("a batch's length", batch(7, 10**6), batch(7, 10**7)),
    ("a file's lines", ("/batch/file?method=naf", "7\n" * 10**6), ("/batch/file", "7\n" * 10**7)),
    (
        "a file's width",
        ("/batch/file", "7" + ",x" * 100),
        ("/batch/file", "7" + ",;|\t " * 6_000_000),
    ),
    (
        "a batch's output",
        ("/batch/file?method=binary&format=csv", "2^4095\n" * 200_000),
        ("/batch/file?method=binary&format=csv", "2^4095\n" * 400_000),
    ),
    (
        "parsed scalars",
        ("/parse", json.dumps({"scalars": ["2^4095"] * 30_000})),
        ("/parse", json.dumps({"scalars": ["2^4095"] * 300_000})),
    ),
    ("an experiment", experiment(100), experiment(10**8 + 1)),
]


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))


def send(server, path, body):
    before = server.cpu_seconds()
    response = server.api.post(path, content=body)
    return response, server.cpu_seconds() - before


def main():
    failures = 0
    with Server(preexec_fn=cap_memory) as server:
        for name, within, past in CASES:
            refusal, refusal_seconds = send(server, *past)
            answer, answer_seconds = send(server, *within)
            passed = answer.is_success and answer_seconds < ANSWER_SECONDS
            passed &= refusal.is_client_error and refusal_seconds < REFUSAL_SECONDS
            failures += not passed
            print(
                f"{'ok' if passed else 'FAILED':<7}{name:<26}"
                f"{answer.status_code} in {answer_seconds:.2f} s, "
                f"{refusal.status_code} in {refusal_seconds:.2f} s  {refusal.text[:110]}"
            )
        print(f"The server then holds {server.mebibytes():.0f} MiB.", server.log())
    return failures


if __name__ == "__main__":
    sys.exit(main())
