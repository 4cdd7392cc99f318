import json
import re
import shutil
import subprocess

import httpx
import pytest
import yaml

from tests.k8s.manifests import K8S
from tests.support.processes import Part
from yatzy_cli.serve import debian_packages
from yatzy_cli.serve.nats_program import programs_folder

ALERTS = K8S / "monitoring/alerts.yaml"
RULES = yaml.safe_load(ALERTS.read_text())["groups"][0]["rules"]
PANELS = json.loads((K8S / "monitoring/dashboard.json").read_text())["panels"]
QUERIES = [
    *(rule["expr"] for rule in RULES),
    *(target["expr"] for panel in PANELS for target in panel["targets"]),
]


def test_every_metric_in_the_alerts_and_the_dashboard_is_served(
    serve, analysis_service, nats_server, running
):
    worker = running(Part("worker", nats_url=nats_server.url))
    served = set()
    for part in (serve, analysis_service, worker):
        for name, kind in re.findall(r"# TYPE (\S+) (\S+)", httpx.get(f"{part.url}/metrics").text):
            endings = ["_bucket", "_count", "_sum"] if kind == "histogram" else [""]
            served |= {name + ending for ending in endings}

    named = {name for query in QUERIES for name in re.findall(r"\byatzy_\w+", query)}

    assert len(named) > 15
    assert named <= served


def find_promtool():
    if on_path := shutil.which("promtool"):
        return on_path
    folder = programs_folder() / "prometheus"
    if not folder.exists():
        debian_packages.unpack("prometheus", folder)
    return folder / "usr/bin/promtool"


def promtool(*arguments, document, folder):
    (folder / "input.yaml").write_text(yaml.safe_dump(document))
    done = subprocess.run(
        [find_promtool(), *arguments, "input.yaml"], cwd=folder, capture_output=True
    )
    assert done.returncode == 0, (done.stdout + done.stderr).decode()


@pytest.mark.kubernetes
def test_prometheus_reads_every_query(tmp_path):
    rules = [
        {"record": f"query_{number}", "expr": query.replace("$__rate_interval", "5m")}
        for number, query in enumerate(QUERIES)
    ]

    promtool(
        "check", "rules", document={"groups": [{"name": "all", "rules": rules}]}, folder=tmp_path
    )


def histogram(name, bound, within):
    """A hundred observations a minute, of which `within` are below `bound`, the rest far above."""
    counts = {bound: within, "60": 100, "+Inf": 100}
    return {f'{name}_bucket{{le="{le}"}}': f"0+{count}x20" for le, count in counts.items()}


def cron_job(name="backup", namespace="yatzy", **hours_ago):
    """As kube-state-metrics tells of it, 20 minutes after the time 0."""
    labels = f'{{namespace="{namespace}", cronjob="{name}"}}'
    return {
        f"kube_cronjob_{event}{labels}": f"{1200 - 3600 * hours}+0x20"
        for event, hours in hours_ago.items()
    }


HEALTHY = {
    "yatzy_gateway_sockets": "4+0x20",
    "yatzy_worker_requests_in_hand": "0+0x20",
    "yatzy_nats_connected": "1+0x20",
    'yatzy_worker_pushes_total{service="a", outcome="sent"}': "0+5x20",
    'yatzy_worker_pushes_total{service="a", outcome="refused"}': "0+1x20",
    "yatzy_gateway_command_seconds_count": "0+100x20",
    'yatzy_gateway_refusals_total{status="409", code="out_of_turn"}': "0+50x20",
    **histogram("yatzy_gateway_command_seconds", "0.1", 100),
    **histogram("yatzy_worker_timer_lateness_seconds", "1", 100),
}
TROUBLES = {
    "YatzyNoGateway": {"yatzy_gateway_sockets": "4"},
    "YatzyNoWorker": {"yatzy_worker_requests_in_hand": "0"},
    "YatzyNatsUnreachable": {"yatzy_nats_connected": "0+0x20"},
    "YatzyStorageFilling": {"yatzy_worker_storage_used_ratio": "0.9+0x20"},
    "YatzyStorageFull": {'yatzy_worker_refusals_total{code="storage_full"}': "0+1x20"},
    "YatzyStorageUnavailable": {
        'yatzy_worker_refusals_total{code="storage_unavailable"}': "0+1x20"
    },
    "YatzyRequestsFailing": {'yatzy_gateway_refusals_total{status="503", code="busy"}': "0+2x20"},
    "YatzyMovesSlow": histogram("yatzy_gateway_command_seconds", "0.1", 90),
    "YatzyAnalysisFailing": {
        'yatzy_gateway_refusals_total{status="503", code="analysis_busy"}': "0+9x20"
    },
    "YatzyComputersLate": histogram("yatzy_worker_timer_lateness_seconds", "1", 50),
    "YatzySolveFailing": {'yatzy_solves_total{outcome="failed"}': "1+0x20"},
    "YatzyPushesFailing": {'yatzy_worker_pushes_total{service="a", outcome="later"}': "0+9x20"},
    "YatzyBackupOverdue": cron_job(created=500, status_last_successful_time=27),
}


def case(series, firing):
    check = {
        "expr": 'count by (alertname) (ALERTS{alertstate="firing"})',
        "eval_time": "20m",
        "exp_samples": [{"labels": f'{{alertname="{name}"}}', "value": 1} for name in firing],
    }
    inputs = [{"series": name, "values": values} for name, values in series.items()]
    return {"interval": "1m", "input_series": inputs, "promql_expr_test": [check]}


@pytest.mark.kubernetes
def test_each_alert_fires_for_its_own_trouble_and_no_other(tmp_path):
    cases = [case(HEALTHY | TROUBLES[rule["alert"]], [rule["alert"]]) for rule in RULES]
    document = {"rule_files": [str(ALERTS)], "tests": [case(HEALTHY, []), *cases]}

    promtool("test", "rules", document=document, folder=tmp_path)


@pytest.mark.kubernetes
def test_a_backup_that_never_succeeded_is_overdue_but_no_new_recent_or_foreign_one(tmp_path):
    never = cron_job(created=27, status_last_schedule_time=1)
    overdue = [never, never | cron_job(namespace="other", status_last_successful_time=1)]
    in_order = [
        cron_job(created=25),
        cron_job(created=500, status_last_successful_time=25),
        cron_job(namespace="other", created=500) | cron_job(name="other", created=500),
    ]
    cases = [case(HEALTHY | series, ["YatzyBackupOverdue"]) for series in overdue]
    cases += [case(HEALTHY | series, []) for series in in_order]
    document = {"rule_files": [str(ALERTS)], "tests": cases}

    promtool("test", "rules", document=document, folder=tmp_path)
