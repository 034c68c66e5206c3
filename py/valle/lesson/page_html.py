"""A lesson as Markdown in which marks stand for finished HTML, and the way back."""

import re
from collections.abc import Callable
from string import ascii_lowercase

from valle import texts
from valle.labs.frame import first_frame
from valle.lesson import inline
from valle.lesson.cell_html import cell_html
from valle.lesson.code_html import code_html
from valle.lesson.glossary import without_terms
from valle.lesson.goals import goals
from valle.lesson.model import Block, Cell, Exercise, Lab, Prose, Question, Widget
from valle.lesson.printed import Printed
from valle.lesson.tools_html import editor_parts_html, toolbar_html

# Private-use characters, which Markdown leaves alone.
MARK = re.compile("<p>\ue000(\\d+)\ue001</p>|\ue002(\\d+)\ue001")
# What reads badly across two lines: short code such as a shape, or a formula and its comma.
TOGETHER = re.compile("<code>[^<\n]{3,16}</code>|\ue002\\d+\ue001[.,;:?!)»]+")
# A wide table scrolls, so the keyboard must be able to reach it.
TABLE_OPENING = (
    '<div class="v-scroll" tabindex="0" role="group" aria-label="Tabla"><table class="v-ruled">'
)
SUBTITLE = re.compile("(<h1[^>]*>[^:<]+: )(.+?)(?=</h1>)")
# In characters of TeX: an inline formula this short fits a phone's line, so it never breaks.
SHORT_FORMULA = 20
# Before a percent sign, and between thousands, where the font's narrow space is too thin to see.
SPACE_IN_FIGURE = re.compile(r"(?<=\d) (?=%)|\u202f")


class PageHtml:
    def __init__(
        self,
        printed: Printed,
        formulas: dict[inline.Formula, str],
        figure_address: Callable[[bytes], str],
        widget_html: Callable[[str], str],
    ) -> None:
        self.printed = printed
        self.formulas = formulas
        self.figure_address = figure_address
        self.widget_html = widget_html
        self.pieces: list[str] = []

    def markdown(self) -> str:
        lesson = self.printed.lesson
        markdown = "\n".join(map(self.block, lesson.blocks))
        if not lesson.cells:
            return markdown
        toolbar = self.raw(toolbar_html(goals(lesson)))
        markdown = re.sub(r"^# .*", lambda title: title[0] + toolbar, markdown, count=1, flags=re.M)
        return markdown + self.raw(editor_parts_html())

    def finish(self, html: str) -> str:
        html = html.replace("<table>", TABLE_OPENING).replace("</table>", "</table></div>")
        html = SUBTITLE.sub(r'\1<span class="v-subtitle">\2</span>', html)
        html = TOGETHER.sub(r'<span class="v-together">\g<0></span>', html)
        return MARK.sub(lambda mark: self.pieces[int(mark[1] or mark[2])], html)

    def raw(self, html: str) -> str:
        """A paragraph that becomes this HTML, whose tags need not balance."""
        self.pieces.append(html)
        return f"\n\n\ue000{len(self.pieces) - 1}\ue001\n\n"

    def formula(self, formula: inline.Formula) -> str:
        # A wide formula scrolls, so the keyboard must be able to reach it.
        html = self.formulas[formula].replace('"katex-display"', '"katex-display" tabindex="0"')
        source, is_display = formula
        if not is_display and len(source) <= SHORT_FORMULA:
            html = html.replace('class="katex"', 'class="katex v-whole"', 1)
        self.pieces.append(html)
        return f"\ue002{len(self.pieces) - 1}\ue001"

    def text(self, prose: Prose) -> str:
        text = inline.replace_formulas(self.printed.prose[prose].text, self.formula)
        return SPACE_IN_FIGURE.sub("\N{NO-BREAK SPACE}", text)

    def wrap(self, opening: str, prose: Prose, closing: str) -> str:
        return self.raw(opening) + self.text(prose) + self.raw(closing)

    def block(self, block: Block) -> str:
        match block:
            case Prose():
                return self.text(block)
            case Cell():
                return self.cell(block)
            case Exercise():
                return self.exercise(block)
            case Question():
                return self.question(block)
            case Lab():
                return self.raw(first_frame(block.name))
            case Widget():
                return self.raw(self.widget_html(block.name))

    def cell(self, cell: Cell) -> str:
        outputs = [
            output | {"src": self.figure_address(output["png"])} if "png" in output else output
            for output in self.printed.outputs(cell)
        ]
        return self.raw(cell_html(cell, outputs))

    def exercise(self, exercise: Exercise) -> str:
        opening = (
            f'<section class="v-exercise" id="{exercise.anchor}"><header>'
            f'<div role="heading" aria-level="3"><p class="v-kind">{texts.EXERCISE} '
            f'<span class="v-solved" hidden>{texts.SOLVED}</span></p>'
        )
        return (
            without_terms(self.wrap(opening, exercise.title, "</div></header>"))
            + self.text(exercise.statement)
            + self.cell(exercise.cell)
            + without_terms(self.hints(exercise))
            + self.raw("</section>")
        )

    def hints(self, exercise: Exercise) -> str:
        """Each hint is folded inside the one before, and the solution inside the last."""
        parts = []
        for number, hint in enumerate(exercise.hints, 1):
            summary = f"<summary>{texts.HINT.format(number)}</summary>"
            parts += [self.raw(f'<details class="v-hint">{summary}'), self.text(hint)]
        solution = f'<details class="v-hint v-solution"><summary>{texts.SHOW_SOLUTION}</summary>'
        closing = "</details>" * (len(exercise.hints) + 1)
        parts.append(self.wrap(solution + code_html(exercise.solution), exercise.why, closing))
        return "".join(parts)

    def question(self, question: Question) -> str:
        name = question.anchor
        opening = (
            f'<form class="v-question" id="{name}" data-question="{question.id}" '
            f'autocomplete="off"><p class="v-kind">{texts.QUESTION}</p><div id="{name}-enunciado">'
        )
        group = f'</div><div role="radiogroup" aria-labelledby="{name}-enunciado">'
        parts = [self.wrap(opening, question.statement, group)]
        for number, option in enumerate(question.options):
            # The letter names an option that is only a formula, where MathML is not read.
            label = (
                f'<div class="v-option" data-right="{str(option.right).lower()}"><label>'
                f'<input type="radio" name="{name}" value="{number}">'
                f'<span class="v-unseen">{ascii_lowercase[number]})</span>'
            )
            verdict = texts.RIGHT if option.right else texts.WRONG
            explanation = f'</label><div class="v-explanation"><strong>{verdict}</strong>'
            parts.append(self.wrap(label, option.text, explanation))
            parts += [self.text(option.explanation), self.raw("</div></div>")]
        return without_terms("".join(parts) + self.raw("</div></form>"))
