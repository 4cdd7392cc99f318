"""docs/operations.md against the settings classes, and the deployments against both."""

import re
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from yatzy_analysis.config import AnalysisSettings
from yatzy_gateway.config import GatewaySettings
from yatzy_runtime.config import variable_name
from yatzy_table.config import WorkerSettings

ROOT = Path(__file__).parents[2]
PARTS = {"gateway": GatewaySettings, "worker": WorkerSettings, "analysis": AnalysisSettings}
PAGE = (ROOT / "docs/operations.md").read_text()


def documented(part):
    """Each variable's default, from the sections whose heading names the part."""
    sections = re.findall(r"^### (.+)\n\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    rows = "".join(rows for title, rows in sections if re.search(f"every|{part}", title.lower()))
    return dict(re.findall(r"^\| `(YATZY_\w+)` \| (?:`(.*?)` )?\|", rows, re.MULTILINE))


def variables_in(*patterns):
    files = (file for pattern in patterns for file in ROOT.glob(pattern))
    return {name for file in files for name in re.findall(r"YATZY_[A-Z_]+", file.read_text())}


@pytest.mark.parametrize("part", PARTS)
def test_each_part_has_its_settings_listed_with_their_defaults(part):
    listed = documented(part)
    fields = PARTS[part].model_fields
    read_by_the_library = variables_in("src/**/*.py") if part == "analysis" else set()

    assert set(listed) == {*map(variable_name, fields), *read_by_the_library}
    for name, field in fields.items():
        default = listed[variable_name(name)]
        if field.default in (None, ()):
            assert default == ""
        else:
            assert TypeAdapter(field.annotation).validate_python(default) == field.default, name


def test_the_deployments_set_only_variables_that_exist():
    deployed = variables_in("k8s/**/*.yaml", "k8s/**/*.env", "Dockerfile", "compose.yaml")

    assert deployed <= {name for part in PARTS for name in documented(part)}
