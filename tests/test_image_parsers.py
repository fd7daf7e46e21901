"""The parsers of boot images in Python and in C, and the driver's verdict on the RTL."""

import struct
import subprocess
from collections import Counter

import pytest

from ringsmith.catalogue.names import resolve
from ringsmith.errors import InputError
from ringsmith.image import layout
from ringsmith.soc import run_firmware
from ringsmith.spec import Error
from support.common import ROOT
from support.driver_bench import LEAKY, SANITIZERS, compiled, needs_cc, on_the_bench
from support.images import (
    FOUR_KEYS,
    SECOND,
    STRANGER,
    flipped,
    lies,
    made,
    mutants,
    sealed,
    verdict_cases,
)
from support.keys import SIGNER

MALFORMED = -9
IN_C = {
    None: 0,
    "no signature": -10,
    "unknown key": -11,
    "counter too low": -12,
    "changed": Error.REJECTED.value,
}


def listed(file, items):
    file.write_bytes(b"".join(struct.pack("=I", len(each)) + each for each in items))
    return file


def as_c_prints(data):
    try:
        read = layout.parse(data, "it")
    except InputError:
        return str(MALFORMED)
    sampled = b"".join(each[::97] for each in read.seal[1:]) if read.seal else b""
    sizes = read.size, len(read.covered), read.header_size, read.body_size
    said = read.load_address, read.flags, read.counter or 0, read.version, sampled.hex()
    return " ".join(map(str, [0, *sizes, *said]))


def test_each_lie_has_its_own_error(tmp_path):
    for data, cause in lies(tmp_path):
        with pytest.raises(InputError, match=f"app is malformed: .*{cause}"):
            layout.parse(data, "app")


@needs_cc
@pytest.mark.parametrize("count", [5000, pytest.param(300_000, marks=pytest.mark.sweep)])
def test_c_reads_what_python_reads(count, tmp_path):
    images = [*(data for data, _ in lies(tmp_path)), *mutants(tmp_path, count)]
    command = [compiled("image_checks.c", *SANITIZERS), listed(tmp_path / "images", images)]
    printed = subprocess.check_output(command, text=True, env=LEAKY).splitlines()
    assert printed == [*map(as_c_prints, images)]
    assert min(Counter(each[0] for each in printed).values()) > count / 4


def verdicts(core, folder, images, way, signers, least=3, pins=(0, 0), **build):
    keys = listed(folder / "keys", [each.public_key().public_bytes_raw() for each in signers])
    arguments = listed(folder / "images", images), way, least, keys, *pins
    done = on_the_bench(
        core, "image_checks.c", *arguments, flags=(*SANITIZERS, "-DSIMULATED"), **build
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


@needs_cc
@pytest.mark.thorough
@pytest.mark.parametrize("way", ["dma", "windows"])
def test_the_driver_gives_each_cause(way, tmp_path):
    images, causes = zip(*verdict_cases(tmp_path), strict=True)
    printed = verdicts(resolve("engine"), tmp_path, [*images, b"\xff" * 99], way, [SIGNER, SECOND])
    wanted = [str(IN_C[c]) if c else as_c_prints(i) for i, c in zip(images, causes, strict=True)]
    assert printed == [*wanted, str(MALFORMED)]


@needs_cc
@pytest.mark.thorough
def test_without_a_key_in_rom_no_keys_means_no_trust(tmp_path):
    good, _ = verdict_cases(tmp_path)[0]
    assert verdicts(resolve("engine"), tmp_path, [good], "dma", []) == [str(Error.LENGTH.value)]


@needs_cc
@pytest.mark.sweep
def test_a_key_in_rom(tmp_path):
    core = resolve("mldsa:set=44")
    rom = {"key_in_rom": SIGNER.public_key().public_bytes_raw()}
    (good, _), (other_set, _), _, (stranger, _) = verdict_cases(tmp_path)[:4]
    printed = verdicts(core, tmp_path, [good, other_set, stranger], "dma", [], **rom)
    assert printed == [as_c_prints(good), str(IN_C["unknown key"]), str(IN_C["changed"])]
    assert verdicts(core, tmp_path, [good], "windows", [SIGNER], **rom) == [str(Error.LENGTH.value)]


@needs_cc
@pytest.mark.sweep
def test_keys_and_the_least_counter_in_hardware(tmp_path):
    """The driver's self-tests run first, under a key that this core does not trust."""
    rom = {"key_in_rom": FOUR_KEYS[:2]}  # SIGNER's is the second
    (good, _), (other_set, _), _, (stranger, _), (changed, _) = verdict_cases(tmp_path)[:5]

    def judged(images, signers=(), **pins):
        return verdicts(resolve("mldsa:set=44"), tmp_path, images, "dma", signers, 0, **pins, **rom)

    unknown, passed = str(IN_C["unknown key"]), as_c_prints(good)
    printed = judged([good, other_set, stranger, changed], pins=(0b1101, 3))
    assert printed == [passed, unknown, unknown, str(IN_C["changed"])]
    assert judged([good], pins=(0b0010, 0)) == [unknown]
    assert judged([good], pins=(0, 4)) == [str(IN_C["counter too low"])]
    assert judged([good], [SIGNER]) == [str(Error.LENGTH.value)]


@pytest.mark.sweep
def test_the_bootloader_runs_only_a_good_image(tmp_path):
    new, old, data = (
        made(tmp_path, e).read_bytes() for e in ("-s 3", "-s 2", "-s 3 --non-bootable")
    )
    good = sealed(new)
    bad = [flipped(good, 0x48), sealed(old), sealed(new, STRANGER), good[:-1], sealed(data), new]

    def booted(*slots):
        key = SIGNER.public_key().public_bytes_raw()
        files = dict(zip(("KEY", "SLOT_A", "SLOT_B"), (key, *slots), strict=True))
        for name, contents in files.items():
            (tmp_path / name).write_bytes(contents)
        define = ["LEAST_COUNTER=3", *(f'{name}="{tmp_path / name}"' for name in files)]
        run = run_firmware([ROOT / "examples/bootloader.c"], "mldsa:set=44", define=define)
        return run.status, run.output.count("refused")

    assert [booted(good, bad[0]), booted(bad[0], good)] == [(42, 0), (42, 1)]
    assert [booted(*bad[at : at + 2]) for at in (0, 2, 4)] == [(1, 2)] * 3
