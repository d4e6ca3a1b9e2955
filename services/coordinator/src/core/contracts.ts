import {
  type Catalogue,
  type Contract,
  compiled,
  type Failure,
  failure,
  firstProblem,
  limits,
  type Result,
  scopeOf,
} from "@ops-copilot/schemas";
import type { Decision } from "./decision.ts";
import { openTask } from "./tasks.ts";

/** The agent that may run this contract within these bounds, or why none may. */
export function checkContract(d: Decision, contract: Contract, scope: string[]) {
  const refuse = (type: Failure["failure_type"], message: string) => ({ refusal: failure(type, contract, message) });
  const offer = d.rules.catalogue.capabilities.get(contract.capability);
  if (!offer) return refuse("bad_response", `No agent offers "${contract.capability}".`);
  const { agent, spec } = offer;
  if (!agent.serves.includes(d.turn.actor.kind)) return refuse("forbidden", `${agent.name} does not serve this actor.`);
  if (!contract.scope.every((subject) => scope.includes(subject))) {
    return refuse("forbidden", "The contract's scope is wider than was granted.");
  }
  if (contract.output_format !== spec.output_format || !contract.source.every((name) => spec.sources.includes(name))) {
    return refuse("bad_response", `The contract's source or output format is not one that ${agent.name} offers.`);
  }
  const input = compiled(spec.input).safeParse(contract.input);
  if (!input.success) return refuse("invalid_input", firstProblem(input.error).message);
  return { agent: agent.name, contract: { ...contract, input: input.data } };
}

/** Opens a task for each new contract. Returns the failures of those that cannot be sent. */
export function delegate(d: Decision, contracts: Contract[]) {
  const refusals: Failure[] = [];
  const known = d.turn.contractKeys;
  const keys: string[] = [];
  for (const wanted of contracts) {
    const checked = checkContract(d, wanted, scopeOf(d.turn.actor));
    if ("refusal" in checked) {
      refusals.push(checked.refusal);
      continue;
    }
    const { capability, input, source, scope } = checked.contract;
    const key = JSON.stringify([capability, input, source, scope.length === 1 ? scope : scope.toSorted()]);
    if (known.includes(key) || keys.includes(key)) continue;
    if (known.length + keys.length >= limits.contractsPerTurn) {
      refusals.push(failure("limit_exceeded", wanted, `One message can ask for ${limits.contractsPerTurn} look-ups.`));
      continue;
    }
    keys.push(key);
    openTask(d, { purpose: "delegation", ...checked });
  }
  d.emit({ type: "delegated", keys });
  return refusals;
}

/** The results as their published schemas read them, or undefined if any does not fit. */
export function checkFormats(catalogue: Catalogue, results: Result[]) {
  const checked = results.flatMap(({ capability, data }) => {
    const format = catalogue.formats.get(capability)?.spec;
    const parsed = format && compiled(format).safeParse(data).data;
    return parsed ? { capability, data: parsed } : [];
  });
  return checked.length === results.length ? checked : undefined;
}

/** The same, for results that must also be what a contract asked for: a field that echoes the input must match it. */
export function checkResults(catalogue: Catalogue, { output_format, input }: Contract, results: Result[]) {
  const fits = ({ capability, data }: Result) =>
    capability === output_format &&
    Object.entries(input).every(([name, asked]) => typeof asked !== "string" || (data[name] ?? asked) === asked);
  return results.every(fits) ? checkFormats(catalogue, results) : undefined;
}
