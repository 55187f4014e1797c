// The tiles come in the order in which listings are kept. So the first ticked one is suggested, until a person chooses.

const form = document.querySelector("[name=suggested]").form;
const { suggested, keep } = form.elements;

function suggest() {
  const ticked = [...form.querySelectorAll("[name=copies]:checked")].map((box) => box.value);
  const isChosen = keep.value !== suggested.value && ticked.includes(keep.value);
  suggested.value = ticked[0] ?? "";
  if (!isChosen) keep.value = suggested.value;
}

form.addEventListener("change", suggest);
suggest();
