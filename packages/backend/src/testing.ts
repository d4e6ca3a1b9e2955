import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { HttpRequest } from "./transport.ts";

type Seen = Omit<HttpRequest, "origin">;
type Answer = [status: number, body?: unknown, headers?: Record<string, string>];

/** A server on loopback that stands in for a backend. A body that is not text is sent as JSON. */
export async function standIn(answer: (request: Seen) => Answer | Promise<Answer>) {
  const seen: Seen[] = [];
  let connections = 0;
  const server = createServer(async (incoming, response) => {
    const { method, url: path, headers } = incoming;
    const request = { method, path, headers, body: await text(incoming) } as Seen;
    seen.push(request);
    const [status, body, extra] = await answer(request);
    response.writeHead(status, extra).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, seen, connections: () => connections, stop: () => server.close().closeAllConnections() };
}
