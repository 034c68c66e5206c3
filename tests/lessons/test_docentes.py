"""The teacher's plan agrees with the lessons."""

import re

from support.site import ROOT
from valle.classroom.launcher import PORT
from valle.lesson.parse import parse_lesson

GUIDE = (ROOT / "site/docentes.md").read_text(encoding="utf-8")


def test_the_plan_gives_every_lesson_its_own_minutes():
    planned = {name: int(n) for name, n in re.findall(r"\]\(([\w-]+)\.md\) \| (\d+) \|", GUIDE)}
    lessons = map(parse_lesson, (ROOT / "site").glob("*.md"))
    assert planned == {
        each.name: each.meta["minutes"] for each in lessons if "minutes" in each.meta
    }
    assert f"unas {round(sum(planned.values()) / 60)} horas" in GUIDE


def test_the_guide_names_the_launchers_port():
    assert f"http://localhost:{PORT}/" in GUIDE
