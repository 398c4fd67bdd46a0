"""Reads text that was already taken from page images, by OCR or by hand: ALTO, hOCR and PAGE."""

from capta.read.transcriptions.alto import read_alto
from capta.read.transcriptions.hocr import is_hocr, read_hocr
from capta.read.transcriptions.page_xml import read_page_xml
