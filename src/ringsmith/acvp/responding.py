"""From a prompt to its response, and that response beside the expected one."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ringsmith import files
from ringsmith.acvp import generator, hashes, kem, prompts, signatures
from ringsmith.acvp.asking import Bench, Work
from ringsmith.acvp.prompts import Fields, Unsupported
from ringsmith.catalogue.entropy import with_own_entropy
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import scheme_of
from ringsmith.device.opening import Port
from ringsmith.errors import DeviceError, InputError
from ringsmith.pairs import opened

Results = Mapping[tuple[int, int], Any]  # by group and test
_Reader = Callable[[Bench, Fields, Fields], Work]
_KEM, _DSA = ("FIPS203", "FIPS203-tr1"), ("FIPS204", "FIPS204-tr1")
# By algorithm and mode: the function that reads a test, and the revisions that it supports.
_READERS: dict[tuple[str, str], tuple[_Reader, tuple[str, ...]]] = {
    ("ML-KEM", "keyGen"): (kem.key_generation, _KEM),
    ("ML-KEM", "encapDecap"): (kem.encapsulation, _KEM),
    ("ML-DSA", "keyGen"): (signatures.key_generation, _DSA),
    ("ML-DSA", "sigGen"): (signatures.signing, _DSA),
    ("ML-DSA", "sigVer"): (signatures.verification, _DSA),
    (generator.NAME, ""): (generator.generating, ("1.0",)),
    **{
        (name, ""): (functools.partial(hashes.hashing, name), ("1.0", "2.0", "FIPS202"))
        for name in hashes.NAMES
    },
}
_ECHOED = ("vsId", "algorithm", "mode", "revision", "isSample")


@dataclass(frozen=True)
class Response:
    core: str
    document: Any  # the JSON for the server, in the prompt's own form
    answered: int  # tests
    unsupported: Mapping[int, str]  # why, for each group that is left out


def respond(
    prompt: files.Readable,
    core: str | None = None,
    *,
    port: Port | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Response:
    """Answers the prompt, by default on `engine`.

    `progress` gets the tests done, and their number.
    """
    asked, version = prompts.read(prompt)
    algorithm, mode = asked.get("algorithm", str), asked.get("mode", str, "")
    revision, groups = asked.get("revision", str), list(asked.groups)
    reader, revisions = _READERS.get((algorithm, mode), (None, ()))
    if reader is None or revision not in revisions:
        name = " ".join(filter(None, (algorithm, mode, revision)))[:80]
        raise InputError(f"{asked.where} is for {name!r}, which ringsmith does not answer")
    resolved = resolve(core or "engine")
    scheme_of(resolved, "ACVP")

    done = 0
    work: dict[int, list[tuple[Fields, Work]]] = {}
    unsupported: dict[int, str] = {}

    def tick() -> None:
        if progress:
            progress(done, sum(map(len, work.values())))

    of_the_generator = algorithm == generator.NAME and port is None
    resolved = with_own_entropy(resolved) if of_the_generator else resolved
    with opened(resolved, core, port, exporting=not of_the_generator) as device:
        bench = Bench(device, tick)
        for group in groups:
            number = group.get("tgId", int)
            try:
                work[number] = [(test, reader(bench, group, test)) for test in group.tests]
            except Unsupported as cause:
                unsupported[number] = str(cause)
        answers = []
        for number, tests in work.items():
            own: list[object] = []
            answers.append({"tgId": number, "tests": own})
            for test, answer in tests:
                own.append(_answered(test, answer))
                done += 1
                tick()

    body = {**{key: asked.said[key] for key in _ECHOED if key in asked}, "testGroups": answers}
    return Response(device.core, [version, body] if version else body, done, unsupported)


def _answered(test: Fields, work: Work) -> object:
    try:
        return _in_hex({"tcId": test.get("tcId", int), **work()})
    except DeviceError as error:
        raise DeviceError(f"{test.where}: {error}") from error


def _in_hex(value: object) -> object:
    if isinstance(value, dict):
        return {key: _in_hex(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_in_hex, value)]
    return value.hex().upper() if isinstance(value, bytes) else value


def read_expected(file: files.Readable) -> Results:
    """NIST's expected results, for `differences`."""
    return _by_test(prompts.read(file)[0])


def differences(response: Response, expected: Results) -> list[str]:
    """A line for each test that differs, or that one side lacks, in the answered groups."""
    document = response.document[1] if isinstance(response.document, list) else response.document
    ours, lines = _by_test(Fields("", document)), []
    for group, test in sorted(ours.keys() | expected.keys()):
        given, wanted = ours.get((group, test)), expected.get((group, test))
        if group in response.unsupported or given == wanted:
            continue
        if given is None or wanted is None:
            fault = f"is not in the {'prompt' if given is None else 'expected results'}"
        else:
            keys = sorted(key for key in {*given, *wanted} if given.get(key) != wanted.get(key))
            fault = f"differs in {', '.join(keys)}"
        lines.append(f"Test {test} of group {group} {fault}.")
    return lines


def _by_test(vectors: Fields) -> Results:
    return {
        (group.get("tgId", int), test.get("tcId", int)): _in_one_case(test.said)
        for group in vectors.groups
        for test in group.tests
    }


def _in_one_case(value: object) -> object:
    if isinstance(value, Mapping):
        return {key: _in_one_case(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_in_one_case, value)]
    return value.upper() if isinstance(value, str) else value
