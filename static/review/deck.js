// Shows the next card the moment a key is pressed, and saves behind it. A card can be decided only once it has been
// seen and the verdict before it is saved; if that fails, the unsaved card comes back.

import { seen } from "./keys.js";

const failure = document.getElementById("save-failed");
const cardOnScreen = () => document.querySelector(".pair-card:not([hidden])");
const isAction = (event) => event.detail.requestConfig?.verb === "post";

let watched = { pairs: null, isSeen: false };
let isSaving = false;

function updateButtons() {
  for (const button of document.querySelectorAll("#deck button[name=decision]")) {
    button.ariaDisabled = isSaving || !watched.isSeen;
  }
  document.querySelector("#deck .last-step button")?.setAttribute("aria-disabled", isSaving);
}

/** A card that stays on the screen when the deck is replaced need not be looked at anew. */
function watch(card) {
  const pairs = card?.elements.pairs.value;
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
  failure.hidden = true;
  event.detail.xhr.timeout = 30_000;
  event.detail.xhr.addEventListener("loadend", ({ target: { status } }) => {
    isSaving = false;
    if (status !== 200) {
      const cause = status ? `The site answered with error ${status}.` : "The site could not be reached.";
      failure.textContent = card
        ? `Your verdict was not saved. ${cause} This is the same card: decide it again.`
        : `Nothing was undone. ${cause}`;
      failure.hidden = false;
      watched.pairs = null;
    }
    show(status !== 200 && card ? card : cardOnScreen());
  });
  show((card && independentNext(card)) ?? cardOnScreen());
});

for (const name of ["htmx:responseError", "htmx:sendError"]) {
  document.addEventListener(name, (event) => event.target.closest("#deck") && event.preventDefault(), true);
}

document.addEventListener("htmx:afterSwap", () => watch(cardOnScreen()));
addEventListener("beforeunload", (event) => isSaving && event.preventDefault());
watch(cardOnScreen());
