from playwright.sync_api import expect

from support.lessons import lesson

WATCH_FIGURES = """output => {
    window.figureCounts = [];
    new MutationObserver(() => figureCounts.push(output.querySelectorAll("img").length))
        .observe(output, {childList: true});
}"""
SWEEP = """(slider, values) => values.forEach(value => {
    slider.value = value;
    slider.dispatchEvent(new Event("input", {bubbles: true}));
})"""


def test_controls_rewrite_the_code_and_the_latest_value_wins(reader):
    written = next(cell for cell in lesson("funciones-base").cells if cell.id == "explorar")
    choice = next(control for control in written.controls if control.options)
    linear = next(control for control in written.controls if control.step == 1)
    cell = reader.open("funciones-base/").cell(written.id)
    cell.run(f"{written.source}\nprint('valores', {choice.variable}, {linear.variable})")
    cell.output.evaluate(WATCH_FIGURES)

    slider = cell.root.get_by_role("slider", name=linear.label)
    values = list(range(int(linear.least), int(linear.greatest) + 1))
    cell.root.get_by_role("combobox").select_option(choice.options[-1])
    slider.evaluate(SWEEP, values)
    expect(cell.output).to_contain_text(f"valores {choice.options[-1]} {values[-1]}")
    assert f"{linear.variable} = {values[-1]}" in cell.wait("done").source()
    counts = cell.page.evaluate("figureCounts")
    assert len(counts) <= 2 and set(counts) == {1}

    cell.press("Restaurar")
    expect(slider).to_have_value(linear.value)


def test_a_logarithmic_slider_moves_by_factors(new_reader):
    written, control = next(
        (cell, control)
        for cell in lesson("ridge").cells
        for control in cell.controls
        if control.step is None and not control.options
    )
    cell = new_reader(save_data=True).open("ridge/").cell(written.id).focus()
    slider = cell.root.get_by_role("slider", name=control.label)
    slider.press("Home")
    for _ in range(10):
        slider.press("ArrowRight")
    line = next(line for line in cell.source().split("\n") if line.startswith(control.variable))
    assert float(line.split()[2]) == float(f"{control.least * 10:.2g}")
