import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import type { Database } from "@espalier/sql";
import { type World, worldOf } from "../world.ts";
import { Formulas } from "./formulas.ts";
import { ground } from "./ground.ts";
import { HolderIndex, type Holders } from "./holders.ts";
import { Query } from "./query.ts";
import { repaired } from "./repair.ts";
import { flatten, innerRequests, isLikeYear, isRequest, type Request, readRequest } from "./request.ts";
import { slotsOf } from "./slots.ts";

/** Turns requests into lambda calculus over a database's views. */
export class Expander {
  readonly #world: World;
  readonly #index: HolderIndex;

  constructor(database: Database) {
    this.#world = worldOf(database.catalog);
    this.#index = new HolderIndex(this.#world, database);
  }

  /** Any other form stays as it is. Rejects with an `InputError` where a request has no meaning, or several. */
  async expand(form: Tree): Promise<Tree> {
    if (!isRequest(form)) return form;
    if (this.#world.attributes.length === 0) {
      throw new InputError("no view describes a column.", { remedy: "Give the views file that init wrote." });
    }
    const request = readRequest(form);
    return this.#queryOf(request, await this.#index.find(textsIn(request)), new Formulas()).form();
  }

  /** Whether any column has this text. */
  async holds(text: string): Promise<boolean> {
    return (await this.#index.find([text])).get(text)?.size !== 0;
  }

  #queryOf(given: Request, holders: Holders, formulas: Formulas): Query {
    const request = repaired(given, this.#world, holders);
    const inner = new Map(innerRequests(request).map((each) => [each, this.#queryOf(each, holders, formulas)]));
    const subjects = new Map(
      [...inner].map(([each, { subject }]) => [
        each,
        { kind: subject.node.kind, attribute: subject.attribute, cost: 0 },
      ]),
    );
    const grounding = ground(slotsOf(request, { world: this.#world, holders, subjects }));
    return new Query(request, grounding, { holders, formulas, inner });
  }
}

function textsIn(request: Request): (string | number)[] {
  const operands = request
    .flatMap(flatten)
    .flatMap((clause) => (clause.kind === "compare" && clause.operator === "=" ? clause.operands : []));
  return [
    ...operands.flatMap((operand) =>
      operand.kind === "text" || (operand.kind === "number" && isLikeYear(operand.value)) ? operand.value : [],
    ),
    ...innerRequests(request).flatMap(textsIn),
  ];
}
