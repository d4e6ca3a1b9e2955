import type { Data } from "./basics.ts";
import type { Contract } from "./contract.ts";
import type { Manifest } from "./manifest.ts";
import { orderTrackingManifest } from "./manifests/order-tracking.ts";
import { restaurantOpsManifest } from "./manifests/restaurant-ops.ts";
import { supportManifest } from "./manifests/support.ts";
import { triageManifest } from "./manifests/triage.ts";
import { verifierManifest } from "./manifests/verifier.ts";

export const TRIAGE = triageManifest.name;
export const PERSON = "person";

/** Everything that the agents offer, by name. */
export function createCatalogue(extra: Manifest[] = []) {
  const manifests = [
    triageManifest,
    supportManifest,
    orderTrackingManifest,
    restaurantOpsManifest,
    verifierManifest,
    ...extra,
  ];

  function index<T>(what: string, entriesOf: (manifest: Manifest) => Record<string, T>) {
    const found = new Map<string, { agent: Manifest; spec: T }>();
    for (const agent of manifests) {
      for (const [name, spec] of Object.entries(entriesOf(agent))) {
        const other = found.get(name)?.agent.name;
        if (other) throw new Error(`${other} and ${agent.name} both declare the ${what} "${name}"`);
        found.set(name, { agent, spec });
      }
    }
    return found;
  }

  index("topic", (agent) => ({ [agent.topic ?? agent.name]: true }));
  index("name", (agent) => ({ [agent.name]: true }));
  return {
    manifests,
    agents: new Map(manifests.map((agent) => [agent.name, agent])),
    intents: index("intent", (agent) => agent.intents),
    commands: index("command", (agent) => agent.commands),
    capabilities: index("capability", (agent) => agent.capabilities),
    formats: index("format", (agent) => agent.formats),
    actions: index("action", (agent) => agent.actions),
  };
}
export type Catalogue = ReturnType<typeof createCatalogue>;

/** A contract for one of an agent's capabilities, from its usual source. */
export function contractFor(agent: Manifest, capability: string, input: Data, scope: string[]): Contract {
  const spec = agent.capabilities[capability];
  if (!spec) throw new Error(`${agent.name} has no capability "${capability}"`);
  const { description: objective, output_format, sources } = spec;
  return { capability, input, objective, output_format, source: sources.slice(0, 1), scope };
}
