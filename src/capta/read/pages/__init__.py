"""PDF and images: from words on pages, however they were got, to paragraphs in reading order."""

from capta.read.pages.images import read_images
from capta.read.pages.pdf import read_pdf
from capta.read.pages.pictures import picture_of
