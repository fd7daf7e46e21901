"""The shared stream parts on their own, since a core may never stall the ones inside it."""

import random

import pytest

from ringsmith.device.simulator import simulate
from ringsmith.spec import Core, Entry, Stream
from support.common import STALLING


@pytest.mark.parametrize(
    ("module", "parameters", "widths"),
    [
        ("rs_stream_resize", {"InWidth": 8, "OutWidth": 32}, (8, 32)),
        ("rs_stream_resize", {"InWidth": 32, "OutWidth": 8}, (32, 8)),
        ("rs_fifo", {"AddrBits": 2}, (8, 8)),
    ],
    ids=["widen", "narrow", "fifo"],
)
def test_what_goes_in_comes_out_under_stalls(module, parameters, widths):
    streams = (Stream("in", "in", widths[0], ""), Stream("out", "out", widths[1], ""))
    data = random.Random(1).randbytes(512)
    with simulate(Core(Entry(name="part"), {}, module, parameters, streams)) as simulator:
        for traffic in STALLING:
            assert simulator.exchange({"in": data}, len(data), traffic).outputs["out"] == data
