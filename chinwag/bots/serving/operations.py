"""A JSON endpoint, declared once: its route, its checks and its OpenAPI entry all come from it."""

import inspect
import re
from codecs import BOM_UTF8
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chinwag.errors import InputError

LARGEST_BODY = 128 * 1024  # bytes: the longest message with every character escaped, and more
RECORDING = {"audio/*": {"schema": {"type": "string", "format": "binary"}}}
PATH_PARAMETER = re.compile(r"\{(\w+)(?::path)?\}")


class Input(BaseModel):
    model_config = ConfigDict(
        hide_input_in_errors=True, coerce_numbers_to_str=True, use_attribute_docstrings=True
    )


class Problem(BaseModel):
    error: str


@dataclass(frozen=True)
class Operation:
    """`handler` takes the path's parameters, and `request`, `body`, `clip` or `query` if it names
    them. Its annotations give the schemas, and its docstring the description."""

    method: str
    path: str
    handler: Callable[..., Awaitable[Any]]
    guard: Callable[[Request], None] | None = None
    needs: str | None = None  # the bearer token
    largest: int = LARGEST_BODY

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.handler)

    @cached_property
    def _result(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.hints["return"])

    def route(self) -> Route:
        return Route(self.path, self._serve, methods=[self.method])

    async def _serve(self, request: Request) -> Response:
        if self.guard:
            self.guard(request)
        given: dict[str, Any] = dict(request.path_params)
        if "request" in self.hints:
            given["request"] = request
        try:
            if "query" in self.hints:
                given["query"] = self.hints["query"].model_validate(dict(request.query_params))
            if "body" in self.hints:
                body = (await self._body_of(request)).removeprefix(BOM_UTF8) or b"{}"
                given["body"] = self.hints["body"].model_validate_json(body)
            if "clip" in self.hints:
                given["clip"] = await self._body_of(request)
        except ValidationError as error:
            fault = error.errors()[0]
            place = f"`{fault['loc'][0]}`: " if fault["loc"] else ""
            raise InputError(f"{place}{fault['msg']}.") from None
        if isinstance(result := await self.handler(**given), Response):
            return result
        return Response(self._result.dump_json(result), media_type="application/json")

    async def _body_of(self, request: Request) -> bytes:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > self.largest:
                raise HTTPException(413, f"The body is over the limit of {self.largest:,} bytes.")
        return bytes(body)


def openapi(operations: Sequence[Operation]) -> dict[str, Any]:
    wanted = [(("problem",), "serialization", TypeAdapter(Problem))]
    for at, operation in enumerate(operations):
        for part, mode in (("body", "validation"), ("return", "serialization")):
            if operation.hints.get(part, Response) is not Response:
                wanted.append(((at, part), mode, TypeAdapter(operation.hints[part])))  # type: ignore[arg-type]
    found, shared = TypeAdapter.json_schemas(wanted, ref_template="#/components/schemas/{model}")  # type: ignore[arg-type]
    schemas = {key: {"application/json": {"schema": schema}} for (key, _), schema in found.items()}
    paths: dict[str, dict[str, Any]] = {}
    for at, operation in enumerate(operations):
        path = paths.setdefault(PATH_PARAMETER.sub(r"{\1}", operation.path), {})
        path[operation.method.lower()] = _entry(operation, at, schemas)
    tokens = {name: {"type": "http", "scheme": "bearer"} for name in ("token", "visitor")}
    return {
        "openapi": "3.1.0",
        "info": {"title": "chinwag", "version": version("chinwag")},
        "paths": paths,
        "components": {"schemas": shared["$defs"], "securitySchemes": tokens},
    }


def _entry(operation: Operation, at: int, schemas: dict[Any, Any]) -> dict[str, Any]:
    summary, _, description = (inspect.getdoc(operation.handler) or "").partition("\n\n")
    query = operation.hints["query"].model_json_schema() if "query" in operation.hints else {}
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in PATH_PARAMETER.findall(operation.path)
    ]
    parameters += [
        {
            "name": name,
            "in": "query",
            "schema": schema,
            "description": schema.get("description", ""),
        }
        for name, schema in query.get("properties", {}).items()
    ]
    plain = {"text/plain": {"schema": {"type": "string"}}}
    entry = {
        "operationId": operation.handler.__name__,
        "summary": summary,
        "description": description,
        "parameters": parameters,
        "security": [{operation.needs: []}] if operation.needs else [],
        "responses": {
            "200": {"description": "Done.", "content": schemas.get((at, "return"), plain)},
            "default": {"description": "Refused.", "content": schemas["problem",]},
        },
    }
    body = RECORDING if "clip" in operation.hints else schemas.get((at, "body"))
    return entry | ({"requestBody": {"required": True, "content": body}} if body else {})
