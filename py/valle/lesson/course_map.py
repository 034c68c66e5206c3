"""The course map as it is printed, with nothing reached. `valle.page.progress` fills it in."""

from html import escape
from itertools import groupby

from valle.lesson.goals import goals
from valle.lesson.model import Lesson
from valle.page.meter import meter_html
from valle.texts import work as words


def duration(lessons: list[Lesson]) -> str:
    hours, minutes = divmod(sum(int(lesson.meta["minutes"]) for lesson in lessons), 60)
    return " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count)


def card_html(lesson: Lesson, root: str) -> str:
    names = goals(lesson)
    return (
        f'<div class="v-lesson" role="listitem" data-lesson="{escape(lesson.name)}" '
        f'data-goals="{escape(",".join(names))}"><span class="v-station">'
        f'<span role="img" aria-label="{words.COMPLETE}">✓</span></span>'
        f'<a href="{root}{escape(lesson.name)}/">{escape(lesson.title)}</a>'
        f'<span class="v-minutes">{lesson.meta["minutes"]} min</span>'
        f"<p>{escape(str(lesson.meta.get('description', '')))}</p>"
        f'<div class="v-meter">{meter_html(names, [])}</div></div>'
    )


def part_html(number: int, title: str, lessons: list[Lesson], root: str) -> str:
    cards = "".join(card_html(lesson, root) for lesson in lessons)
    heading = f"<h3>{escape(title)}</h3>" if title else ""
    return (
        f'<div class="v-part"><div class="v-part-title">{heading}'
        f"<p>{words.PART.format(number)} · {duration(lessons)}</p></div>"
        f'<div class="v-lessons" role="list">{cards}</div></div>'
    )


def html(course: list[tuple[str, Lesson]], root: str) -> str:
    """A page is a lesson on the map if it gives its `minutes`."""
    timed = [(part, lesson) for part, lesson in course if "minutes" in lesson.meta]
    parts = "".join(
        part_html(number, title, [lesson for _, lesson in group], root)
        for number, (title, group) in enumerate(groupby(timed, lambda each: each[0]), 1)
    )
    return f'<div class="v-map" data-search-exclude>{parts}</div>'
