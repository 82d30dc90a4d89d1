// Verbs: those that say nothing of a form, and those that speak of a table or column.
import { STRUCTURE_WORDS } from "./common-words.ts";
import { sensesOf } from "./thesaurus.ts";
import { conjugate, wordSet } from "./words.ts";

export interface Verb {
  readonly text: string;
  readonly form: "base" | "third" | "past" | "gerund";
}

/** Verbs that tie a thing to another without saying which column is meant: "cars made in Japan". */
const LINKING = wordSet(`
  accept achieve acquire act add adopt affect affiliate agree air allocate allow announce answer appear apply appoint
  arrange assemble assign associate attach attend award base belong bill book borrow call capture carry cause charge check
  claim class classify collect commit compete compose conduct connect consider construct consume contribute cook
  correspond cover create credit declare define deliver describe design develop direct distribute draft earn edit elect
  employ engage enroll enter equip establish evaluate examine exist experience export feature file fill fit follow form
  found fund gain generate govern grade grant handle happen head help hire host identify import include indicate inspect
  install introduce invest invite involve issue join label last launch learn lease lift link live load locate log
  maintain manage manufacture mark match measure mention move need nominate note observe obtain occur offer open operate
  organize originate own participate perform pick place plan play possess post prefer prepare present process produce
  provide publish purchase raise rate reach receive record refer register relate release remain rent report represent
  request require reserve reside review save schedule score select serve ship sign situate source specify sponsor staff
  star stay stock stop store study submit suffer supply support tag test track trade train transfer travel treat turn
  use view visit vote want watch work`);

/** Verbs that do say something, so that they count only where a table or column is called after them. */
const TELLING = wordSet(`
  abandon admit approve archive assess attempt authorize bid block cancel certify close coach comment complete confirm
  convict defeat delay delete deposit diagnose discharge discontinue discount dispatch donate download expire fail
  finish graduate headquarter injure insure interview invoice like modify order pass prescribe print promote rank recommend refund
  reject remove renew repair reply resign resolve retire return sail subscribe supervise suspend terminate ticket translate
  update upload verify violate`);

/** Each with its participle, and then its past tense where that differs. */
const IRREGULAR: ReadonlyMap<string, readonly string[]> = new Map(
  `become become, bring brought, build built, buy bought, choose chosen chose, come come came, do done, draw drawn drew,
  drive driven drove, fly flown flew, get got, give given gave, go gone went, grow grown grew, hold held, keep kept,
  know known, lead led, lend lent, lie lain, make made, meet met, pay paid, put put, read read, ride ridden rode,
  run run ran, see seen saw, sell sold, send sent, set set, sing sung sang, sit sat, speak spoken spoke, spend spent,
  stand stood, take taken took, teach taught, undergo undergone, wear worn wore, win won, write written wrote`
    .split(/,\s+/)
    .map((entry) => entry.split(" "))
    .map(([base, ...pasts]) => [base, pasts]),
);

function formsOf(base: string): Verb[] {
  const { past, ...others } = conjugate(base);
  return [
    ...Object.entries(others).map(([form, text]) => ({ text, form }) as Verb),
    ...(IRREGULAR.get(base) ?? [past]).map((text): Verb => ({ text, form: "past" })),
  ];
}

/** These fit almost any two things, so the examples use them most. */
const PLAINEST = "associate belong come hold include link live make place produce record register use work".split(" ");
const ALL_LINKING = [...LINKING, ...IRREGULAR.keys()];

export const LINKING_VERBS: readonly Verb[] = [
  ...ALL_LINKING,
  ...ALL_LINKING.map((_, at) => PLAINEST[at % PLAINEST.length]),
].flatMap(formsOf);

const KNOWN = new Set([...ALL_LINKING, ...TELLING]);
const PARTICIPLES = new Map([...IRREGULAR].flatMap(([base, [past]]) => (KNOWN.has(past) ? [] : [[past, base]])));

export const isParticiple = (word: string) => /\w{2}[^e]ed$/.test(word) || PARTICIPLES.has(word);

/** The ending of a noun for a doer or a deed, and what may stand in its place in the verb. */
const DERIVATIONS: readonly (readonly [ending: RegExp, ...replacements: string[]])[] = [
  [/(?:[eo]r|ee|ant|ing|ed|al|ance)$/, "", "e"],
  [/(?<=(.))\1(?:er|ing|ed|ation)$/, ""],
  [/i(?:er|ed|cation|cant)$/, "y"],
  [/(?:(?<!depart)ment|y|up)$/, ""],
  [/(?:at)?ion$/, "", "e", "ate"],
  [/ssion$/, "t"],
  [/ption$/, "be"],
  [/ution$/, "ve"],
];

/** "Supply" for a supplier, "ship" for `shipped`, "earn" for a salary. */
export function verbsFor(noun: string): Verb[] {
  if (noun === "last") return [];
  const senses = sensesOf(noun);
  const stems = DERIVATIONS.flatMap(([ending, ...others]) => others.map((other) => noun.replace(ending, other)));
  const derived = [noun, PARTICIPLES.get(noun) ?? noun, ...stems].filter((stem) => KNOWN.has(stem));
  const verbs = [
    ...[...new Set([...senses.flatMap(({ verbs }) => verbs), ...derived])].flatMap(formsOf),
    ...[...senses.flatMap(({ participles }) => participles), ...(isParticiple(noun) ? [noun] : [])].map(
      (text): Verb => ({ text, form: text.endsWith("ing") ? "gerund" : "past" }),
    ),
  ];
  // "Ordered" sorts too, and the examples show both uses.
  return verbs.filter(({ text }) => text === noun || text === "ordered" || !STRUCTURE_WORDS.has(text));
}
