"""The boot controller's parser against Python's, through the flash's pins and with no verifier."""

import contextlib
import struct
from collections import Counter
from pathlib import Path

import pytest

from ringsmith import hdl
from ringsmith.boot import Flash, sources
from ringsmith.catalogue.protocol import packet
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.errors import InputError
from ringsmith.image import layout
from ringsmith.spec import Core, Entry, Pin, Stream
from support.images import lies, made, mutants, sealed, with_tlv

FLASH = Flash((0x12345,), 0x4000)
FRAMED = (("keep", 4), ("last", 1))
STREAMS = (
    Stream("load", "in", 32, "", FRAMED),
    Stream("packets", "out", 32, "", FRAMED),
    Stream("ram", "out", 8, "", (("address", 24),)),
    Stream("cause", "out", 6, ""),
)
BENCH = Core(Entry(name="boot"), {}, "", {}, STREAMS, straps=(Pin("least_counter_i", 32),))


@contextlib.contextmanager
def controller():
    """It gives an image's cause, or else the packets and the body."""
    text = Path(__file__).with_name("support").joinpath("boot_parser_bench.sv").read_text()
    files = {**sources.flash_bench(FLASH), **hdl.around_library("bench", text).files}

    def run(image, least=0, later=None, stalls=0):
        simulator.reset()
        simulator.strap("least_counter_i", least)
        loaded = {"load": packet(image) + packet(later or image)}
        given = simulator.exchange(loaded, 1, Traffic(output_stalls=stalls)).outputs
        if code := given["cause"][0]:
            return sources.CAUSES[code - 1]
        packets = [b""]
        for data, keep, last in struct.iter_unpack("4sBB", given["packets"]):
            packets[-1:] = [packets[-1] + data[: keep.bit_count()], *[b""] * last]
        if len(packets[1]) != 2420:  # which is for the verifier to refuse
            return "malformed"
        writes = [each for (each,) in struct.iter_unpack("<I", given["ram"])]
        assert [each >> 8 for each in writes] == [*range(len(writes))]
        return [*packets[:-1], bytes(each % 256 for each in writes)]

    with simulate(BENCH, design=hdl.Design("bench", files)) as simulator:
        yield run


def expected(image, least=0):
    """None for a malformed one, for which another fault may be met first."""
    try:
        read = layout.parse(image.ljust(FLASH.slot_size, b"\xff")[: FLASH.slot_size], "it")
    except InputError:
        return None
    if read.flags & 0x10:
        return "malformed"
    if not read.seal or read.seal.set != 44:
        return "unknown key" if read.seal else "no signature"
    if (read.counter or 0) < least:
        return "counter too low"
    body = read.covered[read.header_size :][: read.body_size]
    return [*read.seal[1:], layout.CONTEXT, read.covered, body]


@pytest.mark.parametrize("count", [60, pytest.param(10_000, marks=pytest.mark.sweep)])
def test_it_takes_the_images_that_python_takes(count, tmp_path):
    kinds = Counter()
    with controller() as run:
        for at, image in enumerate([*(e for e, _ in lies(tmp_path)), *mutants(tmp_path, count)]):
            found, wanted = run(image, least := at % 3), expected(image, least)
            assert found == wanted if wanted else found in ("malformed", "unknown key"), at
            kinds[found if isinstance(found, str) else "boots"] += 1
    assert len(kinds) == 5 and kinds["boots"] > count / 20


def test_every_alignment_an_empty_body_and_a_full_slot(tmp_path):
    plain = [
        made(tmp_path, "-s 1" * (size % 2), body=bytes(size)).read_bytes() for size in range(6)
    ]
    room = FLASH.slot_size - len(sealed(plain[1])) - 4
    full, over = (with_tlv(sealed(plain[1]), 0xA0, b"\xff" * (room + more)) for more in (0, 1))
    with controller() as run:
        for image in [*map(sealed, plain), full]:
            assert run(image, stalls=50) == expected(image) != "malformed"
        assert run(over[:-1]) == "malformed"


def test_a_slow_ram_stops_the_flashs_clock_and_loses_nothing(tmp_path):
    image = sealed(made(tmp_path, body=bytes(range(251)) * 8).read_bytes())
    with controller() as run:
        assert run(image, stalls=98) == expected(image)


def test_each_byte_of_the_counter_counts(tmp_path):
    counter = 0x0280_7F01
    image = sealed(made(tmp_path, f"-s {counter}").read_bytes())
    with controller() as run:
        for step in [0, *(sign << 8 * place for sign in (1, -1) for place in range(4)), 255, -2]:
            assert (run(image, counter + step) == "counter too low") == (step > 0)


def test_a_flash_that_changes_is_judged_by_what_is_hashed(tmp_path):
    new, old, longer, data = (
        sealed(made(tmp_path, options, body=body).read_bytes())
        for options, body in [
            ("-s 3", b"new"),
            ("-s 2", b"old"),
            ("-s 3", b"longer"),
            ("-s 3 --non-bootable", b"new"),
        ]
    )
    with controller() as run:
        assert run(new, 3, later=old) == "counter too low"
        assert run(new, 3, later=data) == "malformed"
        assert run(new, 3, later=longer) == [*expected(new)[:3], *expected(longer)[3:]]
