// A board on which the reader places queens. What remains is looked up in the solver's list of solutions.

import { createBoard, digits, label, nameOf, queen, ray, same, sharedLine, spot, thumbnail, tint } from "./board.js";
import { button, status } from "./controls.js";
import { counted, div, html, numeral } from "./dom.js";
import { operations } from "./motion.js";

/** @typedef {import("./board.js").Square} Square */

/**
 * @typedef {object} Data
 * @property {number} n
 * @property {import("./motion.js").Symmetry[]} symmetries
 * @property {string[]} classes each fundamental board's image under each symmetry, packed, with spaces between
 */

/** With more classes than this, the shelf has no empty places waiting. */
const maxEmptyPlaces = 12;

/** @type {import("./widget.js").Mount<Data>} */
export function mount(root, { n, symmetries, classes: packedClasses }) {
  const classes = packedClasses.map((images) => images.split(" "));
  const solutions = [...new Set(classes.flat())];
  /** @type {Square[][]} every position so far, for Undo */
  const history = [[]];
  /** @type {Set<number>} */
  const found = new Set();
  let hints = false;

  const board = createBoard(n);
  const cells = board.addButtons("Board");
  const tally = html("p", { class: "tally" });
  const verdict = status();
  const shelf = div("shelf");
  const shelfTitle = html("p", { class: "label" });
  const undo = button(["Undo"], () => {
    history.pop();
    show();
  });
  const clear = button(["Clear"], () => play([]));
  const hint = button(["Hints"], () => {
    hints = !hints;
    show();
  });

  const position = () => history[history.length - 1];

  /** @param {Square[]} queens */
  function play(queens) {
    history.push(queens);
    show();
  }

  /** @param {Square} square */
  function toggle(square) {
    const others = position().filter((other) => !same(other, square));
    play(others.length < position().length ? others : [...others, square]);
  }

  /** @type {(boards: string[], square: Square) => string[]} */
  const through = (boards, { row, column }) => boards.filter((packed) => parseInt(packed[row - 1], 36) === column);

  function show() {
    const queens = position();
    const remaining = queens.reduce(through, solutions);
    const clashes = queens.flatMap((a, i) => queens.slice(i + 1).flatMap((b) => (sharedLine(a, b) ? [[a, b]] : [])));
    const solution = queens.length === n ? remaining.at(0) : undefined;

    const marks = cells.flatMap(
      /** @returns {SVGElement[]} */ ({ square, button }) => {
        const occupied = queens.some((other) => same(other, square));
        const attacked = queens.some((other) => sharedLine(other, square));
        const ways = hints && !occupied && !attacked ? through(remaining, square).length : undefined;
        button.ariaPressed = String(occupied);
        button.ariaLabel = `Row ${square.row}, column ${square.column}${attacked ? ", attacked" : ""}${ways === undefined ? "" : `, leaves ${ways}`}`;
        if (occupied) return solution ? [tint(square, "chosen")] : [];
        if (attacked) return solution ? [] : [tint(square, "attacked"), spot(square, 0.07, "threat")];
        return ways === undefined ? [] : [label(square, String(ways), ways ? "lit" : "")];
      },
    );
    const pieces = queens.map((square) => queen(square, clashes.flat().includes(square) ? "clashing" : ""));
    board.draw([...marks, ...clashes.map(([a, b]) => ray(a, b, "bold")), ...pieces]);

    if (solution) {
      tally.replaceChildren(html("b", {}, "Solved"), digits(solution));
      verdict.textContent = identify(solution);
    } else {
      tally.replaceChildren(
        html("b", {}, numeral(remaining.length)),
        remaining.length === 1 ? "solution remains" : "solutions remain",
      );
      verdict.textContent = advise(queens, clashes, remaining.length);
    }
    undo.ariaDisabled = String(history.length === 1);
    clear.ariaDisabled = String(queens.length === 0);
    hint.ariaPressed = String(hints);
    showShelf();
  }

  /**
   * @param {Square[]} queens
   * @param {Square[][]} clashes
   * @param {number} remaining
   */
  function advise(queens, clashes, remaining) {
    const clash = clashes.at(-1);
    if (clash) {
      const line = sharedLine(clash[0], clash[1]);
      return `The queens on ${clash.map(nameOf).join(" and ")} share a ${line === "row" || line === "column" ? line : `${line} diagonal`}.`;
    }
    if (solutions.length === 0) return "A board of this size has no solution. Can you see why?";
    if (remaining === 0) return "No queen attacks another, but no solution has them all. Take one back.";
    if (hints) return "Each safe square shows how many solutions would remain with a queen on it.";
    if (queens.length === 0) return "Choose a square to place a queen, and again to take her back.";
    return `${counted(n - queens.length, "queen")} to go, and ${counted(remaining, "way")} to finish.`;
  }

  /** @param {string} solution */
  function identify(solution) {
    const index = classes.findIndex((images) => images.includes(solution));
    const symmetry = symmetries[classes[index].indexOf(solution)];
    found.add(index);
    const which = `fundamental board ${numeral(index + 1)} of ${numeral(classes.length)}`;
    return symmetry === "identity"
      ? `This is ${which}.`
      : `This is ${which}, ${digits(classes[index][0])}, after ${operations[symmetry].phrase}.`;
  }

  function showShelf() {
    shelfTitle.textContent = `Fundamental boards found: ${found.size} of ${numeral(classes.length)}`;
    const places = classes.length > maxEmptyPlaces ? [...found] : [...classes.keys()];
    shelf.replaceChildren(
      ...places.map((index) =>
        found.has(index)
          ? html(
              "div",
              { role: "img", "aria-label": `Board ${index + 1}: ${digits(classes[index][0])}` },
              thumbnail(classes[index][0], true),
            )
          : html("div", { class: "vacant", "aria-hidden": "true" }, String(index + 1)),
      ),
    );
  }

  for (const { square, button } of cells) button.addEventListener("click", () => toggle(square));
  root.append(
    board.element,
    div("aside", tally, verdict, div("controls", undo, clear, hint), div("collection", shelfTitle, shelf)),
  );
  show();
}
