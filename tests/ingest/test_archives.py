"""Archive formats other than zip, and a full disk."""

import errno
import io
import shutil
import struct
import sys
import tarfile
import unicodedata
import zlib
from pathlib import Path
from tempfile import gettempdir

import pytest
from downloads import DOIS, ROSTER, UM, build_notebook, build_signed_notebook, format_moodle_path

from gabarito.errors import CourseError, describe_error
from gabarito.utils.files import build_zip

ID = "aluna-ficticia-um"
FIXTURES = Path(__file__).parents[1] / "fixtures"


def build_tar(files, compression="gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(content, str):
                member.type, member.linkname = tarfile.SYMTYPE, content
                archive.addfile(member)
            else:
                member.size = len(content)
                archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def build_rar(name, content):
    """One stored file, in the block format of RAR 4."""

    def build_block(kind, flags, body):
        header = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", zlib.crc32(header) & 0xFFFF) + header

    fields = struct.pack(
        "<IIBIIBBHI", len(content), len(content), 3, zlib.crc32(content), 0, 20, 0x30, len(name), 0o100644
    )
    blocks = [build_block(0x73, 0, bytes(6)), build_block(0x74, 0x8000, fields + name.encode()), content]
    return b"Rar!\x1a\x07\x00" + b"".join(blocks) + build_block(0x7B, 0, b"")


NOTEBOOK = build_signed_notebook(UM)
ARCHIVES = {
    ".tar.gz": build_tar({"somas.ipynb": NOTEBOOK}),
    ".TGZ": build_tar({"./somas.ipynb": NOTEBOOK}),
    ".tar.xz": build_tar({"somas.ipynb": NOTEBOOK}, "xz"),
    ".tar": build_tar({"somas.ipynb": NOTEBOOK}, ""),
    ".rar": build_rar("somas.ipynb", NOTEBOOK),
    ".zip": build_rar("somas.ipynb", NOTEBOOK),  # renamed, because the LMS accepts only zip
    ".7z": (FIXTURES / "upload.7z").read_bytes(),
}


@pytest.mark.parametrize("suffix", ARCHIVES)
def test_each_format_is_read_as_an_upload_and_as_a_download(workspace, suffix):
    assert workspace.collect_download(
        {format_moodle_path(DOIS, 102, f"entrega{suffix}"): ARCHIVES[suffix]}
    ).new
    assert workspace.read_files("aluno-ficticio-dois") == {"entrega/somas.ipynb": NOTEBOOK}
    assert workspace.collect_download(workspace.write_file(ARCHIVES[suffix], suffix)).new == [ID]


@pytest.mark.parametrize("suffix", [".tar.gz", ".7z", ".rar"])
def test_a_truncated_download_is_refused_with_its_format(workspace, suffix):
    with pytest.raises(CourseError, match=f"cannot be read as a {suffix[1:]} archive"):
        workspace.collect_download(workspace.write_file(ARCHIVES[suffix][:120], suffix))
    assert not workspace.submitted.exists()


def test_limits_and_links_apply_to_every_format(workspace):
    workspace.fixture.configure("c.Gabarito.zip_mb = 1")
    with pytest.raises(CourseError, match="reached at a/b/c"):
        workspace.collect_download({"a.tgz": build_tar({"b.tar.xz": build_tar({"c": bytes(2**21)}, "xz")})})
    nested = NOTEBOOK
    for name in ["x.ipynb", *"abcde"]:
        nested = build_tar({name if "." in name else f"{name}.tgz": nested, "link": "x.ipynb"})
    result = workspace.collect_download({format_moodle_path(UM, 101, "f.tgz"): nested})
    assert list(workspace.read_files(ID)) == ["f/e/d/c.tgz"] and len(result.notices) == 3


def test_without_libarchive_zip_works_and_another_format_is_named(workspace, monkeypatch):
    monkeypatch.setitem(sys.modules, "archi", None)
    assert workspace.collect_download({"um.ipynb": NOTEBOOK}).new == [ID]
    with pytest.raises(CourseError, match="7z archive: .*libarchive; extract it"):
        workspace.collect_download(workspace.write_file(ARCHIVES[".7z"], ".7z"))


@pytest.mark.parametrize("name", ["João Conceição Três", "ÂNGELA MÜLLER", "Zé Sá", "Antônio D'Ávila"])
@pytest.mark.parametrize(("form", "encoding"), [("NFD", "utf-8"), ("NFC", "utf-8"), ("NFC", "cp850")])
def test_unflagged_zip_names_from_macos_and_windows(workspace, name, form, encoding):
    path = unicodedata.normalize(form, format_moodle_path(name, 101)).encode(encoding)
    content = build_zip([("x" * len(path), build_notebook())]).replace(b"x" * len(path), path)
    (student_id,) = workspace.collect_download(workspace.write_file(content, ".zip")).new
    assert workspace.roster[student_id].name == name


@pytest.mark.parametrize("step", ["extracting", "copying", "saving the roster"])
def test_a_full_disk_is_named_and_changes_nothing(workspace, monkeypatch, step):
    workspace.collect_download({format_moodle_path(UM, 101): NOTEBOOK}, roster=ROSTER)
    download = workspace.write_zip({format_moodle_path(UM, 101): build_signed_notebook(UM, "2")})
    before, open_path = workspace.read_snapshot(), Path.open

    def raise_disk_full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    def open_unless_writing(path, mode="r", *arguments, **options):
        if mode == "wb" and (step == "extracting" or path.parent == workspace.submitted):
            raise_disk_full()
        return open_path(path, mode, *arguments, **options)

    with monkeypatch.context() as patch, pytest.raises(CourseError, match="the disk is full") as raised:
        if step == "copying":
            patch.setattr(shutil, "copyfile", raise_disk_full)
        else:
            patch.setattr(Path, "open", open_unless_writing)
        workspace.collect_download(download)
    directory = gettempdir() if step == "extracting" else workspace.submitted
    assert describe_error(raised.value).startswith(f"{directory}: ")
    assert workspace.read_snapshot() == before
    assert workspace.collect_download(download).updated == ["20270001"]
