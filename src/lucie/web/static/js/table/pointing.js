/** Point at a move on the table. @import { Move } from "../rules/types.js" */
import { carried } from "../rules/position.js";
import { table } from "./table.js";

/** @type {{move: Move, at: unknown} | null} */
let pointed = null;

table.onShow(() => pointAt(pointed?.at === table.position ? pointedMove() : null));

/** The mark stays for as long as the position does. @param {Move | null} move */
export function pointAt(move) {
  pointed = move && { move, at: table.position };
  if (move?.kind === "carry") table.mark("hinted", [...carried(table.position, move), move.target]);
  else table.mark("hinted", move ? ["stock"] : []);
}

export const pointedMove = () => pointed?.move ?? null;
