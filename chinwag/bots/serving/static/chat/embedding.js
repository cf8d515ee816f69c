// The chat page's side of the widget. Nothing that is said ever goes to the page around it.

const isEmbedded = parent !== window && location.search.includes("widget");
const options = new URLSearchParams(isEmbedded ? location.search : "");

export const embeddedTitle = options.get("title");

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
  addEventListener("message", ({ source, data }) => {
    if (source === parent && typeof data?.isShown === "boolean") onShown(data.isShown);
  });
  parent.postMessage("chinwag:ready", "*");
}
