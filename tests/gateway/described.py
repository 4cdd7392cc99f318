"""Holds real answers to the OpenAPI document, with no key allowed that it does not name."""

import re

import jsonschema_rs


def _closed(schema):
    if isinstance(schema, list):
        return [_closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    is_object = schema.get("type") == "object" and "properties" in schema
    closed = {"additionalProperties": False} if is_object else {}
    return {key: _closed(each) for key, each in schema.items()} | closed


class Description:
    def __init__(self, document):
        self.document = document
        self.operations_seen = set()
        self._components = _closed(document["components"])
        self._validators = {}

    def faults(self, schema, value):
        if (key := repr(schema)) not in self._validators:
            whole = schema | {"components": self._components}
            self._validators[key] = jsonschema_rs.Draft202012Validator(whole)
        return list(self._validators[key].iter_errors(value))

    def check_response(self, response):
        """An event hook for httpx."""
        response.read()
        method, path = response.request.method.lower(), response.request.url.path
        [operation] = [
            operations[method]
            for template, operations in self.document["paths"].items()
            if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), path)
        ]
        content = operation["responses"][str(response.status_code)]["content"]
        faults = self.faults(content["application/json"]["schema"], response.json())
        assert not faults, f"{method} {path}: {faults[0]}"
        if response.is_success:
            self.operations_seen.add(operation["operationId"])

    def socket_faults(self, direction, message):
        schema = self.document["components"]["schemas"]["SocketMessages"]["properties"][direction]
        return self.faults(schema, message)
