import { OpenAPIHono, z, type RouteConfig } from '@hono/zod-openapi';
import type { Handler } from 'hono';
import type { AppEnv } from '../env.ts';
import { invalidRequest } from './invalid.ts';

type AddRoute = (route: RouteConfig, handler: Handler<AppEnv>) => OpenAPIHono<AppEnv>;

/**
 * The library checks a body only when it is labelled as JSON, and answers 415 otherwise. This router
 * publishes the same schema, but checks it against what `readBody` has read.
 */
export class Router extends OpenAPIHono<AppEnv> {
  constructor() {
    super({
      defaultHook(result) {
        if (!result.success) throw invalidRequest(result.error);
      },
    });
    const addRoute = this.openapi as AddRoute;
    const addRouteWithBody: AddRoute = (route, handler) => {
      const { body, ...request } = route.request ?? {};
      const { schema } = (body?.content['application/json'] ?? {}) as { schema?: unknown };
      if (!(schema instanceof z.ZodType)) return addRoute(route, handler);
      const { middleware = [], ...published } = route;
      this.openAPIRegistry.registerPath(published);
      return addRoute({ ...published, middleware, request, hide: true }, (c, next) => {
        const checked = schema.safeParse(c.var.body);
        if (!checked.success) throw invalidRequest(checked.error);
        c.req.addValidatedData('json', checked.data as object);
        return handler(c, next) as Response | Promise<Response>;
      });
    };
    this.openapi = addRouteWithBody as typeof this.openapi;
  }
}
