"""The toy's one declaration. Its `seal` uses every slot that a command can have."""

from pathlib import Path

from ringsmith.catalogue.modelling import ZEROISE
from ringsmith.catalogue.random.declaration import beside
from ringsmith.spec import Command, Core, Field, Key, Operation, Outcome, Parameter, Scheme, Stream
from toy import model

STREAMS = (
    Stream("cmd", "in", 4, "one beat starts a command"),
    Stream("random", "in", 32, "uniform random bits"),
    Stream("in", "in", 32, "the command's operands"),
    Stream("out", "out", 32, "its results"),
    Stream("status", "out", 4, "one beat ends each command"),
)
KEY = Field("key", 4, secret=True)


def _core(values):
    return Core(TOY, values, "rs_toy", {"Words": values["set"]}, STREAMS)


def _seal(request):
    data = b"".join(request.operands.values())
    sealed, tag = model.seal(request.key, request.randomness, data)
    return Outcome({"sealed": sealed, "tag": tag})


def _operations(core):
    size = 4 * core.values["set"]
    parts = {"header": 4, "body": size - 16, "footer": 8, "count": 4}
    return [
        Operation(
            "load_key",
            Command.LOAD_KEY,
            lambda request: Outcome(key=request.operands["key"]),
            inputs=[KEY],
            key=Key.SETS,
        ),
        Operation(
            "seal",
            14,
            _seal,
            inputs=[Field(name, size) for name, size in parts.items()],
            outputs=[Field("sealed", size), Field("tag", 4)],
            draws=[Field("mask", 4, secret=True)],
            key=Key.NEEDS,
            timed=True,
        ),
        ZEROISE,
    ]


TOY = Scheme(
    name="toy",
    code=15,
    summary="Adds a key and a mask to some words",
    parameters=(Parameter("set", "words that are sealed at once", (8, 40), 40),),
    core=_core,
    operations=_operations,
    with_noise=beside,
    rtl=Path(__file__).with_name("rtl"),
)
