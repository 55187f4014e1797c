// A dropped or pasted photo goes into the file input, whose change sends the search.

const zone = document.querySelector(".drop-zone");
const input = zone.elements.image;
const preview = zone.querySelector("img");

function take(event, { files }) {
  event.preventDefault();
  zone.classList.remove("over");
  if (!files.length) return showToast(gettext("That was not a photo. Copy the image itself, or save it first."));
  const one = new DataTransfer();
  one.items.add(files[0]);
  input.files = one.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

document.addEventListener("paste", (event) => take(event, event.clipboardData));
document.addEventListener("drop", (event) => take(event, event.dataTransfer));
document.addEventListener("dragleave", () => zone.classList.remove("over"));
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  zone.classList.add("over");
});

input.addEventListener("change", (event) => {
  const [file] = input.files;
  if (!file || file.size > input.dataset.maxBytes) {
    event.stopPropagation();
    const limit = Math.round(input.dataset.maxBytes / 2 ** 20);
    if (file) showToast(interpolate(gettext("%s is over the limit of %s MB."), [file.name, limit]));
    return;
  }
  URL.revokeObjectURL(preview.src);
  preview.src = URL.createObjectURL(file);
});

// The site reads formats that a browser cannot show.
for (const name of ["load", "error"]) preview.addEventListener(name, () => (preview.hidden = name === "error"));
