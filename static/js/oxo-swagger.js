const root = document.getElementById("swagger-ui");

// What Swagger UI's markup lacks for a screen reader. It redraws often, so this is put back each time.
const REPAIRS = [
  [".information-container", { role: "region", "aria-label": "About" }],
  ["section.models", { "aria-label": "Schemas" }],
  [".opblock-tag, .models > h4", { "aria-level": "2" }],
  [".opblock :is(h4, h5)", { "aria-level": "3" }],
  [".responses-table", { role: "table" }],
  [".parameters input", { "aria-label": "gameId" }],
  [".body-param__text", { "aria-label": "Request body" }],
];

new MutationObserver(() => {
  for (const [selector, attributes] of REPAIRS) {
    for (const element of root.querySelectorAll(selector)) {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    }
  }
}).observe(root, { childList: true, subtree: true });

// In the order of a game: start, look, move, delete. The paths that start one are the longest.
const METHODS = ["get", "post", "delete"];
const inOrderOfPlay = (a, b) =>
  b.get("path").length - a.get("path").length || METHODS.indexOf(a.get("method")) - METHODS.indexOf(b.get("method"));

SwaggerUIBundle({
  url: "/openapi.json",
  domNode: root,
  operationsSorter: inOrderOfPlay,
  validatorUrl: null, // The default sends the spec's address to another site.
});
