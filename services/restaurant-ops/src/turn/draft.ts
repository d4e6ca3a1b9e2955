import { Edit, hasTarget, idsOf, isSettled, type Mention, mentionOf } from "../reading/edit.ts";
import type { Clause } from "../reading/grammar.ts";
import type { State } from "./state.ts";

/** What the messages of one turn add up to. */
export interface Draft {
  edits: Edit[];
  /** Items whose pending price is taken back, with the rest of its action kept. */
  dropped: Set<string>;
  /** Whole actions to take back: what the last turn proposed, or everything. */
  withdraw?: "recent" | "all";
  /** Whether the last turn's request is being corrected, so must not stay approvable while we ask. */
  correcting: boolean;
  /** A reply that changes nothing. */
  reply?: "menu" | "rules" | "status" | "declined" | "held";
}

export const emptyDraft = (edits: Edit[] = []): Draft => ({ edits, dropped: new Set(), correcting: false });

const lacksAmount = ({ act, amount }: Edit) => act === "price" && amount === undefined;
const isChange = ({ act }: Edit) => act === "price" || act === "stock";
const defined = <T extends object>(value: T) =>
  Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
const asEdit = (clause: Clause, act: Edit["act"]) => defined(Edit.parse({ ...clause, act }));
const targetOf = ({ dishes, all, except }: Omit<Edit, "act">) => ({ dishes, all, except });
const changeOf = ({ from, doubt, confirmed, passingOnly, ...change }: Edit) => change;

/** Reads clauses in order, each in the light of those before it and of the last turn. */
export function createDraft(state: State, isOnSale: (id: string) => boolean) {
  const draft = emptyDraft();
  /** The last turn's edits, until a clause takes them up or turns to something else. */
  let open = state.asked ? state.edits : [];
  let latest = state.edits;
  let denied: Edit | undefined;

  function add(edit: Edit) {
    draft.edits.push(edit);
    draft.reply = undefined;
  }

  function takeUp() {
    draft.edits.unshift(...open);
    open = [];
  }

  function replace(old: Edit, edit: Edit) {
    if (open.includes(old)) takeUp();
    const at = draft.edits.indexOf(old);
    if (at >= 0) draft.edits[at] = edit;
    else add(edit);
  }

  function drop(ids: string[]) {
    for (const id of ids) draft.dropped.add(id);
    const gone = new Set(ids);
    draft.edits = draft.edits.flatMap((edit) => {
      if (edit.all) return { ...edit, except: [...(edit.except ?? []), ...ids] };
      const dishes = edit.dishes.filter((dish) => !dish.ids.every((id) => gone.has(id)));
      return dishes.length > 0 || edit.dishes.length === 0 ? { ...edit, dishes } : [];
    });
  }

  function retract(clause: Clause) {
    const ids = idsOf(clause);
    if (ids.length > 0) {
      denied = [...latest, ...draft.edits].findLast((edit) => idsOf(edit).some((id) => ids.includes(id)));
      if (state.asked === "rest") takeUp();
      return drop(ids);
    }
    if (draft.edits.length > 0) latest = draft.edits;
    if (clause.all) draft.withdraw = "all";
    else if (draft.edits.some(({ act }) => act === "price")) drop(draft.edits.flatMap(idsOf));
    else draft.withdraw = "recent";
    [draft.edits, open, draft.reply] = [[], [], "declined"];
  }

  /** Whether the clause settles which dish was meant. */
  function choose(clause: Clause) {
    if (!clause.bare && clause.act !== "name" && clause.act !== "yes") return false;
    const edit = [...open, ...draft.edits].find(({ dishes }) => !dishes.every(isSettled));
    const mention = edit?.dishes.find((dish) => !isSettled(dish));
    if (!edit || !mention) return false;
    const picked = clause.bare && state.asked === "choice" ? mention.ids[(clause.amount ?? 0) / 100 - 1] : undefined;
    const among = idsOf(clause).filter((id) => mention.ids.includes(id));
    let chosen: Mention[];
    if (picked) chosen = [mentionOf(picked)];
    else if (clause.act === "yes" && mention.ids.length === 1) chosen = mention.ids.map(mentionOf);
    else if (clause.act !== "name" || !(open.includes(edit) || among.length > 0)) return false;
    else if (clause.all) chosen = mention.ids.map(mentionOf);
    else chosen = among.length === 1 && clause.dishes.length === 1 ? among.map(mentionOf) : clause.dishes;
    replace(edit, { ...edit, dishes: edit.dishes.flatMap((dish) => (dish === mention ? chosen : dish)) });
    return true;
  }

  /** A change with no dish: it answers a question, or corrects what was last asked for. */
  function amend(clause: Clause, edit: Edit) {
    const inPlay = draft.edits.length > 0 ? draft.edits : latest;
    const old = inPlay.find(lacksAmount) ?? (inPlay.length === 1 ? inPlay[0] : inPlay.find(({ doubt }) => doubt));
    const settled = old && old.act !== "ask" && !lacksAmount(old) && !open.includes(old);
    if (inPlay.some(isChange) && (settled || !old) && inPlay === latest) draft.correcting = edit.act === "price";
    if (!old) {
      const ids = [...new Set(inPlay.flatMap(idsOf))];
      if (inPlay === latest && edit.act === "price") draft.edits.push(...inPlay.filter(({ act }) => act === "price"));
      return add({ ...edit, dishes: ids.length > 0 ? [{ ids, sure: false }] : [] });
    }
    const next: Edit = { ...edit, ...targetOf(old), ...(old.doubt === "condition" && { doubt: old.doubt }) };
    if (old.act === "rule" && edit.act === "price" && (clause.bare || clause.corrects)) {
      return replace(old, { ...old, amount: edit.amount, doubt: "unsure" });
    }
    if (edit.act === "price" && old.act === "price") {
      if (edit.amount === undefined && (!settled || clause.direction) && (edit.mode || edit.direction)) {
        Object.assign(next, { amount: old.amount, percent: old.percent, mode: edit.mode ?? old.mode });
      }
      if (edit.mode !== "to" && (lacksAmount(old) || old.mode !== "to" || open.includes(old)))
        next.direction ??= old.direction;
      if (lacksAmount(old)) next.mode ??= old.mode ?? (edit.direction ? undefined : "reply");
      if (old.percent && !edit.percent && !edit.mode) next.doubt ??= "unsure";
      if (settled && clause.corrects) next.confirmed = edit.mode !== "to" && !next.doubt;
      if (!hasTarget(old) || lacksAmount(old)) next.from ??= old.from;
    } else if ((clause.bare && !open.includes(old)) || (old.act !== "ask" && old.act !== edit.act))
      next.doubt ??= "unsure";
    if (old.act === "ask" || old.act === edit.act) replace(old, defined(next));
    else add(defined(next));
  }

  /** A dish with no change: it completes a request, moves one to the right dish, or asks about the dish. */
  function name(clause: Clause) {
    const nameless = [...open, ...draft.edits].find((edit) => !hasTarget(edit));
    if (nameless) return replace(nameless, { ...nameless, ...targetOf(clause) });
    const inPlay = draft.edits.length > 0 ? draft.edits : latest;
    if (inPlay.length > 0 && inPlay.every(({ act }) => act === "price")) {
      if (clause.except) return retract({ ...clause, dishes: clause.except.map(mentionOf) });
      if (clause.only && !clause.all) return narrow(inPlay, clause);
    }
    const old = denied ?? (inPlay.length === 1 ? inPlay[0] : undefined);
    const moved = old && isChange(old) && { ...changeOf(old), ...targetOf(clause) };
    if (denied || clause.corrects) {
      if (moved && !idsOf(clause).some((id) => idsOf(old).includes(id))) {
        if (!denied) mistaken(old);
        const sure = (denied || clause.corrects === "wrong") && old.act === "price" && old.doubt === undefined;
        return add(sure ? moved : { ...moved, doubt: old.doubt ?? "unsure" });
      }
      draft.correcting = true;
      return add(asEdit(clause, "price"));
    }
    if (moved && clause.also)
      return add(moved.mode === "to" || old.doubt ? { ...moved, doubt: old.doubt ?? "unsure" } : moved);
    add(asEdit(clause, draft.edits.some(isChange) ? "price" : "ask"));
  }

  /** "Only the soup": of what was asked for, keep that dish. */
  function narrow(edits: Edit[], clause: Clause) {
    if (edits === latest) draft.withdraw = "recent";
    draft.edits = clause.dishes.map((dish) => {
      const edit = edits.findLast((edit) => edit.all || idsOf(edit).some((id) => dish.ids.includes(id)));
      return { ...edit, act: "price", dishes: [dish], all: undefined };
    });
  }

  function mistaken(old: Edit) {
    if (old.all) draft.withdraw = "recent";
    draft.edits = draft.edits.filter((edit) => edit !== old);
    drop(idsOf(old));
  }

  /** A change with its dish. */
  function change(clause: Clause, edit: Edit) {
    const ids = new Set(idsOf(edit));
    const overlaps = (other: Edit) => idsOf(other).some((id) => ids.has(id));
    const incomplete = (other: Edit) =>
      !hasTarget(other) ||
      (overlaps(other) && (lacksAmount(other) || !other.dishes.every(isSettled) || other.act === "ask"));
    if (open.some((other) => overlaps(other) || !hasTarget(other)) && open.every(({ act }) => act === edit.act)) {
      open = open.filter((other) => (!hasTarget(other) ? false : !overlaps(other) || other.dishes.length > 1));
      takeUp();
    }
    const recent = draft.edits.slice(-RECENT_EDITS);
    for (const other of recent.filter(incomplete)) {
      if (other.dishes.length > 1 || (!hasTarget(other) && other.amount !== undefined)) continue;
      draft.edits.splice(draft.edits.lastIndexOf(other), 1);
      if (edit.act === "price" && !edit.direction && edit.mode !== "to" && other.direction)
        edit.direction = other.direction;
      if (other.doubt === "condition") edit.doubt = other.doubt;
    }
    if (clause.corrects && !clause.also && !denied && edit.act === "price") {
      const inPlay = (recent.length > 0 ? recent.slice(-1) : latest).filter(({ act }) => act === "price");
      const [only] = inPlay;
      if (inPlay === latest || recent.length === 0) draft.correcting = true;
      if (only && ![...recent, ...inPlay].some(overlaps) && !(only.all && edit.all)) {
        if (inPlay.length === 1 && (recent.length > 0 || clause.corrects === "wrong")) mistaken(only);
        if (inPlay.length > 1 || clause.corrects === "oops") edit.doubt ??= "unsure";
      } else if (edit.mode !== "to" && !edit.doubt) edit.confirmed = true;
    }
    add(edit);
  }

  function read(clause: Clause) {
    if (clause.act === "stock" && clause.back) {
      const ids = hasTarget(clause) ? idsOf(clause) : [...latest, ...draft.edits].flatMap(idsOf);
      if (ids.every(isOnSale) && !draft.edits.some(({ act }) => act === "stock")) return retract(clause);
    }
    if (choose(clause)) return;
    switch (clause.act) {
      case "retract":
        return retract(clause);
      case "no":
      case "hold":
        retract(clause);
        if (clause.act === "hold") draft.reply = "held";
        return;
      case "yes":
        if (state.asked !== "yes" && state.asked !== "rest") return;
        open = open.filter((edit) => !lacksAmount(edit)).map(({ doubt, ...edit }) => ({ ...edit, confirmed: true }));
        return takeUp();
      case "menu":
      case "rules":
      case "status":
        draft.reply = clause.act;
        return;
      case "social":
        return;
      case "name":
        return name(clause);
      case "ask":
      case "forget":
        return add({
          ...asEdit(clause, clause.act),
          ...(!hasTarget(clause) && { dishes: latest.flatMap(({ dishes }) => dishes) }),
        });
      default: {
        const edit = asEdit(clause, clause.act);
        return hasTarget(edit) ? change(clause, edit) : amend(clause, edit);
      }
    }
  }

  return {
    draft,
    read(clauses: Clause[]) {
      denied = undefined;
      // "Fried rice, not pad thai": what is denied has to be known first.
      const [first, second] = clauses;
      const swapped = first?.act === "name" && second?.act === "retract" && clauses.length === 2;
      for (const clause of swapped ? clauses.toReversed() : clauses) read(clause);
    },
  };
}

/** How far back a clause looks for one that it completes or corrects. */
const RECENT_EDITS = 8;
