// Shows the next card the moment a key is pressed, and saves behind it. A card can be decided only once it has been
// seen and the verdict before it is saved; if that fails, the card comes back. Sending it again is harmless.

import { isShortcut, seen } from "./keys.js";

const failure = document.getElementById("save-failed");
const cardOnScreen = () => document.querySelector(".pair-card:not([hidden])");
const isAction = (event) => event.detail.requestConfig?.verb === "post";

let watched = { pairs: null, isSeen: false };
let isSaving = false;
let isVerdict = false; // What is being saved is no undo, so a Z meanwhile is no doubled key.
let undoesNext = false; // Z was pressed while the verdict that it means was being saved.
let chosen = null; // The listing to keep, on a card that the answer is about to replace.

function updateButtons() {
  for (const button of document.querySelectorAll("#deck button[name=decision]")) {
    button.ariaDisabled = isSaving || !watched.isSeen;
  }
  document.querySelector("#deck .last-step button")?.setAttribute("aria-disabled", isSaving);
}

/** A card that stays on the screen when the deck is replaced need not be looked at anew. */
function watch(card) {
  const pairs = card && (card.elements.pairs?.value ?? card.dataset.pair);
  if (pairs !== watched.pairs) {
    const current = (watched = { pairs, isSeen: false });
    if (card) {
      if (card.getBoundingClientRect().top < 0) document.getElementById("deck").scrollIntoView();
      card.dispatchEvent(new Event("card-shown", { bubbles: true }));
      seen(card).then(() => {
        current.isSeen = true;
        updateButtons();
      });
    }
  }
  updateButtons();
}

function show(card) {
  for (const other of document.querySelectorAll(".pair-card")) other.hidden = other !== card;
  watch(card);
}

/** The verdict may settle a card that shares a listing or a group with it, so that one waits for the server. */
function independentNext(card) {
  const next = card.nextElementSibling;
  const links = card.dataset.linked.split(" ");
  return next?.dataset.linked.split(" ").some((link) => links.includes(link)) ? null : next;
}

document.addEventListener("htmx:beforeRequest", (event) => {
  const card = event.target.closest(".pair-card");
  if (isSaving || (card && (card.hidden || !watched.isSeen))) return event.preventDefault();
  if (!isAction(event)) return;
  isSaving = true;
  isVerdict = Boolean(card);
  failure.hidden = true;
  event.detail.xhr.timeout = 30_000;
  event.detail.xhr.addEventListener("loadend", ({ target: { status } }) => {
    isSaving = false;
    if (status !== 200) {
      failure.textContent = whatWentWrong(status, card);
      failure.hidden = false;
      watched.pairs = null;
    }
    show(status !== 200 && card ? card : cardOnScreen());
    // After a refusal, the last step is an earlier one than Z meant.
    if (undoesNext && status === 200 && !document.querySelector("#deck > .alert.warning:not(:has(ul))")) {
      document.querySelector("#deck .last-step button")?.click();
    }
    undoesNext = false;
  });
  show((card && independentNext(card)) ?? cardOnScreen());
});

/** Only a request that the site turned away is known not to have been carried out. */
function whatWentWrong(status, card) {
  const cause = status
    ? interpolate(gettext("The site answered with error %s"), [status])
    : gettext("No answer came from the site");
  if (status >= 400 && status < 500) {
    return interpolate(card ? gettext("%s, and nothing was saved.") : gettext("%s, and nothing was undone."), [cause]);
  }
  const doubt = card
    ? gettext("%s, so your verdict may or may not be saved. This is the same card: decide it again, and it counts once.")
    : gettext("%s, so the step may or may not be undone. Press Undo again: it takes back that step only.");
  return interpolate(doubt, [cause]);
}

// A first verdict has no step to undo yet, and so no button for the key to press.
document.addEventListener("keydown", (event) => {
  if (isSaving && isVerdict && isShortcut(event) && event.key.toLowerCase() === "z") undoesNext = true;
});

document.addEventListener("htmx:beforeSwap", () => {
  const card = cardOnScreen();
  chosen = card?.querySelector("[name=keep]:checked:not([checked])") && [card.dataset.pair, card.elements.keep.value];
});

document.addEventListener("htmx:afterSwap", () => {
  const card = cardOnScreen();
  if (chosen && card?.dataset.pair === chosen[0] && card.elements.keep) card.elements.keep.value = chosen[1];
  watch(card);
});

for (const name of ["htmx:responseError", "htmx:sendError"]) {
  document.addEventListener(name, (event) => event.target.closest("#deck") && event.preventDefault(), true);
}

addEventListener("beforeunload", (event) => isSaving && event.preventDefault());
watch(cardOnScreen());
