"""The objects in k8s/, as kustomize builds them or, for the base, without any tool."""

import shutil
import subprocess
from pathlib import Path

import yaml

K8S = Path(__file__).parents[2] / "k8s"


def read_base():
    base = K8S / "base"
    kustomization = yaml.safe_load((base / "kustomization.yaml").read_text())
    objects = [
        item
        for name in kustomization["resources"]
        for item in yaml.safe_load_all((base / name).read_text())
    ]
    for generator in kustomization["configMapGenerator"]:
        data = {name: (base / name).read_text() for name in generator.get("files", [])}
        for name in generator.get("envs", []):
            lines = (base / name).read_text().splitlines()
            data |= dict(line.split("=", 1) for line in lines if not line.startswith("#"))
        objects.append({"kind": "ConfigMap", "metadata": {"name": generator["name"]}, "data": data})
    return objects


def variant(name, scratch):
    """The folder to build. With `everything`, its optional components are switched on."""
    folder = "overlays/one-node" if name.startswith("one-node") else "."
    if not name.endswith("everything"):
        return K8S / folder
    copy = shutil.copytree(K8S, scratch / "k8s") / folder
    top = copy / "kustomization.yaml"
    top.write_text(top.read_text().replace("# components:", "components:").replace("#   -", "  -"))
    return copy


def build(folder):
    done = subprocess.run(["kubectl", "kustomize", folder], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return list(yaml.safe_load_all(done.stdout))


def pod_template(workload):
    return workload["spec"].get("jobTemplate", workload)["spec"]["template"]


def of_kind(objects, *kinds):
    return {item["metadata"]["name"]: item for item in objects if item["kind"] in kinds}
