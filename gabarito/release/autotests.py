"""Expanding `### AUTOTEST` lines with nbgrader's own preprocessor, which runs the solution in a kernel."""

import logging
import os
import shutil
import tempfile
from pathlib import Path

from nbgrader.preprocessors import InstantiateTests

from gabarito.errors import CourseError
from gabarito.notebooks.source import AutotestAssignment
from gabarito.release.student_version import build_notebook_node
from gabarito.storage.course import Course


def generate_test_sources(course_root: Path, assignment_name: str) -> list[list[str]]:
    """Return the source of each cell of each notebook. Call it in a child process: it redirects stderr."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # the kernel inherits stderr, and logs warnings there
    course = Course(course_root)
    assignment = course.get_assignment(assignment_name)
    assert isinstance(assignment, AutotestAssignment)
    if not assignment.template_path.is_file():
        raise CourseError(
            f"{assignment.name} has AUTOTEST lines, but {assignment.template_path} does not exist"
        )
    preprocessor = InstantiateTests(config=course.config, log=logging.Logger("nbgrader", logging.CRITICAL))
    preprocessor.autotest_filename = str(assignment.template_path)
    sources = []
    # The solution runs in a copy, so that the files that it writes are not released.
    with tempfile.TemporaryDirectory() as directory:
        shutil.copytree(assignment.directory, directory, dirs_exist_ok=True)
        for notebook in assignment.notebooks:
            node = build_notebook_node(notebook)
            kernelspec = node.metadata.setdefault("kernelspec", {})
            if kernelspec.get("name") not in preprocessor.comment_strs:
                kernelspec["name"] = "python3"
            try:
                node, _ = preprocessor.preprocess(node, {"metadata": {"path": directory}})
            except Exception as error:
                cause = f"{getattr(error, 'ename', type(error).__name__)}: {getattr(error, 'evalue', error)}"
                raise CourseError(
                    f"the AUTOTEST lines of {notebook.path.name} cannot be expanded: {cause}"
                ) from None
            sources.append([cell.source for cell in node.cells])
    return sources
