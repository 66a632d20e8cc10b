/** Links to the deal and to the game so far. @import { GameRecord } from "../rules/types.js" */
import { button, h } from "../lib/dom.js";
import { downloadJson } from "../lib/download.js";
import { linkTo } from "../play/links.js";
import { openDialog } from "../ui/dialog.js";
import { copyButton } from "../ui/forms.js";

/** @param {GameRecord} record */
export function share(record) {
  const save = () => downloadJson(`${record.game}-${record.deal}.json`, record);
  openDialog(
    "Share",
    ...linkField("This deal", linkTo({ ...record, moves: [] })),
    ...(record.moves.length ? linkField("This game, move by move", linkTo(record)) : []),
    h("h3", {}, "As a file"),
    button("Download the record", save),
  );
}

/** @param {string} label @param {string} link */
function linkField(label, link) {
  const input = h("input", { readonly: true, value: link, "aria-label": label });
  return [h("h3", {}, label), h("div", { class: "field" }, input, copyButton(input))];
}
