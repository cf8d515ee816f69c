// One conversation's turns and unsent messages. A single loop does all the sending and polling,
// so messages leave in order and no turn is shown twice.

import { Failure, newId, sleep } from "./http.js";
import { tabStorage } from "./storage.js";

const OFTEN = 1.5; // seconds between polls
const SELDOM = 20;
const LONGEST_PAUSE = 15;
const NOTICE_SECONDS = 8;

/** Thrown by a line that now leads to a new, empty conversation. */
export class Replaced extends Failure {}

/** `line` has `read(after)`, `send(message)`, `about` and perhaps `isLive`. Fires "change",
 * and "turn" for each one that is new, and not restored. */
export class Conversation extends EventTarget {
  turns = [];
  isLoaded = false;
  wasReplaced = false;
  trouble = "";
  notice = "";
  #noticeTimer;
  #key;
  #draft;
  #isWatched = false;
  #isClosed = false;
  #wake = () => {};

  constructor(key, line) {
    super();
    this.#key = key;
    this.line = line;
    this.outbox = tabStorage.get(`outbox ${key}`) ?? [];
    this.#draft = tabStorage.get(`draft ${key}`) ?? "";
    for (const name of ["online", "visibilitychange"]) addEventListener(name, () => this.refresh());
    this.#run();
  }

  get staff() {
    return this.turns.at(-1)?.staff ?? null;
  }

  /** The message that is on its way. */
  get sending() {
    return this.outbox.find((message) => !message.refusal);
  }

  get draft() {
    return this.#draft;
  }

  set draft(text) {
    tabStorage.set(`draft ${this.#key}`, (this.#draft = text));
  }

  /** `message` has a `text` and perhaps a `speaker`, or else a recorded `clip`. */
  say(message) {
    this.notice = "";
    this.#keep([...this.outbox, { id: newId(), ...message }]);
    this.refresh();
  }

  retry(message) {
    this.#mark(message, undefined);
    this.refresh();
  }

  withdraw({ id }) {
    this.#keep(this.outbox.filter((message) => message.id !== id));
  }

  /** Only one that is being watched polls. Any other still sends what it has. */
  watch(isWatched) {
    this.#isWatched = isWatched;
    this.refresh();
  }

  refresh() {
    this.#wake();
  }

  /** Whatever text was not sent is left in the draft. */
  close() {
    this.draft = [...this.outbox.map(({ text }) => text), this.draft].filter(Boolean).join("\n");
    this.#keep([]);
    this.#isClosed = true;
    this.refresh();
  }

  async #run() {
    for (let failures = 0; !this.#isClosed;) {
      const woken = new Promise((wake) => (this.#wake = wake));
      const failure = await this.#step().catch((error) => this.#explain(error));
      failures = failure ? failures + 1 : 0;
      if (!failure) this.trouble = "";
      this.dispatchEvent(new Event("change"));
      const rest = Promise.race([woken, sleep(this.#pause(failures))]);
      await Promise.all([rest, failure && sleep(failure.retryAfter)]);
    }
  }

  #pause(failures) {
    if (failures) return Math.min(2 ** failures / 4, LONGEST_PAUSE);
    if (this.sending) return 0;
    return this.staff || this.line.isLive ? OFTEN : SELDOM;
  }

  async #step() {
    if (this.sending && this.isLoaded) await this.#send(this.sending);
    else if (this.sending || (this.#isWatched && !document.hidden)) await this.#catchUp();
  }

  async #send(message) {
    let turn;
    try {
      turn = await this.line.send(message);
    } catch (error) {
      if (error.mayPass !== false) throw error;
      return this.#mark(message, error.message);
    }
    if (turn.number === 0) return this.#unheard(message, turn);
    if (turn.number <= this.#last) this.#startOver(); // the server has erased the earlier turns
    const missed = turn.number > this.#last + 1 ? await this.line.read(this.#last) : [];
    this.#add([...missed.filter(({ number }) => number < turn.number), turn]);
  }

  /** A clip with no words in it makes no turn, so its answer is shown only for a while. */
  #unheard(message, { replies }) {
    this.notice = replies.map(({ text }) => text).join(" ");
    this.withdraw(message);
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => {
      this.notice = "";
      this.dispatchEvent(new Event("change"));
    }, NOTICE_SECONDS * 1000);
  }

  async #catchUp() {
    this.#add(await this.line.read(this.#last));
    this.isLoaded = true;
  }

  #add(turns) {
    if (!turns.length) return;
    this.turns = [...this.turns, ...turns];
    this.#keep(this.outbox.filter(({ id }) => !turns.some((turn) => turn.id === id)));
    for (const detail of this.isLoaded ? turns : []) {
      this.dispatchEvent(new CustomEvent("turn", { detail }));
    }
  }

  #explain(error) {
    if (!(error instanceof Failure)) reportError(error);
    if (error instanceof Replaced) this.#startOver();
    this.trouble = error.message;
    return { retryAfter: error.retryAfter ?? 0 };
  }

  #startOver() {
    this.wasReplaced ||= this.turns.length > 0;
    this.turns = [];
  }

  get #last() {
    return this.turns.at(-1)?.number ?? 0;
  }

  #mark({ id }, refusal) {
    this.#keep(this.outbox.map((each) => (each.id === id ? { ...each, refusal } : each)));
  }

  #keep(outbox) {
    if (this.#isClosed) return;
    this.outbox = outbox;
    const typed = outbox.filter(({ clip }) => !clip); // storage holds only text
    tabStorage.set(`outbox ${this.#key}`, typed.length ? typed : null);
    this.dispatchEvent(new Event("change"));
  }
}
