import { type AnswerOf, type Api, api, type Endpoint } from "@ops-copilot/schemas";
import { openConnection } from "./connection.ts";
import type { HttpOptions } from "./types.ts";

type ParamsIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamsIn<Rest> : never;
type InputOf<Schema> = Schema extends { _input: infer Input } ? Input : never;

type Input<E extends Endpoint> = Record<ParamsIn<E["path"]>, string> &
  (E extends { query: infer Query } ? { query?: InputOf<Query> } : unknown) &
  (E extends { body: infer Body } ? { body: InputOf<Body> } : unknown);

/** Calls any endpoint of the published table, once: `call("approve", { id, body: { hash } })`. */
export function apiCaller(options: HttpOptions) {
  const { send, unreachable } = openConnection(options);
  return async <Name extends keyof Api>(name: Name, input: Input<Api[Name]>) => {
    const { query = {}, body, ...params } = input as { query?: object; body?: unknown } & Record<string, string>;
    const { method, path } = api[name];
    const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined)));
    const filled = path.replace(/\{(\w+)\}/g, (_, param) => encodeURIComponent(params[param] ?? ""));
    const answer = await send({ method, path: search ? `${filled}?${search}` : filled, body: JSON.stringify(body) });
    // Not `text()`, which would drop the byte-order mark that spreadsheets need.
    const reading = path.endsWith(".csv")
      ? answer.body.arrayBuffer().then((bytes) => Buffer.from(bytes).toString())
      : answer.body.json();
    return (await reading.catch(unreachable)) as AnswerOf<Name>;
  };
}
export type ApiCaller = ReturnType<typeof apiCaller>;
