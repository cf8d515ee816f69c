// The composer's microphone button, and what takes the box's place while it records.

import { button, el, setText, svg } from "./dom.js";
import { Recording } from "./recording.js";

const MICROPHONE =
  "M12 3a3 3 0 0 0-3 3v5a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21";
const ARROW = "M12 19V5M6 11l6-6 6 6";
const TOO_SHORT = "That was too short to send. Press the microphone once, then speak.";
const FAILED = "The recording failed. Try again, or type instead.";
const PROBLEMS = {
  NotAllowedError:
    "The microphone is blocked. Allow it in your browser's settings, or type instead.",
  NotFoundError: "No microphone was found. Connect one, or type instead.",
  NotReadableError: "The microphone could not be opened. Another program may be using it.",
  Interrupted: "The microphone stopped working, so nothing was sent.",
};

export class Microphone {
  button = button("button.microphone", null, ({ detail: clicks }) => clicks > 1 || this.#press());
  problem = el("div.microphone-problem");
  #level = el("meter", { "aria-label": "Microphone level" });
  #clock = el("span.clock", { role: "timer" });
  #recording = null;
  #onClip;

  constructor(onClip) {
    this.#onClip = onClip;
    const cancel = button("button.link", "Cancel", () => this.cancel());
    cancel.setAttribute("aria-label", "Cancel the recording");
    const group = { role: "group", "aria-label": "Recording" };
    this.strip = el("div.recording", group, this.#clock, this.#level, cancel);
    this.#become(null);
  }

  get isOn() {
    return this.#recording !== null;
  }

  cancel() {
    this.#recording?.cancel();
    this.#become(null);
  }

  /** With no `text`, takes the last complaint away. */
  complain(text) {
    this.problem.replaceChildren(text ? el("p", { role: "alert" }, text) : "");
  }

  async #press() {
    if (this.isOn) return this.#recording.finish();
    const recording = new Recording();
    this.complain();
    this.#become(recording);
    this.button.focus();
    try {
      const clip = await recording.run((level, seconds) => this.#show(level, seconds));
      if (clip?.size) this.#onClip(clip);
      else if (clip) this.complain(TOO_SHORT);
    } catch (error) {
      this.complain(PROBLEMS[error.name] ?? FAILED);
    }
    if (this.#recording === recording) this.#become(null);
  }

  #become(recording) {
    this.#recording = recording;
    const label = recording ? "Send the recording" : "Record a voice message";
    const outline = svg("path", { d: recording ? ARROW : MICROPHONE });
    this.button.replaceChildren(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, outline));
    this.button.setAttribute("aria-label", (this.button.title = label));
    if (this.strip.contains(document.activeElement)) this.button.focus();
    this.strip.hidden = !recording;
    this.#level.hidden = true; // until the microphone is allowed
    setText(this.#clock, "Waiting for the microphone…");
    if (recording) addEventListener("keydown", this.#onKey, true);
    else removeEventListener("keydown", this.#onKey, true);
  }

  #show(level, seconds) {
    Object.assign(this.#level, { hidden: false, value: level });
    const whole = Math.floor(seconds);
    setText(this.#clock, `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`);
  }

  #onKey = (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation(); // or the widget would close as well
    this.cancel();
  };
}
