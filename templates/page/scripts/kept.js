// Keeps the reader's work in the browser. Each thing is an item of its own, so two tabs lose nothing of each other's.

import { say } from "./words.js";

/** The line that offers to clear it all. A page without one, such as the live notebook, keeps nothing. */
const offer = document.getElementById("page.kept");

/** Every file on a disk, like every page of a site, shares one storage. */
const prefix = `queens ${JSON.stringify([location.pathname.replace(/index\.html$/, ""), document.title])} `;

/**
 * Browsers may refuse storage, or run out of it.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return offer ? use(localStorage) : undefined;
  } catch {
    return undefined;
  }
}

const ownKeys = () => withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix))) ?? [];

export const keptNames = () => ownKeys().map((key) => key.slice(prefix.length));

/** @param {string} name */
export const recall = (name) => withStorage((storage) => storage.getItem(prefix + name)) ?? undefined;

/**
 * Returns whether it worked.
 * @param {string} name
 * @param {string | undefined} value undefined forgets it
 */
export function keep(name, value) {
  return !!withStorage((storage) => {
    if (value === undefined) storage.removeItem(prefix + name);
    else storage.setItem(prefix + name, value);
    offer?.toggleAttribute("hidden", value === undefined && ownKeys().length === 0);
    return true;
  });
}

if (offer) {
  offer.hidden = ownKeys().length === 0;
  // This module is in the page and in the runner, and the question must be asked only once.
  offer.onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement && confirm(say("live.confirm-clear")))) return;
    for (const key of ownKeys()) localStorage.removeItem(key);
    location.reload();
  };
}
