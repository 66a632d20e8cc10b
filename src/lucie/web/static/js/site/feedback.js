/** The form behind "Something odd, or an idea?". @import { GameRecord } from "../rules/types.js" */
import { request } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { reporting, stateLine } from "../ui/forms.js";
import { deliver } from "./courier.js";
import { post, readOutbox } from "./outbox.js";

const THANKS = {
  sent: "Your message has been sent.",
  waiting: "Your message is kept on this device, and will be sent when the server can be reached.",
};

/** The player hears within this time what has become of a message. */
const PATIENCE_MS = 2000;
const ADDRESS = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;

// These outlive the dialog, so that a slip of the finger outside it loses no words.
const words = h("textarea", { id: "feedback-text", rows: 5, maxlength: 5000, required: true });
const address = h("input", {
  id: "feedback-address",
  inputmode: "email",
  autocomplete: "email",
  maxlength: 254,
});

/** @param {GameRecord} [record] The game on the table, sent only if the player agrees. */
export async function askForFeedback(record) {
  const refused = (await readOutbox().catch(() => [])).find(({ refusal }) => refusal);
  const id = refused?.id ?? crypto.getRandomValues(new Uint32Array(5)).join("-");
  const agree = h("input", { type: "checkbox" });
  const state = stateLine();
  if (refused && !words.value) {
    [words.value, address.value] = [refused.message, refused.reply_to];
    state.textContent = String(refused.refusal);
  }
  const send = reporting(state, async () => {
    const reply_to = address.value.replace(/\p{Cc}/gu, " ").trim();
    if (!words.value.trim()) throw new Error("The message is empty.");
    if (reply_to && !ADDRESS.test(reply_to)) {
      address.focus();
      throw new Error("Check your email: it should look like name@example.org. Or leave it empty.");
    }
    const outcome = await dispatch({
      id,
      message: words.value,
      reply_to,
      page: location.pathname.slice(0, 254),
      record: agree.checked ? record : undefined,
    });
    words.value = "";
    openDialog("Thank you", h("p", {}, THANKS[outcome]), button("Done", closeDialogs, "primary"));
  });
  openDialog(
    "Something odd, or an idea?",
    h(
      "form",
      { class: "stacked", onsubmit: send },
      h("label", { for: words.id }, "Your message"),
      words,
      h("label", { for: address.id }, "Your email, if you would like a reply"),
      address,
      record && h("label", {}, agree, "Attach the game on the table"),
      state,
      h("div", { class: "actions" }, h("button", { class: "button primary" }, "Send")),
    ),
  );
}

/** Throws if the message was refused, or neither sent nor kept.
 * @param {import("./outbox.js").Message} body @returns {Promise<keyof typeof THANKS>} */
async function dispatch(body) {
  try {
    await post(body);
  } catch {
    await request("feedback", { body }); // Without storage there is no player to send it as.
    return "sent";
  }
  await Promise.race([deliver(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const left = (await readOutbox()).find(({ id }) => id === body.id);
  if (left?.refusal) throw new Error(left.refusal);
  return left ? "waiting" : "sent";
}
