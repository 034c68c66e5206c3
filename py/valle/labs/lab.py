"""What every lab does: take input, and say what the page should show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.labs.figures import clamp, spanish
from valle.labs.parts import Choice, Panel, Slider

if TYPE_CHECKING:
    from valle.labs.parts import Group, Handle
    from valle.labs.plot import Plot, Point

    # (an element's data-part, one of its DOM properties) -> value
    View = dict[tuple[str, str], "str | bool"]


class Lab:
    """A subclass fills in the class attributes, `reset`, `layers`, `readings` and `sentence`."""

    title: str
    invitation: str
    layout: Group
    tries: tuple[tuple[str, str], ...] = ()

    def __init__(self) -> None:
        parts = self.layout.leaves()
        self.sliders = {part.name: part for part in parts if isinstance(part, Slider)}
        self.choices = {part.name: part for part in parts if isinstance(part, Choice)}
        self.panels = [part for part in parts if isinstance(part, Panel)]
        self.plots: dict[str, Plot] = {}
        self.achieved: set[str] = set()
        # Each handle's last place and its view there: most are still in any one frame.
        self._handles: dict[str, tuple[object, View]] = {}
        self.reset()

    def reset(self) -> None:
        """Go to the starting state, with a plot in `plots` for each panel."""
        raise NotImplementedError

    def layers(self) -> dict[str, str]:
        """SVG by `<panel>-<layer>`. From the back, the layers are axes, back, art and notes."""
        raise NotImplementedError

    def readings(self) -> dict[str, str]:
        """The text of each readout."""
        raise NotImplementedError

    def sentence(self) -> str:
        """What is happening, in words."""
        raise NotImplementedError

    def position(self, handle: str) -> Point:
        """The coordinates that dragging this handle changes."""
        raise NotImplementedError

    def move(self, handle: str, x: float, y: float) -> None:
        """Take a handle as near to this point as it may go."""
        raise NotImplementedError

    def spot(self, handle: str) -> Point:
        """Where the handle is drawn."""
        return self.position(handle)

    def adjust(self, name: str, value: float) -> None:
        """Take a slider's value or a choice's index."""
        if name in self.choices:
            setattr(self, name, int(value))
        else:
            slider = self.sliders[name]
            setattr(self, name, clamp(value, slider.least, slider.greatest))

    def advance(self, seconds: float, glide: bool) -> bool:
        """Let time pass, and say whether anything is still moving."""
        return False

    def view(self) -> View:
        """Everything that can change, for the first frame and for each later one."""
        view = self.picture()
        view.update(self.text())
        return view

    def picture(self) -> View:
        """The drawings and the handles, which follow a drag on every frame."""
        view: View = {}
        for name, drawing in self.layers().items():
            # As one element, since PyScript searches each one that is added to the page.
            view[name, "innerHTML"] = "<g>%s</g>" % drawing
        for panel in self.panels:
            for handle in panel.handles:
                name = handle.name
                place = self.plots[panel.name], self.spot(name), self.position(name)
                if name not in self._handles or self._handles[name][0] != place:
                    self._handles[name] = place, _handle_view(handle, *place)
                view.update(self._handles[name][1])
        return view

    def text(self) -> View:
        """The words, the figures and the controls."""
        view: View = {("sentence", "textContent"): self.sentence()}
        for name, text in self.readings().items():
            view[name + "-readout", "textContent"] = text
        for name in self.sliders:
            value = getattr(self, name)
            view[name + "-slider", "value"] = "%.2f" % value
            view[name + "-slider", "ariaValueText"] = text = spanish(value)
            view[name + "-value", "textContent"] = text
        for name, choice in self.choices.items():
            for index in range(len(choice.options)):
                view["%s-%d" % (name, index), "checked"] = index == getattr(self, name)
        return view


def _handle_view(handle: Handle, plot: Plot, spot: Point, position: Point) -> View:
    name, style, (left, top) = handle.name, handle.style, plot.percent(*spot)
    if not plot.holds(*spot):
        # It waits just inside the edge, where it can still be picked up.
        style, left, top = style + " v-away", clamp(left, 4, 96), clamp(top, 6, 94)
    coordinates = [axis + " = " + spanish(value) for axis, value in zip(handle.axes, position)]
    return {
        (name, "className"): "v-handle " + style,
        (name, "style"): "left:%.2f%%;top:%.2f%%" % (left, top),
        (name, "ariaValueNow"): "%d" % plot.percent(*position)[0],
        (name, "ariaValueText"): "; ".join(coordinates),
    }
