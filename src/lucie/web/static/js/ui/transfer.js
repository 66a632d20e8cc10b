/** The controls that export and import everything. */
import { messageOf } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { downloadJson } from "../lib/download.js";
import { counted } from "../lib/format.js";
import { exportAll, importAll } from "../store/backup.js";

/** @param {string} news @param {(news: string) => unknown} imported Called after an import. */
export function transfer(news, imported) {
  const status = h("p", { role: "status" }, news);
  const fail = (/** @type {unknown} */ error) => {
    status.className = "error";
    status.textContent = `${messageOf(error)} Nothing was changed.`;
  };
  const onchange = () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file)
      importAll(file).then((added) => imported(`Imported ${counted(added, "new game")}.`), fail);
  };
  const picker = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange,
  });
  const save = () => exportAll().then((all) => downloadJson("lucie-history.json", all), fail);
  return [
    h("h3", {}, "All games and settings, in one file"),
    h(
      "div",
      { class: "actions" },
      button("Export", save),
      button("Import", () => picker.click()),
      picker,
    ),
    status,
  ];
}
