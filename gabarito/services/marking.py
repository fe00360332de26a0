"""Marking one question across the class."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gabarito.models.assignment import Assignment, Cell
from gabarito.models.marking import Mark, MarkingNotice, RubricItem
from gabarito.scoring.rubrics import compute_rubric_score, has_only_deductions
from gabarito.services.answer_groups import AnswerGroup, describe_state, group_identical_answers
from gabarito.services.answer_index import AnswerIndex
from gabarito.services.marking_input import MarkingError, open_for_marking, parse_points, validate_text
from gabarito.storage.comment_bank import load_comment_bank
from gabarito.storage.course import Course
from gabarito.storage.gradebook import GradebookRepository
from gabarito.storage.marks import find_student_id, load_marks, write_marks
from gabarito.storage.rubrics import RubricStore

MAX_REUSABLE_COMMENTS = 30


@dataclass(frozen=True)
class MarkRequest:
    """With neither `item_ids` nor `typed_score`, the answer is unmarked."""

    item_ids: Sequence[str] | None = None
    typed_score: str | None = None
    comment: str = ""
    is_flagged: bool = False
    is_confirmed: bool = True
    """False keeps a score that was given for different work waiting."""


@dataclass(frozen=True)
class MarkingQueue:
    groups: list[AnswerGroup]
    rubric: list[RubricItem]
    blank_count: int
    earlier_comments: Sequence[str] = ()
    """Carried over from earlier terms."""

    @property
    def reusable_comments(self) -> list[str]:
        """The paragraphs of this question's comments, most used first."""
        counts = Counter(text.strip() for group in self.groups for text in group.mark.comment.split("\n\n"))
        texts = dict.fromkeys([*(text for text, _ in counts.most_common() if text), *self.earlier_comments])
        return list(texts)[:MAX_REUSABLE_COMMENTS]


@dataclass(frozen=True)
class QuestionMarking:
    course: Course
    assignment: Assignment
    cell: Cell
    index: AnswerIndex

    def load_queue(self) -> MarkingQueue:
        with open_for_marking(self.course, self.assignment, read_only=True) as repository:
            answers = self.index.load_answers(repository, self.cell)
            rows = load_marks(repository, self.cell.key)
            rubric = RubricStore(repository, self.cell.key).load_items()
        rows_by_digest = defaultdict(list)
        for row in rows:
            if row.student_id in answers.by_student:
                rows_by_digest[answers.by_student[row.student_id].digest].append(row)
        groups = []
        for digest in answers.ordered_digests:
            if identical := rows_by_digest[digest]:
                groups += group_identical_answers(answers.by_student[identical[0].student_id], identical)
        blank_count = sum(map(len, rows_by_digest.values())) - sum(len(group.rows) for group in groups)
        earlier_comments = load_comment_bank(self.course).get(self.assignment.name, {}).get(self.cell.key, ())
        groups = [group for group in groups if self._is_submitted(group)]
        return MarkingQueue(groups, rubric, blank_count, earlier_comments)

    def load_group(self, row_id: str) -> AnswerGroup:
        """The group that has the grade row `row_id`."""
        with open_for_marking(self.course, self.assignment, read_only=True) as repository:
            return self._load_group(repository, row_id)

    def save_mark(self, row_id: str, revision: str, request: MarkRequest, marker_name: str) -> AnswerGroup:
        """Mark the group of `row_id` if it still has `revision`. Repeating a save that succeeded changes nothing."""
        with open_for_marking(self.course, self.assignment) as repository:
            group = self._load_group(repository, row_id)
            if not revision.startswith(f"{group.answer.digest}-"):
                raise MarkingError(MarkingNotice.STALE_ANSWER)
            mark = self._build_mark(request, RubricStore(repository, self.cell.key).load_items())
            changes = []
            for row in group.rows:
                is_waiting = row.auto_score is None if mark.score is None else not request.is_confirmed
                new = replace(
                    mark, extra_credit=row.mark.extra_credit, is_waiting=is_waiting, marker_name=marker_name
                )
                if (new.score, new.item_ids) == (row.mark.score, row.mark.item_ids):
                    new = replace(new, reason=row.mark.reason, marker_name=row.mark.marker_name)
                if describe_state(new) != describe_state(row.mark):
                    changes.append((row, new))
            if not changes:
                return group
            if revision != group.revision:
                raise MarkingError(MarkingNotice.STALE_MARK)
            write_marks(repository, changes, marker_name)
            return self._load_group(repository, row_id)

    def _is_submitted(self, group: AnswerGroup) -> bool:
        """A result outlives its directory, as when the student joins another's submission."""
        directories = (
            f"{self.course.submitted}/{row.student_id}/{self.assignment.name}" for row in group.rows
        )
        return any(map(os.path.isdir, directories))

    def _load_group(self, repository: GradebookRepository, row_id: str) -> AnswerGroup:
        answers = self.index.load_answers(repository, self.cell).by_student
        answer = answers.get(find_student_id(repository, row_id))
        if answer is None:
            raise MarkingError(MarkingNotice.STALE_ANSWER)
        student_ids = [student_id for student_id, other in answers.items() if other.digest == answer.digest]
        rows = load_marks(repository, self.cell.key, student_ids)
        blanks = [AnswerGroup(answer, [row]) for row in rows if row.id == row_id]
        for group in group_identical_answers(answer, rows) + blanks:
            if any(row.id == row_id for row in group.rows):
                return group
        raise MarkingError(MarkingNotice.STALE_ANSWER)

    def _build_mark(self, request: MarkRequest, rubric: list[RubricItem]) -> Mark:
        mark = Mark(comment=validate_text(request.comment), is_flagged=request.is_flagged)
        maximum = self.cell.points or 0
        if request.typed_score is not None:
            return replace(mark, score=parse_points(request.typed_score, 0, maximum))
        if request.item_ids is None:
            return mark
        if not set(request.item_ids) <= {item.id for item in rubric}:
            raise MarkingError(MarkingNotice.STALE_RUBRIC)
        mark = replace(
            mark, item_ids=tuple(sorted(set(request.item_ids))), is_deductive=has_only_deductions(rubric)
        )
        return replace(mark, score=compute_rubric_score(mark, rubric, maximum))
