// Other words for those that schemas commonly use. Nothing here belongs to one database.
const lines = (text: string) => text.split(/[;\n]/).flatMap((line) => (line.trim() ? [line.trim().split(", ")] : []));
const words = (text: string) => text.trim().split(/\s+/);
const anyOf = (text: string) => new RegExp(`\\b(?:${words(text).join("|")})s?\\b`);

/** Nouns that may stand for each other. After ">" come those that stand for the others, but not the other way. */
const SENSES = lines(`
  abbreviation, acronym, short name; account, >profile; actor, actress, >performer; address, >street address
  aircraft, airplane, plane; airline, >carrier; album, >record; amount, >value, >sum
  appointment, >visit, >booking; area, surface area, >size; artist, >performer, >musician; athlete, sportsperson
  attendance, >crowd, >turnout; author, writer; award, prize; balance, >amount owed; birth date, date of birth, birthday, dob
  booking, reservation; branch, >office, >location; brand, >make, >label; budget, funding
  candidate, applicant; capacity, >size; car, automobile, vehicle; category, type, kind, >class
  channel, >medium; citizenship, nationality, >country; city, town; class, course; college, university, >school
  color, colour, >shade; comment, remark, note; company, firm, business, corporation, enterprise; competition, contest, tournament
  cost, >expense, >price; country, nation; customer, client, >buyer, >shopper; delivery, shipment, >consignment
  department, division, >dept; description, >details, >summary; device, gadget; discount, >reduction, >markdown
  distance, >mileage; doctor, physician, >medic; document, >file, >paper; driver, >motorist; duration, length, >running time
  earning, income; email, email address, >mail; employee, worker, staff member, >colleague; end, finish
  enrollment, enrolment; event, >occasion; expense, >cost, >outgoing; faculty, >academic; fee, charge, >cost; film, movie
  first name, given name, forename; game, match; gender, sex; genre, >style, >kind; grade, >mark; guest, visitor
  height, >stature; hometown, home town, home city; hospital, clinic; id, identifier; industry, sector; instructor, teacher, tutor, >lecturer
  invoice, bill; issue, >problem; job, occupation, profession; job title, role, position, >job; language, >tongue
  last name, surname, family name; leader, head; lesson, lecture; level, tier, >grade; location, place, >site
  maker, manufacturer, producer; manager, supervisor, boss; medication, medicine, drug; member, >subscriber; method, >type, >mode
  nationality, >nation; order, purchase; organization, organisation, institution; origin, source; owner, proprietor
  payment, >transaction; percentage, percent, pct; person, individual; phone, telephone, phone number, telephone number, >contact number
  mobile, cell, >phone; plan, >package, >tier; player, >athlete; population, >number of inhabitants, >number of residents
  postcode, zip code, postal code, zip; price, >cost, >charge; priority, urgency; product, item, >article; profit, >earnings, >gain
  project, >initiative; quantity, qty, >units, >volume; rank, ranking, >position, >standing; rating, score, >stars
  reason, cause; region, territory, >area, >zone; result, outcome; revenue, turnover, >sales, >takings, >income
  review, >feedback; salary, pay, wage, >income, >earnings, >compensation; sale, >transaction; segment, >group; ship, vessel, boat
  shop, store, >outlet, >branch; singer, vocalist; song, track, >tune; speed, velocity; stadium, arena, venue; start, beginning
  state, province; status, >state, >stage; stock, inventory; student, pupil, >learner; subject, topic, theme; supplier, vendor, >provider
  task, >job; team, club, >squad; ticket, >case; title, >name; total, >amount, >value; trip, journey, ride; user, >account
  version, edition; warehouse, depot; website, url, >site; weight, >mass; worth, wealth, fortune`);

export const synonymsOf = (noun: string, isStrict = false) =>
  SENSES.filter((sense) => sense.includes(noun)).flatMap((sense) =>
    sense
      .filter((other) => other !== noun && !(isStrict && other.startsWith(">")))
      .map((other) => other.replace(">", "")),
  );

/** The participles that speak of a date, after the nouns that its column may be called by. */
const DEEDS = lines(`
  admission admit, admitted; application, submitted; approval, approved; arrival, arrived; birth dob birthday birthdate, born
  booking, booked, made; cancellation cancel, cancelled, canceled; close closing closed, closed; completion completed, completed, finished
  creation create created, created, added; delivery, delivered; departure, departed; discharge, discharged; due, due
  end ended, ended, finished; enrollment enrolment, enrolled; expiry expiration expire, expired; founding foundation founded, founded, established
  hire hired, hired, recruited, taken on; issue, issued; join joined, joined, signed up; launch, launched; open opening opened, opened
  order ordered placed, placed, ordered, made; payment paid, paid; publication publish, published; purchase, purchased, bought
  registration signup registered, registered, signed up; release, released; renewal, renewed; return, returned; sale sold, sold, made
  ship shipment shipping shipped, shipped, sent; start started, started, begun; update updated, updated, changed; built, built; sent, sent`);

export function participlesOf(noun: string): string[] {
  const known = DEEDS.find(([nouns]) => words(nouns).includes(noun));
  return known?.slice(1) ?? (/^(?:last |first )?\w{2,}[^e]ed(?: up| in| out)?$/.test(noun) ? [noun] : []);
}

/** Nouns for doers, each with its verbs: the participle, and then the form for "who ...". */
const DOERS = lines(`
  author writer, written wrote, authored authored; director, directed directed; publisher, published published
  supplier vendor, supplied supplies, provided provides; manufacturer maker brand, made makes, manufactured manufactures
  producer, produced produced; owner, owned owns; manager supervisor, managed manages, supervised supervises
  teacher instructor tutor professor, taught teaches; doctor physician dentist vet, treated treated, seen saw
  coach trainer, coached coaches, trained trains; driver, driven drove; artist singer band, performed performed, recorded recorded
  carrier shipper courier, shipped shipped, delivered delivered; seller, sold sells; designer architect, designed designed
  builder, built built; host, hosted hosts; operator airline, operated operates, run runs; sponsor, sponsored sponsors
  agent technician rep, handled handles, looked_after looks_after; reviewer, reviewed reviewed; editor, edited edited`);

/** The verbs for what a doer does to a thing: "written" and "wrote". */
export const deedsOf = (doer: string) =>
  (DOERS.find(([nouns]) => words(nouns).includes(doer.replace(/ name$/, ""))) ?? [])
    .slice(1)
    .map((forms) => words(forms).map((form) => form.replace("_", " ")));

export const WORKERS = anyOf(
  "employee staff worker agent technician engineer nurse doctor physician instructor teacher",
);
export const WORKPLACES = anyOf(
  "department team branch store shop office site clinic hospital company school division",
);

/** Comparative and superlative. */
export type Adjective = readonly [string, string];

/** Words that imply a quantity without naming it. */
export interface Scale {
  readonly nouns: RegExp;
  /** For "how tall is". */
  readonly plain: string;
  readonly more: readonly Adjective[];
  readonly less: readonly Adjective[];
  /** The base form and the gerund. */
  readonly verb?: readonly string[];
}

function scale(nouns: string, plain: string, more: string, less: string, verb?: string): Scale {
  const adjectives = (text: string) =>
    text
      .split(", ")
      .map(
        (stem): Adjective => (stem.includes("/") ? (stem.split("/") as [string, string]) : [`${stem}er`, `${stem}est`]),
      );
  const head = new RegExp(`${anyOf(nouns).source}$`);
  return { nouns: head, plain, more: adjectives(more), less: adjectives(less), verb: verb?.split(" ") };
}

export const SCALES: readonly Scale[] = [
  scale("age", "old", "old", "young"),
  scale("height", "tall", "tall", "short"),
  scale("weight mass", "heavy", "heavi", "light", "weigh weighing"),
  scale("duration runtime minute", "long", "long", "short", "last lasting"),
  scale("length distance", "long", "long", "short"),
  scale(
    "price cost fee fare rent premium",
    "much",
    "more expensive/most expensive, prici, dear",
    "cheap, cheap, less expensive/least expensive",
    "cost costing",
  ),
  scale(
    "salary wage pay",
    "well paid",
    "better paid/best paid, paid more/highest paid",
    "paid less/lowest paid",
    "earn earning",
  ),
  scale("size area capacity", "big", "larg, bigg", "small"),
  scale("total amount value", "big", "larg, bigg", "small"),
  scale("population", "populous", "more populous/most populous", "less populous/least populous"),
  scale("speed", "fast", "fast, quick", "slow"),
  scale("depth", "deep", "deep", "shallow"),
  scale("width", "wide", "wid", "narrow"),
  scale("elevation altitude", "high", "high", "low"),
  scale("worth wealth", "rich", "rich, wealthi", "poor"),
  scale(
    "rating star",
    "well rated",
    "rated higher/best rated, rated better/top rated",
    "rated lower/worst rated, rated worse/lowest rated",
  ),
];

export const MONEY = anyOf(
  "price total amount salary cost fee fare rent premium wage pay balance revenue budget value spend profit sale income charge",
);
export const PLACES = anyOf(
  "location venue city town headquarter hometown state region country county district province continent",
);
/** Numbers that are neither added up nor averaged. */
export const LABELS = anyOf(
  "id code no number num key zip postcode phone fax lat latitude lon lng longitude version rank ranking position order seq sequence month day week round season floor line ssn",
);
/** Numbers that are averaged, but not added up. */
export const LEVELS = anyOf(
  "age rating rate score percent percentage pct ratio average avg mean height level grade gpa speed temperature star price max min highest lowest per index share priority elevation density limit",
);
export const UNITS =
  / (?:in )?(kg|km|cm|mm|lb|mile|meter|metre|minute|hour|day|month|year|second|gram|litre|liter|mb|gb|kwh|usd|eur|gbp|dollar|pct|percent)s?$/;

export const PEOPLE = anyOf(`
  actor agent applicant artist athlete attendee author borrower buyer candidate captain chef client coach contact
  customer dentist developer director doctor donor driver editor employee engineer faculty guest host instructor manager
  member musician nurse officer owner participant passenger patient people person physician pilot player professor rider
  seller singer staff student subscriber teacher technician tenant trainer user visitor volunteer worker writer`);

/** A stored value, and then the adjective that speaks of it. */
const ADJECTIVES = lines(`
  united states, usa, us, American; united kingdom, uk, gb, British; africa, African; asia, Asian; europe, European
  australia, Australian; austria, Austrian; belgium, Belgian; brazil, Brazilian; canada, Canadian; china, Chinese
  denmark, Danish; england, English; finland, Finnish; france, French; germany, German; greece, Greek; india, Indian
  ireland, Irish; italy, Italian; japan, Japanese; mexico, Mexican; netherlands, Dutch; norway, Norwegian; poland, Polish
  portugal, Portuguese; russia, Russian; scotland, Scottish; spain, Spanish; sweden, Swedish; switzerland, Swiss`);

export function adjectiveFor(value: string, label: string): string | undefined {
  if (/\b(?:sex|gender)\b/.test(label)) return { f: "female", m: "male" }[value[0].toLowerCase()];
  return ADJECTIVES.find((line) => line.includes(value.toLowerCase()))?.at(-1);
}
