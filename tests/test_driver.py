"""The C driver and the examples of the programmer's guide, on the simulated processor."""

import hashlib
import re
import shutil
import subprocess
import sys

import pytest
from cryptography.hazmat.primitives.asymmetric.mldsa import MLDSA44PrivateKey

from ringsmith.bus.sources import driver
from ringsmith.catalogue.entropy import with_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.model.mldsa import SeededSigner
from ringsmith.soc import firmware, run_firmware, system
from ringsmith.tools import extras
from ringsmith.tools.process import workspace
from support.common import ON_THE_SYSTEM, ROOT
from support.driver_bench import FIRMWARE, LEAKY, SANITIZERS, compiled, needs_cc, on_the_bench
from support.driver_bench import texts as sources
from support.signers import pqclean

RELEASE = "4389d74"
IMAGE = bytes(range(64))
EXAMPLES = (ROOT / "examples/driver_calls.c").read_text() + "".join(
    re.findall(r"```c\n(.*?)```", (ROOT / "docs/guides/firmware.md").read_text(), re.S)
)
SIGNING = """
void platform_read_flash(uint32_t offset, void *start, size_t bytes) {
  memset(start, offset, bytes);
}
int main(void) {
  static uint8_t signature[2420];
  const int error = start(BOARD_RINGSMITH) || sign_the_log(signature, 2);
  for (size_t i = 0; i < sizeof signature; i++) BOARD_CONSOLE = signature[i];
  return error;
}
"""


def run_the_guide(core, *key_and_signature):
    program = firmware.build({**sources("guide_main.c", "platform.h"), "guide.h": EXAMPLES})
    report = system.execute(resolve(core), firmware.memory(program, IMAGE, *key_and_signature))
    assert report.returned == 0
    return report.words


@pytest.mark.thorough
def test_the_guide_encrypts():
    polled, early_interrupts, interrupted, *counts = run_the_guide("rblwe")
    assert (polled, early_interrupts, interrupted) == (True, 0, True)
    results = 512 + 1024 + 64  # p, the ciphertext and the message
    operands = 512 + (512 + 512 + 64) + 1024
    once = [4, operands + results, results]  # interrupts, bytes cleaned, bytes invalidated
    assert counts in (once, [2 * count for count in once])


@pytest.mark.thorough
def test_the_guide_verifies():
    signer = pqclean(512, padded=True)
    key, secret = signer.generate_keypair()
    words = run_the_guide("falcon", key, signer.sign(secret, IMAGE))
    assert words == [True, 0, True, 2, 2 * (897 + 666 + len(IMAGE)) - 1, 0]


@pytest.mark.thorough
def test_the_guide_exchanges_a_key():
    assert run_the_guide(ON_THE_SYSTEM["mlkem"])[:3] == [True, 0, True]


@pytest.mark.thorough
def test_the_guide_verifies_in_pieces():
    signer = SeededSigner(bytes(32), set=44)
    words = run_the_guide(ON_THE_SYSTEM["mldsa"], signer.public_key, signer.sign(IMAGE))
    interrupts = words.pop(3)  # for each verdict, and for the pauses between its pieces
    assert (words, interrupts > 2) == ([True, 0, True, 0, 0], True)


@pytest.mark.thorough
def test_the_guide_signs_in_pieces(tmp_path):
    main, signature = tmp_path / "main.c", bytearray()
    main.write_text(f'#include "board.h"\n#include "platform.h"\n{EXAMPLES}{SIGNING}')
    run = run_firmware([main], include=[FIRMWARE], device_seed=IMAGE[:32], printed=signature.extend)
    seed = hashlib.sha3_256(b"\0\0\0\1" + IMAGE[:32] + b"RS\x01\x0alog").digest()
    assert run.status == 0
    MLDSA44PrivateKey.from_seed_bytes(seed).public_key().verify(signature, bytes(10) + b"\n" * 10)


@pytest.mark.thorough
def test_errors_and_time_outs():
    program = firmware.build(sources("driver_checks.c"))
    failed_line = system.execute(resolve("rblwe:n=256"), firmware.memory(program)).returned
    assert failed_line == 0


@pytest.mark.thorough
def test_no_call_succeeds_after_a_reset_in_mid_job():
    program = firmware.build(sources("reset_checks.c"))
    report = system.execute(resolve("rblwe:n=256"), firmware.memory(program))
    assert report.returned == 0
    assert sum(report.words) > 50


@pytest.mark.thorough
def test_a_dma_job_that_makes_progress_does_not_time_out():
    image, (key, secret) = bytes(100_000), pqclean(512).generate_keypair()
    job = image, key, pqclean(512).sign(secret, image)
    patient, hasty = (
        system.execute(
            resolve("falcon"),
            firmware.memory(firmware.build(sources("long_job.c"), {"PATIENCE": reads}), *job),
        )
        for reads in (300, 1)
    )
    assert (patient.returned, hasty.returned) == (0, -3)
    assert patient.words[0] > 300 * 300  # far more cycles than that many reads take


@pytest.mark.skipif(not shutil.which("cc") or sys.maxsize < 2**32, reason="needs a 64-bit cc")
def test_a_buffer_beyond_32_bits_is_refused():
    with workspace({**driver(), **sources("wide_pointers.c")}) as work:
        flags = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        subprocess.run(["cc", *flags, "ringsmith.c", "wide_pointers.c"], cwd=work, check=True)
        assert subprocess.run([work / "a.out"], check=False).returncode == 0


@needs_cc
def test_no_call_strays_from_its_buffers():
    program = compiled("buffer_checks.c", *SANITIZERS)
    done = subprocess.run([program], capture_output=True, text=True, env=LEAKY, check=False)
    assert (done.returncode, done.stderr) == (0, "")


@needs_cc
@pytest.mark.parametrize(
    "name",
    [
        pytest.param("rblwe:n=256,taps=32,step=4,export=yes", marks=pytest.mark.thorough),
        pytest.param("mlkem:set=512,export=yes", marks=pytest.mark.sweep),
    ],
)
def test_the_alarm_stays_interrupts_once_and_spares_the_key(name):
    done = on_the_bench(with_entropy(resolve(name), "internal"), "alarm_checks.c")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("constant", "slowest"),
    [
        ("DEFAULT_PATIENCE", "mldsa:set=87,slices=1,butterflies=1,sponge=ram"),
        ("ZEROISE_PATIENCE", "mlkem:set=1024,slices=1,butterflies=1,sponge=ram"),
        ("ZEROISE_PATIENCE", "rblwe:n=512,mac=group,v=2"),
    ],
)
def test_its_patience_outlasts_the_slowest_builds(constant, slowest):
    """A read takes two cycles or more."""
    (bits,) = re.findall(
        rf"#define {constant} \(UINT32_C\(1\) << (\d+)\)", driver()["ringsmith_transport.c"]
    )
    assert 2 * 2 ** int(bits) > resolve(slowest).patience


@pytest.mark.parametrize("processor", ["msp430", "avr"])
def test_it_compiles_where_int_has_16_bits(processor):
    zig = extras.package_folder("ziglang") / "zig"
    probe = '#include "ringsmith.c"\ntypedef char small[sizeof(int) == 2 ? 1 : -1];\n'
    flags = ["-std=c99", "-ffreestanding", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
    flags += ["-Wno-avr-rtlib-linking-quirks", f"--target={processor}", "-fsyntax-only"]
    with workspace({**driver(), "probe.c": probe}) as work:
        headers = ["-isystem", zig.parent / "lib/include"]
        done = subprocess.run(
            [zig, "clang", *flags, *headers, "probe.c"], cwd=work, capture_output=True, check=False
        )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.thorough
def test_the_released_driver_works_on_todays_peripheral():
    released = {}
    for name in ("ringsmith.c", "ringsmith.h"):
        shown = subprocess.run(
            ["git", "show", f"{RELEASE}:driver/{name}"], cwd=ROOT, capture_output=True, check=False
        )
        if shown.returncode:
            pytest.skip("this checkout has no history")
        released[name] = shown.stdout.decode()

    checks = firmware.build({**sources("driver_checks.c"), **released})
    assert system.execute(resolve("rblwe:n=256"), firmware.memory(checks)).returned == 0

    key, secret = pqclean(512).generate_keypair()
    program = firmware.build({**sources("long_job.c"), **released}, {"PATIENCE": 10**6})
    for image, error in ((IMAGE, 0), (IMAGE[1:], 10)):
        memory = firmware.memory(program, image, key, pqclean(512).sign(secret, IMAGE))
        assert system.execute(resolve("falcon"), memory).returned == error
