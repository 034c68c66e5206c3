"""What a lab is made of. These only describe: `frame` writes their HTML."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence


class Part:
    def __init__(self, name: str, label: str) -> None:
        self.name = name
        self.label = label


class Handle(Part):
    """Something to drag on a panel. With one name in `axes`, it only moves sideways."""

    def __init__(self, name: str, label: str, style: str, axes: Sequence[str]) -> None:
        super().__init__(name, label)
        self.style = style
        self.axes = axes


class Panel(Part):
    """A plot with its caption. Each entry of `legend` is a swatch's style and its meaning."""

    def __init__(
        self,
        name: str,
        label: str,
        description: str,
        handles: Sequence[Handle] = (),
        legend: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(name, label)
        self.description = description
        self.handles = handles
        self.legend = legend


class Slider(Part):
    """Sets the lab's attribute of the same name."""

    def __init__(
        self, name: str, label: str, least: float, greatest: float, step: float = 0.01
    ) -> None:
        super().__init__(name, label)
        self.least = least
        self.greatest = greatest
        self.step = step


class Choice(Part):
    """Sets the lab's attribute of the same name to the index of an option."""

    def __init__(self, name: str, label: str, options: Sequence[str]) -> None:
        super().__init__(name, label)
        self.options = options


class Button(Part):
    """Calls the lab's method of the same name."""

    def __init__(self, name: str, label: str, primary: bool = False) -> None:
        super().__init__(name, label)
        self.primary = primary


class Readout(Part):
    """Shows the entry of `Lab.readings` with the same name."""


class Sentence(Part):
    """The place of `Lab.sentence`."""

    def __init__(self) -> None:
        super().__init__("sentence", "")


class Group(Part):
    """Parts laid out together, by the CSS class `v-lab-<name>`."""

    def __init__(self, name: str, *parts: Part) -> None:
        super().__init__(name, "")
        self.parts = parts

    def leaves(self) -> list[Part]:
        found: list[Part] = []
        for part in self.parts:
            found += part.leaves() if isinstance(part, Group) else [part]
        return found


RESET = Button("reset", "Reiniciar")
