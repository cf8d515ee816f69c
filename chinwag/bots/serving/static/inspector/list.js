// The latest conversations of every channel, with those that wait for the staff first.

import { byId, el, setText } from "../common/dom.js";
import { sleep } from "../common/http.js";
import { call } from "./api.js";

const POLL_SECONDS = 2;
const ORDER = ["asked", "joined", null];
const MARKS = { asked: ["bad", "Waiting for staff"], joined: ["amber", "With staff"] };

export class ConversationList {
  #rows = new Map();
  #onOpen;
  #current = null;

  constructor(onOpen) {
    this.#onOpen = onOpen;
    this.#run();
  }

  mark(id) {
    this.#current = id;
    for (const [its, row] of this.#rows) row.firstChild.setAttribute("aria-current", its === id);
  }

  async #run() {
    for (;;) {
      try {
        this.#render(await latest());
      } catch (error) {
        setText(byId("waiting"), `This list may be out of date. ${error.message}`);
      }
      await sleep(POLL_SECONDS);
    }
  }

  /** Rows are kept and moved, so that focus and a click under way survive each poll. */
  #render(summaries) {
    const [list, focused] = [byId("conversations"), document.activeElement];
    this.#rows = new Map(summaries.map((summary) => [summary.id, this.#row(summary)]));
    const rows = [...this.#rows.values()];
    rows.forEach((row, at) => {
      if (list.children[at] !== row) list.insertBefore(row, list.children[at] ?? null);
    });
    while (list.childElementCount > rows.length) list.lastChild.remove();
    if (list.contains(focused)) focused.focus({ preventScroll: true });
    this.mark(this.#current);
    const waiting = summaries.filter(({ staff }) => staff === "asked").length;
    const quiet = summaries.length ? "Open one to answer as staff." : "None yet.";
    setText(byId("waiting"), waiting ? `${waiting} waiting for staff` : quiet);
    document.title = `${waiting ? `(${waiting}) ` : ""}Inspector`;
  }

  #row(summary) {
    const onclick = () => this.#onOpen(summary.id);
    const row = this.#rows.get(summary.id) ?? el("li", {}, el("button.row", { onclick }));
    const parts = contents(summary);
    if (row.textContent !== parts.map((part) => part.textContent).join("")) {
      row.firstChild.replaceChildren(...parts);
    }
    return row;
  }
}

/** One that has waited for long may no longer be among the latest, so those are asked for too. */
async function latest() {
  const queries = ["conversations?limit=50", "conversations?with_staff=true&limit=1000"];
  const pages = await Promise.all(queries.map((query) => call("GET", query)));
  const all = new Map(pages.flatMap((page) => page.conversations).map((each) => [each.id, each]));
  const rank = ({ staff }) => ORDER.indexOf(staff);
  return [...all.values()].sort((a, b) => rank(a) - rank(b) || new Date(b.at) - new Date(a.at));
}

function contents({ id, at, staff, last_message: said }) {
  const [tone, mark] = MARKS[staff] ?? [];
  return [
    el("code", { title: id }, id),
    el("time", { dateTime: at }, when(new Date(at))),
    el("span.said", {}, said.slice(0, 120) || "No message"),
    ...(mark ? [el(`span.tag.${tone}`, {}, mark)] : []),
  ];
}

function when(time) {
  const isToday = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(
    [],
    isToday ? { timeStyle: "short" } : { day: "numeric", month: "short" },
  );
}
