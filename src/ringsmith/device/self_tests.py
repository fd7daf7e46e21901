"""A board's self-tests, as the C driver has them: known answers, and a new key's pairwise test."""

from collections.abc import Callable, Mapping

from ringsmith.catalogue import self_tests
from ringsmith.device.calls import unless_refused
from ringsmith.model import mldsa
from ringsmith.spec import Command, Core, Error, Operation, Outcome

Run = Callable[[Core, Operation, Mapping[str, bytes]], Outcome]

# These end a command for reasons outside the core, and so say nothing of it.
_DISTURBANCES = (Error.WORD_LOST, Error.INTERRUPTED, Error.NO_ENTROPY, Error.SELF_TEST)


def known_answers_hold(core: Core, run: Run) -> bool:
    def holds(step: self_tests.Step) -> bool:
        found = _judged(run, core.running(step.algorithm), step.operation, step.operands)
        return (found.error, found.results) == (step.expected.error, step.expected.results)

    return all(map(holds, self_tests.steps(core)))


def owes_a_pair_test(core: Core, operation: Operation) -> bool:
    return core.is_standard and operation.code in (Command.KEYGEN, Command.DERIVE_KEY)


def pair_holds(core: Core, public_key: bytes, run: Run) -> bool:
    """The pairwise test of a new key. `core` must be running the key's algorithm."""

    def step(name: str, **operands: bytes) -> Outcome:
        return _judged(run, core, core.operations[name], operands)

    if "encaps" in core.operations:
        if (sent := step("encaps", ek=public_key)).error:
            return False
        back = step("decaps", ciphertext=sent.results["ciphertext"])
        return back.results == {"shared_key": sent.results["shared_key"]}
    mu = bytes(mldsa.MU_BYTES)
    made = step("sign_mu_deterministic", mu=mu)
    return not (made.error or step("verify_mu", public_key=public_key, mu=mu, **made.results).error)


def _judged(run: Run, core: Core, operation: Operation, operands: Mapping[str, bytes]) -> Outcome:
    outcome = run(core, operation, operands)
    return unless_refused(operation.name, outcome) if outcome.error in _DISTURBANCES else outcome
