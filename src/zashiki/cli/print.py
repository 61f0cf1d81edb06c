"""`zashiki print`: a pack as a print-and-play PDF."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from zashiki.cli.common import exit_on_error


def print_pack(
    pack: Annotated[str, typer.Argument(help="A pack's file or built-in name, or a game for its standard pack.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write; by default the pack's name with .pdf.")
    ] = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    ink_saving: Annotated[
        bool, typer.Option("--ink-saving", help="Leave out backgrounds and lighten the art.")
    ] = False,
    one_sided: Annotated[
        bool, typer.Option("--one-sided", help="Leave out the blank pages that two-sided printing needs.")
    ] = False,
    back_offset: Annotated[
        tuple[float, float],
        typer.Option(metavar="RIGHT DOWN", help="Move the backs by these millimetres, to line up with the fronts."),
    ] = (0, 0),
) -> None:
    """Make a PDF of a pack's components, to cut out and play."""
    try:
        from zashiki.printing import font_warning, make_pdf
    except ImportError as hint:
        sys.exit(str(hint))
    from zashiki.games import built_in
    from zashiki.games.api import load_pack

    with exit_on_error():
        source = Path(pack)
        if source.is_file() or source.suffix:
            loaded, name = load_pack(source), source.stem
        else:
            entry = built_in.required(pack)
            loaded, name = entry.pack, entry.game if entry.is_standard else entry.name
        output = output or Path(f"{name}.pdf")
        if output.is_file() and not _is_pdf(output):
            raise ValueError(f"{output} exists and is not a PDF; name another file")
        output.write_bytes(
            make_pdf(loaded, paper=paper, ink_saving=ink_saving, one_sided=one_sided, back_offset=back_offset)
        )
    if warning := font_warning(loaded):
        print(f"warning: {warning}", file=sys.stderr)
    print(f"Wrote {output}. Its first page says how to print it.")


def _is_pdf(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(5) in (b"%PDF-", b"")
