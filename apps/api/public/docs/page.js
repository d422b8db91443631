const viewer = window.SwaggerUIBundle({
  url: '/openapi.json',
  dom_id: '#viewer',
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  // The default is a service on another origin.
  validatorUrl: null,

  // A token in an answer goes with the requests that follow.
  responseInterceptor(response) {
    if (response.body?.token) viewer.preauthorizeApiKey('token', response.body.token);
    return response;
  },
  // A game's token is good only for that game, and any other route would refuse it.
  requestInterceptor(request) {
    const hasGameToken = request.headers.Authorization?.startsWith('Bearer game_');
    if (hasGameToken && !/\/v1\/(games|matches)\/./.test(request.url)) {
      delete request.headers.Authorization;
    }
    return request;
  },
});
