/** Choosing the next deal: by kind, or by number. */
import { api, messageOf } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { game } from "../play/game.js";
import { newPlay } from "../play/play.js";
import { session } from "../play/session.js";
import { CHOICES, changeSettings, settings } from "../store/settings.js";
import { run } from "./commands.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { openDeal, openInstead } from "./opening.js";

export function chooseDeal() {
  const house = Boolean(session.play?.deal.rules);
  const graded = game.graded && !house;
  const kinds = (graded ? CHOICES.deals : ["random"]).map((kind) => {
    const deal = () => {
      if (graded) changeSettings({ deals: kind });
      run("new");
    };
    const usual = !graded || kind === settings.deals;
    return button(kind[0].toUpperCase() + kind.slice(1), deal, usual ? "primary" : "");
  });
  const about =
    "A random deal may be impossible. The others can all be won. “New deal” keeps to your choice.";
  openDialog(
    "Choose a deal",
    h(
      "div",
      { class: "actions" },
      ...kinds,
      house && button("Standard rules", () => run("standard")),
    ),
    graded && h("p", { class: "quiet" }, about),
    numberForm(),
  );
}

/** @param {object} ruleset @param {string} [number] */
export async function dealHouseRules(ruleset, number = `${Math.ceil(Math.random() * 1e10)}`) {
  const { record, deal } = await api("records", {
    body: { game: game.slug, ruleset, deal: number },
  });
  openInstead(newPlay(record, deal));
}

function numberForm() {
  const placeholder = session.play?.record.deal;
  const input = h("input", {
    id: "deal-number",
    inputmode: "numeric",
    required: true,
    placeholder,
  });
  const error = h("p", { class: "error", role: "alert" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      const ruleset = session.play?.record.ruleset;
      if (ruleset) await dealHouseRules(ruleset, input.value);
      else openDeal((await api("records", { body: { game: game.slug, deal: input.value } })).deal);
      closeDialogs();
    } catch (failure) {
      error.textContent = messageOf(failure);
    }
  };
  return h(
    "form",
    { onsubmit },
    h("h3", {}, h("label", { for: input.id }, "Deal number")),
    h("div", { class: "field" }, input, h("button", { class: "button" }, "Deal")),
    error,
  );
}
