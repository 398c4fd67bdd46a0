"""How well documents are read before any model sees them: dates, languages, types, OCR and speed."""
