// A cell's text box. The browser's own textarea does the editing and undoing, in invisible
// letters over a coloured copy, which also gives it its height and line numbers.

import { find } from "./dom.js";

/** @import { Kind } from "./api.js" */

const indent = "    ";
const tokens = new RegExp(
  [
    /(?<comment>#.*)/,
    /(?<string>"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/,
    /\b(?<keyword>and|break|continue|def|elif|else|for|if|in|lambda|not|or|pass|return|while|None|True|False)\b/,
    /\b(?<number>\d[\w.]*)/,
    /\b(?<function>\w+(?=\())/,
  ].map((pattern) => pattern.source).join("|"),
  "g",
);

/**
 * Returns an element for each line.
 * @param {string} source
 * @param {boolean} isCode
 */
function colour(source, isCode) {
  const lines = [document.createElement("div")];
  /** @type {(text: string, kind: string) => void} */
  const add = (text, kind) => {
    for (const [i, piece] of text.split("\n").entries()) {
      if (i > 0) lines.push(document.createElement("div"));
      if (piece) lines.at(-1)?.append(kind ? Object.assign(document.createElement("span"), { className: kind, textContent: piece }) : piece);
    }
  };
  let done = 0;
  for (const match of isCode ? source.matchAll(tokens) : []) {
    add(source.slice(done, match.index), "");
    add(match[0], Object.entries(match.groups ?? {}).find(([, text]) => text)?.[0] ?? "");
    done = match.index + match[0].length;
  }
  add(source.slice(done), "");
  return lines;
}

export class Editor {
  #lines;
  #isCode;

  /**
   * @param {HTMLElement} cell
   * @param {Kind} kind
   */
  constructor(cell, kind) {
    this.#lines = find(cell, ".nb-lines", HTMLElement);
    this.#isCode = kind === "code";
    this.box = find(cell, "textarea", HTMLTextAreaElement);
    this.box.spellcheck = kind === "prose";
    this.box.placeholder = { front: "title: My lesson", prose: "Text, in Markdown", code: "gallery(solutions(6))", raw: "" }[kind];
    this.box.addEventListener("input", () => this.#paint());
    if (this.#isCode) this.box.addEventListener("keydown", (event) => this.#indentOnKey(event));
    this.#paint();
  }

  /** @param {string} source */
  show(source) {
    const { value, selectionStart: caret } = this.box;
    // Saving drops the blank lines after text, but the writer may be about to type on one.
    if (value === source || (document.activeElement === this.box && value.replace(/\n+$/, "") === source)) return;
    this.box.value = source;
    this.box.setSelectionRange(caret, caret);
    this.#paint();
  }

  /** @param {number} line from 1, or 0 to mark none */
  mark(line) {
    this.#lines.querySelector(".nb-marked")?.removeAttribute("class");
    this.#lines.children[line - 1]?.classList.add("nb-marked");
  }

  /** @param {number} line from 1 */
  goTo(line) {
    const end = this.box.value.split("\n", Math.max(line, 1)).join("\n").length;
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(end, end);
    this.#lines.children[Math.max(line - 1, 0)]?.scrollIntoView({ block: "center" });
  }

  #paint() {
    const painted = document.createDocumentFragment();
    for (const line of colour(this.box.value, this.#isCode)) painted.append(line);
    this.#lines.replaceChildren(painted);
  }

  /** @param {KeyboardEvent} event */
  #indentOnKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { value, selectionStart: start, selectionEnd: end } = this.box;
    const lineStart = value.slice(0, start).lastIndexOf("\n") + 1;
    const before = value.slice(lineStart, start);
    if (event.key === "Enter" && !event.shiftKey) {
      this.#type(`\n${before.match(/^[ \t]*/)?.[0]}${/^[^#]*:\s*$/.test(before) ? indent : ""}`);
    } else if (event.key === "Tab" && !event.shiftKey && start === end) {
      this.#type(indent.slice(before.length % indent.length));
    } else if (event.key === "Tab") {
      const lineEnd = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
      const lines = value.slice(lineStart, lineEnd);
      const shifted = event.shiftKey ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^(?=.)/gm, indent);
      if (shifted !== lines) {
        this.box.setSelectionRange(lineStart, lineEnd);
        this.#type(shifted);
        if (start !== end) this.box.setSelectionRange(lineStart, lineStart + shifted.length);
      }
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {string} text */
  #type(text) {
    document.execCommand("insertText", false, text); // the one way to change the text that Ctrl+Z can undo
  }
}
