import { byId, el } from "../common/dom.js";
import { request } from "../common/http.js";
import { curl } from "./curl.js";
import { fields, nameOf, prose, typeOf } from "./schemas.js";

const GROUPS = [
  [
    "token",
    "For your back end",
    "Send `CHINWAG_TOKEN` as the bearer token. With none set, only the server's machine gets in.",
  ],
  [
    "visitor",
    "For a visitor",
    "Send the `visitor` from `POST /chat/visitors` as the bearer token.",
  ],
  [undefined, "Open to all", "These need no token."],
];

function operationsOf({ paths, components }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const content = operation.requestBody?.content ?? {};
      const body = content["application/json"]?.schema;
      return {
        ...operation,
        path,
        method: method.toUpperCase(),
        needs: Object.keys(operation.security[0] ?? {})[0],
        body: body && components.schemas[nameOf(body)],
        takesAudio: Object.keys(content).some((type) => type.startsWith("audio/")),
      };
    }),
  );
}

const schemaIn = ({ content }) => Object.values(content)[0].schema;

function article(operation) {
  const { operationId: id, method, path, summary, description, parameters, body } = operation;
  const query = parameters
    .filter((each) => each.in === "query")
    .map((each) => [each.name, each.schema]);
  const tone = { POST: ".good", DELETE: ".bad" }[method] ?? "";
  return el(
    "article",
    { id },
    el("h3", {}, prose(summary.replace(/\.$/, ""))),
    el("p", {}, el(`span.tag${tone}`, {}, method), " ", el("code", {}, path)),
    description && el("p", {}, prose(description)),
    fields("Query", { properties: Object.fromEntries(query) }),
    body && fields("Body", body),
    operation.takesAudio && el("p", {}, prose("The body is the recording's bytes, as `audio/*`.")),
    el("p.soft", {}, "Returns ", typeOf(schemaIn(operation.responses[200])), "."),
    el("pre", { tabIndex: 0 }, curl(operation)),
  );
}

function show(specification) {
  const operations = operationsOf(specification);
  for (const [needs, title, about] of GROUPS) {
    const its = operations.filter((operation) => operation.needs === needs);
    byId("reference").append(el("h2", {}, title), el("p", {}, prose(about)), ...its.map(article));
    const links = its.map(({ operationId, summary }) =>
      el("a", { href: `#${operationId}` }, summary.replace(/`|\.$/g, "")),
    );
    byId("contents").append(el("b", {}, title), ...links);
  }
  const types = Object.entries(specification.components.schemas).map(([id, schema]) =>
    el("article", { id }, el("h3", {}, id), fields("Field", schema)),
  );
  byId("reference").append(el("h2", { id: "types" }, "Types"), ...types);
  byId("contents").append(el("b", {}, el("a", { href: "#types" }, "Types")));
  byId("version").textContent = specification.info.version;
  byId(location.hash.slice(1))?.scrollIntoView();
}

request("GET", "openapi.json").then(show, (error) => {
  byId("reference").append(el("p", { role: "alert" }, `${error.message} Reload to try again.`));
});
