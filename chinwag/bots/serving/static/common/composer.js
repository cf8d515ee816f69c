// The box to type in.

import { el, setText } from "./dom.js";
import { Microphone } from "./microphone.js";
import { canRecord } from "./recording.js";

const LIMIT = 4096; // code points, as the server counts
const WARN_FROM = 3800;
const figure = (number) => number.toLocaleString("en");

export class Composer {
  #conversation;
  #box;
  #count = el("p.count", { id: "count", role: "status" });
  #send;
  #microphone;

  /** `onSend` is given `{ text }` or `{ clip }`. */
  constructor(conversation, { label, action }, onSend) {
    this.#conversation = conversation;
    this.#box = el("textarea", {
      rows: 1,
      dir: "auto",
      placeholder: label,
      enterKeyHint: "send",
      value: conversation.draft,
      "aria-label": label,
      "aria-describedby": "count",
      oninput: () => this.update(),
      onkeydown: (event) => this.#onKey(event),
    });
    this.#send = el("button.send", { onmousedown: keepFocus }, el("span", {}, action));
    this.#microphone = new Microphone((clip) => onSend({ clip }));
    const { strip, button, problem } = this.#microphone;
    const field = el("div.field", {}, this.#box, this.#send, strip, button);
    this.node = el("form.composer", {}, problem, this.#count, field);
    this.node.onsubmit = (event) => {
      event.preventDefault();
      if (!this.#isFit) return;
      onSend({ text: this.#box.value.trim() });
      this.#microphone.complain();
      this.#box.value = "";
      this.update();
    };
  }

  focus() {
    (this.#microphone.isOn ? this.#microphone.button : this.#box).focus();
  }

  offerVoice(isHeard) {
    this.#microphone.button.hidden = !(isHeard && canRecord());
    if (this.#microphone.button.hidden) this.cancelRecording();
  }

  cancelRecording() {
    if (this.#microphone.isOn) this.#microphone.cancel();
  }

  insert(text) {
    this.cancelRecording();
    this.#box.value = [text, this.#box.value].filter(Boolean).join("\n");
    this.update();
    this.focus();
  }

  /** Too long a text is kept for its writer to shorten. `maxlength` would cut it silently. */
  update() {
    const length = this.#length;
    const count = `${figure(length)} of ${figure(LIMIT)} characters`;
    const warning = length > LIMIT ? `Too long to send: ${count}` : count;
    setText(this.#count, length < WARN_FROM ? "" : warning);
    this.#box.setAttribute("aria-invalid", length > LIMIT);
    this.#send.setAttribute("aria-disabled", !this.#isFit);
    this.#conversation.draft = this.#box.value;
    this.#box.style.height = "";
    if (this.#box.value) this.#box.style.height = `${this.#box.scrollHeight}px`;
  }

  get #length() {
    return [...this.#box.value.trim()].length;
  }

  get #isFit() {
    return this.#length > 0 && this.#length <= LIMIT;
  }

  #onKey(event) {
    const isComposing = event.isComposing || event.keyCode === 229; // Safari tells only by the code
    if (event.key !== "Enter" || event.shiftKey || isComposing) return;
    event.preventDefault();
    this.node.requestSubmit();
  }
}

/** Else a phone's keyboard closes after each message. */
function keepFocus(event) {
  event.preventDefault();
}
