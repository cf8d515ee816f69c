// The line to /chat. The visitor's token is all that ties this browser to its conversation.

import { Replaced } from "../common/conversation.js";
import { request } from "../common/http.js";
import { browserStorage } from "../common/storage.js";

export class Visitor {
  about = null;
  #token = browserStorage.get("visitor");

  static forget() {
    browserStorage.set("visitor", null);
  }

  async read(after) {
    return (await this.#call("GET", `chat/messages?after=${after}`)).turns;
  }

  send({ id, text, clip }) {
    if (clip) return this.#call("POST", `chat/audio?id=${id}`, { clip });
    return this.#call("POST", "chat/messages", { body: { id, text } });
  }

  async #call(method, path, options) {
    if (!this.about || !this.#token) await this.#arrive();
    try {
      return await request(method, path, { ...options, token: this.#token });
    } catch (error) {
      if (error.status !== 401) throw error;
      this.#token = null;
      throw new Replaced("Starting a new chat.");
    }
  }

  /** One who is back needs the bot's name and greeting, and keeps their old token. */
  async #arrive() {
    const { visitor, ...about } = await request("POST", "chat/visitors");
    this.about = about;
    browserStorage.set("visitor", (this.#token ??= visitor));
  }
}
