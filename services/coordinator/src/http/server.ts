import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { api } from "@ops-copilot/schemas";
import { SetupError } from "@ops-copilot/service";
import { Hono } from "hono";
import { actionRoutes } from "./actions.ts";
import { namedTokens } from "./auth.ts";
import { caseRoutes } from "./cases.ts";
import { serveConsole } from "./console.ts";
import { conversationRoutes } from "./conversations.ts";
import { oidcProvider } from "./oidc.ts";
import { operationRoutes } from "./operations.ts";
import type { Parts } from "./parts.ts";
import { HttpProblem, tooManyRequests, tryLater } from "./problem.ts";
import { requestRoutes } from "./requests.ts";
import { type App, createRouter } from "./router.ts";
import { sampleRoutes } from "./sample.ts";

/** Longer than a load balancer's usual 60 s, so that it never reuses a connection that we are closing. */
const KEEP_ALIVE_MS = 65_000;
const CLOSE_GRACE_MS = 1_000;

function createApp(parts: Parts) {
  const app: App = new Hono();
  app.get("/healthz", (c) => c.json({ status: "alive" }));
  app.get("/readyz", (c) => {
    if (parts.isDraining() || !parts.hub.ready()) throw tryLater(503, "A request would not be answered now.");
    return c.json({ status: "ready" });
  });

  const { settings } = parts;
  const byName = namedTokens(settings.OPS_TOKENS);
  const provider = settings.OPS_OIDC_ISSUER ? oidcProvider(settings.OPS_OIDC_ISSUER, settings) : undefined;
  const route = createRouter(app, (secret) => byName(secret) ?? provider?.holderOf(secret));
  const groups = [requestRoutes, actionRoutes, caseRoutes, conversationRoutes, operationRoutes, sampleRoutes];
  for (const addRoutes of groups) addRoutes(route, parts);
  serveConsole(app, settings, provider);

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

/** A full replica refuses requests ahead of all routing, so that saying no takes little from those that it serves. */
export function createListener(parts: Parts): RequestListener {
  const routed = getRequestListener(createApp(parts).fetch);
  const { status, headers, body } = tooManyRequests().encode();
  const head = { "content-length": Buffer.byteLength(body), ...headers };
  return (request, response) => {
    if (request.url === api.ask.path && parts.hub.admission.isFull()) response.writeHead(status, head).end(body);
    else routed(request, response);
  };
}

/** How a program on this machine reaches a listener. */
export function localUrl(host: string, port: number) {
  if (host === "0.0.0.0" || host === "::") return `http://127.0.0.1:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export async function listen(listener: RequestListener, host: string, port: number) {
  const server = createServer(listener);
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server.listen({ host, port, backlog: 4_096 }), "listening").catch((error) => {
    throw new SetupError(
      `Cannot listen on ${host}:${port} (${error.code}). Set OPS_HOST or OPS_PORT to a free address.`,
    );
  });
  return {
    url: localUrl(host, (server.address() as AddressInfo).port),
    async close() {
      const timer = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(timer);
    },
  };
}
