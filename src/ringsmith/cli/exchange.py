"""The commands of `ringsmith kem`."""

from pathlib import Path
from typing import Annotated

import typer

from ringsmith import kem
from ringsmith.cli.app import Hex, Json, Port, app
from ringsmith.cli.declaring import as_epilog, command
from ringsmith.cli.files import NewFiles, read_bytes
from ringsmith.cli.progress import reporting
from ringsmith.cli.written import report
from ringsmith.keys import reading

_SUMMARY = "Exchange a secret by ML-KEM, on the simulated RTL or on a board."
_NEW_PAIR = "--public-key mine.pub --secret-key mine.key"
group = typer.Typer(help=_SUMMARY, short_help=_SUMMARY, epilog=as_epilog(f"kem keygen {_NEW_PAIR}"))
app.add_typer(group, name="kem")

KeysCore = Annotated[str | None, typer.Option(help="By default, mlkem at the key's set.")]
_DASH = "- is standard output."
Secret = Annotated[str, typer.Option(metavar="OUT", help=f"A new file for the secret; {_DASH}")]
NewPublicKey = Annotated[str, typer.Option(metavar="OUT", help=f"A new file; {_DASH}")]
NewSecretKey = Annotated[
    str, typer.Option(metavar="OUT", help=f"A new file, for you alone; {_DASH}")
]
FileFormat = Annotated[
    kem.Format, typer.Option("--format", case_sensitive=False, help="Of both files.")
]
SeedsAlgorithm = Annotated[
    str | None, typer.Option(metavar="NAME", help="For a raw seed, which does not say.")
]


@command(group, "kem keygen", _NEW_PAIR)
def keygen_command(
    public_key: NewPublicKey,
    secret_key: NewSecretKey,
    form: FileFormat = "pem",
    core: Annotated[str | None, typer.Option(help="By default, mlkem:set=768.")] = None,
    port: Port = None,
    as_json: Json = False,
) -> None:
    """Make a key pair."""
    files = NewFiles(public_key=public_key, secret_key=secret_key)
    with reporting():
        made = kem.keygen(core, format=form, port=port)
    files.write(made.public_key, made.secret_key)
    report(made, files, as_json)


@command(group, "kem encaps", "--key theirs.pub --ciphertext sent.bin --secret secret.bin")
def encaps_command(
    key: Annotated[
        Path, typer.Option(metavar="FILE", help="A public key or a certificate: raw, PEM or DER.")
    ],
    ciphertext: Annotated[str, typer.Option(metavar="OUT", help=f"A new file, to send; {_DASH}")],
    secret: Secret,
    core: KeysCore = None,
    port: Port = None,
    as_hex: Hex = False,
    as_json: Json = False,
) -> None:
    """Make a secret, and the ciphertext that carries it to the key's owner."""
    public_key = read_bytes(key, as_hex=as_hex)
    reading.public_key(public_key, "encaps", str(key))  # here, an error can name the file
    files = NewFiles(ciphertext=ciphertext, secret=secret)
    with reporting():
        made = kem.encaps(public_key, core, port=port)
    files.write(made.ciphertext, made.secret)
    report(made, files, as_json)


@command(group, "kem decaps", "--key mine.key --ciphertext sent.bin --secret secret.bin")
def decaps_command(
    key: Annotated[Path, typer.Option(metavar="FILE", help="A private key: raw, PEM or DER.")],
    ciphertext: Annotated[Path, typer.Option(metavar="FILE", help="As raw bytes.")],
    secret: Secret,
    core: KeysCore = None,
    port: Port = None,
    as_hex: Hex = False,
    as_json: Json = False,
) -> None:
    """Recover the secret from a ciphertext. A wrong one gives another secret, and no error."""
    secret_key, received = (read_bytes(each, as_hex=as_hex) for each in (key, ciphertext))
    kem.key_for(reading.secret_key(secret_key, "decaps", str(key)), received, str(ciphertext))
    files = NewFiles(secret=secret)
    with reporting():
        made = kem.decaps(secret_key, received, core, port=port)
    files.write(made.secret)
    report(made, files, as_json)
