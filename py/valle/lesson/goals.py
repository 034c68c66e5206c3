"""What there is to achieve in a lesson."""

from valle import labs
from valle.lesson.model import Exercise, Lab, Lesson, Question


def goals(lesson: Lesson) -> list[str]:
    """The names of the records that count as progress."""
    found = []
    for block in lesson.blocks:
        match block:
            case Exercise():
                found.append(f"exercise {block.cell.id}")
            case Question():
                found.append(f"question {block.id}")
            case Lab():
                found += [f"try {block.name}-{name}" for name, _ in labs.create(block.name).tries]
    return [f"{lesson.name} {goal}" for goal in found]
