// A clip's words over its pitch and loudness. Across, all is in percent: the chart is laid out at
// the least width that keeps it legible, and stretches to fill a wider panel.

import { el, svg } from "../common/dom.js";

const Y = { word: 16, leader: 21, span: 32, top: 42, bottom: 142, time: 160, end: 166 };
const PX_A_SECOND = { least: 70, most: 240 };
const WORD_GAP = 7;
const QUIETEST = -80; // dB
const FONT = { size: 14, family: "system-ui, sans-serif" };

export const isStressed = ({ emphasis }) => emphasis >= 0.5;
export const isUncertain = ({ confidence }) => confidence < 0.5;

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const clamp = (number, least, most) => Math.min(Math.max(number, least), most);
const percent = (share) => `${(share * 100).toFixed(4)}%`;
const downTo = (share) => Y.bottom - clamp(share, 0, 1) * (Y.bottom - Y.top);

export function voiceChart({ seconds, words, pitch, energy }) {
  const widths = words.map(widthOf);
  const width = leastWidth(words, widths, seconds);
  const middles = words.map(({ start, end }) => ((start + end) / 2 / seconds) * width);
  const places = spread(middles, widths, width);
  const scale = pitchScale(pitch);
  const chart = svg(
    "svg.voice-chart",
    { height: Y.end, role: "img", "aria-label": "The words over the pitch and the loudness" },
    scale.marks.map((hertz) => across(scale.y(hertz))),
    curves(pitch, energy, scale),
    words.map((word, at) => wordAt(word, places[at] / width, seconds)),
    timeAxis(seconds),
  );
  chart.style.minWidth = `${Math.ceil(width)}px`;
  const scroller = { tabIndex: 0, role: "group", "aria-label": "Timeline" };
  return el("div.timeline", {}, pitchAxis(scale), el("div.scrolls", scroller, chart));
}

/** Faster speech gets more room, so that labels stay near their times. */
function leastWidth(words, widths, seconds) {
  const text = sum(widths);
  const pace = text / (sum(words.map(({ start, end }) => end - start)) || seconds);
  return Math.max(seconds * clamp(pace, PX_A_SECOND.least, PX_A_SECOND.most), text);
}

function widthOf(word) {
  const pen = document.createElement("canvas").getContext("2d");
  const style = `${isUncertain(word) ? "italic" : ""} ${isStressed(word) ? "bold" : ""}`;
  pen.font = `${style} ${FONT.size}px ${FONT.family}`;
  return pen.measureText(word.word).width + WORD_GAP;
}

/** Each label's middle, moved aside where labels would touch. One row still reads as a sentence. */
function spread(middles, widths, width) {
  const places = [];
  let edge = 0;
  middles.forEach((middle, at) => {
    places[at] = Math.max(middle, edge + widths[at] / 2);
    edge = places[at] + widths[at] / 2;
  });
  edge = width;
  for (let at = places.length - 1; at >= 0; at--) {
    places[at] = Math.min(places[at], edge - widths[at] / 2);
    edge = places[at] - widths[at] / 2;
  }
  return places;
}

function wordAt(word, place, seconds) {
  const { start, end, emphasis, confidence } = word;
  const [x, x1, x2] = [place, start / seconds, end / seconds].map(percent);
  const middle = percent((start + end) / 2 / seconds);
  const [from, to, stress, sure] = [start, end, emphasis, confidence].map((n) => n.toFixed(2));
  const font = { "font-size": FONT.size, "font-family": FONT.family };
  return svg(
    `g.word${isStressed(word) ? ".stressed" : ""}${isUncertain(word) ? ".uncertain" : ""}`,
    {},
    svg("title", {}, `${from} to ${to} s, emphasis ${stress}, confidence ${sure}`),
    svg("text", { x, y: Y.word, ...font }, word.word),
    svg("line.leader", { x1: x, y1: Y.leader, x2: middle, y2: Y.span }),
    svg("line.span", { x1, x2, y1: Y.span, y2: Y.span }),
    [x1, x2].map((side) => svg("line.side", { x1: side, x2: side, y1: Y.span - 3, y2: Y.bottom })),
  );
}

/** In octaves, as pitch is heard, and at least one, so that a level voice looks level. */
function pitchScale(pitch) {
  const octaves = pitch.filter(Boolean).map(Math.log2);
  if (!octaves.length) return { marks: [] };
  const [low, high] = [Math.min(...octaves), Math.max(...octaves)];
  const [middle, range] = [(low + high) / 2, Math.max((high - low) * 1.1, 1)];
  return {
    y: (hertz) => downTo(0.5 + (Math.log2(hertz) - middle) / range),
    marks: [-0.4, 0, 0.4].map((share) => Math.round(2 ** (middle + share * range) / 5) * 5),
  };
}

/** Outside the scroller, so that it stays in view. */
function pitchAxis({ marks, y }) {
  const labels = marks.map((hertz) => svg("text", { x: 42, y: y(hertz) + 4 }, `${hertz} Hz`));
  return (
    labels.length > 0 && svg("svg.hertz", { width: 46, height: Y.end, "aria-hidden": true }, labels)
  );
}

/** "h0" draws a dot, for a voiced point that has no neighbour. */
function curves(pitch, energy, scale) {
  if (!energy.length) return null;
  const point = (at, y) => `${at + 0.5} ${y.toFixed(1)}`;
  const area = energy.map((level, at) => `L${point(at, downTo(1 - level / QUIETEST))}`);
  const line = pitch.map((hertz, at) =>
    hertz ? `${pitch[at - 1] ? "L" : "M"}${point(at, scale.y(hertz))}h0` : "",
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${energy.length} ${Y.end}`, preserveAspectRatio: "none" },
    svg("path.energy", { d: `M0 ${Y.bottom}${area.join("")}L${energy.length} ${Y.bottom}z` }),
    svg("path.pitch", { d: line.join("") }),
  );
}

function timeAxis(seconds) {
  const step = seconds > 2.5 ? 1 : 0.5;
  const ticks = Array.from({ length: Math.floor(seconds / step) + 1 }, (_, at) => {
    const [time, x] = [at * step, percent((at * step) / seconds)];
    const hasRoom = seconds - time > step / 3; // else the right edge would cut it
    return [
      svg("line", { x1: x, x2: x, y1: Y.bottom, y2: Y.bottom + 5 }),
      hasRoom && svg("text", { x, y: Y.time, "text-anchor": at ? "middle" : "start" }, `${time} s`),
    ];
  });
  return svg("g.time", {}, across(Y.bottom), ticks);
}

const across = (y) => svg("line", { x1: 0, x2: "100%", y1: y, y2: y });
