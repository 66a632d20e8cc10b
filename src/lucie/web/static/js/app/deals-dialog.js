/** Choosing the next deal: by kind, or by number. */
import { messageOf } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { game } from "../play/game.js";
import { newDeal, newStandardDeal } from "../scenes/opening.js";
import { stage } from "../scenes/stage.js";
import { CHOICES, changeSettings, settings } from "../store/settings.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";

export function chooseDeal() {
  const house = Boolean(stage.scene?.play.deal.rules);
  const graded = game.graded && !house;
  const kinds = (graded ? CHOICES.deals : ["random"]).map((kind) => {
    const deal = () => {
      if (graded) changeSettings({ deals: kind });
      dealBy(newDeal);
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
      house && button("Standard rules", () => dealBy(newStandardDeal)),
    ),
    graded && h("p", { class: "quiet" }, about),
    numberForm(),
  );
}

/** @param {() => unknown} deal */
function dealBy(deal) {
  closeDialogs();
  attempt(deal);
}

function numberForm() {
  const placeholder = stage.scene?.play.record.deal;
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
      await newDeal(input.value);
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
