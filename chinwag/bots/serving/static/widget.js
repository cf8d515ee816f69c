// <script src="https://HOST/widget.js" defer></script> adds a launcher for the chat page.
// It is one classic script with its styles inside, so that nothing else loads until it is opened.
(() => {
  const script = document.currentScript;
  const { title, side, colour = script.dataset.color } = script.dataset;
  const label = title || "Chat";
  const chatPage = new URL("./?widget", script.src);
  const PHONE = "(max-width: 520px), (max-height: 480px)";
  const BUBBLE =
    "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-6l-5 4v-4.1A4 4 0 0 1 3 13V8a4 4 0 0 1 4-4z";
  const CROSS = "M6 6l12 12M18 6L6 18";
  const [accent, onAccent] = colours(colour);
  const edge = side === "left" ? "left" : "right";

  const STYLES = `
    :host { all: initial !important; }
    :host::before, :host::after { display: none !important; }
    button { display: grid; place-items: center; padding: 0; border: 0; border-radius: 50%;
      background: ${accent}; color: ${onAccent}; cursor: pointer; }
    svg { width: 50%; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round;
      stroke-linejoin: round; }
    button:focus-visible { outline: 2px solid ${onAccent}; outline-offset: -5px; }
    .launcher { position: fixed; z-index: 2147483646; bottom: 20px; ${edge}: 20px; width: 58px;
      height: 58px; box-shadow: 0 4px 16px rgb(0 0 0 / 0.28); }
    .close { position: absolute; top: 14px; right: 10px; width: 40px; height: 40px; }
    dialog { position: fixed; z-index: 2147483647; inset: auto; bottom: 92px; ${edge}: 20px;
      width: 390px; height: min(640px, 100dvh - 112px); max-width: none; max-height: none;
      margin: 0; padding: 0; overflow: hidden; border: 0; border-radius: 18px;
      color-scheme: light dark; box-shadow: 0 0 0 1px rgb(0 0 0 / 0.06), 0 14px 48px rgb(0 0 0 / 0.26); }
    iframe { display: block; width: 100%; height: 100%; border: 0; }
    @media ${PHONE} { dialog { inset: 0; width: 100%; height: 100%; border-radius: 0; } }
    @media (prefers-reduced-motion: no-preference) {
      .launcher { transition: scale 0.15s; }
      .launcher:hover { scale: 1.06; }
      dialog[open] { animation: rise 0.18s ease-out; }
    }
    @media print { .launcher, dialog { display: none; } }
    @keyframes rise { from { opacity: 0; translate: 0 12px; } }`;

  const frame = Object.assign(document.createElement("iframe"), {
    title: label,
    allow: "microphone",
  });
  const host = document.createElement("chinwag-widget");
  const panel = document.createElement("dialog");
  const launcher = iconButton("launcher", label, BUBBLE, () => (panel.open ? close() : open()));
  let isReady = false;

  /** The colour as hex, and whichever of black and white reads better on it. */
  function colours(wanted) {
    if (!wanted || !CSS.supports("color", wanted)) {
      if (wanted) console.warn(`chinwag: data-colour="${wanted}" is not a colour. Try "#0f766e".`);
      return ["#4f46e5", "#ffffff"];
    }
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.fillStyle = wanted;
    canvas.fillRect(0, 0, 1, 1);
    const rgb = [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
    const [red, green, blue] = rgb.map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
    const isLight = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179;
    const hex = rgb.map((level) => level.toString(16).padStart(2, "0")).join("");
    return [`#${hex}`, isLight ? "#000000" : "#ffffff"];
  }

  function iconButton(className, ariaLabel, outline, onclick) {
    const [icon, path] = ["svg", "path"].map((tag) =>
      document.createElementNS("http://www.w3.org/2000/svg", tag),
    );
    icon.setAttribute("viewBox", "0 0 24 24");
    icon.setAttribute("aria-hidden", true);
    path.setAttribute("d", outline);
    icon.append(path);
    const button = Object.assign(document.createElement("button"), { className, onclick });
    button.setAttribute("aria-label", ariaLabel);
    button.append(icon);
    return button;
  }

  function open() {
    if (!isReady) frame.src = chatPage; // again, if the server was down the last time
    if (!frame.isConnected) panel.append(frame);
    if (matchMedia(PHONE).matches) panel.showModal();
    else panel.show();
    announce();
  }

  function close() {
    panel.close();
    announce();
    launcher.focus();
  }

  function announce() {
    launcher.setAttribute("aria-expanded", panel.open);
    if (!isReady) return;
    if (panel.open) frame.focus();
    frame.contentWindow.postMessage({ isShown: panel.open }, chatPage.origin);
  }

  function hear({ source, origin, data }) {
    if (source !== frame.contentWindow || origin !== chatPage.origin) return;
    if (data === "chinwag:close") close();
    if (data?.payload) {
      const event = new CustomEvent("chinwag:payload", { detail: data.payload, bubbles: true });
      host.dispatchEvent(event);
    }
    if (data === "chinwag:ready") {
      isReady = true;
      announce();
    }
  }

  function install() {
    if (document.querySelector("chinwag-widget")) return;
    const options = { accent, "on-accent": onAccent, ...(title && { title }) };
    for (const [name, value] of Object.entries(options)) chatPage.searchParams.set(name, value);
    const shadow = host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet(); // unlike a style element, it passes a strict site's CSP
    sheet.replaceSync(STYLES);
    shadow.adoptedStyleSheets = [sheet];
    panel.setAttribute("aria-label", label);
    panel.append(iconButton("close", "Close the chat", CROSS, close));
    panel.oncancel = close;
    shadow.append(launcher, panel);
    document.body.append(host);
    announce();
    addEventListener("message", hear);
    addEventListener("keydown", (event) => {
      if (event.key === "Escape" && panel.open && !event.defaultPrevented) close();
    });
  }

  if (document.body) install();
  else addEventListener("DOMContentLoaded", install);
})();
