// Shows a reader's edits to cells that the author has since changed. They may no longer fit, so they are not put back.

import { button } from "./controls.js";
import { html } from "./dom.js";
import { keep, keptNames, recall } from "./kept.js";
import { editName, elementOf, lesson, readEditName } from "./runnable.js";
import { say } from "./words.js";

/**
 * Finds the cell of the same exercise, or else the one with the most lines in common.
 * @param {{ code: string, exercise?: string }} was
 */
function successorOf({ code, exercise }) {
  const lines = new Set(code.split("\n").filter((line) => line.trim()));
  const likeness = lesson.cells.map((cell, index) => {
    if (!elementOf(index)) return 0;
    if (exercise && cell.exercise === exercise && !cell.solution) return Infinity;
    return cell.code.split("\n").filter((line) => lines.has(line)).length;
  });
  const most = Math.max(0, ...likeness);
  return most > 0 ? elementOf(likeness.indexOf(most)) : null;
}

const current = new Set(lesson.cells.map((_, index) => editName(index)));
for (const name of keptNames().sort()) {
  const was = readEditName(name);
  if (!was || current.has(name)) continue;
  const discard = button([say("live.discard")], () => (keep(name, undefined), note.remove()), { class: "link" });
  const note = html("aside", { class: "outdated" }, html("p", {}, say("live.outdated"), " ", discard), html("pre", { tabindex: "0" }, recall(name) ?? ""));
  const successor = successorOf(was);
  if (successor) successor.after(note);
  else document.getElementById("page.kept")?.before(note);
}
