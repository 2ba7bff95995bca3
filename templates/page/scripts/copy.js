// The button on each block of code.

document.addEventListener("click", async ({ target: button }) => {
  if (!(button instanceof HTMLElement && button.matches("button.copy"))) return;
  const code = button.previousElementSibling;
  if (!code) return;
  button.ariaLive = "polite";
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    // A page served without HTTPS has no clipboard.
    getSelection()?.selectAllChildren(code);
    button.textContent = "Selected";
  }
  setTimeout(() => {
    button.ariaLive = null;
    button.textContent = "Copy";
  }, 1500);
});
