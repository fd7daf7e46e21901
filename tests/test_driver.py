"""The C driver and the examples of the programmer's guide, on the simulated processor."""

import re

import pytest

from ringsmith.catalogue.names import resolve
from ringsmith.soc import firmware, system
from support.common import ROOT
from support.signers import pqclean

FIRMWARE = ROOT / "tests/support/firmware"
IMAGE = bytes(range(64))


def sources(*names):
    return {name: (FIRMWARE / name).read_text() for name in names}


def run_the_guide(core, *key_and_signature):
    examples = re.findall(r"```c\n(.*?)```", (ROOT / "docs/programming.md").read_text(), re.S)
    program = firmware.build(
        {**sources("guide_main.c", "platform.h"), "guide.h": "".join(examples)}
    )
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
def test_errors_and_time_outs():
    program = firmware.build(sources("driver_checks.c"))
    failed_line = system.execute(resolve("rblwe:n=256"), firmware.memory(program)).returned
    assert failed_line == 0
