import { Review, Verdict } from "../action.ts";
import { defineManifest } from "../manifest.ts";

export const verifierManifest = defineManifest({
  name: "verifier",
  description: "Holds an artifact against its criteria, knowing nothing of who made it or why.",
  role: "delegate",
  serves: ["customer", "merchant"],
  deadline_ms: { plain: 6_000, model: 20_000 },
  model_calls: 2,
  capabilities: {
    verify: {
      description: "Say whether each line of the artifact meets its criteria, and if not, by how much.",
      input: Review,
      output_format: "verdict",
      sources: ["criteria"],
      open_ended: true,
    },
  },
  formats: { verdict: Verdict },
});
