import { importPicker } from "./import-picker.js";
import { photoPicker } from "./photo-picker.js";
import { showProgress } from "./progress.js";

document.querySelectorAll("[data-photo-picker]").forEach(photoPicker);
document.querySelectorAll("[data-import-picker]").forEach(importPicker);

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-select-all]")) return;
  for (const box of target.form.querySelectorAll("[name=ids]")) box.checked = target.checked;
});

// A role that only one column can have moves to the column that is given it, before the preview is asked for.
function moveRole({ target }) {
  if (!target.selectedOptions?.[0].matches("[data-single]")) return;
  for (const other of target.form.querySelectorAll("select")) {
    if (other !== target && other.value === target.value) other.value = "ignore";
  }
}
document.addEventListener("change", moveRole, { capture: true });

document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  if (!target.querySelector(".upload-progress")) return;
  xhr.upload.addEventListener("progress", ({ loaded, total }) => {
    showProgress(target, loaded < total ? gettext("Uploading") : gettext("Saving"), loaded / total);
  });
  xhr.addEventListener("loadend", () => showProgress(target, null));
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "fields") target.querySelector(".alert, .errorlist")?.scrollIntoView({ block: "center" });
});

// Polls rest while the tab is hidden, and a failed one is not worth a message: the next one follows.
document.body.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden && event.detail.elt.matches("[data-poll]")) event.preventDefault();
});
for (const name of ["htmx:sendError", "htmx:responseError"]) {
  document.body.addEventListener(name, (event) => {
    if (event.detail.elt.matches("[data-poll]")) event.preventDefault();
  });
}
