// Starts the live notebook, and joins the toolbar, the keys and the file to it.

import * as api from "./api.js";
import { find, onPress } from "./dom.js";
import { Notebook } from "./notebook.js";
import { notify, withdraw } from "./notices.js";
import { Session, report } from "./session.js";
import { keep, recall } from "./storage.js";

const notebook = new Notebook();
const session = new Session(notebook);
const name = document.title;

notebook.addEventListener("rearrange", () => session.run());
notebook.addEventListener("edit", () => {
  const { edited } = notebook;
  keep(edited ? notebook.draft : null);
  find(document, ".nb-edited", HTMLElement).hidden = !edited;
  find(document, "[data-do=discard]", HTMLButtonElement).disabled = !edited;
  document.title = edited ? `• ${name}` : name;
});

function closeMenus() {
  for (const menu of document.querySelectorAll(".nb-menu")) {
    if (menu instanceof HTMLElement) menu.togglePopover(false);
  }
}

onPress(document.body, "do", (action) => {
  closeMenus();
  if (action === "run" || action === "stop" || action === "save" || action === "discard") void session[action]();
});
onPress(document.body, "download", (format) => {
  closeMenus();
  void session.download(format);
});

addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  if (event.key === "Enter" && (event.shiftKey || command)) {
    // Leaving a text cell lets the run put its source away.
    const view = notebook.views.find(({ editor }) => editor.box === event.target);
    if (view?.cell.kind !== "code") view?.element.focus({ preventScroll: true });
    void session.run();
  } else if (event.key.toLowerCase() === "s" && command) {
    void session.save();
  } else {
    return;
  }
  event.preventDefault();
});

/** Follows the file while the tab is in view. Hidden tabs would use up the browser's few connections. */
async function watch() {
  let known = { version: notebook.draft.version, trouble: "" };
  for (;;) {
    const turned = new AbortController();
    document.addEventListener("visibilitychange", () => turned.abort(), { signal: turned.signal });
    if (document.hidden) {
      await new Promise((resume) => turned.signal.addEventListener("abort", resume));
      continue;
    }
    try {
      const state = await api.watch(known, turned.signal);
      if (state.trouble) notify("file", state.trouble);
      else if (known.trouble) withdraw("file");
      known = state;
      await session.follow(state.version);
    } catch (error) {
      if (turned.signal.aborted) continue;
      report(error);
      await new Promise((resume) => addEventListener("focus", resume, { once: true }));
    }
    turned.abort();
  }
}

try {
  await session.open(recall() ?? { version: "", base: [], cells: [] });
  if (notebook.edited) notify("edit", "Your unsaved edits have been restored.", { "Discard them": () => session.discard() });
  void watch();
} catch (error) {
  report(error);
}
