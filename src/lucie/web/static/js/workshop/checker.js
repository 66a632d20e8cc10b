/** Have the server check what is being typed, and show what it says of the latest version only. */
import { api } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";

const PAUSE_MS = 200;

/** @param {string} text @param {boolean} [bad] */
export function say(text, bad = false) {
  setText(byId("verdict"), text);
  byId("verdict").classList.toggle("error", bad);
}

/** @template Answer */
export class Checker {
  #underWay = new AbortController();
  /** What the server says of the latest input, or null if it refuses. @type {Promise<Answer | null>} */
  answer = Promise.resolve(null);

  /**
   * @param {string} path
   * @param {(answer: Answer) => void} accepted
   * @param {(error: unknown) => void} refused
   */
  constructor(path, accepted, refused) {
    this.path = path;
    this.accepted = accepted;
    this.refused = refused;
  }

  /** @param {object} body */
  check(body) {
    this.cancel();
    this.answer = this.#ask(body, this.#underWay.signal);
  }

  cancel() {
    this.#underWay.abort();
    this.#underWay = new AbortController();
    this.answer = Promise.resolve(null);
  }

  /** Run `act` on a press of a button, with the answer for the input as it then stands.
   * @param {string} id @param {(answer: Answer) => unknown} act */
  onPress(id, act) {
    byId(id).addEventListener("click", async () => {
      const answer = await this.answer;
      if (answer) act(answer);
    });
  }

  /** @param {object} body @param {AbortSignal} signal */
  async #ask(body, signal) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    try {
      const answer = await api(this.path, { body, signal });
      this.accepted(answer);
      return answer;
    } catch (error) {
      if (!signal.aborted) this.refused(error);
      return null;
    }
  }
}
