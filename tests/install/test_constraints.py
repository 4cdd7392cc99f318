import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def names(requirements):
    return {re.sub(r"[_.]", "-", re.match(r"[\w.-]+", line)[0]).lower() for line in requirements}


def test_every_dependency_is_pinned_by_version_alone():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = [project["dependencies"], *project["optional-dependencies"].values()]
    pins = (ROOT / "constraints.txt").read_text().splitlines()[1:]

    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", pin) for pin in pins)
    unpinned = set().union(*map(names, wanted)) - names(pins) - {project["name"]}
    assert not unpinned, "run `make constraints`"
