// One cell on the page: its text, and what the last run made of it.

import { find } from "./dom.js";
import { Editor } from "./editor.js";

/** @import { Cell, Fault } from "./api.js" */

const template = find(document, "#nb\\.cell", HTMLTemplateElement);
const names = { front: "Front matter", prose: "Text", code: "Code", raw: "Raw text" };

export class CellView {
  element = find(document.importNode(template.content, true), ".nb-cell", HTMLElement);
  #output = find(this.element, ".nb-output", HTMLElement);
  #fault = find(this.element, ".nb-fault", HTMLElement);
  #clash = find(this.element, ".nb-clash", HTMLElement);
  /** @type {string | null} */
  #markup = null;

  /** @param {Cell} cell */
  constructor(cell) {
    this.cell = cell;
    this.element.dataset.kind = cell.kind;
    this.element.classList.toggle("nb-folded", cell.kind === "code" && /^#\|\s*echo:\s*false/im.test(cell.source));
    this.editor = new Editor(this.element, cell.kind);
    this.editor.box.addEventListener("input", () => {
      this.cell = { ...this.cell, source: this.editor.box.value };
      this.element.classList.add("nb-unrun");
    });
    this.editor.box.addEventListener("focus", () => this.element.classList.add("nb-open"));
    this.#output.addEventListener("dblclick", ({ target }) => {
      if (cell.kind !== "code" && target instanceof Element && !target.closest("a, button, summary")) this.#editSelection();
    });
  }

  /**
   * @param {Cell} cell
   * @param {string} inFile the cell's text in the file
   */
  hold(cell, inFile) {
    this.cell = cell;
    this.editor.show(cell.source);
    this.#clash.hidden = !cell.clash;
    find(this.#clash, "pre", HTMLElement).textContent = cell.clash ? inFile : "";
    if (cell.clash) this.element.classList.add("nb-open");
  }

  /** @param {number} number from 1 */
  label(number) {
    this.element.ariaLabel = `Cell ${number}: ${names[this.cell.kind]}`;
    this.editor.box.ariaLabel = `Source of cell ${number}`;
  }

  /**
   * Redraws only if the markup has changed, so that widgets keep their state.
   * @param {string | null} markup null if the run did not get through this cell
   * @param {Fault | null} fault
   * @param {string} source the text that was run
   */
  showRun(markup, fault, source) {
    if (markup !== null && markup !== this.#markup) {
      this.#output.innerHTML = this.#markup = markup;
    }
    this.element.classList.toggle("nb-stale", markup === null);
    this.element.classList.toggle("nb-failed", fault !== null);
    this.element.classList.toggle("nb-unrun", source !== this.cell.source);
    this.#fault.hidden = fault === null;
    this.#fault.textContent = fault && (fault.line > 0 ? `Line ${fault.line}: ` : "") + fault.message;
    this.editor.mark(fault?.line ?? 0);
    // Text puts its source away again once it has been run and left.
    const inUse = fault || this.cell.clash || document.activeElement === this.editor.box;
    if (this.cell.kind !== "code" && !inUse) this.element.classList.remove("nb-open");
  }

  edit() {
    this.element.classList.add("nb-open");
    this.editor.box.focus();
  }

  /** Starts editing at the word that was double-clicked, as nearly as it can be found in the source. */
  #editSelection() {
    const selection = getSelection();
    if (selection?.rangeCount) {
      const word = selection.toString().trim();
      const before = selection.getRangeAt(0).cloneRange();
      before.setStart(this.#output, 0);
      const pieces = this.cell.source.split(word);
      const caret = pieces.slice(0, Math.min(before.toString().split(word).length, pieces.length) - 1 || 1).join(word).length;
      this.editor.box.setSelectionRange(caret, caret);
    }
    this.edit();
  }

  select() {
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }
}
