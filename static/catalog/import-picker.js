import { fileSource, onFiles } from "./dropping.js";
import { showProgress } from "./progress.js";
import { MAX_FILES, zip } from "./zip.js";

/** Several files or a folder are sent as one ZIP, which keeps their paths and needs a single request. */
export function importPicker(picker) {
  const input = picker.querySelector("[name=file]");
  const chosen = picker.querySelector("[data-chosen]");
  const submit = input.form.querySelector(".primary");
  let latest;
  let ready = [];
  const attach = fileSource(input, () => ready);

  onFiles(picker, async (files) => {
    latest = files;
    ready = [];
    attach();
    chosen.textContent = "";
    const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
    try {
      if (!files.length) throw new Error(gettext("There is no file in it."));
      if (bytes > picker.dataset.maxBytes) throw new Error(picker.dataset.tooLarge);
      if (files.length > MAX_FILES) {
        throw new Error(interpolate(gettext("Over %s files must come as a ZIP."), [MAX_FILES.toLocaleString("en")]));
      }
      submit.disabled = true;
      const file = files.length === 1 && !files[0].path.includes("/") ? files[0].file : await pack(files);
      if (latest !== files) return;
      ready = [file];
      attach();
      const count = interpolate(gettext("%s files"), [files.length]);
      const name = file.name === `${files.length} files` ? count : file.name; // The site stores the English name.
      const size = `${Math.max(0.1, bytes / 2 ** 20).toFixed(1)} MB`;
      chosen.textContent = `${name} (${files.length > 1 && name !== count ? `${count}, ` : ""}${size})`;
    } catch (error) {
      showToast(error.message);
    } finally {
      if (latest === files) submit.disabled = false;
      showProgress(input.form, null);
    }
  });

  async function pack(files) {
    const tops = new Set(files.map(({ path }) => path.split("/")[0]));
    const blob = await zip(files, (share) => showProgress(input.form, gettext("Preparing"), share));
    return new File([blob], tops.size === 1 ? [...tops][0] : `${files.length} files`);
  }
}
