// Which turn the panels explain: the latest, unless an earlier one has been picked.

import { button, byId, el } from "../common/dom.js";
import { sleep } from "../common/http.js";
import { guessesPanel, panelsOf } from "./panels.js";

const LINGER = 0.7; // seconds

export class Selection {
  #nodes = new WeakMap();
  #line;
  #latest;
  #selected;

  constructor(line) {
    this.#line = line;
    this.#select(undefined);
  }

  decorate(node, turn) {
    const pick = button("button.pick", `Turn ${turn.number} · ${turn.skill}`, () => {
      this.#select(turn);
      byId("why").scrollIntoView({ block: "nearest" }); // it is below, on a narrow screen
    });
    pick.setAttribute("aria-pressed", false);
    node.append(pick);
    node.onclick = ({ target }) => {
      if (!target.closest("button, a")) this.#select(turn);
    };
    this.#nodes.set(turn, node);
  }

  /** A test chat always moves on. Somebody else's does not interrupt the reader. */
  follow(turns, isOwn) {
    const latest = turns.at(-1);
    if (latest === this.#latest) return;
    if (isOwn || this.#selected === this.#latest) this.#select(latest);
    this.#latest = latest;
  }

  #select(turn) {
    for (const each of [this.#selected, turn]) {
      this.#nodes.get(each)?.lastChild.setAttribute("aria-pressed", each === turn);
    }
    this.#selected = turn;
    byId("turn").textContent = turn ? `Why: turn ${turn.number}` : "Why";
    byId("heard").textContent = turn?.text ? `“${turn.text}”` : "";
    const hint = el("p.hint", {}, "Send a message, and the reasons for its reply appear here.");
    byId("panels").replaceChildren(...(turn ? panelsOf(turn) : [hint]));
    if (turn?.text) this.#explain(turn);
  }

  /** Unless the turn needed them, they are worked out only now. No other panel waits. */
  async #explain(turn) {
    const first = byId("panels").firstChild;
    let guesses = turn.context.explanations ?? {};
    if (!Object.keys(guesses).length) {
      await sleep(LINGER); // they are slow to write, so none are asked for a turn that is passed by
      if (!first.isConnected) return;
      guesses = await this.#line.explain(turn.number).catch(() => ({}));
    }
    if (first.isConnected) byId("panels").append(guessesPanel(guesses) || "");
  }
}
