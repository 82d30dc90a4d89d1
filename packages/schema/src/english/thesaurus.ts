// Other words for those that schemas commonly use. Nothing here belongs to one domain's database.
import { conjugate, wordSet } from "./words.ts";

/** Nouns that may stand for each other, and verbs that speak of them. */
export interface Sense {
  readonly nouns: readonly string[];
  readonly verbs: readonly string[];
  /** Participles, and other forms that no rule gives. */
  readonly participles: readonly string[];
}

// nouns | verbs | participles
const TABLE = `
  abbreviation, acronym, short name || abbreviated
  acceleration, accelerate
  actor, actress | act, star
  address
  admission | admit | admitted
  age || aged
  amount, quantity
  area, surface area, land area | cover
  arrival, destination | arrive, land | bound, incoming, inbound
  attendance | attend
  author, writer | write | authored
  award, prize || awarded
  birth || born
  birth date, date of birth, birthday, birthdate
  booking, reservation | book, reserve
  budget, funding
  cancellation | cancel | cancelled
  capacity, seat | hold
  car, automobile, vehicle
  category, type, kind, class
  citizenship, nationality, country, nation, citizen
  city, town
  closing, close || closed
  color, colour || colored, coloured
  comment, remark, note
  company, firm, business, corporation, enterprise
  completion | complete
  country, nation
  course, class
  creation, create, created || creating
  customer, client
  date, time, day, timestamp
  death | die | dead
  delivery | deliver
  departure, source, origin | depart, originate | leave, leaves, leaving, outgoing, outbound
  department, division
  description, detail | describe
  director | direct
  doctor, physician
  duration, length | last
  earning, income | earn
  email, email address, e mail
  employee, worker, staff, staff member
  end, finish | end, finish
  enrollment, enrolment | enrol | enrolled
  family name, last name, surname
  film, movie
  first name, given name, forename
  founding, foundation, founded, establishment, established | found, establish
  game, match
  gender, sex
  graduation | graduate
  height, stature
  hire | hire, join
  hometown, home town, home city
  id, identifier, identification
  independence || independent
  injury, injured | injure
  invoice, bill
  job, occupation, profession
  killed, death | kill
  lesson, lecture
  language || speak, speaks, speaking, spoken
  launch | launch
  leader, head | lead
  like | like
  loan | borrow, lend | loaned
  login, logon | log
  location, place, venue || located, situated, based
  loser | lose | lost
  maker, manufacturer, producer | make
  manager, supervisor, boss | manage, supervise, report
  medication, medicine, drug
  name, title
  opening, open, opened | open
  order, purchase | buy, order, purchase
  owner | own
  payment | pay
  percentage, percent, proportion, share
  person, individual
  phone, telephone, phone number, telephone number
  population, inhabitant, resident, people
  postcode, zip code, postal code, zip
  price, cost, fee, charge | cost, charge | priced
  product, item
  production | produce
  publication | publish
  rank, ranking, position || ranked
  rating, score, star || rated
  registration, signup, sign up | register, join
  release | release
  revenue, turnover, income
  salary, pay, wage, income | earn | paid
  sale | sell
  score, point | score
  shipment, shipping | ship
  shop, store
  singer, vocalist, artist
  song, track
  speed, velocity
  start, beginning | start | begin, began, begun
  state, province
  student, pupil
  teacher, instructor
  supplier, vendor
  team, club
  version, edition
  visit | visit
  visitor, guest
  vote | vote
  weight | weigh | weighted
  winner | win
  worth, wealth, fortune`;

export const SENSES: readonly Sense[] = TABLE.trim()
  .split("\n")
  .map((line) => line.split("|").map((list) => list.match(/\w[^,]*\w/g) ?? []))
  .map(([nouns, verbs = [], participles = []]) => ({ nouns, verbs, participles }));

/** A column may be called by a participle, as `written_by` is. */
const HEADWORDS = SENSES.map(
  ({ nouns, verbs, participles }) =>
    new Set([
      ...nouns,
      ...participles.filter((word) => /(?:d|n)$/.test(word)),
      ...verbs.map((verb) => conjugate(verb).past),
    ]),
);

export const sensesOf = (word: string) => SENSES.filter((_, at) => HEADWORDS[at].has(word));

export const synonymsOf = (noun: string) =>
  sensesOf(noun).flatMap(({ nouns }) => nouns.filter((other) => other !== noun));

/** An adjective's plain, comparative and superlative forms. */
export type Adjective = readonly [plain: string, comparative: string, superlative: string];

/** Adjectives that imply a column without naming it. The earlier of `nouns` are the likelier, and the first is its term. */
export interface Scale {
  readonly nouns: readonly string[];
  readonly more: readonly Adjective[];
  readonly less: readonly Adjective[];
}

const short = (plain: string, stem = plain): Adjective => [plain, `${stem}er`, `${stem}est`];
const most = (plain: string): Adjective => [plain, `more ${plain}`, `most ${plain}`];
const least = (plain: string): Adjective => [plain, `less ${plain}`, `least ${plain}`];

export const SCALES: readonly Scale[] = [
  { nouns: ["age"], more: [short("old"), ["old", "elder", "eldest"]], less: [short("young")] },
  { nouns: ["height"], more: [short("tall")], less: [short("short")] },
  { nouns: ["weight", "mass"], more: [short("heavy", "heavi")], less: [short("light")] },
  {
    nouns: ["length", "duration", "distance", "runtime", "minute", "second", "hour", "day"],
    more: [short("long")],
    less: [short("short")],
  },
  {
    nouns: ["price", "cost", "charge", "fee", "fare", "rent", "premium", "total", "amount"],
    more: [most("expensive")],
    less: [short("cheap"), least("expensive")],
  },
  {
    nouns: ["size", "area", "capacity", "population", "total", "amount"],
    more: [short("large", "larg"), short("big", "bigg")],
    less: [short("small")],
  },
  { nouns: ["population"], more: [most("populous"), most("populated")], less: [least("populous"), least("populated")] },
  { nouns: ["speed"], more: [short("fast"), short("quick")], less: [short("slow")] },
  { nouns: ["depth"], more: [short("deep")], less: [short("shallow")] },
  { nouns: ["width"], more: [short("wide", "wid")], less: [short("narrow")] },
  { nouns: ["worth", "wealth"], more: [short("rich"), short("wealthy", "wealthi")], less: [short("poor")] },
  { nouns: ["rating", "score"], more: [["good", "better", "best"]], less: [["bad", "worse", "worst"]] },
];

/** What a sum of money may be, and where a thing may be. The earlier are the likelier. */
export const MONEY = "price total amount salary cost fee fare rent premium wage pay balance revenue budget".split(" ");
export const PLACES = "location venue city town headquarter address hometown place state region country".split(" ");

/** What the columns of a first and a last name are called. */
export const NAME_PARTS = [/\b(?:first name|given name|forename)$/, /\b(?:last name|family name|surname)$/];

/** Nouns for people. Others are known by columns such as a date of birth. */
export const PEOPLE = wordSet(`
  actor agent applicant artist athlete attendee author borrower buyer candidate captain chef child citizen client coach
  conductor contact contestant customer dentist developer director doctor donor driver editor employee engineer faculty
  guest host instructor judge landlord lecturer manager mechanic member musician nurse officer owner parent participant
  passenger patient patron performer person physician pilot player professor reader resident reviewer rider runner
  salesperson scientist seller singer speaker staff student subscriber teacher technician tenant trainer tutor user vet
  visitor volunteer voter worker writer`);

/** What else "who" may ask for. */
export const BODIES = wordSet(`
  agency airline band brand carrier club company firm maker manufacturer organization publisher shipper sponsor studio
  supplier team vendor`);

/** Prepositions that imply a column. */
export const DIRECTIONS = [
  { nouns: ["source", "origin", "departure"], prepositions: ["from", "from", "out of"] },
  { nouns: ["destination", "arrival"], prepositions: ["to", "to", "into"] },
] as const;

/** Words for common values. Any of a line names whichever of them the database has. */
export const VALUE_SYNONYMS: readonly (readonly string[])[] = `
  united states, usa, us, united states of america, american; united kingdom, uk, great britain, britain, british;
  africa, african; asia, asian; europe, european; north america, north american; south america, south american;
  argentina, argentinian; australia, australian; austria, austrian; belgium, belgian; brazil, brazilian;
  canada, canadian; chile, chilean; china, chinese; denmark, danish; egypt, egyptian; england, english;
  finland, finnish; france, french; germany, german; greece, greek; india, indian; ireland, irish; israel, israeli;
  italy, italian; japan, japanese; korea, korean; mexico, mexican; netherlands, dutch; nigeria, nigerian;
  norway, norwegian; poland, polish; portugal, portuguese; russia, russian; scotland, scottish; spain, spanish;
  sweden, swedish; switzerland, swiss; turkey, turkish; ukraine, ukrainian`
  .split(";")
  .map((line) => line.trim().split(", "));

/** The same, for a column of sexes, where single letters are no accident. */
export const SEXES: readonly (readonly string[])[] = [
  ["f", "female", "woman", "women", "girl"],
  ["m", "male", "man", "men", "boy"],
];
