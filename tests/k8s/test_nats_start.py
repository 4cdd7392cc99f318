from tests.faults.deployment import RESERVE_MEBIBYTES
from tests.k8s.manifests import K8S, of_kind, read_base
from tests.support.processes import NatsServer, Process
from tests.support.small_disk import MIB, SmallDisk
from tests.support.waiting import PATIENCE, wait_until


def test_nats_is_started_only_when_its_disk_has_room(running, tmp_path):
    pod = of_kind(read_base(), "StatefulSet")["nats"]["spec"]["template"]["spec"]
    assert pod["containers"][0]["command"][:3] == ["sh", "/etc/nats/with-room.sh", "/data"]
    disk = running(SmallDisk(tmp_path, 32))
    disk.fill(leaving=MIB)

    start = running(Process([*disk.enter, "sh", K8S / "base/with-room.sh", tmp_path, "echo", "up"]))

    wait_until(lambda: "Waiting for" in start.output)
    assert start.popen.poll() is None
    disk.make_room()
    assert start.popen.wait(PATIENCE) == 0
    assert start.output.endswith("up\n")
    assert not list(disk.folder.iterdir())


def test_a_node_is_stopped_before_its_disk_is_full_and_waits_for_room(running, tmp_path):
    pod = of_kind(read_base(), "StatefulSet")["nats"]["spec"]["template"]["spec"]
    assert {"name": "RESERVE_MIB", "value": str(RESERVE_MEBIBYTES)} in pod["containers"][0]["env"]
    disk = running(SmallDisk(tmp_path / "disk", 32))
    node = running(NatsServer(tmp_path, disk=disk, reserve_mebibytes=8))

    disk.fill(leaving=7 * MIB)

    node.popen.wait(PATIENCE)
    assert "less than 8 MiB" in node.output
    assert "JetStream Shutdown" in node.output
    node.start(wait=False)
    wait_until(lambda: "Waiting for 24 MiB" in node.output)
    disk.make_room()
    node.wait_ready()
