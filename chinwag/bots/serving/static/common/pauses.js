// Whether somebody has spoken and then stopped, judged by loudness alone.

export const STEP = 0.05; // seconds between levels
export const SILENCE = -70; // dB
const QUIET_STEPS = Math.round(1.2 / STEP);
const SPEECH_STEPS = Math.round(0.2 / STEP); // a click or a knock is shorter
const FAINTEST_SPEECH = -50;
const LEAST_CONTRAST = 12;

/** Without gain control no fixed level means quiet, so it is judged against the speech before. */
export function hasFinished(levels) {
  const speech = levels.slice(0, -QUIET_STEPS).sort((a, b) => b - a)[SPEECH_STEPS - 1] ?? SILENCE;
  const latest = levels.slice(-QUIET_STEPS);
  const room = Math.min(...latest);
  if (speech < FAINTEST_SPEECH || speech - room < LEAST_CONTRAST) return false;
  return Math.max(...latest) < room + 0.4 * (speech - room);
}
