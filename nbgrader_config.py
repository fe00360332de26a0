"""Settings belong in course_config.py. This file only loads it for plain `nbgrader` and formgrader."""

try:
    from gabarito.doors import load_course
except ImportError:
    raise SystemExit(
        "Install gabarito beside nbgrader: without it, students' code would run unconfined."
    ) from None

load_course(get_config(), __file__)
