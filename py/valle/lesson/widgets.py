"""What `::: widget name` puts in a page."""

from valle.lesson import course_map, offline_widget, table_widget, work_widget
from valle.lesson.model import Lesson


def widget_html(name: str, course: list[tuple[str, Lesson]], root: str) -> str:
    """`course` holds every lesson with the title of its part; `root` leads to the home page."""
    if name == "map":
        return course_map.html(course, root)
    return {"table": table_widget, "work": work_widget, "offline": offline_widget}[name].html()
