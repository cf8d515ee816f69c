// Every node is made here, so text is never parsed as markup.

const ADDRESS = /(\bhttps?:\/\/[^\s<>"“”]+)/i;

export const byId = (id) => document.getElementById(id);

/** `el("p.note", {title: "x"}, "text", node)`. Children that are null or false are left out. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(properties)) {
    if (name === "role" || name.includes("-")) node.setAttribute(name, value);
    else node[name] = value;
  }
  return filled(node, children);
}

/** As `el`, for a drawing, whose properties are all attributes. */
export function svg(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return filled(node, children);
}

function filled(node, children) {
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export function button(selector, label, onclick) {
  return el(selector, { type: "button", onclick }, label);
}

/** A screen reader repeats a live region that is written again, even with the same words. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function table(headings, rows) {
  const head = el(
    "tr",
    {},
    headings.map((text) => el("th", { scope: "col" }, text)),
  );
  const body = rows.map((cells) =>
    el(
      "tr",
      {},
      cells.map((cell) => el("td", {}, cell)),
    ),
  );
  const whole = el("table", {}, el("thead", {}, head), el("tbody", {}, body));
  return el("div.scrolls", { tabIndex: 0 }, whole);
}

export function isWebAddress(text) {
  try {
    return ["http:", "https:"].includes(new URL(text).protocol);
  } catch {
    return false;
  }
}

/** The text, with each http(s) address in it as a link. */
export function linked(text) {
  return text.split(ADDRESS).flatMap((part, at) => {
    const href = at % 2 ? withoutPunctuation(part) : "";
    if (!isWebAddress(href)) return part;
    const link = el("a", { href, target: "_blank", rel: "noopener noreferrer" }, href);
    return [link, part.slice(href.length)];
  });
}

function withoutPunctuation(address) {
  return address.replace(address.includes("(") ? /[.,;:!?'’\]]+$/ : /[.,;:!?'’\])]+$/, "");
}
