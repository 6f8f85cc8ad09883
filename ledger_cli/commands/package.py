"""`package` builds the .difypkg, and `word-vectors` the table that goes into it."""

from argparse import Namespace
from pathlib import Path

from ledger_cli import options, terminal
from ledger_cli.errors import Exit, HostError
from ledger_cli.options import Commands
from ledger_cli.packaging import archive, checks
from memory_ledger.search import word_vectors


def register(commands: Commands) -> None:
    parser = options.command(
        commands, "package", "build the .difypkg that Dify installs", _package, "--author acme"
    )
    parser.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="default: dist"
    )
    parser.add_argument(
        "--author",
        default="",
        help="the publisher's name, set in the manifest and the flows together",
    )
    parser.add_argument(
        "--repo",
        default="",
        metavar="URL",
        help="the source's address, which the Marketplace asks for",
    )
    parser.add_argument(
        "--contact", default="", metavar="EMAIL", help="an email address, for the Marketplace too"
    )
    summary = "rebuild the shipped table of related English words (a 90 MB download)"
    options.command(commands, "word-vectors", summary, _word_vectors)


def _word_vectors(args: Namespace) -> int:
    from ledger_cli.packaging.word_table import distil  # the hub's client is slow to import

    pieces, vectors = distil()
    word_vectors.save(pieces, vectors)
    path = str(word_vectors.TABLE_FILE)
    terminal.show(args, {"path": path, "pieces": len(pieces)}, f"wrote {path}")
    return Exit.OK


def _package(args: Namespace) -> int:
    files = archive.package_files(args.author, args.repo, args.contact)
    if problems := checks.problems(files):
        raise HostError(
            "Dify or the Marketplace would refuse this package:\n- " + "\n- ".join(problems)
        )
    identifier = archive.identifier(files)
    name = identifier.split("/")[1].split("@")[0].replace(":", "-") + ".difypkg"
    terminal.save_files(
        args.out / "flows",
        {Path(p).name: c for p, c in files.items() if p.startswith("flows/")},
        quiet=True,
    )
    (path,) = terminal.save_files(args.out, {name: archive.zipped(files)})
    warnings = list(checks.marketplace_warnings(files))
    terminal.show(args, {"path": path, "identifier": identifier, "warnings": warnings}, identifier)
    return Exit.OK
