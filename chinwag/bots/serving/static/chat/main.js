import { ChatView } from "../common/chat-view.js";
import { Conversation } from "../common/conversation.js";
import { byId, setText } from "../common/dom.js";
import { embeddedTitle, joinWidget, passOn } from "./embedding.js";
import { Visitor } from "./visitor.js";

const ROLE = { label: "Write a message", action: "Send" };
const WITH_BOT = "You're chatting with a bot";
const WITH_STAFF = { asked: "Waiting for the staff", joined: "You're chatting with the staff" };

let conversation, view;

function open(draft) {
  const visitor = new Visitor();
  conversation = new Conversation("chat", visitor);
  conversation.addEventListener("turn", ({ detail }) => passOn(detail, visitor.about.origins));
  if (draft) conversation.draft = draft;
  view = new ChatView(byId("chat"), conversation, ROLE);
  view.onChange(showHeader);
}

function showHeader() {
  const name = embeddedTitle || conversation.line.about?.name;
  if (name) setText(byId("name"), (document.title = name));
  setText(byId("who"), WITH_STAFF[conversation.staff] ?? WITH_BOT);
  byId("avatar").classList.toggle("person", conversation.staff === "joined");
}

byId("new").onclick = () => {
  view.close();
  conversation.close();
  Visitor.forget();
  open(conversation.draft);
  view.focus();
};

open();
if (parent === window) view.focus();
joinWidget((isShown) => {
  view.show(isShown);
  if (isShown) view.focus();
});
