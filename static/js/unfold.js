// A fold at the foot of the screen would open out of sight, and seem to have done nothing.

document.addEventListener("click", ({ target }) => {
  const fold = target.closest("summary")?.parentElement;
  if (!fold || fold.open) return;
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  fold.addEventListener("toggle", () => fold.scrollIntoView({ block: "nearest", behavior }), { once: true });
});
