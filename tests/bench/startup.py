"""From navigation to each result, beside the peer."""

import tempfile

from bench.arena import LESSONS, SLOW, address, lesson_cells, medians, print_table
from bench.unwatched import driving, report_of_visit

FLAGSHIP = "regresion-lineal"
WHO = ("ours", "peer")


def visit(arena, host, profile):
    """Seconds and bytes at each cell's end."""
    report = report_of_visit(arena, host, profile)
    origin, ends = report["origin"], report["ends"]
    moments = ends | {"first": min(ends.values()), "last": max(ends.values()), "lab": report["lab"]}
    measures = {}
    for key, milliseconds in moments.items():
        measures[key, "s"] = milliseconds / 1000
        measures[key, "MB"] = host.bytes_sent(origin, origin + milliseconds / 1000) / 1e6
    return measures


def compare(arena, name, visits=1, **network):
    """For each visit, the medians of ours and of the peer's, taken turn about."""
    ids = [cell.id for cell in lesson_cells(name)]
    samples = [{who: [] for who in WHO} for _ in range(visits)]
    with arena.host(**network) as host:
        host.compress_all()
        for _ in range(arena.rounds):
            for who in WHO:
                with (
                    tempfile.TemporaryDirectory() as profile,
                    driving(host, address(host, who, name), ids),
                ):
                    for each in samples:
                        each[who].append(visit(arena, host, profile))
    return [[medians(each[who]) for who in WHO] for each in samples]


def time_row(label, ours, peer):
    return [label, f"{ours:.2f} s", f"{peer:.2f} s", f"{peer / ours:.2f}×"]


def start(arena):
    first, again = compare(arena, FLAGSHIP, visits=2)
    [slow] = compare(arena, FLAGSHIP, **SLOW)
    moments = {
        "first": "first figure",
        "sklearn": "first scikit-learn result",
        "last": "whole lesson",
    }
    rows = []
    for case, (ours, peer) in {
        "First visit": first,
        "Return visit": again,
        "10 Mbit/s": slow,
    }.items():
        for key, label in moments.items():
            rows.append(time_row(f"{case}: {label}", ours[key, "s"], peer[key, "s"]))
        rows.append(
            time_row(
                f"{case}: lab, against the peer's figure", ours["lab", "s"], peer["first", "s"]
            )
        )
    ours, peer = slow
    for key in ("first", "last"):
        mine, theirs = ours[key, "MB"], peer[key, "MB"]
        rows.append(
            [
                f"10 Mbit/s: bytes to {moments[key]}",
                f"{mine:.1f} MB",
                f"{theirs:.1f} MB",
                f"{mine / theirs:.0%}",
            ]
        )
    lab_bytes = max(case[0]["lab", "MB"] for case in (first, slow))
    rows.append(["Bytes until the lab answers", f"{lab_bytes * 1000:.0f} KB", "", ""])
    print_table(f"Start-up on {FLAGSHIP}/", ["", "El Valle", "Peer", "Ratio"], rows)


def lessons(arena):
    rows = []
    for name in LESSONS:
        [(ours, peer)] = compare(arena, name)
        first, last = (
            time_row("", ours[key, "s"], peer[key, "s"])[1:] for key in ("first", "last")
        )
        rows.append([name, *first, *last])
    header = ["Lesson", "First cell", "Peer", "Ratio", "All cells", "Peer", "Ratio"]
    print_table("Each lesson's first visit, no network limit", header, rows)
