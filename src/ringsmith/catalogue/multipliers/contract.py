"""What every multiplier does: w = g·d + c."""

import functools
import random
from pathlib import Path

from ringsmith.catalogue import forms, protocol
from ringsmith.catalogue.multipliers import papers
from ringsmith.model import ring
from ringsmith.model.sampling import RandomBytes
from ringsmith.spec import Core, Field, Job, Multiplier, Operation, Outcome, Request

MULTIPLY = "multiply"


def _operations(core: Core) -> list[Operation]:
    n, q = core.n, core.q
    pack, unpack = ring.encoding(q)

    def residues(random_bytes: RandomBytes) -> bytes:
        return pack(unpack(random_bytes(size)) % q)

    size, form = n if q == 256 else 2 * n, forms.residues(n, q)
    g, d, c, w = (Field(name, size, secret=True, form=form, sample=residues) for name in "gdcw")
    if q == 256:
        g = Field("g", n // 8, secret=True, form=forms.bits(n))

    def model(request: Request) -> Outcome:
        first = (ring.unpack_bits if q == 256 else unpack)(request.operands["g"])
        others = (unpack(request.operands[name]) for name in "dc")
        return Outcome({"w": pack(ring.multiply_add(first, next(others), next(others), q))})

    return [Operation(MULTIPLY, 0, model, inputs=(g, d, c), outputs=(w,), timed=True)]


def _known_answers(core: Core, source: random.Random) -> list[Job]:
    n, q, operation = core.n, core.q, core.operations[MULTIPLY]

    def operand(field: Field, largest: bool) -> bytes:
        if q == 256:
            return field.drawn((lambda size: b"\xff" * size) if largest else source.randbytes)
        return ring.pack_words(source.choices([q - 1] if largest else range(q), k=n))

    def product(largest: bool) -> Job:
        request = Request({field.name: operand(field, largest) for field in operation.inputs})
        return protocol.job(core, operation, request, operation.model(request))

    return [product(largest) for largest in (False, True, False)]


multiplier = functools.partial(
    Multiplier,
    operations=_operations,
    known_answers=_known_answers,
    datasheet=Path(__file__).with_name("datasheet.md.jinja"),
    published=papers.best_at_the_same_size,
)
