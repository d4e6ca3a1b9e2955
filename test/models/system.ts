import { fileURLToPath } from "node:url";
import type { Agent } from "@ops-copilot/agent";
import { calls } from "@ops-copilot/agent/testing";
import { migrate } from "@ops-copilot/coordinator";
import type { Env } from "@ops-copilot/runtime";
import type { Response } from "@ops-copilot/schemas";
import { createTriage } from "@ops-copilot/triage";
import { onTestFinished } from "vitest";
import { openTestDatabase, startSystem } from "../support/system.ts";
import { type Script, startMessagesApi } from "./messages-api.ts";

/** In memory, and shared by every test file that this process runs. */
const database = await openTestDatabase();

/** Fixes where plain code sends these tests' messages, so that retraining triage cannot take one away from a model. */
const OPS_EXAMPLES = fileURLToPath(new URL("examples.csv", import.meta.url));
let triage: Agent | undefined;
const agents = { triage: (env: Env) => (triage ??= createTriage({ ...env, OPS_EXAMPLES })) };

/** A fresh system for one test, whose agents reach these scripts through the real SDK. */
export async function systemWith(scripts: Record<string, Script>, env: Env = {}) {
  const api = await startMessagesApi(scripts);
  await database.exec("drop schema public cascade; create schema public");
  await migrate(database);
  const system = await startSystem({ ...api.env, ...env }, { database, agents });
  onTestFinished(system.stop);
  return { ...system, api };
}

/** Messages that plain code leaves to a model, at triage, at the lead and at restaurant-ops. */
export const OBLIQUE = "my stomach is growling and the doorbell is silent";
export const OPEN = "where is my order, the one from yesterday?";
export const NOODLES = "raise the price of all the noodle dishes a little";

export const lookUp = (wanted: object): [string, object] => [
  "look_up",
  { order_ids: [], open_orders: false, search: false, explain: false, ...wanted },
];

export const readAs = (change: string, items: string[], amount = 0) =>
  calls(["read_as", { changes: [{ change, items, all_but_these: false, amount }] }]);

export const ordersOf = ({ results }: Response) =>
  [...new Set(results.flatMap(({ data }) => (data.found ? data.order_id : [])))].sort();
