// Why the bot said what it did: a panel for each part of a turn.

import { el, table } from "../common/dom.js";
import { voice } from "./voice.js";

const KNOWN_REASONS = new Set([
  "route",
  "cues",
  "intents",
  "purpose",
  "rows",
  "top_rows",
  "gpt2",
  "response_replaced",
  "candidates",
  "dropped",
  "assertion",
]);

export function panelsOf(turn) {
  return [
    panel("Voice", voice(turn.context.audio), ".wide"),
    panel("Mode", mode(turn)),
    panel("Task stack and slots", tasks(turn)),
    panel("GPT-2's text", gpt2(turn.why), ".wide"),
    panel("Table rows", rows(turn.why), ".wide"),
    panel("Actions", turn.actions.map(action), ".wide"),
    panel("Candidates", candidates(turn.why), ".wide"),
    panel("Recalled knowledge", knowledge(turn)),
    panel("Time per step", times(turn.timings_ms)),
    panel("More detail", more(turn), ".wide"),
  ].filter(Boolean);
}

export function guessesPanel(guesses) {
  const named = Object.entries(guesses).map(([name, text]) => [name.replace("_", " "), text]);
  const caveat = note("A model's guesses about the message. They may well be wrong.");
  const parts = named.length ? [caveat, pairs(Object.fromEntries(named))] : [];
  return panel("Explanations", parts, ".wide");
}

/** One with nothing to show is left out. */
function panel(title, parts, width = "") {
  const name = { "aria-label": title };
  return parts.some(Boolean) && el(`section.panel${width}`, name, el("h3", {}, title), parts);
}

function mode(turn) {
  const { route, cues, intents, purpose } = turn.why;
  const isUnrouted = ["agent", "staff"].includes(turn.skill);
  const unrouted = isUnrouted ? "Not a skill's reply." : "Claimed by the skill, with no router.";
  return [
    el("p.verdict", {}, turn.mode),
    route ? bars([[`router: ${route.mode}`, route.probability]]) : note(unrouted),
    pairs({
      skill: turn.skill + (turn.engine ? `, ${turn.engine} engine` : ""),
      acts: el(
        "span.tags",
        {},
        turn.acts.map((act) => el("span.tag", {}, act)),
      ),
      ...(!turn.actions.length && { actions: "none" }),
    }),
    Object.entries({ Purpose: purpose, Intents: intents, Cues: cues })
      .filter(([, scores]) => !isEmpty(scores))
      .map(([title, scores]) => [el("h4", {}, title), bars(Object.entries(scores))]),
  ];
}

function tasks({ state, task }) {
  const stack = Object.entries(state).reverse();
  stack.sort(([a], [b]) => (b === task) - (a === task));
  if (!stack.length) return [note("No task is open.")];
  return stack.map(([name, slots]) => [
    el("h4", {}, name, " ", name === task && el("span.tag.good", {}, "active")),
    isEmpty(slots) ? note("No slot is filled yet.") : pairs(slots),
  ]);
}

function gpt2({ gpt2: lines = [], response_replaced: wasReplaced }) {
  return [
    lines.length > 0 && el("pre", {}, lines.join("\n")),
    wasReplaced && note("That response was not backed by the rows, so the plain one was used."),
  ];
}

function rows({ rows: count, top_rows: top = [] }) {
  if (count === undefined) return [];
  const columns = [...new Set(top.flatMap(Object.keys))];
  columns.sort((a, b) => (b === "name") - (a === "name") || a.localeCompare(b));
  return [
    note(`${count} matching ${count === 1 ? "row" : "rows"}`),
    top.length > 0 &&
      table(
        columns,
        top.map((row) => columns.map((name) => row[name])),
      ),
  ];
}

function action({ name, arguments: given, result }) {
  const outcome = result ? el("span.tag.good", {}, "done") : el("span.tag.bad", {}, "no result");
  return [
    el("h4", {}, name, " ", outcome),
    pairs({ arguments: given, result: result ?? "It failed, was refused or did not answer." }),
  ];
}

function candidates({ candidates: all = [], dropped = [] }) {
  const ranked = [...all].sort((a, b) => b.score - a.score);
  const cells = ranked.map(({ score, skill, text }) => [
    el("b", {}, score.toFixed(2)),
    skill,
    el("span.wraps", {}, text || note("Worded after its action.")),
  ]);
  for (const { text, fault } of dropped) {
    cells.push(["dropped", fault, el("span.wraps.soft", {}, text)]);
  }
  return [cells.length > 0 && table(["score", "skill", "reply"], cells)];
}

function knowledge({ context, why }) {
  const worded = ({ head, relation, tail, source }) => `${head} ${relation} ${tail} (${source})`;
  const found = Object.entries({
    "the assertion that counted": why.assertion && worded(why.assertion),
    ...context,
    explanations: null, // these two have panels of their own
    audio: null,
    assertions: context.assertions?.map?.((one) => (one.relation ? worded(one) : one)),
  }).filter(([, value]) => !isEmpty(value));
  if (!found.length) return [note("Nothing was recalled.")];
  return found.map(([name, value]) => [el("h4", {}, name), recalled(value)]);
}

function recalled(value) {
  if (Array.isArray(value))
    return el(
      "ul",
      {},
      value.map((item) => el("li", {}, inWords(item))),
    );
  return typeof value === "object" ? pairs(value) : el("p", {}, inWords(value));
}

function times({ total = 0, ...steps }) {
  const inMs = (ms) => `${ms.toFixed(1)} ms`;
  return [bars([...Object.entries(steps), ["total", total]], total, inMs)];
}

/** A plug-in's reasons, and the replies that only a custom front end can show. */
function more({ why, replies }) {
  const custom = replies.flatMap((reply) => reply.custom ?? []);
  const rest = Object.entries({ ...why, custom }).filter(
    ([name, value]) => !KNOWN_REASONS.has(name) && !isEmpty(value),
  );
  return [rest.length > 0 && pairs(Object.fromEntries(rest))];
}

function bars(scores, most = 1, format = (score) => score.toFixed(2)) {
  const cells = scores.map(([name, value]) => [
    el("span", {}, name),
    el("progress", { max: most || 1, value, "aria-hidden": true }),
    el("b", {}, format(value)),
  ]);
  return el("div.bars", {}, cells);
}

function pairs(values) {
  const cells = Object.entries(values).map(([name, value]) => [
    el("dt", {}, name),
    el("dd", {}, value instanceof Node ? value : inWords(value)),
  ]);
  return el("dl", {}, cells);
}

function inWords(value, isInside = false) {
  if (value === null || typeof value !== "object") return String(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(
    ([name, each]) => (isList ? "" : `${name}: `) + inWords(each, true),
  );
  return isInside ? `(${parts.join(", ")})` : parts.join(", ") || "none";
}

const note = (text) => el("p.soft", {}, text);

function isEmpty(value) {
  if (value && typeof value === "object") return Object.values(value).every(isEmpty);
  return value === null || value === undefined || value === "";
}
