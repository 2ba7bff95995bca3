// The list of cells, and the buttons and keys that rearrange it.

import { CellView } from "./cell.js";
import { find, onPress } from "./dom.js";
import { notify, withdraw } from "./notices.js";

/** @import { Cell, Draft, Kind } from "./api.js" */

/** @type {Record<string, string | undefined>} */
const keys = {
  enter: "edit", arrowup: "previous", arrowdown: "next", "alt+arrowup": "up", "alt+arrowdown": "down",
  a: "add-code-above", b: "add-code", t: "add-prose", delete: "delete", backspace: "delete", z: "undo",
};

/** @type {(a: Cell, b: Cell | undefined) => boolean} */
const alike = (a, b) => a.kind === b?.kind && a.source === b.source;

/** Announces "edit" after any change, and "rearrange" after one that calls for a run. */
export class Notebook extends EventTarget {
  /** @type {CellView[]} */
  views = [];
  #list = find(document, ".nb-cells", HTMLElement);
  #version = "";
  /** @type {Cell[]} */
  #base = [];
  /** @type {(() => void)[]} */
  #undoing = [];

  constructor() {
    super();
    this.#list.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLTextAreaElement) this.dispatchEvent(new Event("edit"));
    });
    onPress(document.body, "append", (kind) => this.#add(kind === "code" ? "code" : "prose", this.views.length));
  }

  /** @returns {Draft} */
  get draft() {
    return { version: this.#version, base: this.#base, cells: this.views.map((view) => view.cell) };
  }

  get edited() {
    return this.views.length !== this.#base.length || this.views.some((view, i) => !alike(view.cell, this.#base[i]));
  }

  /**
   * Shows a draft, keeping the view of each cell that is still there.
   * @param {Draft} draft
   */
  adopt({ version, base, cells }) {
    const focused = this.views.findIndex((view) => view.element.contains(document.activeElement));
    const spare = new Set(this.views);
    /** @type {(view: CellView | undefined) => CellView | undefined} */
    const take = (view) => (view && spare.delete(view) ? view : undefined);
    const unchanged = cells.map((cell) => take([...spare].find((view) => alike(view.cell, cell))));
    const views = cells.map((cell, i) => {
      const view = unchanged[i] ?? take(this.views[i]?.cell.kind === cell.kind ? this.views[i] : undefined) ?? this.#create(cell);
      view.hold(cell, base[cell.from]?.source ?? "");
      return view;
    });
    this.#version = version;
    this.#base = base;
    this.#arrange(views);
    // The cell in use may have been deleted, or joined to the one above.
    if (focused >= 0 && !this.#list.contains(document.activeElement)) (views[focused - 1] ?? views[0])?.select();
  }

  /** @param {Cell} cell */
  #create(cell) {
    const view = new CellView(cell);
    onPress(view.element, "cell", (action) => this.#act(action, view));
    view.element.addEventListener("keydown", (event) => {
      if (event.target === view.editor.box && event.key === "Escape") view.select();
      if (event.target !== view.element || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const action = keys[(event.altKey ? "alt+" : "") + event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      this.#act(action, view);
    });
    return view;
  }

  /**
   * @param {string} action
   * @param {CellView} view
   */
  #act(action, view) {
    const at = this.views.indexOf(view);
    switch (action) {
      case "edit": return view.edit();
      case "previous": return this.views[at - 1]?.select();
      case "next": return this.views[at + 1]?.select();
      case "add-code-above": return this.#add("code", this.#movable(at) ? at : at + 1);
      case "add-code": return this.#add("code", at + 1);
      case "add-prose": return this.#add("prose", at + 1);
      case "up": return this.#move(view, at, at - 1);
      case "down": return this.#move(view, at, at + 1);
      case "delete": return this.#delete(view, at);
      case "undo": return this.#undo();
      case "keep-mine": return this.#settle(view, view.cell.source);
      case "take-theirs": return this.#settle(view, this.#base[view.cell.from]?.source ?? "");
    }
  }

  /** @param {number} at */
  #movable(at) {
    return at >= 0 && at < this.views.length && this.views[at]?.cell.kind !== "front";
  }

  /**
   * @param {Kind} kind
   * @param {number} at
   */
  #add(kind, at) {
    const view = this.#create({ kind, source: "", from: -1, clash: false });
    this.#place(view, at);
    view.edit();
  }

  /**
   * @param {CellView} view
   * @param {number} from
   * @param {number} to
   */
  #move(view, from, to) {
    if (!this.#movable(from) || !this.#movable(to)) return;
    this.#place(view, to);
    this.#rearranged(() => this.views.includes(view) && this.#place(view, from));
  }

  /**
   * @param {CellView} view
   * @param {number} at
   */
  #delete(view, at) {
    if (!this.#movable(at)) return;
    const version = this.#version;
    this.#arrange(this.views.toSpliced(at, 1));
    (this.views[at] ?? this.views.at(-1))?.select();
    this.#rearranged(() => {
      // It is a new cell if the file has changed since, or has given its own back.
      const taken = this.views.some(({ cell }) => cell.from === view.cell.from);
      if (taken || version !== this.#version) view.hold({ ...view.cell, from: -1, clash: false }, "");
      this.#place(view, at);
    });
    notify("edit", "The cell was deleted.", { Undo: () => this.#undo() });
  }

  /**
   * @param {CellView} view
   * @param {string} source
   */
  #settle(view, source) {
    view.hold({ ...view.cell, source, clash: false }, "");
    view.select();
    if (!this.views.some(({ cell }) => cell.clash)) withdraw("file");
    this.dispatchEvent(new Event("edit"));
    this.dispatchEvent(new Event("rearrange"));
  }

  /** @param {() => void} undo */
  #rearranged(undo) {
    withdraw("edit");
    this.#undoing.push(undo);
    this.dispatchEvent(new Event("rearrange"));
  }

  #undo() {
    withdraw("edit");
    this.#undoing.pop()?.();
    this.dispatchEvent(new Event("rearrange"));
  }

  /**
   * @param {CellView} view
   * @param {number} at
   */
  #place(view, at) {
    this.#arrange(this.views.filter((other) => other !== view).toSpliced(at, 0, view));
    view.select();
  }

  /**
   * Moves as few elements as it can, since one that moves loses its focus and restarts its widgets.
   * @param {CellView[]} views
   */
  #arrange(views) {
    for (const view of this.views) {
      if (!views.includes(view)) view.element.remove();
    }
    for (const [i, view] of views.entries()) {
      const here = this.#list.children[i] ?? null;
      if (here !== view.element) this.#list.insertBefore(view.element, here);
      view.label(i + 1);
    }
    this.views = views;
    this.dispatchEvent(new Event("edit"));
  }
}
