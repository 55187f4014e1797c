const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/** Lets the figures of a list be moved by mouse, finger or keyboard. Returns what gives a figure its handle. */
export function sortable(list, onMove) {
  function move(figure, place) {
    const others = [...list.children].filter((other) => other !== figure);
    place = Math.max(0, Math.min(place, others.length));
    if (list.children[place] === figure) return;
    // The others move, since moving the figure would take its focus and the pointer's grip.
    figure.before(...others.slice(0, place));
    figure.after(...others.slice(place));
    const values = { name: figure.dataset.name, place: place + 1, count: others.length + 1 };
    onMove(interpolate(gettext("%(name)s is photo %(place)s of %(count)s."), values, true));
  }

  return (figure) => {
    const handle = Object.assign(document.createElement("button"), { type: "button", className: "button small handle" });
    handle.textContent = "↔";
    handle.ariaLabel = interpolate(gettext("Move %s"), [figure.dataset.name]);
    handle.setAttribute("aria-describedby", "order-help");
    figure.append(handle);
    handle.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS)) return;
      event.preventDefault();
      move(figure, [...list.children].indexOf(figure) + STEPS[event.key]);
    });
    figure.addEventListener("dragstart", (event) => event.preventDefault()); // The browser's own drag of an image.
    figure.addEventListener("pointerdown", ({ target, button, pointerId, pointerType }) => {
      // A finger on the photo itself scrolls the page.
      if (button || !(target === handle || (pointerType === "mouse" && target.matches("img, .no-preview")))) return;
      figure.setPointerCapture(pointerId);
      figure.classList.add("moving");
    });
    figure.addEventListener("pointermove", ({ clientX, clientY, pointerId }) => {
      if (!figure.hasPointerCapture(pointerId)) return;
      const under = document.elementFromPoint(clientX, clientY)?.closest("figure");
      if (under?.parentElement === list) move(figure, [...list.children].indexOf(under));
    });
    figure.addEventListener("lostpointercapture", () => figure.classList.remove("moving"));
  };
}
