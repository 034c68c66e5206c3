import json

import pytest

from support.saved_work import SAMPLE, work_file
from valle.page.meter import meter_html
from valle.page.records import FIELDS, kind_of
from valle.page.work_file import Refusal, merge, pieces, read

CODE = {"source": "x = 1", "base": ""}


def opened(content):
    return read(json.loads(content), lambda value, _: value if isinstance(value, dict) else None)


def test_the_sample_has_every_kind_and_is_written_back_as_it_was():
    work, sample = opened(SAMPLE.read_bytes()), json.loads(SAMPLE.read_bytes())
    assert set(map(kind_of, work.records)) == set(FIELDS)
    assert json.loads("".join(pieces(work, sample["exported"]))) == sample


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (work_file({}), "ningún trabajo"),
        (work_file({}, format="1"), "«format»"),
        (work_file({}, unreadable={"a": 1}), "«a»"),
        (work_file({"a cell": CODE}), "«a cell»"),
        (work_file({"a question b": {"option": True, "right": True}}), "«a question b»"),
        (work_file({"a cell b": CODE | {"source": "x" * 200_001}}), "200 000"),
        (work_file({f"a try {n}": {} for n in range(5001)}), "5000"),
    ],
    ids=range(7),
)
def test_refusals(content, reason):
    with pytest.raises(Refusal, match=reason):
        opened(content)


def test_a_file_cannot_pass_its_code_off_as_the_readers_own():
    hidden = {"a cell c": json.dumps(CODE | {"format": 1})}
    theirs = opened(work_file({"a cell b": CODE | {"imported": False}}, unreadable=hidden))
    changes = merge(opened(SAMPLE.read_bytes()), theirs, [])
    assert set(changes) == {"a cell b", "- unreadable a cell c"}
    assert changes["a cell b"]["imported"]


def test_the_meter_counts_only_goals():
    html = meter_html(["a exercise x", "a exercise y"], ["a exercise y", "a exercise gone"])
    assert "<b>1</b>/2 ejercicios" in html
    assert "pregunta" not in html
