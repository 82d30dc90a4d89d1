// English's closed word classes, in lower case. It imports nothing, so that a worker can load it alone.
// Trained models depend on what these hold: a word that is added or dropped changes the values of their features.

/** The words of a list that is written with spaces between them. */
export const wordList = (words: string): string[] => words.trim().split(/\s+/);

export const wordSet = (words: string): ReadonlySet<string> => new Set(wordList(words));

/** Matches the whole of any one of these words or patterns, in any letter case. */
export const wordPattern = (words: readonly string[]) => new RegExp(`^(?:${words.join("|")})$`, "i");

export const MONTHS = wordList("january february march april may june july august september october november december");

export const WEEKDAYS = wordList("monday tuesday wednesday thursday friday saturday sunday");

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** The forms of each personal pronoun, keyed by subject form. An `independent` form takes no noun: "it is mine". */
const PRONOUNS = {
  i: { object: "me", determiner: "my", independent: "mine", reflexive: "myself" },
  we: { object: "us", determiner: "our", independent: "ours", reflexive: "ourselves" },
  you: { object: "you", determiner: "your", independent: "yours", reflexive: "yourself yourselves" },
  he: { object: "him", determiner: "his", independent: "his", reflexive: "himself" },
  she: { object: "her", determiner: "her", independent: "hers", reflexive: "herself" },
  it: { object: "it", determiner: "its", independent: "its", reflexive: "itself" },
  they: { object: "them", determiner: "their", independent: "theirs", reflexive: "themselves" },
};

export type Pronoun = keyof typeof PRONOUNS;
type PronounForm = keyof (typeof PRONOUNS)[Pronoun];

export const FIRST_AND_SECOND_PERSON = ["i", "we", "you"] as const;
export const THIRD_PERSON = ["he", "she", "it", "they"] as const;
export const PERSONAL_PRONOUNS = [...FIRST_AND_SECOND_PERSON, ...THIRD_PERSON];

/** All forms of these pronouns but the kinds in `leftOut`: `pronounForms(["she"], "reflexive")` is she, her, hers. */
export function pronounForms(pronouns: readonly Pronoun[], ...leftOut: PronounForm[]): string[] {
  const forms = pronouns.flatMap((subject) => {
    const kept = Object.entries(PRONOUNS[subject]).filter(([form]) => !leftOut.includes(form as PronounForm));
    return [subject, ...kept.flatMap(([, words]) => wordList(words))];
  });
  return [...new Set(forms)];
}

export const possessiveOf = (pronoun: Pronoun) => PRONOUNS[pronoun].determiner;

export const PLURAL_DEMONSTRATIVES = ["these", "those"];
export const DEMONSTRATIVES = ["this", "that", ...PLURAL_DEMONSTRATIVES];

/** Determiners that can stand in place of a noun: "she took both". */
export const STANDALONE_QUANTIFIERS = wordSet("some any all both either neither");
export const ARTICLES = wordSet("the a an");
export const QUANTIFIERS = wordSet("many each every all any some");

export const WH_WORDS = wordList("what which who whom whose when where why how");
/** The question words that can stand before a noun: "which planet". */
export const WH_DETERMINERS = wordSet("what which");
export const WH_PRO_FORMS = wordSet("who whom when where why");

export const RELATIVE_PRONOUNS = wordSet("that which who whose where");

/** The words that show the next one to be a noun. */
export const DETERMINERS: ReadonlySet<string> = new Set([...ARTICLES, ...QUANTIFIERS, ...WH_DETERMINERS]);

export const PREPOSITIONS = wordSet("of in on to for from with than about by around through per");
/** Prepositions that change the role of the name after them. By contrast, "in", "on" and "of" are often synonyms. */
export const ROLE_PREPOSITIONS = wordSet("by to from per");
export const COMPARING_PREPOSITIONS = wordSet("before after since until over under above below");

/** Words with which people react to an answer. */
export const REACTIONS = wordSet("great good nice cool wow interesting why");

/** The forms of "be", "do" and "have" that open a question about a third person. */
export const AUXILIARIES = wordList("is are was were do does did has have");

/** Words that usually only frame a request ("show me"), but may also be content words: "flights that return". */
export const ASKING_WORDS = wordList(`show list give tell name find get display return fetch see look know want need
  like wish let wonder curious interested help enumerate identify provide say mind happen able possible information well`);

/** The small words that join the parts of a name, as in "date of birth". */
export const NAME_PARTICLES = wordSet("of the a an in on at to from by for with per and or is has was have as");

const IRREGULAR_VERBS = {
  build: { past: "built", participle: "built" },
  buy: { past: "bought", participle: "bought" },
  come: { past: "came", participle: "come" },
  find: { past: "found", participle: "found" },
  fly: { past: "flew", participle: "flown" },
  give: { past: "gave", participle: "given" },
  go: { past: "went", participle: "gone" },
  hold: { past: "held", participle: "held" },
  know: { past: "knew", participle: "known" },
  make: { past: "made", participle: "made" },
  pay: { past: "paid", participle: "paid" },
  run: { past: "ran", participle: "run" },
  see: { past: "saw", participle: "seen" },
  sell: { past: "sold", participle: "sold" },
  send: { past: "sent", participle: "sent" },
  spend: { past: "spent", participle: "spent" },
  take: { past: "took", participle: "taken" },
  teach: { past: "taught", participle: "taught" },
  win: { past: "won", participle: "won" },
  write: { past: "wrote", participle: "written" },
};

export type IrregularVerb = keyof typeof IRREGULAR_VERBS;

export const pastOf = (verb: IrregularVerb) => IRREGULAR_VERBS[verb].past;

export const participleOf = (verb: IrregularVerb) => IRREGULAR_VERBS[verb].participle;

/** The verbs that open the name of a state: `is_active`, `has_moons`, `can_vote`. */
export const STATE_VERBS = wordList("is has can");

/** The prepositions that end the name of a relation: `reports_to`, `landed_on`. */
export const RELATION_PREPOSITIONS = wordList("about above at below by for from in near of on through to under with");

export const isPastForm = (word: string) =>
  /\w{3}ed$/.test(word) || Object.values(IRREGULAR_VERBS).some(({ past }) => past === word);
