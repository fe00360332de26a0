"""The browser's part of `marking.py`. One script times both applications, inside the page."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from playwright.sync_api import Browser, Page
from servers import MARK_COMMAND, start_server

KEY = "questao-1"
ITEM_POINTS = (2, 1, 1, 0.5, 0.5)
FORMGRADER_PAGE_COUNT = 5
READING_MS = 300
"""The pause before each answer is marked. A person takes far longer."""

# From the last key press or click to the end of the first frame that has another answer. In formgrader, that is when
# the question's score field exists; the scrolling to it is not counted.
_TIMER = f"""
const getTime = () => performance.timeOrigin + performance.now();
for (const type of ["keydown", "click"]) addEventListener(type, () => (sessionStorage.start = getTime()), true);
let shownId;
(function checkFrame() {{
  const formgraderId = document.querySelector("input#{KEY}") && location.href;
  const id = document.querySelector("#answer")?.dataset.answerId ?? formgraderId;
  if (id && id !== shownId) setTimeout(() => (window.shown = {{ id, delay: getTime() - sessionStorage.start }}));
  shownId = id;
  requestAnimationFrame(checkFrame);
}})();"""


@dataclass
class MarkingRun:
    page: Page
    opening_ms: float
    queue_ids: list[str]
    """The grade row id of each distinct answer, in the order shown."""
    current_id: str
    marked_ids: list[str] = field(default_factory=list)
    delays_ms: list[float] = field(default_factory=list)


def choose_keys(score: float) -> list[str]:
    """The fewest keys that give `score` with the rubric and move on."""
    if score in (0, sum(ITEM_POINTS)):
        return ["f" if score else "0"]
    numbers, options = range(1, len(ITEM_POINTS) + 1), []
    for selected in (subset for size in numbers for subset in combinations(numbers, size)):
        if sum(ITEM_POINTS[number - 1] for number in selected) == score:
            options += [
                [*map(str, selected)],
                ["a", *(str(number) for number in numbers if number not in selected)],
            ]
    return [*min(options, key=len), "Enter"]


@contextmanager
def open_question(browser: Browser, root: Path, assignment_name: str) -> Iterator[MarkingRun]:
    with _open_server(browser, root, *MARK_COMMAND) as (page, origin):
        start, url = time.perf_counter(), f"{origin}/assignments/{assignment_name}/questions/{KEY}"
        page.goto(f"{url}/mark")
        first_id, _ = _wait_for_answer(page, "")
        opening_ms = 1000 * (time.perf_counter() - start)
        queue = page.evaluate("fetch('queue').then(response => response.json())")["answers"]
        yield MarkingRun(page, opening_ms, [answer["id"] for answer in queue], first_id)
        page.wait_for_function("() => !localStorage.length")  # every mark is saved


def mark_next_answer(run: MarkingRun, score: float) -> None:
    run.page.wait_for_timeout(READING_MS)
    for key in choose_keys(score):
        run.page.keyboard.press(key)
    run.marked_ids.append(run.current_id)
    run.current_id, delay_ms = _wait_for_answer(run.page, run.current_id)
    run.delays_ms.append(delay_ms)


def measure_formgrader(browser: Browser, root: Path, assignment_name: str) -> list[float]:
    """The delay after each click on Next. Requests to its CDN fail at once, so they cost it nothing."""
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    with _open_server(browser, root, "jupyterlab", *options, "--LabApp.default_url=/api") as (page, origin):
        path = f"formgrader/api/submitted_notebooks/{assignment_name}/{assignment_name}"
        first_id = min(row["id"] for row in page.request.get(f"{origin}/{path}").json())
        page.goto(f"{origin}/formgrader/submissions/{first_id}")
        answer_id, delays_ms = _wait_for_answer(page, "")[0], []
        for _ in range(FORMGRADER_PAGE_COUNT):
            page.wait_for_load_state("networkidle")
            page.locator("li.next a").click()
            answer_id, delay_ms = _wait_for_answer(page, answer_id)
            delays_ms.append(delay_ms)
    return delays_ms


def _wait_for_answer(page: Page, previous_id: str) -> tuple[str, float]:
    shown = page.wait_for_function(
        "id => window.shown?.id !== id && window.shown", arg=previous_id
    ).json_value()
    return shown["id"], shown["delay"]


@contextmanager
def _open_server(browser: Browser, root: Path, *command: str) -> Iterator[tuple[Page, str]]:
    """Start `python -m COMMAND`, and open the link that it prints."""
    with start_server(root, *command) as (link, origin):
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(300_000)
        page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
        page.add_init_script(_TIMER)
        page.goto(link)
        yield page, origin
        page.close()
