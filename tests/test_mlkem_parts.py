"""The arithmetic shortcuts of the ML-KEM core, for every value, against their definitions."""

import numpy as np
import pytest

from ringsmith import hdl
from ringsmith.device.simulator import simulate
from ringsmith.model import mlkem
from ringsmith.spec import Core, Entry, Stream

Q, R = mlkem.Q, 4096
TOP = """
module part (
    input logic clk_i, rst_i,
    input logic in_valid_i, output logic in_ready_o, input logic [31:0] in_data_i,
    output logic out_valid_o, input logic out_ready_i, output logic [15:0] out_data_o
);
{}
endmodule
"""
# These two never stall, and neither does the host.
PIPELINE = """
  assign in_ready_o = 1'b1;
  rs_cleared_pipe #(.Width(1), .Steps({})) u_valid (
      .enable_i(1'b1), .data_i(in_valid_i), .data_o(out_valid_o), .*);
  assign out_data_o[15:12] = '0;
"""
REDUCE = "rs_reduce_3329 u_reduce (.value_i(in_data_i[23:0]), .residue_o(out_data_o[11:0]), .*);"
DECODE = """
  logic unused;
  rs_mlkem_decode #(.K({k}), .Lanes(1)) u_decode (
      .enable_i(1'b1), .chunk_i(in_data_i[11:0]), .format_i(in_data_i[14:12]),
      .too_large_o(unused), .value_o(out_data_o[11:0]), .*);
"""
PACK = """
  logic unused;
  rs_mlkem_pack #(.K({k}), .Butterflies(1), .Lanes(1)) u_pack (
      .room_o(in_ready_o), .claim_i(in_valid_i && in_ready_o), .push_i(in_valid_i && in_ready_o),
      .format_i(in_data_i[13:12]), .result_i(in_data_i[11:0]), .busy_o(unused), .*);
"""


def part(body):
    streams = (Stream("in", "in", 32, ""), Stream("out", "out", 16, ""))
    design = hdl.around_library("part", TOP.format(body))
    return simulate(Core(Entry(name="part"), {}, "part", {}, streams), design=design)


def through(simulator, values, size=None):
    reply = simulator.exchange({"in": values.astype("<u4").tobytes()}, size or 2 * len(values))
    return np.frombuffer(reply.outputs["out"], "<u2")


def compressed_formats(size):
    return {1: 1, 2: mlkem.SETS[size].du, 3: mlkem.SETS[size].dv}


def fields(words, d):
    bits = np.unpackbits(words.view(np.uint8), bitorder="little").reshape(-1, d)
    return bits @ (1 << np.arange(d, dtype=np.uint16))


def compressed(values, d):
    return (2 ** (d + 1) * values + Q) // (2 * Q) % 2**d


@pytest.mark.thorough
def test_every_product_is_reduced():
    values = np.arange(R * Q)
    with part(PIPELINE.format(4) + REDUCE) as simulator:
        assert (through(simulator, values) == values * pow(R, -1, Q) % Q).all()


@pytest.mark.thorough
@pytest.mark.parametrize("size", [512, 1024])
def test_every_value_is_decompressed(size):
    with part(PIPELINE.format(3) + DECODE.format(k=mlkem.SETS[size].k)) as simulator:
        for code, d in compressed_formats(size).items():
            chunks = np.arange(R)  # the bits below a value belong to its neighbour
            exact = (2 * Q * (chunks >> 12 - d) + 2**d) // 2 ** (d + 1)
            assert (through(simulator, code << 12 | chunks) == -R * exact % Q).all()


@pytest.mark.thorough
@pytest.mark.parametrize("size", [512, 1024])
def test_every_value_is_compressed(size):
    values = np.arange(14 * mlkem.N) % Q
    with part(PACK.format(k=mlkem.SETS[size].k)) as simulator:
        for code, d in compressed_formats(size).items():
            words = through(simulator, code << 12 | -R * values % Q, len(values) * d // 8)
            assert (fields(words, d) == compressed(values, d)).all()


MASKED_PACK = """
  logic unused;
  logic [1:0][15:0] words;
  logic [45:0] masks_q;
  always_ff @(posedge clk_i) masks_q <= rst_i ? 46'h123456789ab : masks_q * 46'd69069 + 1'b1;
  assign out_data_o = words[0] ^ words[1];
  rs_mlkem_masked_pack #(.K({k}), .Butterflies(1)) u_pack (
      .clear_i(rst_i), .masks_i(masks_q), .room_o(in_ready_o), .claim_i(in_valid_i && in_ready_o),
      .push_i(in_valid_i && in_ready_o), .format_i(in_data_i[26:24]), .result_i(in_data_i[23:0]),
      .busy_o(unused), .out_data_o(words), .*);
"""


@pytest.mark.prove
@pytest.mark.parametrize("size", [512, 1024])
def test_every_pair_of_shares_is_compressed(size):
    first, second = np.divmod(np.arange(Q * Q + -(Q * Q) % mlkem.N) % (Q * Q), Q)
    values = (first + second) * pow(-R, -1, Q) % Q
    with part(MASKED_PACK.format(k=mlkem.SETS[size].k)) as simulator:
        for code, d in compressed_formats(size).items():
            words = through(simulator, code << 24 | second << 12 | first, len(values) * d // 8)
            assert (fields(words, d) == compressed(values, d)).all()
