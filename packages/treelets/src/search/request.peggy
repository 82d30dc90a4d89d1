// Grew's request language. The values built here have the types of syntax.ts.

{
  const located = (value) => ({ ...value, start: offset(), end: offset() + text().length });
  const ABSENT = { kind: "absent" };
  const PRESENT = { kind: "present" };
}

Request = _ @(@Block _)*

Block
  = "global" _ "{" _ clauses:(@Global Separator)* "}" { return { kind: "pattern", clauses }; }
  / kind:("pattern" / "without" / "with") _ clauses:Braces { return { kind, clauses }; }
  / &Rewriting word:Name { error(`"${word.text}" is not supported: a request only searches.`); }

Rewriting = "commands" / "rule" / "strat" / "package" / "include" / "import"

Braces = "{" _ @(@Clause Separator)* "}"

Separator = _ (";" _)*

Global
  = Structure
  / "!" _ key:Feature { return { kind: "meta", key, test: ABSENT }; }
  / key:Feature test:Test { return { kind: "meta", key, test }; }

Structure = &"is_" property:Name !(_ ("=" / "<>")) { return { kind: "structure", property }; }

Clause
  = name:Name _ alternatives:Description|1.., _ "|" _| { return { kind: "node", name, alternatives }; }
  / &("!" / Name _ [.(]) @Constraint
  / from:Name _ "->>" _ to:Name { return { kind: "dominance", from, to }; }
  / name:(@Name _ ":" _)? from:Name _ tests:Arrow _ to:Name { return { kind: "edge", name, from, to, tests }; }
  / from:Name _ tests:Arrow _ "*" { return { kind: "outgoing", from, tests }; }
  / "*" _ tests:Arrow _ to:Name { return { kind: "incoming", to, tests }; }
  / left:Name _ operator:("<<" / ">>" / "><" / "<>" / "<" / ">") _ right:Name {
      return located({ kind: "order", left, operator, right });
    }

Constraint
  = &"global." Name "." @Structure
  / "!" _ key:Meta { return { kind: "meta", key, test: ABSENT }; }
  / key:Meta test:Test { return { kind: "meta", key, test }; }
  / "!" _ term:Dotted { return { ...term, test: ABSENT }; }
  / left:(Dotted / Distance) _ operator:Comparison _ right:(Dotted / Distance / Number)
    // In "X.Person = 1|2", the numbers are values like any other.
    &{ return left.kind === "distance" || right.kind !== "number" || !["=", "<>"].includes(operator); }
    { return located({ kind: "comparison", left, operator, right }); }
  / term:Dotted "/" otherwise:Feature test:Test {
      const { of: name, feature } = term;
      return { kind: "node", name, alternatives: [[{ feature, test }], [{ feature, test: ABSENT }, { feature: otherwise, test }]] };
    }
  / term:Dotted test:Test { return { ...term, test }; }

Description = "[" _ @FeatureTest|.., _ "," _| _ ("," _)? "]"

FeatureTest
  = "!" _ feature:Feature { return { feature, test: ABSENT }; }
  / feature:Feature test:Test Fallback? { return { feature, test }; }

Fallback = _ &"/" "/" { error('"/" is not supported inside brackets; write it like X.ExtPos/upos = ADV.'); }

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
  return [{ feature: located({ text: "label" }), test: { ...test, negated: not !== null } }];
}

Labels = values:Label|1.., _ "|" _| { return { kind: "values", values }; }

Meta = &"meta." Name "." @Feature

Dotted = of:Name "." feature:Feature { return { kind: "feature", of, feature }; }

Distance
  = measure:Name _ "(" _ names:Name|1.., _ "," _| _ ")" {
      if (!["delta", "length"].includes(measure.text)) error(`"${measure.text}" is not supported; "delta" and "length" are.`);
      if (names.length !== 2) error(`"${measure.text}" takes two nodes.`);
      return { kind: "distance", measure: measure.text, from: names[0], to: names[1] };
    }

Comparison "a comparison" = "<>" / "<=" / ">=" / "<" / ">" / "=" / "≤" { return "<="; } / "≥" { return ">="; }

// What matches are grouped by.

GroupKey = _ @Key _

Key
  = "whether" _ clauses:Braces { return { kind: "whether", clauses }; }
  / "(" _ keys:Key|1.., _ "," _| _ ")" { return { kind: "tuple", keys }; }
  / key:Meta { return { kind: "meta", key }; }
  / Dotted _ &"[" "[" { error("grouping by intervals is not supported."); }
  / term:Dotted others:("/" @Feature)* { return { kind: "first", terms: [term, ...others.map((feature) => ({ ...term, feature }))] }; }
  / term:Distance { return { kind: "first", terms: [term] }; }
  / names:Name|2.., _ "#" _| { return { kind: "order", names }; }
  / from:Name _ arrow:("->" / "<->") _ to:Name { return { kind: "relation", from, to, eitherWay: arrow === "<->" }; }

// Tokens.

Name "a name" = Letter WordTail "$"? { return located({ text: text() }); }

Feature "a feature"
  = Quoted
  / name:$((Letter / [0-9]) WordTail) layer:("[" @$[a-z0-9]+ "]")? { return located({ text: layer ? `${name}__${layer}` : name }); }

Value "a value" = Quoted / "-"? (Letter / [0-9]) WordTail ("." [0-9]+)? "$"? { return located({ text: text() }); }

Label "a label" = Quoted / (Letter / [0-9.:@$'/-])+ { return located({ text: text() }); }

// Any script, without general punctuation and symbols. Unicode classes would take milliseconds to compile.
Letter = [A-Za-z_\u00C0-\u1FFF\u2C00-\uFEFE]

// A hyphen belongs to a word only inside it, so that "X->Y" is three tokens.
WordTail = ("-"? (Letter / [0-9']))*

Number "a number" = "-"? [0-9]+ ("." [0-9]+)? { return { kind: "number", value: Number(text()) }; }

Quoted = '"' characters:("\\" @["\\] / [^"])* '"' { return located({ text: characters.join("") }); }

Regex "a regular expression"
  = "re" source:Quoted { return located({ kind: "regex", source: source.text, syntax: "str", ignoreCase: false }); }
  / "/" source:$("\\" . / [^/\n])* "/" flag:"i"? {
      return located({ kind: "regex", source, syntax: "perl", ignoreCase: flag !== null });
    }

_ "space" = ([ \t\r\n\u00A0\uFEFF] / "%" [^\r\n]*)*
