"""An encryption core's record: one key generation, one encryption and one decryption."""

from collections.abc import Mapping
from dataclasses import replace

from ringsmith.catalogue import forms
from ringsmith.spec import Attempt, Core, Recipe


def recipe(core: Core) -> Recipe:
    keygen, encrypt, decrypt = (core.operations[name] for name in ("keygen", "encrypt", "decrypt"))
    (a,), (p,), (message,) = keygen.inputs, keygen.outputs, decrypt.outputs
    noise = [*reversed(keygen.draws), *encrypt.draws]

    def play(attempt: Attempt, values: Mapping[str, bytes]) -> dict[str, object]:
        known = {**values, message.name: values["message_bits"]}
        cycles = {}
        for operation in (keygen, encrypt, decrypt):
            randomness = b"".join(values[each.name] for each in operation.draws)
            outcome = attempt(operation.name, known, randomness)
            known |= outcome.results
            if outcome.cycles is not None:
                cycles[operation.name] = outcome.cycles

        polynomial, both = forms.residues(core.n, core.q), known["ciphertext"]
        results = {
            "keygen": {"p": forms.of(p).write(known["p"])},
            "encrypt": {
                "c1": polynomial.write(both[: p.size]),
                "c2": polynomial.write(both[p.size :]),
            },
            "decrypt": {"decoded_bits": forms.of(message).write(known[message.name])},
        }
        from_the_rtl = {name: value for each in cycles for name, value in results[each].items()}
        return {**from_the_rtl, "cycles": cycles}

    return Recipe([a, replace(message, name="message_bits"), *noise], play)
