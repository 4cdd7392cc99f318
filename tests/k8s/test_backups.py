"""components/backups: how it is wired, and its own command against a real NATS server."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.browser.seats import Seat
from tests.k8s import manifests
from tests.k8s.manifests import of_kind, pod_template
from tests.support.waiting import PATIENCE, wait_until

pytestmark = pytest.mark.kubernetes


@pytest.fixture(scope="module")
def objects(tmp_path_factory):
    return manifests.build(manifests.variant("one-node-everything", tmp_path_factory.mktemp("k8s")))


def run(pod, *command, **variables):
    environment = os.environ | pod.env | variables
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=PATIENCE
    )


def test_its_pod_is_as_locked_down_as_a_worker_and_has_the_same_image_and_settings(objects):
    backup = pod_template(of_kind(objects, "CronJob")["backup"])["spec"]
    worker = pod_template(of_kind(objects, "Deployment")["worker"])["spec"]

    for key in ("securityContext", "automountServiceAccountToken", "enableServiceLinks"):
        assert backup[key] == worker[key]
    for key in ("securityContext", "image", "envFrom"):
        assert backup["containers"][0][key] == worker["containers"][0][key]


def test_the_network_policies_let_it_reach_nats_from_both_ends(objects):
    backup = pod_template(of_kind(objects, "CronJob")["backup"])["metadata"]["labels"]
    nats = pod_template(of_kind(objects, "StatefulSet")["nats"])["metadata"]["labels"]

    def selects(holder, labels):
        selector = holder.get("podSelector")
        return selector is not None and selector.get("matchLabels", {}).items() <= labels.items()

    def ports(own, direction, side, other):
        return {
            port["port"]
            for policy in of_kind(objects, "NetworkPolicy").values()
            if selects(policy["spec"], own)
            for rule in policy["spec"].get(direction, [])
            if any(selects(peer, other) for peer in rule.get(side, []))
            for port in rule["ports"]
        }

    assert ports(backup, "egress", "to", nats) == ports(nats, "ingress", "from", backup) == {4222}


def test_only_a_whole_backup_pushes_out_old_ones_and_it_can_be_restored(deploy, objects):
    pods = deploy(objects, without=["analysis"])
    job, volume = pods["backup"], Path(pods["backup"].command[-1])
    Seat.open(pods["gateway"].url("http"), "Åse")
    # The last is from a clock that was wrong.
    old = [f"games-{year}0101T031700Z.zip" for year in (*range(2001, 2008), 2999)]
    for name in (*old, "games-by-hand.zip"):
        (volume / name).write_text(name)

    def kept():
        return {file.name for file in volume.glob("*.zip") if file.name != "games-by-hand.zip"}

    for bad in ("0", "", "-1", "a few"):
        assert "KEEP must be" in run(job, *job.command, KEEP=bad).stderr
    no_room = run(job, "prlimit", "--fsize=100", *job.command)
    assert no_room.returncode != 0
    assert "File too large" in no_room.stderr

    (volume / ".unfinished").rmdir()
    pods["nats-0"].pause()
    job.start(wait=False)
    wait_until((volume / ".unfinished").exists, "the backup to begin")
    assert "Another backup is running" in run(job, *job.command).stderr
    job.kill()
    pods["nats-0"].resume()
    (volume / ".unfinished/draft").write_text("cut off")
    assert kept() == set(old)

    done = run(job, *job.command)

    assert done.returncode == 0, done.stderr
    (new,) = kept() - set(old)
    assert kept() == {*old[-6:], new}
    assert {file.name for file in volume.iterdir()} - kept() == {".lock", "games-by-hand.zip"}

    assert pods["worker"].stop() == 0
    restored = run(job, "yatzy", "restore", "--replace", volume / new)
    assert restored.stdout == "Tables restored: 1\n", restored.stderr
