"""Looks after a project's folder: its backups, its own files, and what follows it when it moves."""

from capta.folder.backups import back_up, restore
from capta.folder.files import UPLOAD_OPTIONS, UPLOADS, copy_demo, erase_copies, follow_files, sweep_scratch
from capta.folder.locations import is_gone, location_of, source_named
from capta.folder.profiles import follow_profiles
