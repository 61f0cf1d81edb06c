"""Data folders that cannot be used are refused, and left as they are."""

import os
import shutil

import pytest

from zashiki.server.folder import DATABASE, DataFolder, back_up
from zashiki.sqlite import DataError


@pytest.mark.parametrize("size", [0, 1, None], ids=["empty", "one byte", "missing"])
def test_a_database_that_is_cut_short_keeps_its_log(tmp_path, size):
    folder = DataFolder(tmp_path / "running")
    killed = shutil.copytree(tmp_path / "running", tmp_path / "killed")
    folder.close()
    (killed / DATABASE).unlink() if size is None else os.truncate(killed / DATABASE, size)
    log = (killed / f"{DATABASE}-wal").read_bytes()
    assert log
    for use in (DataFolder, lambda path: back_up(path, tmp_path / "copy")):
        with pytest.raises(DataError, match="empty or missing"):
            use(killed)
    assert (killed / f"{DATABASE}-wal").read_bytes() == log


@pytest.mark.parametrize("name", ["", DATABASE], ids=["folder", "database"])
def test_a_used_folder_that_is_read_only_is_refused(tmp_path, monkeypatch, name):
    DataFolder(tmp_path).close()
    (tmp_path / name).chmod(0o500)
    if os.geteuid() == 0:  # Root may write anywhere, so answer as the system would for an ordinary owner.
        monkeypatch.setattr(os, "access", lambda path, _: bool(path.stat().st_mode & 0o200))
    with pytest.raises(DataError, match=r"read-only\. Choose another folder"):
        DataFolder(tmp_path)
