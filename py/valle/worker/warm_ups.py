"""Work that matplotlib does once, and that had better not fall on the reader's run."""

import sys


def done() -> list[str]:
    """The warm-ups whose work this Python has already been through."""
    figures = sys.modules.get("valle.kernel.figures")
    if not figures or not figures.has_drawn():
        return []
    parser = sys.modules["matplotlib.mathtext"].MathTextParser._parser
    return ["figure", "formula"] if parser else ["figure"]


def warm_up(name: str) -> None:
    figures = sys.modules.get("valle.kernel.figures")
    if figures and name not in done():
        figures.warm_up(r"$\mathdefault{10^{2}}$" if name == "formula" else "a")
