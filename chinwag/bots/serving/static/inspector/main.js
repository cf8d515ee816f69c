// The test chat is written as the user, and whatever is opened from the list as staff. Each has
// its own line, draft and outbox, so words that are typed in one role cannot leave in the other.

import { ChatView } from "../common/chat-view.js";
import { Conversation } from "../common/conversation.js";
import { byId, el, setText } from "../common/dom.js";
import { newId } from "../common/http.js";
import { browserStorage, tabStorage } from "../common/storage.js";
import { StaffLine, TestLine } from "./api.js";
import { ConversationList } from "./list.js";
import { Selection } from "./selection.js";

const AS_USER = { label: "Write as the user", action: "Send as user" };
const AS_STAFF = {
  label: "Reply as staff",
  action: "Send as staff",
  speaker: () => byId("speaker").value.trim() || undefined,
};
const STATES = { asked: "Waiting for staff", joined: "With staff: the bot is paused" };

const opened = new Map(); // kept, so that a reply still goes out after its writer has moved on
const list = new ConversationList((id) => open(new StaffLine(id), AS_STAFF));
let testName = tabStorage.get("test") ?? newId(4);
let conversation, view;

function open(line, role) {
  const [key, isStaff] = [`${role.action} ${line.id}`, role === AS_STAFF];
  if (!opened.has(key)) opened.set(key, new Conversation(key, line));
  view?.close();
  conversation = opened.get(key);
  tabStorage.set("watching", isStaff && line.id);
  byId("desk").className = isStaff ? "as-staff" : "as-user";
  byId("test").setAttribute("aria-current", !isStaff);
  byId("title").textContent = isStaff ? line.id : "Your test chat";
  byId("problem").textContent = "";
  list.mark(isStaff ? line.id : null);
  const selection = new Selection(line);
  view = new ChatView(byId("chat"), conversation, role, selection.decorate.bind(selection));
  view.onChange(() => {
    selection.follow(conversation.turns, !isStaff);
    showState(conversation);
  });
  view.focus();
}

function openTest() {
  tabStorage.set("test", testName);
  open(new TestLine(testName), AS_USER);
}

function showState({ line, staff, turns }) {
  if (line.about) setText(byId("bot"), line.about.name);
  setText(byId("state"), STATES[staff] ?? "With the bot");
  byId("take").disabled = staff === "joined";
  byId("give").disabled = !staff;
  byId("save").disabled = !turns.length;
}

async function save(line) {
  const href = URL.createObjectURL(new Blob([await line.script()], { type: "application/yaml" }));
  el("a", { href, download: `${line.id.replace(/[^\w-]+/g, "-")}.yml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function command(id, run) {
  byId(id).onclick = async () => {
    const its = conversation;
    byId("problem").textContent = "";
    view.focus(); // the button may be about to be disabled
    try {
      await run(its.line);
    } catch (error) {
      byId("problem").textContent = error.message;
    }
    its.refresh();
  };
}

command("save", save);
command("take", (line) => line.takeOver());
command("give", (line) => line.handBack());
byId("test").onclick = openTest;
byId("new").onclick = () => {
  testName = newId(4);
  openTest();
};
byId("speaker").value = browserStorage.get("speaker") ?? "";
byId("speaker").oninput = ({ target }) => browserStorage.set("speaker", target.value);

const watching = tabStorage.get("watching");
if (watching) open(new StaffLine(watching), AS_STAFF);
else openTest();
