import { dryRunSettings, type Env, readSettings, sleep } from "@ops-copilot/runtime";
import { Fault } from "@ops-copilot/schemas";
import { credentialsOf } from "./auth.ts";
import { budgetFor } from "./budget.ts";
import { BackendFault, connectionFault, interpret } from "./faults.ts";
import { type Keep, keptResponse } from "./kept.ts";
import type { Mapping } from "./mapping.ts";
import { Unexplained404 } from "./missing.ts";
import { createBreaker, createSlots } from "./overload.ts";
import type { CompiledRoute } from "./route.ts";
import type { HttpRequest, HttpResponse, Transport } from "./transport.ts";

const READ_RETRY_PAUSES_MS = [25, 100];

export interface CallBounds {
  /** Milliseconds since the epoch. */
  deadline: number;
  /** Nobody is waiting for the answer, so the call gives way to those that somebody is waiting for. */
  background?: boolean;
  /** Set under `replay`. */
  keep?: Keep;
}

type LiveBounds = CallBounds & { onResponse?(response: HttpResponse): void };

const MAX_QUIET_SECONDS = 300;

/** Calls one backend, within a deadline. Reads are tried again after a passing fault; writes never are. */
export function createClient(who: string, origin: string, mapping: Mapping, env: Env, transport: Transport) {
  const isDryRun = readSettings(dryRunSettings, env).OPS_DRY_RUN;
  const slots = createSlots(who, mapping.concurrency);
  const spend = budgetFor(origin, mapping.budget);
  /** Once the backend has asked us to wait, background calls do. */
  let quietUntil = 0;
  const breakers = new Map<string, ReturnType<typeof createBreaker>>();
  const credentials = credentialsOf(mapping.auth, env, who, send);
  const noTimeLeft = () => new BackendFault("timeout", `${who} was not asked, as no time was left.`, { untaken: true });

  function within<T>(deadline: number, start: (abandoned: Promise<void>) => Promise<T>, untaken = false) {
    return new Promise<T>((resolve, reject) => {
      const timeMs = deadline - Date.now();
      if (timeMs <= 0) return reject(noTimeLeft());
      let timer: NodeJS.Timeout | undefined;
      const abandoned = new Promise<void>((abandon) => {
        timer = setTimeout(() => {
          const message = `${who} did not answer within ${(timeMs / 1000).toFixed(1)} s.`;
          reject(new BackendFault("timeout", message, { untaken }));
          abandon();
        }, timeMs);
      });
      start(abandoned).then(
        (value) => {
          clearTimeout(timer);
          resolve(value);
        },
        (error) => {
          clearTimeout(timer);
          reject(connectionFault(who, error));
        },
      );
    });
  }

  function send(request: HttpRequest, deadline: number) {
    return within(deadline, (abandoned) => transport(request, abandoned));
  }

  async function tryOnce(route: CompiledRoute, request: HttpRequest, { deadline, background, onResponse }: LiveBounds) {
    if (background && Date.now() < quietUntil) {
      const traits = { untaken: true, retryAfter: Math.ceil((quietUntil - Date.now()) / 1000) };
      throw new BackendFault("rate_limited", `${who} has asked us to wait.`, traits);
    }
    if (spend) await spend(who, deadline, background);
    const signing = credentials.headers();
    const signed = signing instanceof Promise ? await within(deadline, () => signing, true) : signing;
    const response = await send({ ...request, headers: { ...request.headers, ...signed } }, deadline);
    if (response.status === 401 && credentials.forget) {
      credentials.forget(signed);
      throw new BackendFault("unavailable", `${who} rejected our access token.`, { untaken: true, passing: true });
    }
    onResponse?.(response);
    return answerIn(response, route);
  }

  function answerIn(response: HttpResponse, route: CompiledRoute) {
    const { body, meaning, fault, isByRule } = interpret(who, response, route.rules, route.missing === "404");
    if (meaning === "not_found" && route.missing)
      return isByRule ? undefined : new Unexplained404(body !== undefined, fault("misconfigured"));
    if (meaning === "wait") {
      quietUntil = Date.now() + Math.min(fault(meaning).traits.retryAfter ?? 1, MAX_QUIET_SECONDS) * 1000;
    }
    if (meaning) throw fault(meaning);
    if (route.writes) return route.project(body, response.headers) ?? {};
    if (body === undefined) throw new BackendFault("bad_response", `${who} did not answer in JSON.`);
    return route.project(body, response.headers) ?? null;
  }

  async function withRetries(route: CompiledRoute, request: HttpRequest, bounds: LiveBounds) {
    for (let attempts = 1; ; attempts++) {
      try {
        return await tryOnce(route, request, bounds);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        error.details.attempts = attempts;
        const passing = error instanceof BackendFault && error.traits.passing && !error.traits.retryAfter;
        const pauseMs = passing && !route.writes && !bounds.background ? READ_RETRY_PAUSES_MS[attempts - 1] : undefined;
        if (!pauseMs || Date.now() + 2 * pauseMs > bounds.deadline) throw error;
        await sleep(pauseMs);
      }
    }
  }

  /** Each `lane` has a breaker of its own, so that one that is open leaves the alternatives working. */
  async function callLive(route: CompiledRoute, request: HttpRequest, bounds: LiveBounds, lane: string) {
    const { deadline } = bounds;
    const givenMs = deadline - Date.now();
    if (givenMs <= 0) throw noTimeLeft();
    const breaker = breakers.get(lane) ?? createBreaker(who);
    breakers.set(lane, breaker);
    breaker.admit();
    await slots.take(deadline);
    try {
      const answer = await withRetries(route, request, bounds);
      breaker.record(givenMs);
      return answer;
    } catch (error) {
      breaker.record(givenMs, error as Fault);
      throw error;
    } finally {
      slots.release();
    }
  }

  return function call(route: CompiledRoute, input: object, bounds: CallBounds, lane: string): Promise<unknown> {
    const { keep } = bounds;
    if (route.writes && (isDryRun || keep))
      throw new BackendFault("forbidden", `${who} is sent no write in a dry run.`, { untaken: true, refusal: true });
    const request = route.request(input);
    if (!keep) return callLive(route, request, bounds, lane);
    const ask = (live: LiveBounds) => callLive(route, request, live, lane);
    return keptResponse(keep, who, route.identify(input), ask).then((response) => answerIn(response, route));
  };
}
