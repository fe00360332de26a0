"""The response time of each page of the web application, over HTTP on this machine."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from servers import MARK_COMMAND, start_server

from gabarito.storage.course import Course


def measure_pages(directory: Path, name: str) -> Iterator[tuple[str, float]]:
    """Yield each page's label and the seconds of its first request, for the graded assignment `name`."""
    course = Course(directory)
    question = next(cell.key for cell in course.get_assignment(name).graded if cell.is_manual)
    assignment_path = f"/assignments/{name}"
    student_path = f"{assignment_path}/students/{next(iter(course.list_submissions(name)))}"
    question_path = f"{assignment_path}/questions/{question}"
    paths = {
        "Course": "/",
        "Assignment": f"{assignment_path}/",
        "Review": "/review",
        "Grades": "/grades",
        "Student": f"{student_path}/",
        "Feedback preview": f"{student_path}/feedback",
        "Groups": f"{assignment_path}/groups",
        "Similarity": "/similarity",
        "Final grades": "/final",
        "People": "/people",
        "Term": "/term",
        "Marking": f"{question_path}/mark",
        "Marking: the queue": f"{question_path}/queue",
    }
    opener = build_opener(HTTPCookieProcessor(), ProxyHandler({}))

    def fetch_page(url: str) -> tuple[bytes, float]:
        start = time.perf_counter()
        with opener.open(url) as response:
            return response.read(), time.perf_counter() - start

    with start_server(directory, *MARK_COMMAND) as (link, origin):
        yield "Sign-in", fetch_page(link)[1]
        for label, path in paths.items():
            content, seconds = fetch_page(origin + path)
            yield label, seconds
        answer_id = json.loads(content)["answers"][0]["id"]
        yield "Marking: an answer", fetch_page(f"{origin}{question_path}/answers/{answer_id}")[1]
