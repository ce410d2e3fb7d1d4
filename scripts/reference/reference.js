/* global SwaggerUIBundle */
SwaggerUIBundle({
  dom_id: '#reference',
  url: '/api/openapi.json',
  deepLinking: true,
  filter: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  // Swagger UI would otherwise send this server's address to a public validator.
  validatorUrl: null,
});
