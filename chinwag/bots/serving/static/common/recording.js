// One clip from the microphone, which is released however the recording ends.

import { hasFinished, SILENCE, STEP } from "./pauses.js";

const LONGEST = 115; // seconds; the server takes 120
const BIT_RATE = 64_000; // the longest clip is then about 1 MB, of the server's 5
const WANTED = { audio: { autoGainControl: false } }; // loudness tells how something was said

export const canRecord = () =>
  Boolean(navigator.mediaDevices?.getUserMedia && window.MediaRecorder);

export class Recording {
  #stream;
  #recorder;
  #sound;
  #timer;
  #isCancelled = false;
  #wasStopped = false;

  /** The clip, or null if cancelled. Calls `onLevel(0 to 1, seconds)` as it goes. */
  async run(onLevel) {
    try {
      this.#sound = new AudioContext(); // Safari starts one only during the press
      this.#stream = await navigator.mediaDevices.getUserMedia(WANTED);
      return this.#isCancelled ? null : await this.#record(onLevel);
    } catch (error) {
      if (this.#isCancelled) return null;
      throw error;
    } finally {
      clearInterval(this.#timer);
      for (const track of this.#stream?.getTracks() ?? []) track.stop();
      this.#sound?.close();
    }
  }

  finish() {
    if (this.#recorder?.state !== "recording") return;
    this.#wasStopped = true;
    this.#recorder.stop();
  }

  cancel() {
    this.#isCancelled = true;
    this.finish();
  }

  async #record(onLevel) {
    const chunks = [];
    this.#recorder = new MediaRecorder(this.#stream, { audioBitsPerSecond: BIT_RATE });
    this.#recorder.ondataavailable = ({ data }) => chunks.push(data);
    this.#recorder.start();
    this.#listen(onLevel);
    await new Promise((resolve) => (this.#recorder.onstop = resolve));
    if (this.#isCancelled) return null;
    if (!this.#wasStopped) throw new DOMException("The recording broke off.", "Interrupted");
    return new Blob(chunks, { type: chunks[0]?.type });
  }

  /** On a timer, since a hidden tab draws no frames and the limit must still hold. */
  #listen(onLevel) {
    const analyser = new AnalyserNode(this.#sound, { fftSize: 2048 });
    this.#sound.createMediaStreamSource(this.#stream).connect(analyser);
    const [levels, began] = [[], performance.now()];
    this.#timer = setInterval(() => {
      const seconds = (performance.now() - began) / 1000;
      levels.push(decibels(analyser));
      if (!this.#isCancelled) onLevel(1 - levels.at(-1) / SILENCE, seconds);
      if (seconds >= LONGEST || hasFinished(levels)) this.finish();
    }, STEP * 1000);
  }
}

function decibels(analyser) {
  const samples = new Float32Array(analyser.fftSize);
  analyser.getFloatTimeDomainData(samples);
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  return Math.max(SILENCE, 10 * Math.log10(power));
}
