"""The commands `keygen` and `sign`."""

from pathlib import Path
from typing import Annotated

import typer

from ringsmith import signing
from ringsmith.cli.app import Hex, Json, Port, app
from ringsmith.cli.commands import Context, ContextHex
from ringsmith.cli.declaring import command
from ringsmith.cli.exchange import FileFormat, NewPublicKey, NewSecretKey, SeedsAlgorithm
from ringsmith.cli.files import NewFiles, read_bytes, read_context
from ringsmith.cli.progress import reporting
from ringsmith.cli.streams import file_or_standard_input
from ringsmith.cli.written import report
from ringsmith.keys import reading

Engine = Annotated[str | None, typer.Option(help="By default, engine.")]


@command(app, "keygen", "ML-DSA-65 --public-key mine.pub --secret-key mine.key")
def keygen_command(
    algorithm: Annotated[
        str, typer.Argument(help="ML-DSA-44, -65 or -87, or ML-KEM-512, -768 or -1024.")
    ],
    public_key: NewPublicKey,
    secret_key: NewSecretKey,
    form: FileFormat = "pem",
    core: Engine = None,
    port: Port = None,
    as_json: Json = False,
) -> None:
    """Make an ML-DSA or ML-KEM key pair on the RTL or a board."""
    files = NewFiles(public_key=public_key, secret_key=secret_key)
    with reporting():
        made = signing.keygen(algorithm, core, format=form, port=port)
    files.write(made.public_key, made.secret_key)
    report(made, files, as_json)


@command(app, "sign", "--key mine.key --signature firmware.sig firmware.bin")
def sign_command(
    message: Annotated[
        str, typer.Argument(metavar="MESSAGE_FILE", help="The file to sign; - is standard input.")
    ],
    key: Annotated[Path, typer.Option(metavar="FILE", help="A private key: raw, PEM or DER.")],
    signature: Annotated[
        str, typer.Option(metavar="OUT", help="A new file; - is standard output.")
    ],
    context: Context = None,
    context_hex: ContextHex = None,
    deterministic: Annotated[
        bool, typer.Option("--deterministic", help="Without fresh randomness, as tests want it.")
    ] = False,
    algorithm: SeedsAlgorithm = None,
    core: Engine = None,
    port: Port = None,
    as_hex: Hex = False,
    as_json: Json = False,
) -> None:
    """Sign a file with ML-DSA, on the RTL or a board."""
    secret_key, given = read_bytes(key, as_hex=as_hex), read_context(context, context_hex)
    signing.key_for(reading.secret_key(secret_key, "sign", str(key)), algorithm, str(key))
    files = NewFiles(signature=signature)
    with reporting() as progress:
        made = signing.sign(
            secret_key,
            file_or_standard_input(message),
            core,
            context=given,
            deterministic=deterministic,
            algorithm=algorithm,
            port=port,
            progress=lambda done: progress.count(f"{done:,} bytes done"),
        )
    files.write(made.signature)
    report(made, files, as_json)
