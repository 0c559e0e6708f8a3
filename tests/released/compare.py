"""What today's product has lost of a release. Whatever it has gained is left out of account."""

import csv
import io
from dataclasses import dataclass

UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
FORMS = ("pattern", "format", "multipleOf")
CONTENTS = ("items", "additionalProperties", "propertyNames")


def known_part(now, then):
    """An answer, without the fields that were added since `then`."""
    if isinstance(then, dict):
        # A keyboard's keys are data, not fields: one more is a change.
        return {key: now[key] if key == "keys" else known_part(now[key], then[key]) for key in then}
    if isinstance(then, list):
        return [known_part(*pair) for pair in zip(now, then, strict=True)]
    return now


def read_csv(text):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=";"))


def known_columns(now, then):
    """Rows, without the columns added at the end. Formulas count on the places of the others."""
    return [row[: len(then[0])] for row in now]


def breaks(then, now):
    """A line for each thing that worked with the surface `then`, and does not with `now`."""
    found = []
    requests = Comparison(then["schemas"], now["schemas"], is_request=True)
    answers = Comparison(then["schemas"], now["schemas"], is_request=False)
    for section in ("routes", "commands", "python"):
        for name, old in then[section].items():
            if name not in now[section]:
                found.append(f"{name}: is gone")
                continue
            new = now[section][name]
            found += requests.breaks(old.get("takes", {}), new.get("takes", {}), name)
            found += answers.breaks(old.get("gives", {}), new.get("gives", {}), name)
    return found


@dataclass
class Comparison:
    """Compares two JSON Schemas, of requests or of answers, each with its own named schemas."""

    old_schemas: dict
    new_schemas: dict
    is_request: bool

    def breaks(self, old, new, where):
        found = [
            f"{where}: has lost {trait}"
            for trait in old.get("traits", [])
            if trait not in new.get("traits", [])
        ]
        old_choices, new_choices = choices(old, self.old_schemas), choices(new, self.new_schemas)
        for choice in old_choices:
            found += self.choice_breaks(choice, new_choices, where)
        if not self.is_request and all("type" in choice for choice in old_choices):
            found += [
                f"{where}: may now be {choice.get('type', 'anything')}"
                for choice in new_choices
                if not any(choice.get("type") == known["type"] for known in old_choices)
            ]
        return found

    def choice_breaks(self, old, new_choices, where):
        """The breaks against whichever of the new choices is most like the old one."""
        alike = [new for new in new_choices if covers(new, old)]
        if alike:
            return min((self.inner_breaks(old, new, where) for new in alike), key=len)
        if old.get("type") == "null" and not self.is_request:
            return []  # Nobody needs an answer to be null.
        return [f"{where}: can no longer be {old.get('const', old.get('type', 'anything'))}"]

    def inner_breaks(self, old, new, where):
        found = self.field_breaks(old, new, where)
        if self.is_request:
            found += [f"{where}: has a tighter {limit}" for limit in tighter_limits(old, new)]
        for part in CONTENTS:
            if isinstance(old.get(part), dict) and new.get(part) is not False:
                contents = new[part] if isinstance(new.get(part), dict) else {}
                if part in new or part != "propertyNames":  # Without it, any name will do.
                    found += self.breaks(old[part], contents, f"{where} > {part}")
        return found

    def field_breaks(self, old, new, where):
        found = []
        old_required, new_required = old.get("required", []), new.get("required", [])
        for name, old_field in old.get("properties", {}).items():
            place, new_field = f"{where} > {name}", new.get("properties", {}).get(name)
            if new_field is None:
                found.append(f"{place}: is gone")
                continue
            found += self.breaks(old_field, new_field, place)
            if self.is_request:
                if name not in old_required and old_field.get("default") != new_field.get(
                    "default"
                ):
                    found.append(f"{place}: has another default")
            elif name in old_required and name not in new_required and "default" not in new_field:
                found.append(f"{place}: may now be missing")
        if self.is_request:
            added = [name for name in new_required if name not in old_required]
            found += [f"{where} > {name}: is now required" for name in added]
        return found


def choices(schema, named):
    """A schema's alternatives, with references followed, and one for each value of an enum."""
    if "$ref" in schema:
        return choices(named[schema["$ref"]], named)
    if alternatives := schema.get("anyOf") or schema.get("oneOf"):
        return [choice for one in alternatives for choice in choices(one, named)]
    if "enum" in schema:
        return [{**schema, "const": value} for value in schema["enum"]]
    return [schema]


def covers(new, old):
    """Whether `new` has the type of `old`, or any; and its value, or any."""
    return all(key not in new or new[key] == old.get(key) for key in ("type", "const"))


def tighter_limits(old, new):
    if "const" in old:
        old = limits_of(old["const"]) | old
    tighter = [key for key in UPPER_LIMITS if key in new and old.get(key, float("inf")) > new[key]]
    tighter += [
        key for key in LOWER_LIMITS if key in new and old.get(key, -float("inf")) < new[key]
    ]
    tighter += [key for key in FORMS if key in new and old.get(key) != new[key]]
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        tighter.append("additionalProperties")
    return tighter


def limits_of(value):
    """So that an enum may become a range, or a short text, which still has all its values."""
    if isinstance(value, str):
        return {"minLength": len(value), "maxLength": len(value)}
    return {"minimum": value, "maximum": value}
