// What one message looks like.

import { button, el, isWebAddress, linked } from "./dom.js";

/** `kind` is user, bot or staff. A name is always there for screen readers. */
export function message(kind, name, ...parts) {
  return el(`div.message.${kind}`, {}, el("span.speaker", {}, name), parts);
}

export function bubble(text) {
  return text && el("p.bubble", { dir: "auto" }, linked(text));
}

export function repliesOf({ replies, speaker }, onPress) {
  const parts = replies.flatMap(({ text, image, buttons, custom, attachment }) => [
    bubble(text || (typeof custom?.text === "string" && custom.text)),
    image && picture(image),
    attachment && attached(attachment),
    buttons.length > 0 && choices(buttons, onPress),
  ]);
  return parts.some(Boolean) && message(speaker ? "staff" : "bot", speaker ?? "Bot", parts);
}

/** A button sends its payload, but the person who pressed it saw its title. */
export function asSaid(text, turnBefore) {
  const buttons = turnBefore?.replies.flatMap((reply) => reply.buttons) ?? [];
  return buttons.find(({ payload }) => payload === text)?.title ?? text;
}

function picture(address) {
  if (!isWebAddress(address)) return bubble(address);
  const image = el("img.picture", { alt: "A picture from the bot", src: address });
  image.onerror = () => image.replaceWith(bubble(address));
  return image;
}

/** An address, or `{type, payload: {src}}` as Rasa's web widgets take it. */
function attached(attachment) {
  const address = attachment.payload?.src ?? attachment.payload?.url ?? attachment;
  if (typeof address !== "string") return null;
  return attachment.type === "image" ? picture(address) : bubble(address);
}

/** A double click is one press: its second half could land on the next question's Yes. */
function choices(buttons, onPress) {
  const each = buttons.map(({ title, payload }) =>
    button("button.choice", title, ({ detail: clicks }) => clicks > 1 || onPress(payload)),
  );
  return el("div.choices", { role: "group", "aria-label": "Suggested replies" }, each);
}
