// The chat page's side of the widget. Only payloads go to the page around it.

const isEmbedded = parent !== window && location.search.includes("widget");
const options = new URLSearchParams(isEmbedded ? location.search : "");

export const embeddedTitle = options.get("title");

let hostOrigin = null;

/** Any site can frame this page, so only the bot's own and those in `origins` are told. */
export function passOn({ replies }, origins) {
  const isListed = origins.includes("*") || [location.origin, ...origins].includes(hostOrigin);
  if (!isListed || !hostOrigin || hostOrigin === "null") return;
  for (const { custom, attachment } of replies) {
    if (custom || attachment) parent.postMessage({ payload: { custom, attachment } }, hostOrigin);
  }
}

export function joinWidget(onShown) {
  if (!isEmbedded) return;
  const root = document.documentElement;
  root.classList.add("embedded");
  for (const name of ["accent", "on-accent"]) {
    const colour = options.get(name) ?? "";
    if (/^#[\da-f]{6}$/.test(colour)) root.style.setProperty(`--${name}`, colour);
  }
  addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Escape" && !isComposing) parent.postMessage("chinwag:close", "*");
  });
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || typeof data?.isShown !== "boolean") return;
    hostOrigin = origin;
    onShown(data.isShown);
  });
  parent.postMessage("chinwag:ready", "*");
}
