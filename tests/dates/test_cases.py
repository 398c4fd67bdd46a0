"""The small files of misread dates among the public data, through a whole ingest."""

import pytest

from tests.support import SHARED, needs_shared, succeeded

EXPECTED = {
    "catalogue-shorthand": "1601/1700 1831/1870 1801/1900 1880/1889 1800/1899 "
    "1601/1700 1601/1700 -9999 1850~ 1931/1970",
    "circa-without-space": "1850~ 1850~ 1850~ 1850~/1860~ -1199~ 1850~ -1199~",
    "edtf-input": "../1850 1850/.. 1850~ 1850/1860 1850/1860 1850/1859",
    "excel-number-formats": "1850/1905 -1199 1850~",
    "negative-year": "-1200 -1200/-1100 -0500 -0499",
    "prose-date-fragment-accepted": "-1199 1794~/1830~ ../1850 1830/1870 1850/.. 1701/1725",
    "wide-or-wrong-bounds": "1890~/1910~ 1900/1939 1860/1899 0750~",
}


@needs_shared
@pytest.mark.parametrize("case", EXPECTED)
def test_each_date_has_its_right_years(project, case):
    files = sorted((SHARED / "cases" / case).glob("in.*"))
    has_a_table = any(file.suffix != ".md" for file in files)
    succeeded(project.ingest(*files, columns={"built": "construction.date"} if has_a_table else {}))
    found = [claim["edtf"] for claim in project.claims() if claim["status"] != "rejected"]
    assert sorted(found) == sorted(EXPECTED[case].split())
