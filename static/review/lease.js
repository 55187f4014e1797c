// Gives the cards back on leaving, so that colleagues need not wait for the lease to run out.

addEventListener("pagehide", () => {
  const holder = document.querySelector("[data-leased-until]");
  if (!holder) return;
  const body = new URLSearchParams({
    csrfmiddlewaretoken: document.querySelector("meta[name=csrf-token]").content,
    leased_until: holder.dataset.leasedUntil,
  });
  navigator.sendBeacon(holder.dataset.release, body);
});
