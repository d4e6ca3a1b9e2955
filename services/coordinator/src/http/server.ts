import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { SetupError } from "@ops-copilot/service";
import { Hono } from "hono";
import { actionRoutes } from "./actions.ts";
import { caseRoutes } from "./cases.ts";
import { conversationRoutes } from "./conversations.ts";
import { operationRoutes } from "./operations.ts";
import type { Parts } from "./parts.ts";
import { HttpProblem, tryLater } from "./problem.ts";
import { requestRoutes } from "./requests.ts";
import { type App, type Authenticate, createRouter } from "./router.ts";

/** Longer than a load balancer's usual 60 s, so that it never reuses a connection that we are closing. */
const KEEP_ALIVE_MS = 65_000;
const CLOSE_GRACE_MS = 1_000;

export function createApp(parts: Parts, authenticate: Authenticate) {
  const app: App = new Hono();
  app.get("/healthz", (c) => c.json({ status: "alive" }));
  app.get("/readyz", (c) => {
    if (parts.isDraining() || !parts.hub.ready()) throw tryLater(503, "A request would not be answered now.");
    return c.json({ status: "ready" });
  });

  const route = createRouter(app, authenticate);
  for (const routes of [requestRoutes, actionRoutes, caseRoutes, conversationRoutes, operationRoutes])
    routes(route, parts);

  app.notFound(() => new HttpProblem(404, "There is no such endpoint.").toResponse());
  app.onError((err) => {
    if (err instanceof HttpProblem) return err.toResponse();
    parts.telemetry.log.error({ err }, "a route failed");
    return new HttpProblem(
      500,
      "The coordinator's log has the cause. It is safe to send the same call again.",
    ).toResponse();
  });
  return app;
}

export async function listen(app: App, host: string, port: number) {
  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server.listen({ host, port, backlog: 4_096 }), "listening").catch((error) => {
    throw new SetupError(
      `Cannot listen on ${host}:${port} (${error.code}). Set OPS_HOST or OPS_PORT to a free address.`,
    );
  });
  const address = server.address() as AddressInfo;
  return {
    url: `http://${address.family === "IPv6" ? `[${address.address}]` : address.address}:${address.port}`,
    async close() {
      const timer = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(timer);
    },
  };
}
