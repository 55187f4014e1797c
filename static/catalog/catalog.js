import { importPicker } from "./import-picker.js";
import { photoPicker } from "./photo-picker.js";
import { showProgress } from "./progress.js";

document.querySelectorAll("[data-photo-picker]").forEach(photoPicker);
document.querySelectorAll("[data-import-picker]").forEach(importPicker);

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-select-all]")) return;
  for (const box of target.form.querySelectorAll("[name=ids]")) box.checked = target.checked;
});

document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  if (!target.querySelector(".upload-progress")) return;
  xhr.upload.addEventListener("progress", ({ loaded, total }) => {
    showProgress(target, loaded < total ? "Uploading" : "Saving", loaded / total);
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
