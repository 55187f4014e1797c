// Every key stands for a control on the screen that names it in `data-key`.

// Longer than the gap in a doubled key press, and shorter than anyone needs to judge two photos.
const GLANCE_MS = 300;

/** Resolves once the element's photos have arrived and been on the screen for a glance. */
export async function seen(element) {
  const photos = [...element.querySelectorAll(".pane img, .tile-photo:not([loading])")];
  await Promise.allSettled(photos.map((photo) => photo.decode()));
  await new Promise(requestAnimationFrame); // It does not fire in a hidden tab.
  await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
}

export function isShortcut(event) {
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  return Boolean(event.key) && !(isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey);
}

document.addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  const scope = document.querySelector("dialog[open]") ?? document;
  const control = [...scope.querySelectorAll("[data-key]")].find(
    (one) => one.dataset.key === event.key.toLowerCase() && !one.closest("[hidden], dialog:not([open])") && !one.checked,
  );
  if (!control) return;
  event.preventDefault();
  if (control.ariaDisabled !== "true") control.click();
});

function countTicks(form) {
  form.querySelector("[data-ticked]")?.replaceChildren(form.querySelectorAll(".tile [type=checkbox]:checked").length);
}

document.addEventListener("change", ({ target }) => target.form && countTicks(target.form));

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.opens) document.getElementById(button.dataset.opens).showModal();
  if (button?.dataset.toggles) {
    const panel = document.getElementById(button.dataset.toggles);
    panel.hidden = !panel.hidden;
    button.ariaExpanded = !panel.hidden;
  }
  if (button?.matches("[data-ticks-all]")) {
    const boxes = [...button.form.querySelectorAll(".tile [type=checkbox]")];
    const tick = boxes.some((box) => !box.checked);
    for (const box of boxes) box.checked = tick;
    boxes[0].dispatchEvent(new Event("change", { bubbles: true }));
  }
});

// On pages that reload after each decision, a doubled key must not land on the page that follows.
for (const button of document.querySelectorAll("[data-when-seen], .last-step:not([hx-post]) button")) {
  button.ariaDisabled = true;
  seen(button.form).then(() => (button.ariaDisabled = null));
  button.form.addEventListener("submit", (event) => setTimeout(() => (button.ariaDisabled = !event.defaultPrevented)));
  addEventListener("pageshow", (event) => event.persisted && (button.ariaDisabled = null));
}
