"""Builds exports, unedited, against gnark-crypto and the crate bls12_381.

main.go and main.rs compare the results with the library's; main.go also times square roots.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

import chainlab
from chainlab.core import call

HERE = Path(__file__).parent
GNARK = "github.com/consensys/gnark-crypto"
BN254_SEED = 0x44E992B44A6909F1
BN254, BLS12_381 = (call("curve", {"curve": name}) for name in ("BN254", "BLS12-381"))


def run(directory, *command):
    subprocess.run(command, cwd=directory, check=True)


def write_export(directory, scalar, **request):
    export = chainlab.export(scalar, **request)
    (directory / export["filename"]).write_text(export["code"])
    print(f"{export['filename']}: {export['cost']['total']}M, {export['operations']}", flush=True)


def check_gnark_crypto(directory):
    shutil.copy(HERE / "main.go", directory)
    run(directory, "go", "mod", "init", "check")
    run(directory, "go", "mod", "tidy")
    run(directory, "go", "mod", "vendor")
    run(directory, "grep", GNARK, "go.mod")

    # Into the library's own packages, with the preset's default names.
    packages = directory / "vendor" / GNARK / "ecc"
    for curve in (BN254, BLS12_381):
        modulus = int(curve["p"], 16)
        write_export(
            packages / curve["id"].lower() / "fp",
            (modulus + 1) // 4,
            options={"effort": 20},
            model="field",
            modulus=modulus,
            preset="gnark-crypto",
            names={"function": "ExportedSqrt"},
        )
    seed = {"scalar": BN254_SEED, "curve": "BN254", "preset": "gnark-crypto"}
    write_export(packages / "bn254", **seed, names={"function": "ExportedSeed"})
    write_export(packages / "bn254", **seed | {"scalar": 0}, names={"function": "ExportedZero"})

    # Into a user's package, which imports the library.
    for names in (
        {"function": "multiplyG2", "type": "bn254.G2Jac"},
        {
            "function": "multiplyAffine",
            "type": "bn254.G1Jac",
            "affine_type": "bn254.G1Affine",
            "add_mixed": "AddMixed",
        },
    ):
        outside = {"package": "main", "import": f"{GNARK}/ecc/bn254"}
        write_export(directory, **seed, names=names | outside)
    names = outside | {"function": "raiseGT", "type": "bn254.GT"}
    write_export(directory, BN254_SEED, model="cyclotomic", preset="gnark-crypto", names=names)
    run(directory, "go", "run", ".")


def check_rust_traits(directory):
    run(directory, "cargo", "init", "--quiet", "--name", "check", "--vcs", "none")
    run(directory, "cargo", "add", "--quiet", "bls12_381", "ff", "group")
    run(directory, "grep", "=", "Cargo.toml")
    source = directory / "src"
    shutil.copy(HERE / "main.rs", source)
    order = int(BLS12_381["order"], 16)
    field = {"model": "field", "modulus": order, "preset": "ff"}
    write_export(source, order - 2, **field, names={"function": "invert"})
    write_export(source, 0, **field, names={"function": "one"})
    group = {"curve": "BLS12-381", "preset": "group"}
    write_export(source, -BN254_SEED, **group, names={"function": "multiply"})
    write_export(source, 0, **group, names={"function": "zero"})
    run(directory, "cargo", "run", "--quiet")


for check in (check_gnark_crypto, check_rust_traits):
    with tempfile.TemporaryDirectory(prefix="chainlab") as name:
        check(Path(name))
