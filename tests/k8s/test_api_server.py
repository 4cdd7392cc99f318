"""The manifests against a real kube-apiserver. No kubelet runs, so no pod starts."""

import json
import secrets
import subprocess

import pytest

from tests.k8s import manifests
from tests.support.certificates import write_certificates
from tests.support.ports import free_port
from tests.support.processes import Process
from tests.support.waiting import wait_until

pytestmark = pytest.mark.kubernetes


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    folder = write_certificates(tmp_path_factory.mktemp("kubernetes"))
    store, peer, port = (free_port() for _ in range(3))
    token = secrets.token_hex()
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    (folder / "config").touch()
    etcd = [
        "etcd",
        "--data-dir=etcd",
        f"--listen-client-urls=http://127.0.0.1:{store}",
        f"--advertise-client-urls=http://127.0.0.1:{store}",
        f"--listen-peer-urls=http://127.0.0.1:{peer}",
    ]
    api_server = [
        "kube-apiserver",
        f"--etcd-servers=http://127.0.0.1:{store}",
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",
        f"--secure-port={port}",
        "--tls-cert-file=tls.crt",
        "--tls-private-key-file=tls.key",
        "--token-auth-file=tokens.csv",
        "--service-account-issuer=https://localhost",
        "--service-account-key-file=tls.key",
        "--service-account-signing-key-file=tls.key",
        "--service-cluster-ip-range=10.96.0.0/16",
        # No controller runs that would create the default account.
        "--disable-admission-plugins=ServiceAccount",
    ]
    client = [
        "kubectl",
        "--kubeconfig=config",
        "--cache-dir=cache",
        f"--server=https://127.0.0.1:{port}",
        "--certificate-authority=ca.crt",
        f"--token={token}",
        "--warnings-as-errors",
    ]

    def run(*arguments, manifest=None):
        text = manifest and json.dumps(manifest)
        command = [*client, *arguments]
        return subprocess.run(command, cwd=folder, input=text, capture_output=True, text=True)

    with Process(etcd, cwd=folder), Process(api_server, cwd=folder):
        wait_until(lambda: run("get", "--raw=/readyz").returncode == 0, "the API server")
        yield run


def pod_of(workload):
    """What the workload's controller would create; only pods are held to the security level."""
    template = workload["spec"]["template"]
    claims = workload["spec"].get("volumeClaimTemplates", [])
    template["spec"].setdefault("volumes", []).extend(
        {"name": claim["metadata"]["name"], "persistentVolumeClaim": {"claimName": "any"}}
        for claim in claims
    )
    metadata = {"name": workload["metadata"]["name"], "namespace": "yatzy"}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": template["spec"]}


@pytest.mark.parametrize("name", ["default", "one-node", "everything"])
def test_it_applies_without_a_warning_and_its_pods_are_admitted(kubectl, name, tmp_path):
    folder = manifests.variant(name, tmp_path)

    applied = kubectl("apply", "--validate=strict", "--kustomize", folder)

    assert (applied.returncode, applied.stderr) == (0, "")
    workloads = manifests.of_kind(manifests.build(folder), "Deployment", "StatefulSet", "Job")
    assert {"gateway", "worker", "analysis", "nats"} <= set(workloads)
    for workload in workloads.values():
        created = kubectl("create", "--dry-run=server", "-f-", manifest=pod_of(workload))
        assert (created.returncode, created.stderr) == (0, "")


def test_the_namespace_refuses_a_pod_that_may_run_as_root(kubectl):
    objects = manifests.read_base()
    kubectl("apply", "-f-", manifest=manifests.of_kind(objects, "Namespace")["yatzy"])
    pod = pod_of(manifests.of_kind(objects, "Deployment")["worker"])
    del pod["spec"]["securityContext"]["runAsNonRoot"]

    assert "violates PodSecurity" in kubectl("create", "-f-", manifest=pod).stderr
