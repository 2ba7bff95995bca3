// Every solution as a small board, regrouping under no symmetry, the rotations, and all eight.

import { digits, digitsLabel, thumbnail } from "./board.js";
import { button, choice, prefersStillness, roam, status } from "./controls.js";
import { counted, div, html, numeral, range } from "./dom.js";

/**
 * @typedef {object} Grouping
 * @property {number} count how many families there are
 * @property {Record<string, number>} sizes how many there are of each size
 * @property {number[]} fixed how many solutions each symmetry in the group leaves unchanged
 * @property {number[][]} families those that are drawn, as indices of boards
 */

/** @typedef {{ n: number, boards: string[], groupings: Grouping[] }} Data */

/** The rotations come first, as the case where plain division is most tempting. */
const initial = 1;

const kinds = [
  { label: "None", one: "solution", many: "solutions" },
  { label: "Rotations", one: "family", many: "families" },
  { label: "All eight", one: "class", many: "classes" },
];

/**
 * Says how the count comes about, and whether plain division would have found it.
 * @param {Grouping} grouping
 * @param {typeof kinds[number]} kind
 */
function explain({ count, sizes, fixed }, { one, many }) {
  const [total, order] = [fixed[0], fixed.length];
  if (total === 0) return ["A board of this size has no solution."];
  if (order === 1)
    return ["Every board counts separately.", "Choose some symmetries, and boards that they join will gather."];
  const parts = Object.entries(sizes)
    .reverse()
    .map(([size, families]) => `${counted(families, one, many)} of ${size}`);
  const division = `${numeral(total)}/${order} = ${numeral(total / order)}`;
  return [
    `${new Intl.ListFormat("en-GB").format(parts)}, so ${division} is ${total === count * order ? "right this time" : "too few"}.`,
    `Burnside’s count: (${fixed.map(numeral).join(" + ")})/${order} = ${numeral(count)}.`,
  ];
}

/** @type {import("./widget.js").Mount<Data>} */
export function mount(root, { boards, groupings }) {
  const tiles = boards.map((packed) => div("tile", thumbnail(packed, true)));
  const tally = html("p", { class: "tally" });
  const verdict = status();
  const field = html("div", { class: "field", role: "group", "aria-label": "The solutions" });
  const closeUp = div("close-up");
  /** The board whose family is enlarged: at first, one from the shortest class. */
  let chosen = groupings[2].families.toSorted((a, b) => a.length - b.length).at(0)?.[0];

  /** @param {number} index */
  function group(index) {
    const grouping = groupings[index];
    const kind = kinds[index];
    const order = grouping.fixed.length;
    tally.replaceChildren(html("b", {}, numeral(grouping.count)), grouping.count === 1 ? kind.one : kind.many);
    verdict.replaceChildren(...explain(grouping, kind).map((sentence) => html("span", {}, sentence, " ")));

    const buttons = grouping.families.map((family) => {
      const short = family.length < order;
      const members = family.map((member) => digits(boards[member])).join("; ");
      // A short family keeps its empty places, which are what the division takes to be full.
      const gaps = range(family.length + 1, order).map(() => div("vacant"));
      return button([...family.map((member) => tiles[member]), ...gaps], () => enlarge(family[0]), {
        class: short ? "family short" : "family",
        "aria-label": order === 1 ? members : `${short ? "Short " : ""}${kind.one} of ${family.length}: ${members}`,
      });
    });

    /** @param {number | undefined} board */
    function enlarge(board) {
      chosen = board;
      const at = grouping.families.findIndex((family) => family.some((member) => member === board));
      buttons.forEach((button, i) => (button.ariaPressed = String(i === at)));
      const members = (grouping.families[at] ?? []).map((member) => boards[member]);
      closeUp.replaceChildren(...members.map((packed) => html("div", {}, thumbnail(packed), digitsLabel(packed))));
    }

    field.style.setProperty("--order", String(order));
    field.replaceChildren(...buttons);
    roam(buttons, () => buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length);
    enlarge(chosen);
  }

  /**
   * Regroups, and has each board glide from where it was.
   * @param {number} index
   */
  function regroup(index) {
    const before = tiles.map((tile) => tile.getBoundingClientRect());
    for (const running of field.getAnimations({ subtree: true })) running.cancel();
    group(index);
    if (prefersStillness()) return;
    const after = tiles.map((tile) => tile.getBoundingClientRect());
    tiles.forEach((tile, i) => {
      const [from, to] = [before[i], after[i]];
      const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
      tile.animate(
        { transform: [transform, "none"] },
        { duration: 700, delay: (400 * i) / tiles.length, easing: "ease-in-out", fill: "backwards" },
      );
    });
  }

  root.append(
    choice(
      "Symmetries",
      kinds.map((kind) => [kind.label]),
      initial,
      regroup,
    ),
    div("summary", tally, verdict),
    field,
  );
  const total = groupings[0].count;
  const sample = `Showing ${boards.length} of the ${numeral(total)} solutions; the counts cover them all. `;
  if (total > 0)
    root.append(html("p", { class: "prompt" }, boards.length < total ? sample : "", "Choose any to enlarge it."));
  root.append(closeUp);
  group(initial);
}
