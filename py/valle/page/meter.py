"""A lesson's progress as markup, the same from the build and from the page. No browser."""

from __future__ import annotations

from valle.page.records import kind_of
from valle.texts import work as words


def meter_html(goals: list[str], reached: list[str]) -> str:
    """Both hold records' names. Only what is among the goals counts."""
    gauges = []
    for kind in ("exercise", "question", "try"):
        marks = [name in reached for name in goals if kind_of(name) == kind]
        if marks:
            label = words.GAUGES[kind].format(sum(marks), len(marks))
            pips = "".join("<i data-reached></i>" if mark else "<i></i>" for mark in marks)
            count = "<b>%d</b>/%d %s" % (sum(marks), len(marks), words.GOALS[kind][len(marks) > 1])
            gauges.append(
                '<span class="v-gauge" data-kind="%s" role="img" aria-label="%s">' % (kind, label)
                + '<span class="v-pips">%s</span><span>%s</span></span>' % (pips, count)
            )
    return "".join(gauges)
