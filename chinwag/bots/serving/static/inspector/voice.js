// What the Voice panel says about a spoken message.

import { el } from "../common/dom.js";
import { isStressed, isUncertain, voiceChart } from "./voice-chart.js";

const KEYS = { pitch: "Pitch", energy: "Loudness", stressed: "Stressed", uncertain: "Uncertain" };
const WITHHELD = "The message held a secret, so its words, pitch and loudness were not kept.";

export function voice(audio) {
  if (!audio) return [];
  const { words, energy, seconds } = audio;
  if (!words.length && !energy.length) return [summary(audio), el("p.soft", {}, WITHHELD)];
  return [summary(audio), seconds > 0 && [voiceChart(audio), legend()], marked(words)];
}

function summary({ arousal, agitated, seconds }) {
  return el(
    "p.arousal",
    {},
    el("span.soft", {}, "Arousal"),
    el("meter", { value: arousal, "aria-label": "Arousal" }),
    el("b", {}, arousal.toFixed(2)),
    agitated && el("span.tag.bad", {}, "agitated"),
    el("span.soft.seconds", {}, `${seconds.toFixed(1)} s`),
  );
}

function legend() {
  const keys = Object.entries(KEYS).map(([name, label]) => el(`span.${name}`, {}, label));
  return el("p.legend", { role: "group", "aria-label": "Legend" }, keys);
}

/** For those who cannot see the chart, or would have to scroll through it. */
function marked(words) {
  const rows = Object.entries({ stressed: isStressed, uncertain: isUncertain })
    .map(([name, test]) => [name, words.filter(test).map(({ word }) => word)])
    .filter(([, found]) => found.length)
    .map(([name, found]) => [el("dt", {}, name), el("dd", {}, found.join(" · "))]);
  return rows.length > 0 && el("dl", {}, rows);
}
