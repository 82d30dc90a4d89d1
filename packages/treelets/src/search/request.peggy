// Grew's request language. The values built here have the types of syntax.ts.

{
  const located = (value) => Object.assign(value, { start: offset(), end: range().end });
  const token = (text) => ({ text, start: offset(), end: range().end });
  const SIZES = ["proj_size", "cont_proj_size", "constituent_size", "height"];
  const ABSENT = { kind: "absent" };
  const PRESENT = { kind: "present" };
  const either = (first, second) => [[first], [{ feature: first.feature, test: ABSENT }, second]];
}

Request = _ @(@Block _)*

// The condition that selects a subcorpus. It is also the inside of a `global` block.
Condition = _ @(@Global Separator)*

Block
  = "global" _ "{" clauses:Condition "}" { return { kind: "pattern", clauses }; }
  / kind:("pattern" / "without" / "with") _ clauses:Braces { return { kind, clauses }; }
  / &Rewriting word:Name { error(`"${word.text}" is not supported: a request only searches.`); }

Rewriting = "commands" / "rule" / "strat" / "package" / "include" / "import"

Braces = "{" _ @(@Clause Separator)* "}"

Separator = _ (";" _)*

Global
  = Structure
  / "!" _ key:(Meta / Feature) { return { kind: "meta", key, test: ABSENT }; }
  / key:(Meta / Feature) test:Test { return { kind: "meta", key, test }; }

Structure = &"is_" property:Name !(_ ("=" / "<>")) { return { kind: "structure", property }; }

Clause
  = name:Name _ descriptions:Description|1.., _ "|" _| { return { kind: "node", name, alternatives: descriptions.flat() }; }
  / &([!0-9-] / Name _ [.(]) @Constraint
  / from:Name _ "->>" _ to:Name { return { kind: "dominance", from, to }; }
  / from:Name _ "$" _ to:Name { return { kind: "sisters", from, to }; }
  / name:(@Name _ ":" _)? from:Name _ tests:Arrow _ to:Name { return { kind: "edge", name, from, to, tests }; }
  / from:Name _ tests:Arrow _ "*" { return { kind: "outgoing", from, tests }; }
  / "*" _ tests:Arrow _ to:Name { return { kind: "incoming", to, tests }; }
  / left:Name _ operator:("<<" / ">>" / "><" / "<>" / "<" / ">") _ right:Name {
      return located({ kind: "order", left, operator, right });
    }

Constraint
  = &"global." Name "." @Structure
  / "!" _ key:Meta { return { kind: "meta", key, test: ABSENT }; }
  / "!" _ term:Dotted { return { ...term, test: ABSENT }; }
  / left:Term _ operator:Comparison _ right:Term
    // In "X.Person = 1|2" the numbers are feature values, so leave that clause to the alternatives below.
    &{ return !["feature", "meta"].includes(left.kind) || right.kind !== "number" || !["=", "<>"].includes(operator); }
    { return located({ kind: "comparison", left, operator, right }); }
  / key:Meta test:Test { return { kind: "meta", key, test }; }
  / term:Dotted "/" otherwise:Feature test:Test {
      return { kind: "node", name: term.of, alternatives: either({ feature: term.feature, test }, { feature: otherwise, test }) };
    }
  / term:Dotted test:Test { return { ...term, test }; }

// A node's tests in brackets. The result is one list of tests, or two alternative lists if a test has a "/" fallback.
Description = "[" _ tests:FeatureTest|.., _ "," _| _ ("," _)? "]" {
  const [fallback, another] = tests.filter((test) => test.otherwise);
  if (another) error('more than one "/" in a pair of brackets is not supported.');
  if (!fallback) return [tests];
  return either(fallback, fallback.otherwise).map((some) => [...tests.filter((test) => test !== fallback), ...some]);
}

FeatureTest
  = "!" _ feature:Feature { return { feature, test: ABSENT }; }
  / feature:Feature test:Test otherwise:Fallback? {
      if (otherwise && test === PRESENT) error('write a fallback like [ExtPos=ADV/upos=ADV] or X.ExtPos/upos = ADV.');
      return { feature, test, otherwise };
    }

Fallback = _ &"/" "/" _ feature:Feature test:Test { return { feature, test }; }

Test = _ @ValueTest / "" { return PRESENT; }

ValueTest
  = "=" _ "*" { return PRESENT; }
  / operator:("=" / "<>") _ test:(Regex / Values) { return { ...test, negated: operator === "<>" }; }

Values = values:Value|1.., _ "|" _| { return { kind: "values", values }; }

Arrow
  = "->" { return []; }
  / "-[" _ @(EdgeTest|1.., _ "," _| / LabelTest) _ "]->"

EdgeTest
  = "!" _ feature:Label { return { feature, test: ABSENT }; }
  / feature:Label _ "=" _ "*" { return { feature, test: PRESENT }; }
  / feature:Label _ operator:("=" / "<>") _ test:(Regex / Labels) {
      return { feature, test: { ...test, negated: operator === "<>" } };
    }

LabelTest = not:"^"? _ test:(Regex / Labels) {
  return [{ feature: token("label"), test: { ...test, negated: not !== null } }];
}

Labels = values:Label|1.., _ "|" _| { return { kind: "values", values }; }

Meta = &"meta." Name "." @Feature

Dotted = of:Name "." feature:Feature { return { kind: "feature", of, feature }; }

Term = key:Meta { return { kind: "meta", key }; } / Dotted / Measure / Number

Measure
  = name:Name _ "(" _ nodes:Name|1.., _ "," _| _ ")" {
      const measure = name.text;
      const isSize = SIZES.includes(measure);
      if (!isSize && !["delta", "length"].includes(measure))
        error(`"${measure}" is not supported; delta, length, ${SIZES.join(", ")} are.`);
      if (nodes.length !== (isSize ? 1 : 2)) error(`"${measure}" takes ${isSize ? "one node" : "two nodes"}.`);
      return isSize ? { kind: "size", measure, of: nodes[0] } : { kind: "distance", measure, from: nodes[0], to: nodes[1] };
    }

Comparison "a comparison" = "<>" / "<=" / ">=" / "<" / ">" / "=" / "≤" { return "<="; } / "≥" { return ">="; }

// A key to group matches by, such as `X.lemma`.

GroupKey = _ @Key _

Key
  = "whether" _ @Whether
  / "(" _ keys:Key|1.., _ "," _| _ ")" { return { kind: "tuple", keys }; }
  / key:TermKey _ intervals:Intervals { return { ...key, kind: "interval", term: key.terms[0], ...intervals }; }
  / !Meta term:Dotted others:("/" @Feature)* { return located({ kind: "first", terms: [term, ...others.map((feature) => ({ ...term, feature }))] }); }
  / TermKey
  / names:Name|2.., _ "#" _| { return { kind: "order", names }; }
  / from:Name _ arrow:("->" / "<->") _ to:Name { return { kind: "relation", from, to, eitherWay: arrow === "<->" }; }

Whether = clauses:Braces { return located({ kind: "whether", clauses }); }

TermKey = term:Term { return located({ kind: "first", terms: [term] }); }

Intervals = "[" _ settings:(@("gap" / "min" / "max") _ "=" _ @Number)|1.., _ "," _| _ "]" {
  const intervals = Object.fromEntries(settings.map(([name, { value }]) => [name, value]));
  if (!(intervals.gap > 0) || intervals.min >= intervals.max || !settings.every(([, { value }]) => Number.isFinite(value)))
    error("intervals need a gap above 0, and a min below any max, as in [gap=10, min=0, max=50].");
  return intervals;
}

// Tokens.

Name "a name" = Letter WordTail "$"? { return token(text()); }

// A feature's name may contain colons, as in `meta::genre` and the column names of CoNLL-U Plus.
Feature "a feature"
  = Quoted
  / name:$((Letter / [0-9]) WordTail (":"+ Letter WordTail)*) layer:("[" @$[a-z0-9]+ "]")? { return token(layer ? `${name}__${layer}` : name); }

Value "a value"
  = Quoted
  / "-"? (Letter / [0-9]) WordTail ("." [0-9]+)? "$"? {
      const isNumber = /^-?\d{1,12}(\.\d{1,6})?$/.test(text());
      return isNumber ? { ...token(String(Number(text()))), written: text() } : token(text());
    }

Label "a label" = Quoted / (Letter / [0-9.:@$'/-])+ { return token(text()); }

// A letter of any script. Ranges are used because Unicode classes would take milliseconds to compile.
Letter = [A-Za-z_\u00C0-\u1FFF\u2C00-\uFEFE]

// A hyphen is part of a word only if more of the word follows, so that "X->Y" is three tokens.
WordTail = ("-"? (Letter / [0-9']))*

Number "a number" = "-"? [0-9]+ ("." [0-9]+)? ("e" [+-] [0-9]+)? { return { kind: "number", value: Number(text()) }; }

Quoted = '"' characters:("\\" @["\\] / [^"])* '"' { return token(characters.join("")); }

Regex "a regular expression"
  = "re" source:Quoted { return located({ kind: "regex", source: source.text, syntax: "str", ignoreCase: false }); }
  / "/" written:$("\\" . / [^/\n])* "/" flag:"i"? {
      // Two backslashes stand for one, as they do in a quoted string.
      const source = written.replaceAll("\\\\", "\\");
      return located({ kind: "regex", source, syntax: "perl", ignoreCase: flag !== null });
    }

_ "space" = ([ \t\r\n\u00A0\uFEFF] / "%" [^\r\n]*)*
