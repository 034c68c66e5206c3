from valle.lesson.model import Lesson


def html(course: list[tuple[str, Lesson]], root: str) -> str:
    return ""
