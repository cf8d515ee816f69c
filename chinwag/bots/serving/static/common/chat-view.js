// A conversation on screen, for the chat page and for the inspector.

import { Composer } from "./composer.js";
import { button, el, setText } from "./dom.js";
import { asSaid, bubble, message, repliesOf } from "./messages.js";

/** `role` has the composer's `label` and `action`, and `speaker()` if it writes as staff. */
export class ChatView {
  #conversation;
  #role;
  #decorate;
  #shown = { turns: [], outbox: null, trouble: "" };
  #opening = el("div.opening");
  #log = el("div.log", { role: "log", "aria-label": "Messages", "aria-live": "off" });
  #unsent = el("div.unsent");
  #typing = el("div.typing", { "aria-hidden": true }, el("i"), el("i"), el("i"));
  #notice = el("p.notice", { role: "status" });
  #status = el("p.status", { role: "status" });
  #scroller;
  #composer;
  #listening = new AbortController();

  /** `decorate(node, turn)` may add to each turn. */
  constructor(root, conversation, role, decorate = () => {}) {
    this.#conversation = conversation;
    this.#role = role;
    this.#decorate = decorate;
    this.#composer = new Composer(conversation, role, (said) => this.#say(said));
    const parts = [this.#opening, this.#log, this.#notice, this.#unsent, this.#typing];
    const thread = el("div.thread", {}, parts);
    const region = { tabIndex: 0, role: "region", "aria-label": "Conversation" };
    this.#scroller = el("div.scroller", region, thread);
    root.replaceChildren(this.#scroller, this.#status, this.#composer.node);
    this.#composer.update();
    this.onChange(() => this.#render());
    conversation.watch(true);
  }

  /** Calls `listener` now, and after each change until this view is closed. */
  onChange(listener) {
    this.#conversation.addEventListener("change", listener, { signal: this.#listening.signal });
    listener();
  }

  close() {
    this.#listening.abort();
    this.show(false);
  }

  /** A view that is out of sight neither polls nor records. */
  show(isShown) {
    this.#conversation.watch(isShown);
    if (!isShown) this.#composer.cancelRecording();
  }

  /** On a touch screen, focus in the box would raise a keyboard over the reply. */
  focus() {
    if (matchMedia("(pointer: coarse)").matches) this.#scroller.focus();
    else this.#composer.focus();
  }

  #say(said) {
    this.#conversation.say({ ...said, speaker: this.#role.speaker?.() });
    this.#scroller.scrollTop = 0; // the bottom, since it is laid out from there
  }

  #render() {
    const { turns, outbox, sending, staff, trouble, notice, line, isLoaded } = this.#conversation;
    this.#composer.offerVoice(line.about?.hears === true && !this.#role.speaker);
    this.#renderOpening();
    if (turns !== this.#shown.turns) this.#renderTurns(turns);
    if (outbox !== this.#shown.outbox || (sending?.clip && trouble !== this.#shown.trouble)) {
      this.#unsent.replaceChildren(...outbox.map((each) => this.#unsentMessage(each)));
    }
    this.#shown = { turns, outbox, trouble };
    for (const choice of this.#log.querySelectorAll(".choice:enabled")) {
      const isLatest = this.#log.lastChild.contains(choice);
      choice.disabled = !isLatest || Boolean(this.#role.speaker);
      choice.setAttribute("aria-disabled", Boolean(sending));
    }
    this.#typing.hidden = !sending || Boolean(staff || trouble || this.#role.speaker);
    const kept = sending ? " Your message is kept, and will be sent." : " Trying again…";
    setText(this.#status, trouble && trouble + kept);
    setText(this.#notice, notice);
    // A restored conversation is there to be read, and is not read out.
    if (isLoaded) setTimeout(() => this.#log.setAttribute("aria-live", "polite"), 500);
  }

  #renderOpening() {
    const { turns, line, wasReplaced } = this.#conversation;
    const isCut = turns[0]?.number > 1;
    const greeting = isCut || this.#role.speaker ? "" : (line.about?.greeting ?? "");
    let note = wasReplaced ? "The earlier chat has ended. This is a new one." : "";
    if (isCut) note = "Earlier messages are not shown.";
    if (this.#opening.dataset.says === note + greeting) return;
    this.#opening.dataset.says = note + greeting;
    const parts = [
      note && el("p.note", {}, note),
      greeting && message("bot", "Bot", bubble(greeting)),
    ];
    this.#opening.replaceChildren(...parts.filter(Boolean));
  }

  #renderTurns(turns) {
    if (turns[0] !== this.#shown.turns[0]) this.#log.replaceChildren();
    const wasAtEnd = this.#scroller.scrollTop > -40;
    for (let at = this.#log.childElementCount; at < turns.length; at++) {
      this.#log.append(this.#turn(turns[at], turns[at - 1]));
    }
    if (!wasAtEnd || !turns.length) return;
    // A reply that is taller than the window is shown from its start.
    const excess = this.#log.lastChild.offsetHeight - this.#scroller.clientHeight;
    this.#scroller.scrollTop = excess > 0 ? -excess - 24 : 0;
  }

  #turn(turn, before) {
    const name = this.#role.speaker ? "User" : "You";
    const said = turn.text && message("user", name, bubble(asSaid(turn.text, before)));
    const node = el(
      "div.turn",
      {},
      said,
      repliesOf(turn, (payload) => this.#press(payload)),
    );
    this.#decorate(node, turn);
    return node;
  }

  #press(payload) {
    if (this.#conversation.sending) return; // the question is being answered already
    this.#say({ text: payload });
    this.focus();
  }

  #unsentMessage(unsent) {
    if (unsent.clip) return this.#unsentClip(unsent);
    const text = bubble(asSaid(unsent.text, this.#conversation.turns.at(-1)));
    const [kind, name] = this.#role.speaker
      ? ["staff", unsent.speaker ?? "Staff"]
      : ["user", "You"];
    return message(kind, name, text, unsent.refusal && this.#refusal(unsent));
  }

  /** One that keeps failing can be discarded, since it holds up whatever is typed after it. */
  #unsentClip(unsent) {
    const label = unsent.refusal ? "Voice message" : "Sending your voice message…";
    const remedy = unsent.refusal
      ? this.#refusal(unsent)
      : this.#conversation.trouble && el("p.refusal", {}, this.#discard(unsent));
    return message("user", "You", el("p.bubble.clip", {}, label), remedy);
  }

  #discard(unsent) {
    return button("button.link", "Discard", () => {
      this.#conversation.withdraw(unsent);
      this.#conversation.refresh();
      this.focus();
    });
  }

  #refusal(unsent) {
    const retry = () => {
      this.#conversation.retry(unsent);
      this.focus();
    };
    const edit = () => {
      this.#composer.insert(unsent.text);
      this.#conversation.withdraw(unsent);
    };
    const reason = el("span", { role: "alert" }, `Not sent. ${unsent.refusal}`);
    const remedies = [
      button("button.link", "Try again", retry),
      unsent.clip ? this.#discard(unsent) : button("button.link", "Edit", edit),
    ];
    return el("p.refusal", {}, reason, remedies);
  }
}
