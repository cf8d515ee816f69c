"""The JSON Schema of `bot.yml`, for editors. It accepts every shorthand that loading does."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from chinwag.config.schema import Bot

SWITCH_WORDS = [
    spelling
    for word in ("yes", "no", "on", "off")
    for spelling in (word, word.title(), word.upper())
]


class _AsLoaded(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """What an editor takes for a number or a boolean is kept as the text that was typed."""
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": [True, False, *SWITCH_WORDS]}

    def time_schema(self, schema: core_schema.TimeSchema) -> JsonSchemaValue:
        return {"type": "string"}  # the format "time" would demand seconds and a zone

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        return _or_empty(super().dict_schema(schema), "additionalProperties")

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        described = super().default_schema(schema)
        default = {"default": described.pop("default")} if "default" in described else {}
        return _or_null(described) | default

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _or_empty(mapping: JsonSchemaValue, key: str) -> JsonSchemaValue:
    """A name with an empty list after it may have nothing after it."""
    entry = mapping.get(key)
    is_list = isinstance(entry, dict) and '"array"' in json.dumps(entry)
    return mapping | {key: _or_null(mapping[key])} if is_list else mapping


def _or_null(schema: JsonSchemaValue) -> JsonSchemaValue:
    options, null = schema.get("anyOf", [schema]), {"type": "null"}
    return schema if null in options else {"anyOf": [*options, null]}


def json_schema(slot_types: Sequence[str]) -> str:
    schema = Bot.model_json_schema(schema_generator=_AsLoaded)
    schema["$defs"]["Slot"]["properties"]["type"] = {"enum": list(slot_types), "type": "string"}
    heading = {"$schema": _AsLoaded.schema_dialect}
    return json.dumps(heading | schema, indent=2, ensure_ascii=False) + "\n"
