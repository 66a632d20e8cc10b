/** The form behind "Something odd, or an idea?". @import { GameRecord } from "../rules/types.js" */
import { button, h } from "../lib/dom.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { deliver } from "./courier.js";
import { reporting, stateLine } from "./forms.js";
import { post } from "./outbox.js";

const THANKS = {
  sent: "Your message has been sent.",
  waiting: "Your message is kept on this device, and will be sent when the server can be reached.",
};

// These outlive the dialog, so that a slip of the finger outside it loses no words.
const words = h("textarea", { id: "feedback-text", rows: 5, maxlength: 5000, required: true });
const address = h("input", {
  id: "feedback-address",
  inputmode: "email",
  autocomplete: "email",
  maxlength: 254,
});

/** @param {GameRecord} [record] The game on the table, sent only if the player agrees. */
export function askForFeedback(record) {
  const id = crypto.getRandomValues(new Uint32Array(5)).join("-");
  const agree = h("input", { type: "checkbox" });
  const state = stateLine();
  const send = reporting(state, async () => {
    if (!words.value.trim()) throw new Error("The message is empty.");
    const outcome = await post({
      id,
      message: words.value,
      reply_to: address.value.replace(/\p{Cc}/gu, " "),
      page: location.pathname.slice(0, 254),
      record: agree.checked ? record : undefined,
    });
    words.value = "";
    deliver();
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
