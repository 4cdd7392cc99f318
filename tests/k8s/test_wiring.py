"""What only a cluster would act on: the route, the network policies and the pace of a rollout."""

from ipaddress import ip_address, ip_network

import pytest

from tests.k8s import manifests
from tests.k8s.manifests import of_kind

BASE = manifests.read_base()
WORKLOADS = of_kind(BASE, "Deployment", "StatefulSet")
SERVICES = of_kind(BASE, "Service")
# The `ttl` and `cache` of the Corefile that Kubernetes ships.
DNS_SECONDS = 30


def container(name):
    return WORKLOADS[name]["spec"]["template"]["spec"]["containers"][0]


def port_number(name, port_name):
    return {it["name"]: it["containerPort"] for it in container(name)["ports"]}[port_name]


def ports_open_to(label, name):
    peer = {"namespaceSelector": {"matchLabels": {label: "true"}}}
    rules = of_kind(BASE, "NetworkPolicy")[name]["spec"]["ingress"]
    return {it["port"] for rule in rules if peer in rule["from"] for it in rule["ports"]}


def test_the_default_way_in_is_a_route_to_the_gateways_public_port():
    (rule,) = of_kind(BASE, "HTTPRoute")["yatzy"]["spec"]["rules"]
    (backend,) = rule["backendRefs"]
    (port,) = SERVICES[backend["name"]]["spec"]["ports"]

    assert not of_kind(BASE, "Ingress")
    assert backend == {"name": "gateway", "port": port["port"]}
    assert ports_open_to("yatzy/ingress", "gateway") == {port_number("gateway", port["targetPort"])}


def test_the_route_carries_sockets_and_long_polls():
    (rule,) = of_kind(BASE, "HTTPRoute")["yatzy"]["spec"]["rules"]

    assert rule["timeouts"] == {"request": "0s"}
    assert SERVICES["gateway"]["spec"]["ports"][0]["appProtocol"] == "kubernetes.io/ws"


@pytest.mark.kubernetes
def test_the_ingress_component_takes_the_routes_place(tmp_path):
    objects = manifests.build(manifests.variant("everything", tmp_path))
    ingress = of_kind(objects, "Ingress")["yatzy"]
    (rule,) = ingress["spec"]["rules"]

    assert not of_kind(objects, "HTTPRoute")
    assert ingress["metadata"]["namespace"] == "yatzy"
    assert [path["backend"]["service"]["name"] for path in rule["http"]["paths"]] == ["gateway"]


@pytest.mark.parametrize("name", of_kind(BASE, "Deployment"))
def test_prometheus_is_sent_to_the_admin_port_and_let_in_there_alone(name):
    annotations = WORKLOADS[name]["spec"]["template"]["metadata"]["annotations"]
    admin = port_number(name, "admin")

    assert int(annotations["prometheus.io/port"]) == admin
    assert ports_open_to("yatzy/monitoring", name) == {admin}


@pytest.mark.parametrize("name", ["gateway", "worker"])
def test_a_full_disk_takes_no_pod_out_of_service(name):
    assert container(name)["readinessProbe"]["httpGet"]["path"] == "/readyz?for=reading"


@pytest.mark.parametrize(
    "name", [name for name, it in SERVICES.items() if it["spec"].get("clusterIP") == "None"]
)
def test_a_rollout_behind_a_headless_service_waits_until_dns_knows_the_new_pod(name):
    assert WORKLOADS[name]["spec"].get("minReadySeconds", 0) > DNS_SECONDS


def test_an_analysis_pod_answers_until_dns_has_forgotten_it_and_then_has_time_to_drain():
    pod = WORKLOADS["analysis"]["spec"]["template"]["spec"]
    sleep = container("analysis")["lifecycle"]["preStop"]["sleep"]["seconds"]

    assert DNS_SECONDS < sleep <= pod["terminationGracePeriodSeconds"] - 10


def may_call(name, address, port):
    def holds(block):
        within, *left_out = (
            ip_address(address) in ip_network(it)
            for it in (block["cidr"], *block.get("except", ()))
        )
        return within and not any(left_out)

    rules = of_kind(BASE, "NetworkPolicy")[name]["spec"].get("egress", [])
    peers = [peer for rule in rules if {"port": port} in rule["ports"] for peer in rule["to"]]
    return any(holds(peer["ipBlock"]) for peer in peers if "ipBlock" in peer)


def test_only_workers_reach_push_services_and_those_only_in_public():
    assert [name for name in WORKLOADS if may_call(name, "203.0.113.1", 443)] == ["worker"]
    assert may_call("worker", "2001:db8::1", 443)
    assert not may_call("worker", "203.0.113.1", 80)
    for private in ("10.1.2.3", "172.20.0.1", "192.168.0.1", "169.254.1.1", "fd00::1"):
        assert not may_call("worker", private, 443)


def test_only_workers_get_the_push_key_and_they_start_without_it():
    sources = {
        name: variable["valueFrom"]["secretKeyRef"]
        for name in WORKLOADS
        for variable in container(name)["env"]
        if variable["name"] == "YATZY_PUSH_KEY"
    }

    assert sources == {"worker": {"name": "push-key", "key": "key", "optional": True}}
