/** Shows how far a form's upload is, or hides the bar when `label` is null. */
export function showProgress(form, label, share = 0) {
  const box = form.querySelector(".upload-progress");
  box.hidden = label === null;
  box.querySelector("progress").value = share;
  box.querySelector("span").textContent = share < 1 ? `${label}: ${Math.floor(share * 100)}%` : `${label}…`;
}
