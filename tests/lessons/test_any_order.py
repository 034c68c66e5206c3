import pytest

from support.lessons import PAGES, first_run, lesson, run_cell


@pytest.mark.parametrize("name", [name for name in PAGES if lesson(name).cells])
def test_cells_print_the_same_when_run_again_backwards(name):
    session, outputs, printed = first_run(name)
    kept = dict(session.variables)
    for cell in reversed([cell for cell in lesson(name).cells if not cell.isolated]):
        assert run_cell(session, outputs, cell) == printed[cell.id], cell.id
    session.variables.update(kept)
