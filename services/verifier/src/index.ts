import { defineAgent, result } from "@ops-copilot/agent";
import { Review, verifierManifest } from "@ops-copilot/schemas";
import type { Env } from "@ops-copilot/service";
import { verify } from "./verify.ts";

export const createVerifier = (_env: Env) =>
  defineAgent({
    manifest: verifierManifest,
    delegation: ({ contract }) => result({ capability: "verdict", data: verify(Review.parse(contract.input)) }),
  });
