import gc
import io

import numpy as np
import pytest
from PIL import Image

from valle.kernel import limits

PLOT = "fig, ax = plt.subplots(figsize=(2, 1.5))\nax.plot([1, 2])\n"


@pytest.fixture
def reader(reader):
    reader.run("import matplotlib.pyplot as plt", "pyplot")
    return reader


def pixels(figure):
    return np.asarray(Image.open(io.BytesIO(figure["png"])))


@pytest.mark.parametrize(
    "ending",
    [
        "",
        "plt.show()",
        "fig",
        "plt.show()\nfig",
        "fig.show()\nplt.show()",
        "display(fig)",
        "ax.set(title='a', xlabel='b')",
        "ax.hist([1, 2])",
        r"ax.set_title(r'$\sqrt{\frac{1}{\sqrt{\frac{1}{e^{x^{2}}}}}}$')",
        "ax.boxplot([1, 2])",
        "fig.colorbar(ax.scatter([1], [1], c=[1]))",
        "fig.colorbar(ax.scatter([1], [1], c=[1]))\nplt.tight_layout()",
        "plt.show()\nplt.figure()",
        "plt.show()\nplt.tight_layout()",
    ],
)
def test_one_figure_and_nothing_else_for_each_drawn(reader, ending):
    reader.run(PLOT + ending)
    assert reader.kinds == ["figure"]
    assert reader.value("plt.get_fignums()") == "[]"


def test_figures_keep_their_place_in_the_text_and_can_be_shown_again(reader):
    reader.run(f"print(end='a')\n{PLOT}plt.show()\nprint(end='b')\n{PLOT}")
    assert reader.kinds == ["text", "figure", "text", "figure"]
    first = reader.outputs[-1]
    reader.run("fig", "otra")
    assert pixels(reader.one("figure")).shape == pixels(first).shape


def test_the_image_is_transparent_in_the_course_colours_and_clips_nothing(reader):
    reader.run("plt.plot([1e5, 2e5])\nplt.gca().set(title='T', xlabel='X', ylabel='Y\\nY')")
    figure = reader.one("figure")
    image = pixels(figure)
    assert (figure["width"], figure["height"], figure["title"]) == (616, 396, "T")
    assert image.shape == pytest.approx((594, 924, 4), rel=0.002)
    assert not image[[0, -1], :, 3].any() and not image[:, [0, -1], 3].any()
    assert (image == [0x1B, 0x6A, 0x8F, 255]).all(axis=2).any()


def test_a_figure_leaves_no_trace_in_the_next(reader):
    reader.run(PLOT)
    first = reader.one("figure")["png"]
    reader.run(PLOT + "ax.bar([0], [9])")
    reader.run(PLOT)
    assert reader.one("figure")["png"] == first


def test_figures_are_capped(reader):
    reader.run(
        "for _ in range(40):\n    plt.figure(figsize=(1, 1)).text(0, 0, 'a')\n    plt.show()"
    )
    assert reader.kinds == ["figure"] * limits.FIGURES + ["notice"]


def test_a_large_figure_is_reduced_and_an_absurd_one_refused(reader):
    reader.run("plt.subplots(figsize=(40, 30), dpi=600)")
    assert reader.kinds == ["notice", "figure"]
    assert pixels(reader.one("figure"))[..., 0].size <= limits.FIGURE_PIXELS
    reader.run("plt.subplots(figsize=(800, 600))")
    assert reader.kinds == ["notice"]


@pytest.mark.parametrize("ending", ["1 / 0", "ax.set_title('$\\\\nada$')"])
def test_a_failed_run_leaves_no_figure_for_the_next(reader, ending):
    assert reader.run(PLOT + ending)["state"] == "error"
    reader.run("1")
    assert reader.kinds == ["value"]


def test_reruns_keep_no_old_figures(reader):
    from matplotlib.backends.backend_agg import RendererAgg
    from matplotlib.figure import Figure

    def alive():
        gc.collect()
        return sum(type(thing) in (Figure, RendererAgg) for thing in gc.get_objects())

    reader.run(PLOT, isolated=True)
    before = alive()
    for _ in range(25):
        reader.run(PLOT, isolated=True)
    assert alive() <= before


def test_warming_up_leaves_pyplot_alone(reader):
    reader.run("from valle.kernel import figures\nfigures.warm_up()\nplt.get_fignums()")
    assert reader.outputs == [{"kind": "value", "text": "[]"}]
