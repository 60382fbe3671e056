SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#swagger-ui",
  // Starting a game comes first, and those paths are the longest.
  operationsSorter: (a, b) => b.get("path").length - a.get("path").length,
  validatorUrl: null, // The default sends the spec's address to another site.
});
