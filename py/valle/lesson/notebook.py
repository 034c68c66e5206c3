"""A lesson as a Jupyter notebook that needs nothing from the site."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any

import nbformat

from valle import labs, texts
from valle.lesson.model import Block, Cell, Control, Exercise, Lab, Prose, Question, Widget
from valle.lesson.notebook_outputs import notebook_output
from valle.lesson.notebook_setup import sample_table_source, setup_source
from valle.lesson.plain_markdown import folded, plain_markdown
from valle.lesson.printed import Printed
from valle.texts import notebook as words

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
TITLE = re.compile(r"# .*")

# A code cell, or the text of a Markdown one.
Piece = dict[str, Any] | str


def code_cell(cell_id: str, source: str, **metadata: object) -> dict[str, Any]:
    cell = {"cell_type": "code", "id": cell_id, "metadata": metadata, "source": source}
    return cell | {"execution_count": None, "outputs": []}


def control_text(control: Control) -> str:
    least, greatest = (f"`{number:g}`" for number in (control.least, control.greatest))
    options = " o ".join(f'`"{option}"`' for option in control.options)
    return (words.CHOICE if options else words.SLIDER).format(
        **vars(control) | {"least": least, "greatest": greatest, "options": options}
    )


class NotebookPieces:
    def __init__(self, printed: Printed) -> None:
        self.printed = printed

    def all(self) -> list[Piece]:
        lesson = self.printed.lesson
        pieces = [piece for block in lesson.blocks for piece in self.block(block) if piece]
        title = f"# {lesson.title}"
        if isinstance(pieces[0], str) and (heading := TITLE.match(pieces[0])):
            title, pieces[0] = heading[0], pieces[0][heading.end() :].strip()
        setup = code_cell("preparacion", setup_source(lesson), jupyter={"source_hidden": True})
        return [f"{title}\n\n{words.INTRODUCTION}", setup, *filter(None, pieces)]

    def text(self, prose: Prose) -> str:
        return plain_markdown(self.printed.prose[prose].text)

    def block(self, block: Block) -> Iterator[Piece]:
        match block:
            case Prose():
                yield self.text(block)
            case Cell():
                yield from self.cell(block)
            case Exercise():
                yield from self.exercise(block)
            case Question():
                yield self.question(block)
            case Lab():
                yield words.LAB.format(labs.create(block.name).title)
            case Widget(name="table"):
                yield words.TABLE
                yield code_cell("tabla", sample_table_source())
            case Widget():
                yield words.WIDGET

    def cell(self, cell: Cell) -> Iterator[Piece]:
        yield "\n\n".join(map(control_text, cell.controls))
        # page/download.py finds the cell by this id, which is also its id in the page.
        made = code_cell(cell.anchor, words.APART * cell.isolated + cell.source)
        if not cell.exercise:
            made["outputs"] = list(map(notebook_output, self.printed.outputs(cell)))
        if cell.predict:
            made["metadata"] |= {"collapsed": True, "jupyter": {"outputs_hidden": True}}
        if cell.raises:
            made["metadata"]["tags"] = ["raises-exception"]
        yield made

    def exercise(self, exercise: Exercise) -> Iterator[Piece]:
        title = f"### {texts.EXERCISE}: {self.text(exercise.title)}"
        yield f"{title}\n\n{self.text(exercise.statement)}"
        yield from self.cell(exercise.cell)
        hints = [
            folded(texts.HINT.format(number), self.text(hint))
            for number, hint in enumerate(exercise.hints, 1)
        ]
        solution = f"```python\n{exercise.solution}\n```\n\n{self.text(exercise.why)}"
        yield "\n\n".join([*hints, folded(texts.SHOW_SOLUTION, solution)])

    def question(self, question: Question) -> str:
        options, answers = [], []
        for letter, option in zip(ascii_lowercase, question.options, strict=False):
            verdict = texts.RIGHT if option.right else texts.WRONG
            options.append(f"**{letter})** {self.text(option.text)}")
            answers.append(f"**{letter}) {verdict}** {self.text(option.explanation)}")
        answer = folded(words.SHOW_ANSWER, "\n\n".join(answers))
        return "\n\n".join(
            [f"**{texts.QUESTION}**", self.text(question.statement), *options, answer]
        )


def notebook(printed: Printed) -> bytes:
    cells = [
        {"cell_type": "markdown", "id": f"texto-{number}", "metadata": {}, "source": piece}
        if isinstance(piece, str)
        else piece
        for number, piece in enumerate(NotebookPieces(printed).all())
    ]
    metadata = {
        "kernelspec": KERNEL,
        "language_info": {"name": "python"},
        "title": printed.lesson.title,
    }
    content = {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": cells}
    # This writer does not validate, which would slow every rebuild. The tests do.
    return nbformat.v4.writes(nbformat.from_dict(content)).encode()
