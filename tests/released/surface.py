"""Today's public surface, as plain data.

Each route, command and Python name `takes` fields, and a route `gives` some, both told in JSON
Schema. A field's `traits` are whatever else it must keep, such as its short form or its variable.
"""

import dataclasses
import inspect
import json
import re
from importlib import import_module

import typer
from fastapi.routing import APIWebSocketRoute, iter_route_contexts
from pydantic import TypeAdapter

from palpite.cli.main import app as command_line

# The names that docs/reference.md and docs/solver.md list. A class brings its public members.
PYTHON_NAMES = {
    "palpite": ["JogoDaForca", "PalpiteError"],
    "palpite.errors": ["BadInput"],
    "palpite.coach.solver": ["solve", "rank_openers", "Strategy", "Progress"],
}
PROSE = ("title", "description", "examples", "discriminator")


def describe(app):
    surface = {
        **describe_api(app.openapi()),
        **describe_pages(app),
        "commands": describe_commands(typer.main.get_command(command_line), "palpite"),
        "python": describe_python(),
    }
    return json.loads(json.dumps(surface, default=str))  # As it would be read from its file.


def fields(properties, required=()):
    return {"properties": properties, "required": list(required)}


def describe_api(openapi):
    routes = {}
    for path, operations in openapi["paths"].items():
        # No client sees what a part of the path is called, so parts go by their place.
        parts, unnamed = re.findall(r"{(\w+)}", path), re.sub(r"{\w+}", "{}", path)
        for method, operation in operations.items():
            route = {"takes": route_takes(operation, parts), "gives": route_gives(operation)}
            routes[f"{method.upper()} {unnamed}"] = route
    named = openapi.get("components", {}).get("schemas", {})
    return {"routes": routes, "schemas": {name: bare(schema) for name, schema in named.items()}}


def route_takes(operation, path_parts):
    properties, required = {}, []
    for parameter in operation.get("parameters", []):
        place, name = parameter["in"], parameter["name"]
        key = f"{place} {path_parts.index(name) + 1 if place == 'path' else name}"
        properties[key] = bare(parameter["schema"])
        if parameter.get("required"):
            required.append(key)
    if body := operation.get("requestBody"):
        forms = {media: bare(content["schema"]) for media, content in body["content"].items()}
        properties["body"] = fields(forms)
        if body.get("required"):
            required.append("body")
    if operation.get("security"):
        properties["bearer token"] = {}
    return fields(properties, required)


def route_gives(operation):
    answers = {}
    for status, response in operation["responses"].items():
        content = response.get("content", {}).get("application/json", {})
        answers[status] = bare(content.get("schema", {}))
    return {"properties": answers}


def bare(schema):
    """A schema without its prose, and with each reference cut down to a name."""
    kept = {}
    for key, value in schema.items():
        if key in PROSE:
            continue
        if key == "$ref":
            kept[key] = value.rpartition("/")[2]
        elif key == "properties":
            kept[key] = {name: bare(field) for name, field in value.items()}
        elif key in ("anyOf", "oneOf"):
            kept[key] = [bare(choice) for choice in value]
        elif key != "default" and isinstance(value, dict):
            kept[key] = bare(value)
        else:
            kept[key] = value
    return kept


def describe_pages(app):
    """What the OpenAPI leaves out, but for static files, whose addresses change with them."""
    pages, sockets = [], []
    for route in iter_route_contexts(app.routes):
        if isinstance(route.original_route, APIWebSocketRoute):
            sockets.append(route.path)
        elif not route.include_in_schema and not route.path.startswith("/static/"):
            pages.append(route.path)
    return {"pages": sorted(pages), "sockets": sorted(sockets)}


def describe_commands(command, name):
    properties, required = {}, []
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    for parameter in command.params:
        if parameter in arguments:
            keys = [f"argument {arguments.index(parameter) + 1}"]
        else:
            keys = [*parameter.opts, *parameter.secondary_opts]
        for key in keys:
            properties[key] = describe_parameter(parameter, key)
        if parameter.required:
            required += keys
    commands = {name: {"takes": fields(properties, required)}}
    for word, subcommand in getattr(command, "commands", {}).items():
        commands |= describe_commands(subcommand, f"{name} {word}")
    return commands


def describe_parameter(parameter, key):
    schema = bare(TypeAdapter(parameter.type_descriptor.annotation).json_schema())
    variables = [parameter.envvar] if isinstance(parameter.envvar, str) else parameter.envvar
    traits = [f"the variable {variable}" for variable in variables or []]
    if key in parameter.opts:
        traits += [f"the form {form}" for form in parameter.opts if form != key]
    if not parameter.type_descriptor.parameter_info.case_sensitive:
        traits.append("any case")
    details = {
        "minimum": parameter.min,
        "maximum": parameter.max,
        "default": parameter.default,
        "traits": traits or None,
    }
    return schema | {name: value for name, value in details.items() if value is not None}


def describe_python():
    described = {}
    for module, names in PYTHON_NAMES.items():
        for name in names:
            if hasattr(import_module(module), name):
                value = getattr(import_module(module), name)
                described |= describe_value(value, f"{module}.{name}")
    return described


def describe_value(value, name):
    if not inspect.isclass(value):
        return {name: describe_call(value) if callable(value) else {}}
    if issubclass(value, Exception):  # Users catch these, and never make one.
        return {name: {}}
    if dataclasses.is_dataclass(value):  # Users read these, and never make one.
        described = {name: {}} | {f"{name}.{field.name}": {} for field in dataclasses.fields(value)}
    else:
        described = {name: describe_call(value)}
    for member, attribute in inspect.getmembers(value):
        if not member.startswith("_"):
            described |= describe_value(attribute, f"{name}.{member}")
    return described


def describe_call(function):
    properties, required = {}, []
    for place, parameter in enumerate(inspect.signature(function).parameters.values(), 1):
        traits = []
        if parameter.kind is not parameter.KEYWORD_ONLY:
            traits.append(f"place {place}")
        if parameter.kind is not parameter.POSITIONAL_ONLY:
            traits.append("its keyword")
        properties[parameter.name] = {"traits": traits}
        if parameter.default is parameter.empty:
            required.append(parameter.name)
        else:
            properties[parameter.name]["default"] = parameter.default
    return {"takes": fields(properties, required)}
