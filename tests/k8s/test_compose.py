"""compose.yaml with the image's own variables, as local processes like the pods."""

import re
import shlex

import yaml

from tests.k8s.local_pods import local_pods
from tests.k8s.manifests import K8S, of_kind, read_base
from tests.support.http_game import HttpGame
from tests.support.processes import OLDEST_FOR_A_CLUSTER

ROOT = K8S.parent
PORTS = {
    "nats": {"client": 4222, "monitor": 8222},
    "analysis": {"grpc": 50051, "admin": 9000},
    "worker": {"admin": 9000},
    "gateway": {"http": 8000},
}


def as_objects(name, service):
    """The service as the Deployment and ConfigMap that would do the same."""
    dockerfile = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    image = dict(word.split("=") for word in shlex.split(re.search(r"ENV (.*)", dockerfile)[1]))
    variables = {key: value for key, value in image.items() if key.startswith("YATZY_")}
    files, mounts = {}, [{"name": name, "mountPath": "/etc/nats"}]
    for source, target, *_ in (volume.split(":") for volume in service.get("volumes", [])):
        if target.startswith("/etc/nats/"):
            files[target.removeprefix("/etc/nats/")] = (ROOT / source).read_text()
        else:
            mounts.append({"name": source, "mountPath": target})
    container = {
        "command": ["yatzy", *service["command"]] if "build" in service else service["command"],
        "env": [
            {"name": key, "value": re.sub(r"\$\{NATS_PASSWORD.*?\}", "12ab34cd", value)}
            for key, value in (variables | service.get("environment", {})).items()
        ],
        "ports": [{"name": key, "containerPort": port} for key, port in PORTS[name].items()],
        "volumeMounts": mounts,
    }
    pod = {"containers": [container], "volumes": [{"name": name, "configMap": {"name": name}}]}
    return [
        {"kind": "Deployment", "metadata": {"name": name}, "spec": {"template": {"spec": pod}}},
        {"kind": "ConfigMap", "metadata": {"name": name}, "data": files},
    ]


def test_its_services_play_a_game(running, tmp_path):
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    objects = [item for name, service in services.items() for item in as_objects(name, service)]

    pods = {name: running(pod) for name, pod in local_pods(objects, tmp_path).items()}

    HttpGame(pods["gateway"].url("http")).finish()


def test_it_shares_a_nats_image_with_the_manifests_that_is_fit_for_a_cluster():
    image = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["nats"]["image"]
    pod = of_kind(read_base(), "StatefulSet")["nats"]["spec"]["template"]["spec"]

    assert pod["containers"][0]["image"] == image
    assert tuple(map(int, re.findall(r"\d+", image))) >= OLDEST_FOR_A_CLUSTER
