// The browser's Back fetches a page afresh, so put back what was typed in a form with data-keep.

const typedAt = new Map();
const fields = () => [...document.querySelectorAll("form[data-keep] input:not([type=hidden])")];

document.addEventListener("input", ({ target }) => {
  if (!target.closest("form[data-keep]")) return;
  typedAt.set(location.href, fields().map(({ value, checked }) => ({ value, checked })));
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const typed = typedAt.get(location.href);
  if (!ctx.request.headers["HX-History-Restore-Request"] || typed?.length !== fields().length) return;
  fields().forEach((field, place) => Object.assign(field, typed[place]));
});
