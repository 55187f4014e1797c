// The ways to compare two photos. Their state is on `.bench`, so the chosen view carries over to the next card.

const bench = document.querySelector(".bench");

function setView(view) {
  bench.toggleAttribute("data-flicked", view === "flick" && bench.dataset.view === "flick" && !("flicked" in bench.dataset));
  bench.dataset.view = view;
  for (const button of bench.querySelectorAll("[data-shows]")) button.ariaPressed = button.dataset.shows === view;
}

function magnify(isOn) {
  bench.toggleAttribute("data-magnified", isOn);
  bench.querySelector("[data-magnifies]")?.setAttribute("aria-pressed", isOn);
}

/** Where the photo lies in its pane, which it fills in one direction only. */
function frameOf(image) {
  const { clientWidth: paneWidth, clientHeight: paneHeight } = image.parentElement;
  const scale = Math.min(paneWidth / image.naturalWidth, paneHeight / image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  return new DOMMatrix([width, 0, 0, height, (paneWidth - width) / 2, (paneHeight - height) / 2]);
}

/** Magnifies the same spot of the product in both panes, even if one photo is cropped, turned or mirrored. */
function aim(pane, event) {
  const box = pane.getBoundingClientRect();
  const point = new DOMPoint(event.clientX - box.left, event.clientY - box.top);
  const centreOn = (element, { x, y }) => {
    for (const layer of element.parentElement.querySelectorAll(":scope > .magnified")) layer.style.transformOrigin = `${x}px ${y}px`;
  };
  const pointed = pane.querySelector(".magnified");
  centreOn(pointed, point);

  const images = [...(pane.closest(".photos")?.querySelectorAll(".side img.magnified") ?? [])];
  if (images.length < 2 || !images.includes(pointed)) return;
  const photos = pane.closest(".photos");
  const showsMatch = !photos.querySelector("[data-photo]:first-child[aria-pressed=false]");
  const secondToFirst = new DOMMatrix(showsMatch ? photos.dataset.alignment.split(" ").map(Number) : undefined);
  const [other, across] = pointed === images[0] ? [images[1], secondToFirst.inverse()] : [images[0], secondToFirst];
  centreOn(other, point.matrixTransform(frameOf(other).multiply(across).multiply(frameOf(pointed).inverse())));
}

bench.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const pane = event.target.closest(".pane:has(.magnified)");
  if (button?.dataset.shows) {
    setView(button.dataset.shows);
  } else if (button?.dataset.photo) {
    button.closest(".side").querySelector(".pane img").src = button.dataset.photo;
    for (const other of button.parentElement.children) other.ariaPressed = other === button;
  } else if (pane?.closest(".aligned") && bench.dataset.view === "flick") {
    setView("flick");
  } else if (pane || button?.matches("[data-magnifies]")) {
    if (pane) aim(pane, event);
    magnify(!("magnified" in bench.dataset));
  }
});

bench.addEventListener("pointermove", (event) => {
  const pane = event.target.closest(".pane:has(.magnified)");
  if (pane) aim(pane, event);
});

bench.addEventListener("card-shown", () => magnify(false));
