"""Reads PDFs and images: the words on their pages, from a text layer or OCR, become paragraphs in reading order."""

from capta.read.pages.images import read_images
from capta.read.pages.pdf import read_pdf
from capta.read.pages.pictures import picture_of
