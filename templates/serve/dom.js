// Typed access to the elements of page.html.

/**
 * @template {Element} T
 * @param {ParentNode} within
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(within, selector, type) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * Calls back with the value of a data attribute when a button that has it is pressed.
 * @param {Element} within
 * @param {string} name
 * @param {(value: string) => void} handle
 */
export function onPress(within, name, handle) {
  within.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest(`button[data-${name}]`) : null;
    if (button) handle(button.getAttribute(`data-${name}`) ?? "");
  });
}
