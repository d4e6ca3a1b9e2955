import type { Bus } from "@ops-copilot/bus";
import type { Catalogue } from "@ops-copilot/schemas";
import type { loadAnswers } from "@ops-copilot/support";
import type { Telemetry } from "@ops-copilot/telemetry";
import type { Style } from "@ops-copilot/wording";
import type { Input, Rules } from "../core/decision.ts";
import type { Insights } from "../insights/index.ts";
import type { Metrics } from "../metrics/index.ts";
import type { Settings } from "../settings.ts";
import type { Controls } from "../shell/controls.ts";
import type { Hub } from "../shell/hub.ts";
import type { Responses } from "../shell/responses.ts";
import type { Records } from "../store/records.ts";
import type { Sql } from "../store/sql.ts";
import type { Store } from "../store/store.ts";
import { tryLater } from "./problem.ts";

/** What the routes work with. */
export interface RouteDependencies {
  hub: Hub;
  bus: Bus;
  sql: Sql;
  store: Store;
  responses: Responses;
  insights: Insights;
  records: Records;
  controls: Controls;
  catalogue: Catalogue;
  style: Style;
  answers: ReturnType<typeof loadAnswers>;
  standingApprovals: Rules["standingApprovals"];
  metrics: Metrics;
  settings: Settings;
  telemetry: Telemetry;
  /** Ends each held connection when the service stops. */
  held: Set<() => void>;
  isDraining(): boolean;
}

/** Why this replica can take no input, if it cannot. */
export function whyClosed({ hub, isDraining }: RouteDependencies) {
  if (isDraining()) return tryLater(503, "This replica is stopping.");
  if (!hub.isStoring()) return tryLater(503, "The database is not answering.");
}

export function submit(deps: RouteDependencies, conversation: string, input: Input) {
  const closed = whyClosed(deps);
  if (closed) throw closed;
  return deps.hub.submit(conversation, input);
}
