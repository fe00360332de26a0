"""Which student each person is. The strongest evidence is tried first, and a doubt is never resolved by a guess."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gabarito.ingest.student_index import StudentIndex, get_number_key
from gabarito.lms.registry import is_assignment_key
from gabarito.models.collect_notices import UnmatchedReason
from gabarito.models.notice import Notice
from gabarito.models.person import Person, is_same_name, is_similar_name, normalize_name, split_words
from gabarito.models.version import PathParts


@dataclass
class Matches:
    """A person who is in neither mapping is a new student."""

    student_ids: dict[Person, str] = field(default_factory=dict)
    doubts: dict[Person, Notice] = field(default_factory=dict)

    def list_undecided(self, people: Sequence[Person]) -> list[Person]:
        return [person for person in people if person not in self.student_ids and person not in self.doubts]


class StudentMatcher:
    def __init__(self, index: StudentIndex, paths: Mapping[Person, PathParts] | None = None) -> None:
        """`paths` has the path in the download of each person whom no LMS named."""
        self.index = index
        self._path_ids = {person: index.find_in_path(parts) for person, parts in (paths or {}).items()}

    def match_people(self, people: Sequence[Person], decided: Mapping[Person, str] | None = None) -> Matches:
        matches = Matches(dict(decided or {}))
        for person in matches.list_undecided(people):
            if conflict := self._find_path_conflict(person):
                matches.doubts[person] = conflict
        rules = (
            self._match_key,
            self._match_path,
            self._match_name_and_number,
            self._match_name,
            self._match_number,
        )
        for find_candidates in rules:
            taken_ids = set(matches.student_ids.values())
            # Typed text never takes a student from a person whom an LMS or a sheet names.
            verified_ids = {key for person, key in matches.student_ids.items() if person.name or person.keys}
            claims = {}
            for person in matches.list_undecided(people):
                excluded_ids = verified_ids if person.name or person.keys else taken_ids
                candidates = [key for key in find_candidates(person) if key not in excluded_ids]
                if len(candidates) == 1:
                    claims[person] = candidates[0]
            claim_counts = Counter(claims.values())
            for person, student_id in claims.items():
                if claim_counts[student_id] == 1:
                    matches.student_ids[person] = student_id
                else:
                    parameters = {"count": str(claim_counts[student_id]), "student_id": student_id}
                    matches.doubts[person] = Notice(UnmatchedReason.SEVERAL_CLAIMS, parameters)
        self._add_remaining_doubts(matches.list_undecided(people), matches)
        return matches

    def _add_remaining_doubts(self, people: list[Person], matches: Matches) -> None:
        name_counts = Counter(normalize_name(person.display_name) for person in people)
        number_counts = Counter(person.number_key for person in people)
        taken_ids = set(matches.student_ids.values())
        for person in people:
            if person.name or person.enrolment or person.email:
                doubt = self._find_name_doubt(person, taken_ids)
            elif person.number_key:
                doubt = self._find_signature_doubt(person, number_counts[person.number_key] > 1)
            else:
                doubt = self._find_signature_doubt(person, name_counts[normalize_name(person.typed_name)] > 1)
            if doubt:
                matches.doubts[person] = doubt

    def _match_key(self, person: Person) -> list[str]:
        owners = {kind: self.index.key_owners.get((kind, key)) for kind, key in person.keys.items()}
        if not (owner_ids := list(filter(None, owners.values()))):
            return []
        student_id = min(owner_ids, key=lambda key: self._count_conflicting_keys(person, key))
        name = self.index.known[student_id].name
        has_unrelated_name = (
            person.name
            and name
            and not set(split_words(person.name)) & set(split_words(name))
            and not is_same_name(person.name, name)
        )
        matching_kinds = {kind for kind, owner_id in owners.items() if owner_id == student_id}
        return [] if matching_kinds == {"enrolment"} and has_unrelated_name else [student_id]

    def _match_path(self, person: Person) -> list[str]:
        path_ids = self._path_ids.get(person, [])
        return path_ids if len(path_ids) == 1 and set(self._find_typed_ids(person)) <= set(path_ids) else []

    def _match_name_and_number(self, person: Person) -> list[str]:
        return [
            key for key in self._find_namesakes(person) if key in self.index.find_by_number(person.number_key)
        ]

    def _match_name(self, person: Person) -> list[str]:
        """Another number may mean a namesake, unless a class list or the number's owner explains it."""
        namesake_ids = self._find_namesakes(person)
        number_owners = self.index.find_by_number(person.number_key)
        if not person.number_key or (person.name and (person.is_listed or number_owners)):
            return namesake_ids
        for student in map(self.index.known.__getitem__, namesake_ids):
            if get_number_key(student) not in ("", person.number_key) and not (
                person.name and student.is_listed
            ):
                return []
        return [] if number_owners else namesake_ids

    def _match_number(self, person: Person) -> list[str]:
        if self.index.find_by_name(person.display_name):
            return []
        return [
            student_id
            for student_id in self.index.find_by_number(person.number_key)
            if is_similar_name(person.display_name, self.index.known[student_id].name)
            and not self._count_conflicting_keys(person, student_id)
        ]

    def _find_namesakes(self, person: Person) -> list[str]:
        student_ids = self.index.find_by_name(person.display_name)
        return [key for key in student_ids if not self._count_conflicting_keys(person, key)]

    def _find_typed_ids(self, person: Person) -> list[str]:
        return sorted(
            {*self.index.find_by_name(person.typed_name), *self.index.find_by_number(person.number_key)}
        )

    def _count_conflicting_keys(self, person: Person, student_id: str) -> int:
        keys = self.index.known[student_id].keys
        return sum(
            keys.get(kind, key) != key for kind, key in person.keys.items() if not is_assignment_key(kind)
        )

    def _find_path_conflict(self, person: Person) -> Notice | None:
        if not (path_ids := self._path_ids.get(person)):
            return None
        if typed_ids := self._find_typed_ids(person):
            agrees = bool(set(typed_ids) & set(path_ids))
        else:
            agrees = any(is_similar_name(person.typed_name, self.index.known[key].name) for key in path_ids)
        students = self.index.describe_students(path_ids)
        return (
            None if agrees else _describe_signature(UnmatchedReason.PATH_CONFLICT, person, students=students)
        )

    def _find_name_doubt(self, person: Person, taken_ids: set[str]) -> Notice | None:
        if free_ids := [key for key in self._find_namesakes(person) if key not in taken_ids]:
            return Notice(UnmatchedReason.POSSIBLE_NAMESAKE, {"student_ids": " or ".join(free_ids)})
        if owner_id := self.index.key_owners.get(("enrolment", person.keys.get("enrolment", ""))):
            parameters = {"number": person.enrolment, "name": self.index.known[owner_id].name}
            return Notice(UnmatchedReason.NUMBER_TAKEN, parameters)
        if self.index.has_class_list and not person.is_listed:
            return Notice(UnmatchedReason.NOT_IN_ROSTER, {"name": person.name})
        return None

    def _find_signature_doubt(self, person: Person, is_repeated: bool) -> Notice | None:
        if not person.typed_name and not person.number_key:
            return Notice(UnmatchedReason.UNSIGNED)
        if typed_ids := self._find_typed_ids(person) or self._path_ids.get(person):
            students = self.index.describe_students(typed_ids)
            return _describe_signature(UnmatchedReason.SIGNATURE_AMBIGUOUS, person, students=students)
        if self.index.has_class_list:
            return _describe_signature(UnmatchedReason.SIGNATURE_UNKNOWN, person)
        return _describe_signature(UnmatchedReason.SIGNATURE_REPEATED, person) if is_repeated else None


def _describe_signature(code: UnmatchedReason, person: Person, **parameters: str) -> Notice:
    return Notice(code, {"name": person.typed_name, "number": person.typed_number, **parameters})
