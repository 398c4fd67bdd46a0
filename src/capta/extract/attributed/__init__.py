"""The `attributed` strategy: items, then holders, then what each holder says in their own sentences."""

from capta.extract.attributed.extractor import AttributedExtractor
