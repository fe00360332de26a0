"""Uploads that come from a group. Each is stored under one member, and `resolve_groups` gives it to the others."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gabarito.ingest.coauthors import find_named_students, register_named_people, split_names
from gabarito.ingest.student_index import StudentIndex
from gabarito.ingest.uploads import Upload, mark_group_upload
from gabarito.models.collect_notices import CollectNotice
from gabarito.models.notice import Notice
from gabarito.models.person import Person, is_similar_name, normalize_name
from gabarito.storage.submissions import SubmissionStore


def assign_group_uploads(store: SubmissionStore, uploads: Sequence[Upload]) -> None:
    """Set `owner_id` on each upload that a group's name or a list of typed names identifies."""
    index = StudentIndex(store.course, store.students)
    unidentified = [upload for upload in uploads if not _has_identity(upload, index)]
    register_named_people(index, [upload.person for upload in unidentified])
    index = StudentIndex(store.course, store.students)
    groups = defaultdict(list)
    for student_id, group_name in sorted(store.collection.groups.names.items()):
        groups[normalize_name(group_name)].append(student_id)
    candidates = {upload: _list_candidates(upload, index, groups) for upload in unidentified}
    used_ids = {
        key
        for upload in uploads
        if not candidates.get(upload)
        for key in index.find_by_name(upload.person.display_name)
    }
    owner_ids: dict[Person, str] = {}
    for upload, student_ids in candidates.items():
        if student_ids:
            if upload.adapter and upload.person.name:
                mark_group_upload(upload)
            upload.owner_id = owner_ids.get(upload.person) or min(
                student_ids, key=lambda key: _rank_owner(store, upload, key, used_ids)
            )
            owner_ids[upload.person] = upload.owner_id
            used_ids.add(upload.owner_id)
            upload.person = Person(
                typed_name=upload.person.typed_name, typed_number=upload.person.typed_number
            )


def record_coauthors(
    store: SubmissionStore, uploads: Mapping[str, list[Upload]], notices: list[Notice]
) -> None:
    """Set `coauthor_ids` on each of `uploads`, by owner. A notebook that omits its owner claims nobody."""
    pairs = [(student_id, upload) for student_id, own_uploads in uploads.items() for upload in own_uploads]
    register_named_people(StudentIndex(store.course, store.students), [upload.person for _, upload in pairs])
    index = StudentIndex(store.course, store.students)
    for owner_id, upload in pairs:
        named = find_named_students(index, upload.person)
        owner_name = index.known[owner_id].name
        unknown_names = [name for name in named.unknown_names if not is_similar_name(name, owner_name)]
        if owner_id in named.student_ids or unknown_names != named.unknown_names:
            upload.version = replace(
                upload.version, coauthor_ids=tuple(sorted(set(named.student_ids) - {owner_id}))
            )
            for name in unknown_names:
                notices.append(Notice(CollectNotice.UNKNOWN_COAUTHOR, {"student_id": owner_id, "name": name}))


def _has_identity(upload: Upload, index: StudentIndex) -> bool:
    """Whether the LMS identifies one student. A name that has a group's name as its prefix is split."""
    person = upload.person
    if person.is_listed or (person.name and index.find_by_name(person.name)):
        return True
    for group_name, name in upload.adapter.split_group_prefix(person.name) if upload.adapter else ():
        if index.find_by_name(name):
            upload.group_name, person.name = group_name, name
            return True
    if any(item in index.key_owners for item in person.keys.items()):
        return True
    return bool(person.name) and any(
        is_similar_name(person.name, name) for name in split_names(person.typed_name)
    )


def _list_candidates(upload: Upload, index: StudentIndex, groups: Mapping[str, list[str]]) -> list[str]:
    """Return the members of the group that `upload` comes from, or nothing if it is not a group's."""
    named_ids = find_named_students(index, upload.person).student_ids
    if path_ids := index.find_in_path(upload.path_parts):
        return [student_id for student_id in named_ids if student_id in path_ids]
    # The leading directories are shared with other uploads.
    own_parts = upload.path_parts[upload.name.count("/") :]
    for name in [upload.group_hint, *(part.removesuffix(".ipynb") for part in own_parts)]:
        if member_ids := groups.get(normalize_name(name)):
            typed_ids = named_ids or index.find_by_name(upload.person.typed_name)
            # A directory named after a group does not override a notebook that is signed by others.
            return (
                member_ids
                if upload.adapter or not typed_ids
                else [key for key in typed_ids if key in member_ids]
            )
    return named_ids


def _rank_owner(
    store: SubmissionStore, upload: Upload, student_id: str, used_ids: set[str]
) -> tuple[bool, ...]:
    """Prefer the member who has this upload or its source, and then one who has no other submission."""
    history, source = store.get_history(student_id), upload.version.source
    return (
        not history.has_label(upload.label),
        not any(source and version.source == source for version in history.versions.values()),
        student_id in used_ids,
        history.current is not None,
    )
