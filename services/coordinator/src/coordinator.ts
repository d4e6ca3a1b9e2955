import { startAgent } from "@ops-copilot/agent";
import type { Bus } from "@ops-copilot/bus";
import { type Env, loadCatalogue, readSettings } from "@ops-copilot/runtime";
import { allTopics, topicPrefixOf, topicsFor } from "@ops-copilot/schemas";
import { loadAnswers } from "@ops-copilot/support";
import { startTelemetry } from "@ops-copilot/telemetry";
import { stampDatabase } from "./dry-run/stamp.ts";
import { watchBursts } from "./http/bursts.ts";
import { createListener, listen } from "./http/server.ts";
import { startInsights } from "./insights/index.ts";
import { startMetrics } from "./metrics/index.ts";
import { createRules } from "./rules.ts";
import { Settings } from "./settings.ts";
import { startControls } from "./shell/controls.ts";
import { startHub } from "./shell/hub.ts";
import { createResponses } from "./shell/responses.ts";
import { openDatabase } from "./store/open.ts";
import { createRecords } from "./store/records.ts";
import type { Sql } from "./store/sql.ts";
import { sqlStore } from "./store/sql-store.ts";
import { openWebhooks } from "./webhooks/index.ts";

/** The whole service: the hub, its HTTP API and the support lead's agent. A `database` that is given stays open. */
export async function startCoordinator(env: Env, bus: Bus, database?: Sql) {
  const settings = readSettings(Settings, env);
  const catalogue = loadCatalogue(settings);
  const topics = topicsFor(topicPrefixOf(settings));
  const callers = settings.OPS_CALLERS;
  const telemetry = await startTelemetry("coordinator", settings);

  const sql = database ?? (await openDatabase(settings, telemetry.log));
  if (database) await stampDatabase(database, settings.OPS_DRY_RUN);
  await bus.ensureTopics(allTopics(topics, catalogue.manifests, callers));
  const store = sqlStore(sql, catalogue);
  const records = createRecords(sql);
  const tokens = { perActor: settings.OPS_ACTOR_TOKENS_PER_DAY, perDay: settings.OPS_TOKENS_PER_DAY };
  const limits = {
    tokens: settings.ANTHROPIC_API_KEY ? tokens : undefined,
    retentionDays: settings.OPS_RETENTION_DAYS,
  };
  const controls = await startControls(records, limits, telemetry.log);

  const metrics = startMetrics(sql, records, catalogue, telemetry.log);
  const responses = createResponses(sql, store);

  const { switches, mayUseModel } = controls;
  const approvalMs = settings.OPS_APPROVAL_SECONDS * 1000;
  const claimMs = settings.OPS_CLAIM_SECONDS * 1000;
  const rules = createRules(
    catalogue,
    { switches, mayUseModel, approvalMs, claimMs, isDryRun: settings.OPS_DRY_RUN },
    env,
  );
  const insights = startInsights(sql, catalogue, rules.style.timeZone, telemetry.log);
  // Before the hub takes a request, so that a new webhook misses no response.
  const webhooks = await openWebhooks({ sql, store, responses, metrics, settings, telemetry }, env);
  const bursts = watchBursts();
  const hub = startHub({
    bus,
    topics,
    store,
    callers,
    telemetry,
    rules,
    observe(write) {
      metrics.observe(write);
      responses.observe(write);
    },
    onRefused: metrics.countRefused,
    gather: bursts.ended,
    replySecret: settings.OPS_REPLY_SECRET,
    maxRunning: settings.OPS_MAX_RUNNING_REQUESTS,
    actorRequestsPerMinute: settings.OPS_ACTOR_REQUESTS_PER_MINUTE,
  });
  const support = await startAgent(rules.supportAgent, bus, env);

  let isDraining = false;
  const held = new Set<() => void>();
  const deps = {
    hub,
    bus,
    sql,
    store,
    responses,
    insights,
    records,
    controls,
    metrics,
    catalogue,
    style: rules.style,
    answers: loadAnswers(env),
    standingApprovals: rules.standingApprovals,
    settings,
    telemetry,
    held,
    isDraining: () => isDraining,
  };
  const listener = createListener(deps);
  const server = await listen(listener, settings.OPS_HOST, settings.OPS_PORT, bursts.onConnection);
  telemetry.log.info({ url: server.url }, "listening");

  return {
    url: server.url,
    ready: () => hub.ready() && support.ready(),
    async stop() {
      isDraining = true;
      await hub.stop();
      for (const release of held) release();
      await Promise.all([
        server.close(),
        support.stop(),
        controls.stop(),
        metrics.stop(),
        insights.stop(),
        webhooks.stop(),
      ]);
      await Promise.all([database ? undefined : sql.close(), telemetry.shutdown()]);
    },
  };
}
