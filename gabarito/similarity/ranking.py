"""Scoring every pair of students by what they share and few others do."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gabarito.models.similarity import AnswerComparison, AnswerText, SimilarPair
from gabarito.similarity.features import PHRASE_WORD_COUNT, extract_features, split_segments
from gabarito.utils.progress import track_progress

Submissions = Mapping[str, Mapping[str, AnswerText]]
"""By student id, then by cell key."""

_MISTAKE_FACTOR = 1.5
_OVERLAP_EXPONENT = 4
_HALF_EVIDENCE_WEIGHT = 40
"""The shared weight at which an answer counts for half of its maximum."""
_REFERENCE_AUTHOR_COUNT = 2
"""What the reference solution has is counted as if this many more students had written it."""
_RARE_FRACTION = 0.2


@dataclass(frozen=True)
class _Question:
    feature_sets: list[set[str]]
    """In the order of `SimilarityIndex.student_ids`."""
    author_counts: Counter[str]
    scores: NDArray[np.float32]


class SimilarityIndex:
    def __init__(
        self, submissions: Submissions, provided: Sequence[AnswerText], reference: Mapping[str, AnswerText]
    ) -> None:
        """The features of `provided` are ignored. `reference` has the solution by cell key."""
        self.submissions, self.student_ids = submissions, sorted(submissions)
        self.provided_features = {text for answer in provided for text, _ in extract_features(answer)}
        keys = dict.fromkeys(key for answers in submissions.values() for key in answers)
        self.questions = {
            key: self._score_question(key, reference.get(key))
            for key in track_progress(keys, "comparing answers")
        }

    def rank_pairs(self, limit: int, groups: Mapping[str, str] | None = None) -> list[SimilarPair]:
        """Return the `limit` highest pairs. Two students with the same value in `groups` are never a pair."""
        if not self.questions:
            return []
        scale = 100 / len(self.questions)
        totals = np.triu(sum(question.scores for question in self.questions.values()), 1) * scale
        labels = np.array(
            [f"group {groups[s]}" if groups and s in groups else f"student {s}" for s in self.student_ids]
        )
        group_numbers = np.unique(labels, return_inverse=True)[1]
        totals[group_numbers[:, None] == group_numbers] = 0
        candidates = np.flatnonzero(totals >= 0.05)
        pairs = []
        for flat_index in candidates[np.argsort(-totals.flat[candidates], kind="stable")[:limit]]:
            a, b = divmod(int(flat_index), len(self.student_ids))
            scores = {key: float(question.scores[a, b]) * scale for key, question in self.questions.items()}
            ordered = {
                key: scores[key] for key in sorted(scores, key=lambda k: -scores[k]) if scores[key] > 0
            }
            pairs.append(SimilarPair(self.student_ids[a], self.student_ids[b], float(totals[a, b]), ordered))
        return pairs

    def compare_answers(self, pair: SimilarPair, key: str) -> AnswerComparison:
        question, ids = self.questions[key], (pair.student_a, pair.student_b)
        features_a, features_b = (
            question.feature_sets[self.student_ids.index(student_id)] for student_id in ids
        )
        max_count = max(2, _RARE_FRACTION * len(self.student_ids))
        rare_features = {
            text for text in features_a & features_b if question.author_counts[text] <= max_count
        }
        a, b = (self.submissions[student_id][key] for student_id in ids)
        segments = (_mark_segments(answer, rare_features) for answer in (a, b))
        return AnswerComparison(key, pair.answer_scores[key], a.is_code, a.is_wrong and b.is_wrong, *segments)

    def _score_question(self, key: str, reference: AnswerText | None) -> _Question:
        answers = [self.submissions[student_id].get(key, AnswerText("")) for student_id in self.student_ids]
        feature_sets = [{text for text, _ in extract_features(a)} - self.provided_features for a in answers]
        counts = Counter(text for features in feature_sets for text in features)
        columns = {text: index for index, text in enumerate(sorted(t for t in counts if counts[t] > 1))}
        if reference:
            counts.update(
                dict.fromkeys((text for text, _ in extract_features(reference)), _REFERENCE_AUTHOR_COUNT)
            )
        # The surprise of a feature, given that one of the pair has it: the fewer others have it, the higher.
        class_size = len(answers) + _REFERENCE_AUTHOR_COUNT
        weights = {text: math.log(class_size / max(count - 1, 1)) for text, count in counts.items()}
        matrix = np.zeros((len(answers), len(columns)), np.float32)
        for row, features in enumerate(feature_sets):
            matrix[row, [columns[text] for text in features if text in columns]] = 1
        matrix *= np.sqrt(np.array([weights[text] for text in columns], np.float32))
        totals = np.array(
            [math.fsum(weights[text] for text in features) for features in feature_sets], np.float32
        )
        is_wrong = np.array([answer.is_wrong for answer in answers])
        return _Question(feature_sets, counts, _compute_scores(matrix @ matrix.T, totals + 1e-6, is_wrong))


def _compute_scores(
    shared: NDArray[np.float32], totals: NDArray[np.float32], is_wrong: NDArray[np.bool_]
) -> NDArray[np.float32]:
    """Return each pair's score for one answer, from 0 to 1, from the weight that it shares and that each has."""
    # The overlap is a fraction of the smaller answer, so that padding hides nothing.
    overlap = shared / np.minimum.outer(totals, totals)
    evidence = shared / (shared + _HALF_EVIDENCE_WEIGHT)
    factor = np.where(np.outer(is_wrong, is_wrong), 1, 1 / _MISTAKE_FACTOR)
    return (overlap**_OVERLAP_EXPONENT * evidence * factor).astype(np.float32)


def _mark_segments(answer: AnswerText, features: Collection[str]) -> list[tuple[str, bool]]:
    width = 1 if answer.is_code else PHRASE_WORD_COUNT
    marked = {
        index + offset
        for text, index in extract_features(answer)
        if text in features
        for offset in range(width)
    }
    return [(segment, index in marked) for index, segment in enumerate(split_segments(answer))]
