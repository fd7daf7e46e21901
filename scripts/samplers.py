"""The sampler of an `rlwe` core, on its own in the stream harness."""

import random

import numpy as np

from ringsmith.catalogue.names import resolve
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.spec import Core, Entry, Stream

MILLION = 1_000_000


def sampler_of(name):
    core = resolve(name)
    given = core.module_parameters
    parameters = {"Kind": given["Sampler"], **{k: given[k] for k in ("N", "RandomWidth", "Skip")}}
    streams = (
        Stream("request", "in", 1, ""),
        Stream("random", "in", core.width("random"), ""),
        Stream("sample", "out", 8, ""),
    )
    return Core(Entry(name="sampler"), core.values, "rs_sampler", parameters, streams)


def sample(name, requests, randomness, traffic=Traffic()):  # noqa: B008
    """The samples, and the harness's reply."""
    with simulate(sampler_of(name)) as simulator:
        inputs = {"request": requests, "random": randomness}
        reply = simulator.exchange(inputs, len(requests), traffic)
    return np.frombuffer(reply.outputs["sample"], np.int8), reply


def a_million(name, *, ternary=False):
    return sample(name, bytes([ternary]) * MILLION, random.Random(1).randbytes(17 * 96 * 10**4))
