import { type Agent, defineAgent } from "@ops-copilot/agent";
import { createRouter, fallbackAnswer } from "@ops-copilot/language";
import { triageManifest } from "@ops-copilot/schemas";
import { catalogueSettings, type Env, loadCatalogue, readSettings } from "@ops-copilot/service";

/** Says who should answer a message, or asks what its writer wants. */
export function createTriage(env: Env): Agent {
  const route = createRouter(loadCatalogue(readSettings(catalogueSettings, env)));
  return defineAgent({
    manifest: triageManifest,
    turn({ messages, actor, language }) {
      const { intent, to } = route(messages.join("\n"), actor.kind);
      if (!to) return fallbackAnswer(intent, language, actor.kind);
      return { type: "handoff", to, intent, reason: `The message reads as ${intent}.` };
    },
  });
}
