// JSON Schema in words.

import { el, table } from "../common/dom.js";

export const nameOf = (schema) => schema.$ref.split("/").at(-1);

/** Text in which `this` is code. */
export function prose(text = "") {
  return text.split("`").map((part, at) => (at % 2 ? el("code", {}, part) : part));
}

export function typeOf(schema) {
  if (schema.$ref) return el("a", { href: `#${nameOf(schema)}` }, nameOf(schema));
  if (schema.anyOf) return schema.anyOf.map((each, at) => [at > 0 && " or ", typeOf(each)]);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" or ");
  if (schema.type === "array") return ["list of ", typeOf(schema.items ?? {})];
  return schema.format ?? schema.type ?? "anything";
}

export function fields(heading, { properties = {}, required = [] }) {
  const rows = Object.entries(properties).map(([name, schema]) => [
    el("code", {}, name),
    typeOf(schema),
    [
      required.includes(name) && el("span.soft", {}, "Required. "),
      prose(schema.description),
      (schema.default ?? null) !== null && ` By default ${JSON.stringify(schema.default)}.`,
    ],
  ]);
  return rows.length > 0 && table([heading, "Type", "Notes"], rows);
}
