/**
 * Why house rules are refused, in the form's own words, beside the control at fault.
 * @typedef {HTMLInputElement | HTMLSelectElement} Control
 */
import { ApiError, messageOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { controls } from "./rules-form.js";

const PILE_CONTROLS = ["piles", "depth", "extra_piles", "extra_depth"];

/** By the server's name for the fault: those that values which each control allows can cause.
 * @type {Record<string, (values: Record<string, number>) => string>} */
const SENTENCES = {
  "pile-count": ({ most }) => `There can be at most ${most} piles, the extra ones included.`,
  "too-few-cards": ({ dealt, available }) =>
    `These piles need ${dealt} cards, and there are only ${available} to deal.`,
  "start-fours": () => "Building half up and half down takes two decks, or four.",
  "mixed-starts": () => "Foundations can alternate colours only if all start from the same rank.",
  "hidden-tops": () => "With so many rows face down, no card would be face up.",
  "hidden-shuffled": () => "No row can be face down in a game whose redeals shuffle the piles.",
  "cap-below-deal": ({ deepest }) =>
    `The deal puts ${deepest} cards in a pile, which is over the pile limit.`,
  "cap-dealt-onto": () => "There can be no pile limit while the stock deals onto every pile.",
  "needs-waste": () => "That needs a waste, and here the stock deals onto every pile.",
};

const note = h("p", { id: "fault", class: "error" });

export function clearFault() {
  note.remove();
  for (const control of controls) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
}

/** Show a refusal at the control that it is about, if any, and give its words. @param {unknown} error */
export function markFault(error) {
  clearFault();
  const { field, fault, values } = error instanceof ApiError ? error.details : {};
  const names = field === "piles" ? PILE_CONTROLS : [field];
  const named = controls.filter(({ name }) => names.includes(name));
  const control = named.find(({ validity }) => !validity.valid) ?? named[0];
  if (!control) return messageOf(error);
  note.textContent = control.validity.valid
    ? (SENTENCES[fault]?.(values) ?? messageOf(error))
    : whatItTakes(control);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", note.id);
  control.closest("label")?.after(note);
  return note.textContent;
}

/** @param {Control} control */
const whatItTakes = (control) =>
  control instanceof HTMLSelectElement
    ? `Choose one of the options under “${control.dataset.label}”.`
    : `“${control.dataset.label}” takes a whole number from ${control.min} to ${control.max}.`;
