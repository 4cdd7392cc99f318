"""Pods as local processes, with the manifests' own commands, environment, files and probes.

Only what a cluster would provide is replaced: each pod's ports become free loopback ports, service
names point at those, mounts become folders, and Secrets get values.
"""

import base64
import os
import re
import sys
from pathlib import Path

from tests.k8s.manifests import of_kind, pod_template
from tests.support.certificates import write_certificates
from tests.support.ports import free_port
from tests.support.processes import Process, recent_nats_server
from tests.support.waiting import http_status

# They start with digits, which NATS would read as a number if the manifests did not quote them.
_SECRETS = {("nats-passwords", "client"): "12ab34cd", ("nats-passwords", "route"): "56ef78ab"}
_SECRETS["push-key", "key"] = base64.b64encode(b"\xfb" * 32).decode()


class Pod(Process):
    def __init__(self, name, spec):
        super().__init__([])
        self.name, self.spec = name, spec
        (self.container,) = spec["containers"]
        self.ports = {it["containerPort"]: free_port() for it in self.container.get("ports", [])}

    def url(self, port_name):
        (port,) = (it for it in self.container["ports"] if it["name"] == port_name)
        return f"http://127.0.0.1:{self.ports[port['containerPort']]}"

    def passes(self, probe):
        request = self.container[probe]["httpGet"]
        return http_status(self.url(request["port"]) + request["path"]) == 200

    def is_ready(self):
        return all(
            self.passes(it) for it in ("startupProbe", "readinessProbe") if it in self.container
        )


def local_pods(objects, folder):
    """Every pod of the StatefulSet and one of each other workload, by name, not yet started."""
    pods = {}
    for name, workload in of_kind(objects, "StatefulSet", "Deployment", "CronJob").items():
        spec = workload["spec"]
        numbered = workload["kind"] == "StatefulSet"
        for pod in [f"{name}-{n}" for n in range(spec["replicas"])] if numbered else [name]:
            pods[pod] = Pod(pod, pod_template(workload)["spec"])
    maps = {name: item["data"] for name, item in of_kind(objects, "ConfigMap").items()}
    certificates = write_certificates(folder / "internal-tls")
    for pod in pods.values():
        _prepare(pod, pods, maps, certificates, folder / pod.name)
    return pods


def _prepare(pod, pods, maps, certificates, folder):
    volumes = {volume["name"]: volume for volume in pod.spec.get("volumes", [])}
    mounts = {
        mount["mountPath"]: certificates
        if "secret" in volumes.get(mount["name"], {})
        else folder / mount["name"]
        for mount in pod.container.get("volumeMounts", [])
    }

    def address(found):
        host, port = found[1], int(found[2])
        if host == "0.0.0.0":
            return f"127.0.0.1:{pod.ports.get(port, 0)}"
        target = pods.get(host.removesuffix(".nats"))
        return f"127.0.0.1:{target.ports[port]}" if target else found[0]

    def localise(text):
        if text.isdigit():
            return str(pod.ports.get(int(text), text))
        if text == "0.0.0.0":
            return "127.0.0.1"
        text = re.sub(r"([\w.-]+):(\d{4,5})\b", address, text)
        for path, local in mounts.items():
            text = re.sub(rf'(?<![^"\s]){path}\b', str(local), text)
        return text

    for mount in pod.container.get("volumeMounts", []):
        local = mounts[mount["mountPath"]]
        local.mkdir(parents=True, exist_ok=True)
        if source := volumes.get(mount["name"], {}).get("configMap"):
            for name, text in maps[source["name"]].items():
                (local / name).write_text(localise(text))

    programs = {
        "yatzy": Path(sys.executable).with_name("yatzy"),
        "nats-server": recent_nats_server(),
    }
    pod.command = [str(programs.get(word) or localise(word)) for word in pod.container["command"]]
    pod.env = {name: localise(value) for name, value in _environment(pod, maps).items()}
    pod.env["PATH"] = f"{programs['yatzy'].parent}{os.pathsep}{os.environ['PATH']}"


def _environment(pod, maps):
    values = {}
    for source in pod.container.get("envFrom", []):
        values |= maps[source["configMapRef"]["name"]]
    for variable in pod.container["env"]:
        match variable:
            case {"value": text}:
                value = re.sub(r"\$\((\w+)\)", lambda found: values[found[1]], text)
            case {"valueFrom": {"secretKeyRef": {"name": secret, "key": key}}}:
                value = _SECRETS[secret, key]
            case {"valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}:
                value = pod.name
            case _:
                raise AssertionError(f"no stand-in for {variable}")
        values[variable["name"]] = value
    return values
