// Calls to /v1. One that gets a 401 waits until a token has been typed, and goes again.

import { byId } from "../common/dom.js";
import { request } from "../common/http.js";
import { tabStorage } from "../common/storage.js";

const TURNS_SHOWN = 500;

let token = tabStorage.get("token");
let asking = null;

export async function call(method, path, options) {
  for (;;) {
    await asking;
    const tried = token;
    try {
      return await request(method, `v1/${path}`, { ...options, token });
    } catch (error) {
      if (error.status !== 401) throw error;
      if (token === tried) asking ??= askForToken(error.message);
    }
  }
}

async function askForToken(reason) {
  const [dialog, box] = [byId("gate"), byId("token")];
  byId("reason").textContent = token ? `That token was refused. ${reason}` : reason;
  tabStorage.set("token", null);
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  token = box.value.trim();
  box.value = "";
  tabStorage.set("token", token);
  asking = null;
}

class Line {
  about = null;

  constructor(id) {
    this.id = id;
    this.path = `conversations/${encodeURIComponent(id)}`;
  }

  async read(after) {
    this.about ??= await call("GET", "bot");
    const span = after ? `after=${after}` : `last=${TURNS_SHOWN}`;
    return (await call("GET", `${this.path}?${span}`)).turns.map(withSpeaker);
  }

  async explain(number) {
    return (await call("GET", `${this.path}/explanations?turn=${number}`)).explanations;
  }

  script() {
    return call("GET", `${this.path}/script`, { asText: true });
  }
}

/** The only way to write as the user. It cannot name a conversation from any other channel. */
export class TestLine extends Line {
  constructor(name) {
    super(`inspector:${name}`);
  }

  send({ id, text, clip }) {
    if (clip) return call("POST", `${this.path}/audio?id=${id}`, { clip });
    return call("POST", `${this.path}/messages`, { body: { id, text } });
  }
}

export class StaffLine extends Line {
  isLive = true;

  async send({ id, text, speaker }) {
    return withSpeaker(await call("POST", `${this.path}/replies`, { body: { id, text, speaker } }));
  }

  takeOver() {
    return call("POST", `${this.path}/handoff`);
  }

  handBack() {
    return call("DELETE", `${this.path}/handoff`);
  }
}

function withSpeaker(turn) {
  return turn.skill === "staff" ? { speaker: "Staff", ...turn } : turn;
}
