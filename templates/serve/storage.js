// Keeps unsaved edits in the browser: for this tab across a reload, and for the next tab if this one is closed.

/** @import { Draft } from "./api.js" */

const key = `queens-draft-${document.body.dataset.draft}`;
let atRisk = false;

/** @returns {Draft | null} */
export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Draft | null} draft null once nothing is unsaved */
export function keep(draft) {
  try {
    if (draft) {
      const text = JSON.stringify(draft);
      sessionStorage.setItem(key, text);
      localStorage.setItem(key, text);
    } else {
      // The shared copy may be another tab's.
      if (localStorage.getItem(key) === sessionStorage.getItem(key)) localStorage.removeItem(key);
      sessionStorage.removeItem(key);
    }
    atRisk = false;
  } catch {
    atRisk = draft !== null; // storage is full or forbidden
  }
}

addEventListener("beforeunload", (event) => {
  if (atRisk) event.preventDefault();
});
