const isClutter = (path) => /(^|\/)(\.|~\$|(__MACOSX|Thumbs\.db|desktop\.ini)(\/|$))/i.test(path);

/** Calls `take` with [{path, file}] for what is dropped on the page, or chosen in one of the picker's inputs. */
export function onFiles(picker, take) {
  const offer = (files) => take(files.filter(({ path }) => !isClutter(path)));
  picker.addEventListener("change", ({ target }) => {
    if (target.type !== "file") return;
    offer([...target.files].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
  });
  // The whole page takes the drop, since a near miss would otherwise open the photo and lose the form.
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    picker.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => picker.classList.remove("dragging"));
  document.addEventListener("drop", async (event) => {
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    if (!items.length) return;
    event.preventDefault();
    picker.classList.remove("dragging");
    // The browser empties the items at the first await.
    const dropped = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    try {
      offer((await Promise.all(dropped.map(filesIn))).flat());
    } catch (error) {
      showToast(interpolate(gettext("The dropped files could not be read: %s"), [error.message]));
    }
  });
}

async function filesIn(entry) {
  if (entry instanceof File) return [{ path: entry.name, file: entry }];
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) }];
  const reader = entry.createReader();
  const found = [];
  // A folder is listed a hundred entries at a time.
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length; ) {
    found.push(await Promise.all(batch.map(filesIn)));
  }
  return found.flat(2);
}

/** Makes the input hold just the files that the page shows. Returns what to call when those change. */
export function fileSource(input, shownFiles) {
  function attach() {
    const transfer = new DataTransfer();
    for (const file of shownFiles()) transfer.items.add(file);
    input.files = transfer.files;
  }
  // After Back, a browser puts the last form's files into the input, or shows that whole form as it was sent.
  let isSaved = false;
  input.form.addEventListener("htmx:beforeOnLoad", ({ detail }) => (isSaved = !!detail.xhr.getResponseHeader("HX-Redirect")));
  window.addEventListener("pageshow", ({ persisted }) => persisted && isSaved && location.replace(location.href));
  input.form.addEventListener("submit", attach, { capture: true });
  return attach;
}
