// A command that calls an operation, ready to paste into a shell.

const TOKENS = { token: "$CHINWAG_TOKEN", visitor: "$VISITOR" };
const SAMPLES = { string: "hello", integer: 1, number: 1, boolean: true, array: [], object: {} };

export function curl({ method, path, needs, body, takesAudio }) {
  const address = new URL(`.${path.replace(/\{\w+\}/g, "42")}`, location.href);
  const lines = [`curl ${method === "GET" ? "" : `-X ${method} `}'${address}'`];
  if (needs) lines.push(`-H "Authorization: Bearer ${TOKENS[needs]}"`);
  if (body) lines.push("-H 'Content-Type: application/json'", `-d '${sample(body)}'`);
  if (takesAudio) lines.push("-H 'Content-Type: audio/wav'", "--data-binary @clip.wav");
  return lines.join(" \\\n  ");
}

function sample({ required = [], properties }) {
  const fields = required.map((name) => [name, SAMPLES[properties[name].type] ?? null]);
  return JSON.stringify(Object.fromEntries(fields));
}
