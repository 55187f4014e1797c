// Behaviour that every page shares.

function showToast(text, kind = "danger") {
  const toast = Object.assign(document.createElement("div"), { className: `alert ${kind}`, textContent: text });
  document.getElementById("toasts").replaceChildren(toast);
  setTimeout(() => toast.remove(), 8000);
}

// Old news must not pass for new: an element with data-when-silent gives way to that notice until it is answered.
for (const name of ["htmx:sendError", "htmx:responseError", "htmx:timeout", "htmx:beforeSwap"]) {
  document.addEventListener(name, (event) => {
    const notice = event.target.dataset?.whenSilent;
    if (!notice) return;
    event.target.hidden = name !== "htmx:beforeSwap";
    document.querySelector(notice).hidden = !event.target.hidden;
    if (event.target.hidden) event.preventDefault();
  });
}

// A page that shows a failure in its own way calls preventDefault() on these events.
document.addEventListener("htmx:responseError", (event) => {
  if (!event.defaultPrevented) showToast(interpolate(gettext("That did not work (error %s). Please try again."), [event.detail.xhr.status]));
});
document.addEventListener("htmx:sendError", (event) => {
  if (!event.defaultPrevented) showToast(gettext("The site cannot be reached. Check your connection and try again."));
});

// A message about an earlier action would otherwise stay above every card of the queue.
document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.requestConfig.verb === "post") for (const alert of document.querySelectorAll(".page > .alert[role=status]")) alert.remove();
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("click", async (event) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(event.target)) menu.open = false;
  }
  const button = event.target.closest("[data-copy]");
  if (button) {
    const source = document.querySelector(button.dataset.copy);
    getSelection().selectAllChildren(source);
    await navigator.clipboard?.writeText(source.textContent);
    if (navigator.clipboard) showToast(gettext("Copied."), "success");
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector("details.menu[open]")?.removeAttribute("open");
});
