/**
 * The game that this page is for, as the server wrote it into the page.
 * @type {{slug: string, name: string, core: boolean, graded: boolean, rules: import("../rules/types.js").Rules}}
 */
export const game = JSON.parse(document.getElementById("game")?.textContent ?? "null");
