"""Recognises the files that lie in a folder beside its documents, but have no text to read, such as photographs."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from capta.claims import Content, Span
from capta.errors import NoDocument
from capta.read.files import File
from capta.read.formats import EMPTY, NoText, has_page_pictures
from capta.read.options import Options
from capta.read.pages.ocr import lacking
from capta.read.passages import assemble

_BACKUP = "a backup, or a temporary or lock file"
_CHECKSUM = "a checksum or a manifest"
_SIDECAR = "a sidecar or settings file"
_GIS = "GIS, CAD or 3D data"
_SUFFIXES = {
    "a picture in a format that capta does not read; if it is a scan, save it as PNG or TIFF": """
        avif bmp emf eps exr gif hdr heic heif hif ico j2k jfif jp2 jpe jpf jpx jxl mpo pbm pcd pct pcx pgm pict ppm
        psb psd svg svgz tga webp wmf xcf""",
    "a camera's raw file": "3fr arw cr2 cr3 crw dcr dng erf fff gpr iiq kdc mos mrw nef nrw orf pef raf raw rw2 rwl "
    "sr2 srf srw x3f",
    "a video or a sound recording": """
        3gp asf avi bup dv flv ifo insv lrv m2ts m4v mkv mov mp4 mpeg mpg mts mxf ogv vob webm wmv
        aac aif aifc aiff amr au bwf caf ds2 dss flac m3u m4a mid midi mp2 mp3 oga ogg opus wav wma""",
    _CHECKSUM: "crc ffp framemd5 hash md5 md5sum par2 sfv sha sha1 sha1sum sha224 sha256 sha256sum sha384 sha512 "
    "sha512sum sig",
    _SIDECAR: "aae css dop icc icm ini js lnk lrcat lrdata otf pp3 thm ttf url webloc woff woff2 xmp",
    _BACKUP: "asd autosave backup bak bk bkp crdownload dwl dwl2 laccdb lck ldb lock old orig part partial sv$ swo swp "
    "temp tmp wbk xlk",
    _GIS: """
        adf aprx cpg dem ecw geojson gml gpkg gpkg-shm gpkg-wal gpx j2w jgw kml kmz lyr
        lyrx mbtiles mxd ovr pgw prj qgs qgz qix qmd qml qpj rrd sbn sbx shp shx sid tfw tifw vrt wld
        3dm 3ds blend dae dgn dwf dwg dxf e57 fbx glb gltf ifc las laz mtl obj pln ply psx pts ptx rcp rcs rfa rvt skp
        step stl stp vwx xyz""",
    "an archive; unpack it, if it holds documents": "7z bz2 dmg gz iso rar sit tar tgz xz zip zst",
}
_KINDS = {f".{suffix}": kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_HASH = r"(?:md5|sha-?\d+|b2)"
_NAMES = {
    _BACKUP: r".*~|#.*#|.*\.bak\d+",
    _CHECKSUM: rf"(?:{_HASH}(?:sums?)?|checksums?(?:[-_.]{_HASH})?|(?:tag)?manifest[-_]{_HASH})(?:\.txt)?"
    rf"|.*\.{_HASH}\.txt|bagit\.txt|bag-info\.txt",
    _GIS: r".*\.(?:aux|shp)\.xml",
}
_SURE = 0.8  # the least confidence at which OCR is sure of a word
_FAINT_PAGE = 20  # so many doubtful words are a faint page, and not specks


@dataclass(frozen=True)
class Incidental:
    """Stands for a file that its name shows to be no document. Reading it raises an error that says what it is."""

    path: Path
    kind: str

    @property
    def location(self) -> str:
        return File(self.path).location

    def checksum(self) -> str:
        raise NoDocument(self.kind)

    def content(self, options: Options) -> Content:
        raise NoDocument(self.kind)


def incidental(path: Path) -> Incidental | None:
    """Recognises a video, a checksum, a backup or the like by its name. Returns None if the file may be a document."""
    name, suffix = path.name.lower(), path.suffix.lower()
    kind = _KINDS.get(suffix) or next((kind for kind, names in _NAMES.items() if re.fullmatch(names, name)), None)
    # Anywhere else, a dBase file may be a catalogue, and fetch.txt a text.
    is_of_a_shapefile = suffix == ".dbf" and any(path.with_suffix(shapes).exists() for shapes in (".shp", ".SHP"))
    if is_of_a_shapefile or path.parent.suffix.lower() == ".gdb":
        kind = _GIS
    elif name == "fetch.txt" and path.with_name("bagit.txt").exists():
        kind = _CHECKSUM
    return Incidental(path, kind) if kind and not path.is_dir() else None


def check_has_text(content: Content, location: str, ocr_languages: Sequence[str]) -> None:
    """Refuses a photograph, a document with no text, and any single picture if Tesseract is missing."""
    pages = {mark.page for block in content.blocks for mark in block.marks if mark.page}
    is_a_picture = has_page_pictures(location) and not location.lower().endswith(".pdf") and len(pages) == 1
    if any(block.failed for block in content.blocks):
        if is_a_picture and (advice := lacking(ocr_languages)):
            raise NoDocument(f"a picture that may be a scan; {advice}")
    elif is_a_picture and not _shows_text(content):
        raise NoDocument("a picture in which OCR found no text")
    elif not any(block.text for block in content.blocks):
        raise NoText("no text was found on its pages" if content.blocks else EMPTY)


def _shows_text(picture: Content) -> bool:
    """Tells text from the specks that OCR sees in foliage or masonry, which seldom make words and never sure ones."""
    if not any(block.text for block in picture.blocks):
        return False
    document = assemble(picture)
    marks = list(re.finditer(r"\S+", document.text))
    words = [Span(*mark.span()) for mark in marks if _is_a_word(mark[0])]
    sure = sum(min(document.ocr(word), default=1) >= _SURE for word in words)
    return sure >= 2 or len(words) >= max(_FAINT_PAGE, len(marks) / 3)


def _is_a_word(token: str) -> bool:
    letters = [char for char in token if unicodedata.category(char)[0] in "LM"]
    return len(letters) >= 3 or any(unicodedata.east_asian_width(letter) == "W" for letter in letters)
