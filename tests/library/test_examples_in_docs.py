"""The Python examples in the README and the docs print what they say."""

import doctest
import re
from pathlib import Path

import pytest

PAGES = [
    page for page in [Path("README.md"), *Path("docs").glob("*.md")] if ">>> " in page.read_text()
]


def test_there_are_examples():
    assert {"README.md", "library.md"} <= {page.name for page in PAGES}


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_a_pages_examples(page):
    text = re.sub("^```.*", "", page.read_text(), flags=re.MULTILINE)
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0
