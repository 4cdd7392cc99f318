"""The OpenAPI page tells the truth, works under the CSP, and leads to no 500."""

import subprocess
import sys
from typing import get_args

import pytest

from tests.gateway.clients import accepted
from yatzy.errors import InvalidInputError
from yatzy.table.command_reader import read_command
from yatzy_gateway.schemas.commands import Command
from yatzy_gateway.schemas.tables import View


def test_it_describes_just_the_commands_that_a_table_reads():
    with pytest.raises(InvalidInputError) as unknown:
        read_command({"id": "1", "command": "?"})
    described = [get_args(each.model_fields["command"].annotation)[0] for each in get_args(Command)]
    assert sorted(described) == sorted(unknown.value.details["choices"])


def test_it_describes_every_key_of_a_view(api):
    host = api.open()
    for view in (host.view(), host.play_alone(), host.play("start", "roll")):
        assert View.model_validate(view, strict=True).model_dump(exclude_unset=True) == view


def test_every_operation_is_described_and_has_our_errors(api):
    document = accepted(api.http.get("/openapi.json"))
    for path in document["paths"].values():
        assert all(operation["description"] for operation in path.values())
    assert "HTTPValidationError" not in document["components"]["schemas"]


def test_schemathesis_finds_no_server_error_and_no_undescribed_answer(api, gateway, tmp_path):
    host, _ = api.game(level=4)
    # Commands get a member of their own, who may leave.
    other = api.open()
    (tmp_path / "schemathesis.toml").write_text(
        f'headers = {{ Authorization = "Bearer {host.token}" }}\n'
        f'[parameters]\n"path.code" = "{host.code}"\n"query.after" = 0\n'
        '[[operations]]\ninclude-operation-id = "send_command"\n'
        f'headers = {{ Authorization = "Bearer {other.token}" }}\n'
        f'parameters = {{ "path.code" = "{other.code}" }}\n'
    )
    checks = "status_code_conformance,content_type_conformance,response_schema_conformance"
    flags = f"--checks not_a_server_error,{checks} --phases examples,fuzzing --max-examples 12"
    run = subprocess.run(
        [
            *(sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"),
            *("run", f"{gateway.url}/openapi.json", *flags.split(), "--seed", "1"),
            *("--suppress-health-check", "all", "--request-timeout", "90"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "unexpected error" not in gateway.output


def test_the_page_opens_a_table_with_nothing_from_elsewhere(browser, gateway):
    with browser.new_context() as context:
        page, complaints, addresses = context.new_page(), [], []
        page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        page.on("request", lambda request: addresses.append(request.url))
        page.goto(f"{gateway.url}/docs")
        page.get_by_text("Open Table", exact=True).click()
        page.get_by_role("button", name="Try it out").click()
        with page.expect_response("**/api/v1/tables") as answer:
            page.get_by_role("button", name="Execute").click()
        assert answer.value.status == 201
    assert complaints == []
    assert all(url.startswith((gateway.url, "data:")) for url in addresses)
