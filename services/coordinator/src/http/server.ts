import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { SetupError } from "@ops-copilot/runtime";
import { Hono } from "hono";
import { serveDoors } from "../doors/index.ts";
import { insightRoutes } from "../insights/routes.ts";
import { actingRoutes } from "./acting.ts";
import { actionRoutes } from "./actions.ts";
import { createAsk, isAsk } from "./ask.ts";
import { type Authorize, authorizer, namedTokens } from "./auth.ts";
import { caseRoutes } from "./cases.ts";
import { serveConsole } from "./console.ts";
import { conversationRoutes } from "./conversations.ts";
import type { RouteDependencies } from "./dependencies.ts";
import { feedRoutes } from "./feed.ts";
import { type OidcProvider, oidcProvider } from "./oidc.ts";
import { operationRoutes } from "./operations.ts";
import { holderOfPass, passRoutes } from "./passes.ts";
import { asProblem, HttpProblem, tryLater } from "./problem.ts";
import { responseRoutes } from "./responses.ts";
import { type App, createRouter } from "./router.ts";
import { sampleRoutes } from "./sample.ts";

/** Longer than a load balancer's usual 60 s, so that it never reuses a connection that we are closing. */
const KEEP_ALIVE_MS = 65_000;
const CLOSE_GRACE_MS = 1_000;

function createApp(deps: RouteDependencies, authorize: Authorize, provider?: OidcProvider) {
  const app: App = new Hono();
  app.get("/healthz", (c) => c.json({ status: "alive" }));
  app.get("/readyz", (c) => {
    if (deps.isDraining() || !deps.hub.ready()) throw tryLater(503, "A request would not be answered now.");
    return c.json({ status: "ready" });
  });

  const route = createRouter(app, authorize);
  const groups = [
    responseRoutes,
    feedRoutes,
    actionRoutes,
    caseRoutes,
    actingRoutes,
    conversationRoutes,
    operationRoutes,
    insightRoutes,
    passRoutes,
    sampleRoutes,
  ];
  for (const addRoutes of groups) addRoutes(route, deps);
  serveDoors(app, deps, authorize);
  serveConsole(app, deps.settings, provider);

  app.notFound(() => new HttpProblem(404, "There is no such endpoint.").toResponse());
  app.onError((err) => asProblem(err, deps.telemetry.log).toResponse());
  return app;
}

export function createListener(deps: RouteDependencies): RequestListener {
  const { settings } = deps;
  const byName = namedTokens(settings.OPS_TOKENS);
  const provider = settings.OPS_OIDC_ISSUER
    ? oidcProvider(settings.OPS_OIDC_ISSUER, settings, deps.telemetry.log)
    : undefined;
  const authorize = authorizer(
    (secret) => byName(secret) ?? holderOfPass(deps, secret).then((who) => who ?? provider?.holderOf(secret)),
  );
  const routed = getRequestListener(createApp(deps, authorize, provider).fetch);
  const ask = createAsk(deps, authorize);
  return (incoming, outgoing) => (isAsk(incoming) ? ask : routed)(incoming, outgoing);
}

/** How a program on this machine reaches a listener. */
export function localUrl(host: string, port: number) {
  if (host === "0.0.0.0" || host === "::") return `http://127.0.0.1:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export async function listen(listener: RequestListener, host: string, port: number, onConnection: () => void) {
  const server = createServer(listener).on("connection", onConnection);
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
