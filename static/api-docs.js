const holder = document.getElementById("api-docs");

SwaggerUIBundle({
  domNode: holder,
  url: holder.dataset.schema,
  validatorUrl: null, // Its default is an outside host.
  defaultModelsExpandDepth: -1,
  requestInterceptor(request) {
    request.headers["X-CSRFToken"] = document.querySelector("meta[name=csrf-token]").content;
    return request;
  },
});
