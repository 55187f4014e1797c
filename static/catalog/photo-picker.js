import { fileSource, onFiles } from "./dropping.js";
import { sortable } from "./photo-order.js";

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Collects and orders a listing's photos, and points out those that match the merchant's own listings. */
export function photoPicker(picker) {
  const { maxPhotos, maxBytes, matchesUrl, sku } = picker.dataset;
  const input = picker.querySelector("[name=images]");
  const list = picker.querySelector("[data-previews]");
  const chosen = new Map(); // Files, by their figure.
  let lastCheck = Promise.resolve();
  let isMoved = false;

  const attach = fileSource(input, () => [...list.children].flatMap((figure) => chosen.get(figure) ?? []));
  const giveHandle = sortable(list, (news) => {
    isMoved = true;
    picker.querySelector("[data-moved]").textContent = news;
    update();
  });
  [...list.children].forEach(giveHandle);
  update();

  function update() {
    attach();
    picker.querySelector("#order-help").hidden = list.children.length < 2;
    // An order that nobody touched is not sent, so that it cannot undo a newer one.
    for (const field of picker.querySelectorAll("[name=order]")) field.remove();
    if (!isMoved) return;
    for (const { dataset } of list.children) {
      picker.append(element("input", { type: "hidden", name: "order", value: dataset.id ?? "new" }));
    }
  }

  onFiles(picker, (files) => {
    const refusals = [];
    for (const { file } of files) {
      if (file.size > maxBytes) refusals.push(interpolate(gettext("%s: the file is over the limit of %s MB."), [file.name, maxBytes / 2 ** 20]));
      else if (chosen.size >= maxPhotos) refusals.push(interpolate(gettext("%s: a product may have at most %s photos."), [file.name, maxPhotos]));
      else add(file);
    }
    update();
    const more = refusals.length > 5 ? [interpolate(gettext("And %s more."), [refusals.length - 5])] : [];
    const textContent = [...refusals.slice(0, 5), ...more].join(" ");
    picker.querySelector("[data-refusals]")?.remove();
    if (refusals.length) {
      const alert = element("div", { className: "alert danger", textContent });
      alert.toggleAttribute("data-refusals");
      picker.querySelector("[data-notes]").prepend(alert);
    }
  });

  function add(file) {
    const image = element("img", { src: URL.createObjectURL(file), alt: "" });
    const caption = element("figcaption", { className: "muted small truncate", textContent: file.name });
    const remove = element("button", { type: "button", className: "button small", textContent: "×" });
    const [figure, note] = [element("figure"), element("div")];
    // Most browsers cannot show HEIC or TIFF, which the server reads well.
    image.onerror = () => image.replaceWith(element("div", { className: "no-preview small", textContent: gettext("No preview") }));
    remove.ariaLabel = interpolate(gettext("Remove %s"), [file.name]);
    remove.addEventListener("click", () => {
      chosen.delete(figure);
      URL.revokeObjectURL(image.src);
      figure.remove();
      note.remove();
      update();
    });
    figure.append(image, caption, remove);
    figure.dataset.name = file.name;
    giveHandle(figure);
    chosen.set(figure, file);
    list.append(figure);
    if (matchesUrl) {
      note.hidden = true;
      picker.querySelector("[data-notes]").append(note);
      lastCheck = lastCheck.then(() => chosen.has(figure) && showMatches(file, note)).catch(() => {}); // Only a hint.
    }
  }

  async function showMatches(file, note) {
    const body = new FormData();
    body.append("image", file);
    if (sku) body.append("sku", sku);
    const headers = { "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content, "HX-Request": "true" };
    const response = await fetch(matchesUrl, { method: "POST", body, headers });
    if (!response.ok) return;
    note.innerHTML = (await response.text()).trim(); // Our own template, which escapes.
    note.hidden = !note.firstChild;
  }
}
