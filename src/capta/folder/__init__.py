"""Looks after a project's folder: its backups, the files in it, and the stored paths that go stale when it moves."""

from capta.folder.backups import back_up, restore
from capta.folder.moved_profiles import follow_profiles
from capta.folder.own_files import UPLOAD_OPTIONS, UPLOADS, copy_demo, erase_copies, follow_files, sweep_scratch
from capta.folder.source_names import is_gone, location_of, source_named
