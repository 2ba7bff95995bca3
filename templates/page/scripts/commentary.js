// The player's words: what a step did, the steps around it, and why each square was rejected.

import { digits, nameOf, sharedLine } from "./board.js";
import { counted, html, numeral, range } from "./dom.js";
import { lines } from "./flags.js";
import { pathTo } from "./replay.js";

/** @typedef {import("./replay.js").Replay} Replay */
/** @typedef {ReturnType<Replay["rejectedBefore"]>[number]} Rejection */

/**
 * The kind of flag that stopped a square. Its attacker is never in its own row.
 * @param {Rejection} rejection
 */
export function culprit({ square, attacker }) {
  return /** @type {keyof typeof lines} */ (sharedLine(square, attacker));
}

/**
 * @param {Replay} replay
 * @param {number} step
 * @param {number} n
 * @returns {(Node | string)[]}
 */
export function narrate(replay, step, n) {
  const { node, moved } = replay.moments[step];
  if (!moved) return ["The board is empty, and every flag is down."];
  if (node.row === n) {
    const solution = digits(
      pathTo(node)
        .map(({ column }) => column.toString(36))
        .join(""),
    );
    return [`Place ${nameOf(moved)}, and every row has its queen. The solution is `, html("b", {}, solution), "."];
  }
  if (step === 1) return [`Place the first queen on ${nameOf(moved)}. She raises one flag of each kind.`];
  if (moved === node) {
    const resumed = replay.moments[step - 1].moved !== node.parent;
    return [`Place ${nameOf(moved)}, the ${resumed ? "next" : "first"} safe square in row ${moved.row}.`];
  }
  // After another take, the board shows only the tests to the right of that queen.
  const previous = replay.moments[step - 1].moved;
  const where = previous && previous !== moved ? ` to the right of ${nameOf(previous)}` : "";
  const retreat = `Row ${moved.row + 1} has no safe square${where}, so take back ${nameOf(moved)}.`;
  return node.parent ? [retreat] : [retreat, " ", html("b", {}, "This start has no solution.")];
}

/**
 * @param {Replay} replay
 * @param {number} step
 */
export function tallies({ moments }, step) {
  const { placements, tests } = moments[step];
  return `${counted(placements, "placement")} · ${counted(step - placements, "backtrack")} · ${counted(tests, "test")}`;
}

/**
 * The lines of the step list that are near the current step. A trace may have thousands.
 * @param {Replay} replay
 * @param {number} step
 * @param {number} room how many lines fit
 * @param {(step: number) => void} seek
 */
export function nearbySteps({ moments, length }, step, room, seek) {
  const first = Math.max(1, Math.min(step - Math.floor(room / 2), length - room + 1));
  return range(first, Math.min(length, first + room - 1)).map((listed) => {
    const { node, moved = node } = moments[listed];
    const action = `${moved === node ? "place" : "take"} ${moved.row},${moved.column}`;
    const item = html("li", { class: listed > step ? "ahead" : "" }, html("span", {}, String(listed)), " ", action);
    if (listed === step) item.ariaCurrent = "step";
    item.addEventListener("click", () => seek(listed));
    return item;
  });
}

/**
 * A line for each square that was tested on the way to a step.
 * @param {Replay} replay
 * @param {number} step
 * @param {(rejections: Rejection[]) => void} blame draws the attacks of just these
 */
export function testedSquares(replay, step, blame) {
  const rejections = replay.rejectedBefore(step);
  const items = rejections.map((rejection) => {
    const { formula, of } = lines[culprit(rejection)];
    const reason = [
      html("var", {}, formula),
      ` = ${numeral(of(rejection.square))}, like ${nameOf(rejection.attacker)}`,
    ];
    const item = html("li", { class: "rejected" }, html("span", {}, nameOf(rejection.square)), " ", ...reason);
    item.addEventListener("pointerenter", () => blame([rejection]));
    item.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || blame(rejections));
    return item;
  });
  const { node, moved } = replay.moments[step];
  if (moved === node) items.push(html("li", { class: "safe" }, html("span", {}, nameOf(node)), " is safe"));
  return items;
}
