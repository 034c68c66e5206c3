"""A lab's whole HTML in its starting state, written by the build."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from valle.labs import create
from valle.labs.parts import Button, Choice, Group, Handle, Panel, Part, Readout, Slider
from valle.labs.plot import WIDTH

if TYPE_CHECKING:
    from valle.labs.lab import Lab

_ATTRIBUTES = {
    "ariaValueNow": "aria-valuenow",
    "ariaValueText": "aria-valuetext",
    "className": "class",
}


def first_frame(name: str) -> str:
    """Its controls are disabled until the page brings the lab to life."""
    lab = create(name)
    return (
        f'<section class="v-lab" data-lab="{name}" aria-label="Laboratorio: {escape(lab.title)}">'
        '<div class="v-lab-head"><span class="v-lab-tag">Laboratorio</span> '
        f"<span>{lab.invitation}</span></div>"
        f"{_Writer(lab).write(lab.layout)}{_tries(lab)}"
        '<div class="v-unseen" role="status" data-announcer></div></section>'
    )


def _tries(lab: Lab) -> str:
    if not lab.tries:
        return ""
    items = "".join(
        f'<div role="listitem" data-try="{name}"><span>{text}'
        '<span class="v-unseen v-lab-done"> Conseguido.</span></span></div>'
        for name, text in lab.tries
    )
    return (
        '<div class="v-lab-tries"><div class="v-lab-caption">Prueba esto'
        f'<span class="v-lab-key"><span data-score>0</span> de {len(lab.tries)}</span></div>'
        f'<div role="list">{items}</div></div>'
    )


class _Writer:
    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        self.view = lab.view()

    def element(self, tag: str, part: str, fixed: str = "", content: str = "") -> str:
        """An element that the page keeps up to date, with the view's values for it."""
        attributes = [f'data-part="{part}"', fixed]
        for (owner, name), value in self.view.items():
            if owner != part or value is False:
                continue
            if name == "innerHTML":
                content = str(value)
            elif name == "textContent":
                content = escape(str(value))
            else:
                text = "" if value is True else escape(value)
                attributes.append(f'{_ATTRIBUTES.get(name, name)}="{text}"')
        opening = f"<{tag} {' '.join(filter(None, attributes))}>"
        return opening if tag == "input" else f"{opening}{content}</{tag}>"

    def write(self, part: Part) -> str:
        if isinstance(part, Group):
            return f'<div class="v-lab-{part.name}">{"".join(map(self.write, part.parts))}</div>'
        if isinstance(part, Panel):
            return self.panel(part)
        if isinstance(part, Slider):
            return self.slider(part)
        if isinstance(part, Choice):
            return self.choice(part)
        if isinstance(part, Button):
            style = "v-button v-primary" if part.primary else "v-button"
            fixed = f'type="button" class="{style}" disabled'
            return self.element("button", part.name, fixed, part.label)
        if isinstance(part, Readout):
            value = self.element("b", f"{part.name}-readout")
            return f'<div class="v-lab-readout"><span>{part.label}</span> {value}</div>'
        return self.element("div", part.name, 'class="v-lab-sentence"')

    def panel(self, panel: Panel) -> str:
        height = self.lab.plots[panel.name].height
        keys = "".join(
            f' <span class="v-lab-key"><i class="{style}"></i>{meaning}</span>'
            for style, meaning in panel.legend
        )
        box = f'viewBox="0 0 {WIDTH} {height}" preserveAspectRatio="none"'
        text = 'class="v-plot-text" aria-hidden="true"'
        return (
            f'<div class="v-lab-panel" data-panel="{panel.name}">'
            f'<div class="v-lab-caption">{panel.label}'
            f'<span class="v-lab-legend" aria-hidden="true">{keys}</span></div>'
            f'<div class="v-plot" data-plot="{panel.name}" style="aspect-ratio:{WIDTH}/{height}">'
            + self.element("svg", f"{panel.name}-axes", text)
            + f'<svg {box} role="img" aria-label="{escape(panel.description)}">'
            + self.element("g", f"{panel.name}-back")
            + self.element("g", f"{panel.name}-art")
            + "</svg>"
            + self.element("svg", f"{panel.name}-notes", text)
            + "".join(map(self.handle, panel.handles))
            + "</div></div>"
        )

    def handle(self, handle: Handle) -> str:
        fixed = (
            f'data-handle role="slider" aria-label="{escape(handle.label)}" '
            'aria-description="Arrastra, o usa las flechas del teclado"'
        )
        return self.element("div", handle.name, fixed)

    def slider(self, slider: Slider) -> str:
        fixed = (
            f'type="range" data-control="{slider.name}" min="{slider.least}" '
            f'max="{slider.greatest}" step="{slider.step}" autocomplete="off" disabled'
        )
        return (
            f'<label class="v-lab-slider"><span>{slider.label}</span>'
            + self.element("input", f"{slider.name}-slider", fixed)
            + self.element("b", f"{slider.name}-value", 'aria-hidden="true"')
            + "</label>"
        )

    def choice(self, choice: Choice) -> str:
        options = ""
        for index, label in enumerate(choice.options):
            fixed = (
                f'type="radio" name="{choice.name}" data-control="{choice.name}" '
                f'value="{index}" disabled'
            )
            radio = self.element("input", f"{choice.name}-{index}", fixed)
            options += f"<label>{radio}<span>{label}</span></label>"
        # A form of its own keeps these radios apart from those of another copy of the lab.
        return (
            '<form autocomplete="off"><div class="v-lab-choice" role="radiogroup" '
            f'aria-label="{escape(choice.label)}">{options}</div></form>'
        )
