// Follows the system's theme until the reader picks the other. Announces each change as "themechange".

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const storageKey = "queens-theme";

/**
 * Browsers may refuse storage, to files in particular. The choice then lasts until the page closes.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {}
}

const announce = () => document.dispatchEvent(new Event("themechange"));

function toggle() {
  const system = systemIsDark.matches ? "dark" : "light";
  const theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  if (theme === system) {
    delete root.dataset.theme;
    withStorage((storage) => storage.removeItem(storageKey));
  } else {
    root.dataset.theme = theme;
    withStorage((storage) => storage.setItem(storageKey, theme));
  }
  announce();
}

root.classList.add("scripted");
withStorage((storage) => {
  const chosen = storage.getItem(storageKey);
  if (chosen) root.dataset.theme = chosen;
});
systemIsDark.addEventListener("change", announce);
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button.theme")) toggle();
});
