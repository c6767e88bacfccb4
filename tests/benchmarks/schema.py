"""Run the tests, and hold every request that the bot makes in them to Discord's OpenAPI description.

python -m tests.benchmarks.schema PATH_TO_openapi.json [PYTEST_ARGUMENTS...]

The description is specs/openapi.json of github.com/discord/discord-api-spec.
"""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from jsonschema import Draft202012Validator

from tests.wire.recording import FOLDER_VARIABLE

BOOLEANS = {
    "true": True,
    "True": True,
    "1": True,
    "false": False,
    "False": False,
    "0": False,
}  # as documented
SNOWFLAKE = "SnowflakeType"


class Api:
    def __init__(self, description):
        schemas = description["components"]["schemas"]
        # discord.py writes ids as integers, and Discord takes them.
        lenient = schemas[SNOWFLAKE] | {"type": ["string", "integer"], "minimum": 0}
        self._root = Draft202012Validator({"components": {"schemas": schemas | {SNOWFLAKE: lenient}}})
        self._paths = description["paths"]
        self._templates = sorted(self._paths, key=lambda it: it.count("{"))  # "@me" before "{user_id}"

    def check(self, request):
        """The request's route, and the ways in which it breaks the description."""
        method = request["method"]
        for template in self._templates:
            item = self._paths[template]
            if (match := pattern(template).fullmatch(request["path"])) and method.lower() in item:
                operation = item[method.lower()]
                specs = item.get("parameters", []) + operation.get("parameters", [])
                return f"{method} {template}", [
                    *self._parameters(specs, "path", match.groupdict()),
                    *self._parameters(specs, "query", request["query"]),
                    *self._body(operation.get("requestBody"), request["body"]),
                ]
        return f"{method} {re.sub(r'[0-9]{3,}', 'ID', request['path'])}", ["no such route"]

    def _parameters(self, specs, place, values):
        specs = {it["name"]: it for it in specs if it["in"] == place}
        yield from (
            f"{place}: no {name}" for name, it in specs.items() if it.get("required") and name not in values
        )
        for name, text in values.items():
            if name in specs:
                schema = specs[name]["schema"]
                yield from self._problems(schema, typed(text, schema), f"{place}.{name}")
            else:
                yield f"{place}: unknown {name}"

    def _body(self, spec, body):
        if body is None:
            yield from ["body: missing"] if spec and spec.get("required") else []
        elif not spec:
            yield "body: the route takes none"
        else:  # an upload's payload_json is recorded as its body
            yield from self._problems(spec["content"]["application/json"]["schema"], body, "body")

    def _problems(self, schema, value, name):
        for error in self._root.evolve(schema=schema).iter_errors(value):
            for cause in causes(error):
                where = re.sub(r"\[\d+\]", "[]", cause.json_path.replace("$", name, 1))
                yield f"{where}: breaks {cause.validator} {json.dumps(cause.validator_value):.80}"


@cache
def pattern(template):
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template))


def typed(text, schema):
    """What a parameter's text stands for."""
    kinds = schema.get("type", "")
    if "boolean" in kinds:
        return BOOLEANS.get(text, text)
    return int(text) if "integer" in kinds and re.fullmatch(r"-?\d+", text) else text


def causes(error):
    """Of a failed choice among schemas, the errors of the one that was meant."""
    if not error.context:
        return [error]
    branches = {}
    for inner in error.context:
        branches.setdefault(inner.relative_schema_path[0], []).append(inner)

    def distance(errors):
        is_another_kind = any(
            list(it.relative_path) in ([], ["type"]) and it.validator in ("type", "enum") for it in errors
        )
        return is_another_kind, len(errors)

    return [cause for inner in min(branches.values(), key=distance) for cause in causes(inner)]


def report(api, requests):
    """Print the counts, and return whether all is well."""
    routes, violations, examples, left_out = Counter(), Counter(), {}, 0
    for request in requests:
        if not request["from_bot"]:
            left_out += 1
            continue
        route, problems = api.check(request)
        routes[route] += 1
        for violation in {f"{route}: {it}" for it in problems}:
            violations[violation] += 1
            examples.setdefault(violation, request["test"])
    for route, count in routes.most_common():
        print(f"{count:7} {route}")
    print(
        f"{routes.total()} requests on {len(routes)} routes; {left_out} by the stand-in's own tests left out"
    )
    print(f"{len(violations)} distinct violations")
    for violation, count in violations.most_common():
        print(f"{count:7} {violation}\n        first in {examples[violation]}")
    return bool(routes) and not violations


def recorded(folder):
    for path in Path(folder).iterdir():
        with path.open(encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def main(description, *pytest_arguments):
    try:
        api = Api(json.loads(Path(description).read_bytes()))
    except (OSError, ValueError, KeyError) as error:
        sys.exit(f"{description} is not Discord's OpenAPI description: {error!r}")
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pytest", "-q", *pytest_arguments]
        tests = subprocess.run(command, env=os.environ | {FOLDER_VARIABLE: folder}, check=False)
        is_valid = report(api, recorded(folder))
    if tests.returncode:
        sys.exit("The tests failed, so some requests may not have been made")
    sys.exit(0 if is_valid else 1)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
