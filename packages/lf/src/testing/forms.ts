import fc from "fast-check";

const atom = fc.constantFrom("texas:s", "5", "-1.5", '"New (York)"', "e", "'a b'");
const variable = fc.constantFrom("$0", "$1", "$2");

export const lambdaText = fc.letrec<{ form: string }>((tie) => ({
  form: fc.oneof(
    { maxDepth: 4 },
    fc.tuple(fc.constantFrom("p", "q:t"), fc.array(fc.oneof(atom, variable), { maxLength: 2 })).map(list),
    fc.tuple(fc.constantFrom("and", "or", "f"), fc.array(tie("form"), { minLength: 1, maxLength: 3 })).map(list),
    fc
      .tuple(variable, fc.constantFrom(":e", " e", ""), tie("form"))
      .map(([x, type, body]) => `(lambda ${x}${type} ${body})`),
    fc.tuple(variable, tie("form")).map(([x, body]) => `(count ${x} ${body})`),
    fc.tuple(tie("form"), atom).map(([head, argument]) => `(${head} ${argument})`),
  ),
})).form;

function list([head, items]) {
  return `(${[head, ...items].join(" ")})`;
}

const argument = fc.constantFrom("A", "B", "_12", "_", "c++", "'new york'", "IBM", "3", "[]", "[a,B]");

export const prologText = fc.letrec<{ goal: string }>((tie) => ({
  goal: fc.oneof(
    { maxDepth: 4 },
    fc.array(argument, { minLength: 1, maxLength: 2 }).map((items) => `p(${items})`),
    fc.tuple(argument, argument).map(([left, right]) => `${left} >= ${right}`),
    fc.tuple(tie("goal"), fc.constantFrom(",", ";"), tie("goal")).map((parts) => parts.join("")),
    tie("goal").map((goal) => `(${goal})`),
    tie("goal").map((goal) => `\\+${goal}`),
    tie("goal").map((goal) => `answer(A,(${goal}))`),
  ),
})).goal;
