// Follow-ups: a few words that change the last query, or that ask something new about what it found.
import { conditionsOn } from "./conditions/index.ts";
import { things } from "./conditions/wording.ts";
import {
  type Asked,
  aggregateWord,
  columnsOf,
  countOf,
  figureOf,
  groupOf,
  operatorFor,
  type Query,
  sorting,
  superlative,
  totalOf,
} from "./query.ts";
import { askAbout } from "./questions/look-ups.ts";
import { perGroup } from "./questions/wording.ts";
import { listed, need, plural } from "./speaker.ts";
import type { Vocabulary } from "./vocabulary.ts";

const AGGREGATE = /^\((sum|avg|min|max|median) ([^()]+)\)$/;

export function followUp(v: Vocabulary, last: Asked): Asked {
  const query = need(typeof last.query !== "string" && last.query);
  const { entity, show, where, by, rank, limit } = query;
  const made = (text: string, change: Partial<Query>, kind = last.kind): Asked => ({
    text,
    kind,
    query: { ...query, ...change },
  });
  const after = (weight: number, ...kinds: Asked["kind"][]) => (kinds.includes(last.kind) ? weight : 0);
  const topics = [...where.map(({ topic }) => topic), ...(by ?? []), ...show];
  const instead = (text: string) =>
    v.say`(what about ${text}|how about ${text}|and ${text}|and ${text}|${text} instead|now ${text}|same (for|but) ${text}|${text})`;
  const figure = show.at(-1) as string;
  const isOfRows = !by && !rank?.value.startsWith("(");

  const otherValue = () => {
    const old = v.pick(where);
    const next = need(old.again)();
    need(next.form !== old.form && !/missing|contains|starts|ends|query/.test(old.form + next.form));
    return made(instead(next.value ?? next.before ?? v.say`(those|the ones) ${next.after}`), {
      where: where.map((own) => (own === old ? next : own)),
    });
  };

  const narrowed = () => {
    const added = need(conditionsOn(v, entity, 1, topics, last.kind !== "list")[0]);
    const ones = things(
      v,
      entity,
      [added],
      isOfRows && (show[0] !== entity.symbol || v.chance(0.6)) ? "ones" : v.many(entity),
    ).text;
    const change = { where: [...where, added] };
    return v.oneOf(
      [
        4,
        () =>
          made(v.say`((only|just) [the] ${ones}|${ones} only|(limit|narrow|restrict) (it|that) to ${ones})`, change),
      ],
      [
        2,
        () =>
          made(
            v.say`(only|just|but only) ${need(added.value && !/^[<>]|\d$/.test(added.value) && added.value)}`,
            change,
          ),
      ],
      [
        /^(?:in|for|from|since|last|this|excluding) /.test(added.after) ? 3 : 0,
        () => made(v.say`[and|only|just|now] ${added.after}`, change),
      ],
      [
        after(3, "list"),
        () => made(v.say`(which of (them|those|these)|of those, which|which ones) ${added.predicate}`, change),
      ],
      [
        after(2, "list") + (figure === `(count ${entity.symbol})` ? after(4, "total") : 0),
        () =>
          made(
            v.say`how many of (them|those|these) ${added.predicate}`,
            { ...change, show: [`(count ${entity.symbol})`], rank: undefined },
            "total",
          ),
      ],
    );
  };

  const widened = () => {
    const old = v.pick(where);
    const field = need(entity.fields.find(({ symbol }) => symbol === old.topic));
    const name = v.name(field);
    const text =
      /date|year/.test(field.role) && v.chance(0.6)
        ? v.say`(and|what about|now) (all time|for all time|across all years)`
        : v.say`((remove|drop|without|forget) the ${name} (filter|condition)|(for|and for) (any ${name}|all ${plural(name)})|regardless of ${name})`;
    return made(text, { where: where.filter((own) => own !== old) });
  };

  const otherColumns = () => {
    const columns = columnsOf(v, entity, v.pick([1, 1, 2])).filter(({ form }) => !show.includes(form));
    const names = listed(need(columns.length > 0 && columns).map(({ text }) => (v.chance(0.5) ? plural(text) : text)));
    const forms = columns.map(({ form }) => form);
    if (v.chance(0.5) && !figure.endsWith("*"))
      return made(v.say`((with|add|include|also show) [the|their] ${names}|[show] [their] ${names} (too|as well))`, {
        show: [...show, ...forms],
      });
    return made(v.say`((what are|show|list|give me||) their ${names}|(just|only) [show] (the|their) ${names})`, {
      show: forms,
    });
  };

  /** Asks about one thing by a pronoun, or about several. The conditions say which. */
  const about = (subject: typeof entity, conditions: Query["where"], isOne: boolean): Asked => {
    const [they, their, them] = !isOne
      ? ["they", "their", "them"]
      : subject.isPerson
        ? v.pick([
            ["he", "his", "him"],
            ["she", "her", "her"],
          ])
        : ["it", "its", "it"];
    const that = v.chance(0.25)
      ? isOne
        ? v.say`(that|this) ${v.one(subject)}`
        : v.say`(those|these) ${v.many(subject)}`
      : undefined;
    const asked = (text: string, own: readonly string[], kind?: Asked["kind"], on = subject): Asked => ({
      text,
      kind,
      query: { entity: on, show: own, where: conditions },
    });
    const does = isOne ? "does" : "do";
    return v.oneOf(
      [
        isOne ? 5 : 0,
        () => {
          const { text, show: own } = askAbout(v, subject, that ?? they, that ? `${that}'s` : their);
          return asked(text, need(own.join() !== show.join() && own));
        },
      ],
      [
        isOne ? 0 : 2,
        () => {
          const [{ form, text }] = columnsOf(v, subject, 1);
          return asked(v.say`(what are|and|show|) ${their} ${plural(text)}`, [need(last.kind === "best" && form)]);
        },
      ],
      [
        4,
        () => {
          const child = v.pick(v.belongings(subject));
          const all = things(
            v,
            child,
            v.chance(0.3)
              ? conditionsOn(v, child, 1, [subject.symbol], true).filter(({ topic }) =>
                  topic.startsWith(`${child.symbol}.`),
                )
              : [],
          );
          const on = (text: string, form: string, kind: Asked["kind"]): Asked => ({
            text,
            kind,
            query: { entity: child, show: [form], where: [...conditions, ...all.conditions] },
          });
          return v.oneOf(
            [
              2,
              () =>
                on(
                  v.say`([show|list|and] ${their} ${all.text}|(what|which) ${all.text} ${does} ${that ?? they} have|${all.text} for ${that ?? them})`,
                  child.symbol,
                  "list",
                ),
            ],
            [2, () => on(`how many ${all.text} ${does} ${that ?? they} have`, `(count ${child.symbol})`, "total")],
            [
              all.conditions.length > 0 ? 0 : 2,
              () => {
                const { form, text } = totalOf(v, child, true);
                return on(v.say`([what is|and] ${their} ${text}|${text} for ${that ?? them})`, form, "total");
              },
            ],
          );
        },
      ],
    );
  };

  const aboutFound = () => {
    const subject = need(v.entities.find(({ symbol }) => symbol === show[0]));
    need(where.length > 0 || rank !== undefined);
    return about(
      subject,
      [{ form: `(previous ${subject.symbol})`, topic: subject.symbol }],
      last.kind === "best" && !limit,
    );
  };

  const grouped = () => {
    const key = groupOf(v, entity);
    need(
      !topics.includes(key.topic) &&
        !topics.includes(key.form) &&
        !(key.topic === "period" && by?.[0].startsWith("(") && by.length > 1),
    );
    const figures = last.kind === "list" ? [`(count ${entity.symbol})`] : show.slice(by?.length ?? 0);
    if (by?.length === 1 && !by[0].startsWith("(") && v.chance(0.25))
      return made(v.say`(and by ${key.text} (too|as well)|also (split|break it down) by ${key.text})`, {
        show: [...by, key.form, ...figures],
        by: [...by, key.form],
      });
    const text = by
      ? v.say`((by|per) ${key.text} instead|(now|what about|same) by ${key.text})`
      : last.kind === "list"
        ? v.say`(count them|how many) ${perGroup(v, key.text)}`
        : v.say`([and|now] ${perGroup(v, key.text)}|(break (that|it) down|split (that|it)) by ${key.text})`;
    return made(text, { show: [key.form, ...figures], by: [key.form], rank: undefined }, "groups");
  };

  const otherAggregate = () => {
    const [, old, symbol] = need(AGGREGATE.exec(figure) ?? undefined);
    const operator = operatorFor(
      v,
      need(entity.fields.find((field) => field.symbol === symbol && field.role === "quantity")),
    );
    const [word, next] = [
      aggregateWord(v, need(operator !== old && operator)).replace(" of", ""),
      `(${operator} ${symbol})`,
    ];
    need(show.length === (by?.length ?? 0) + 1 && !rank);
    return v.chance(0.2)
      ? made(v.say`(add the ${word}|[show] the ${word} (too|as well))`, { show: [...show, next] })
      : made(v.say`((and|what about) the ${word}|[the] ${word} instead)`, { show: show.with(-1, next) });
  };

  const otherFigure = () => {
    const { form, text } = figureOf(v, entity);
    need(!show.includes(form) && form !== rank?.value);
    if (last.kind === "best")
      return made(v.say`(by ${text} instead|(and|what about|now) by ${text})`, {
        rank: { ...need(!isOfRows && rank), value: form },
      });
    return made(v.say`((what about|and the) ${text}|${text} instead)`, {
      show: [...(by ?? []), form],
      rank: undefined,
    });
  };

  const topGroups = () => {
    const [isDescending, count] = [v.chance(0.7), v.pick([undefined, undefined, 3, 5, 10])];
    const ranked = (isSorted: boolean) => ({ value: figure, isDescending, isSorted });
    need(show.length === 2);
    if (v.chance(0.3))
      return made(
        v.say`[sort|sort it|order them] ${isDescending ? v.say`(highest first|descending|from high to low)` : v.say`(lowest first|ascending|from low to high)`}`,
        { rank: ranked(true) },
      );
    return count
      ? made(
          v.say`[just|only] [the] ${isDescending ? "top" : "bottom"} ${v.numeral(count)}`,
          { rank: ranked(true), limit: count },
          "best",
        )
      : made(
          v.say`which [one] (is|has) the ${isDescending ? v.say`(highest|most|largest)` : v.say`(lowest|least|smallest)`}`,
          { show: by, rank: ranked(false) },
          "best",
        );
  };

  const bestOfThem = () => {
    const { field, isDescending, has, adjective } = superlative(v, entity, v.chance(0.55));
    const text = adjective
      ? v.say`(which [one|of them] is the ${adjective}|[and] the ${adjective} [one])`
      : v.say`which [one|of them|of those] has ${has}`;
    return made(text, { show: [entity.symbol], rank: { value: field.symbol, isDescending, isSorted: false } }, "best");
  };

  const otherEnd = () => {
    const { value, isDescending } = need(rank);
    const field = entity.fields.find(({ symbol }) => symbol === value);
    const words =
      field && field.role !== "quantity"
        ? ["earliest", "latest"]
        : field?.scale
          ? [field.scale.less[0][1], field.scale.more[0][1]]
          : value.startsWith("(count")
            ? ["fewest", "most"]
            : ["lowest", "highest"];
    return made(v.say`(and|what about|now) the ${words[isDescending ? 0 : 1]}`, {
      rank: { ...need(rank), isDescending: !isDescending },
    });
  };

  const otherLimit = () => {
    const count = v.pick([2, 3, 5, 10, 20].filter((own) => own !== limit));
    const n = v.numeral(count);
    return made(
      need(rank).isDescending
        ? v.say`((just|only|show|and|now) [the] top ${n}|top ${n} [instead])`
        : v.say`((just|only|show) the first ${n}|make (it|that) ${n})`,
      { rank: { ...need(rank), isSorted: true }, limit: count },
      "best",
    );
  };

  return v.oneOf(
    [6, otherValue],
    [after(5, "list", "total", "groups", "best"), narrowed],
    [after(1, "list", "total", "groups"), widened],
    [after(4, "list"), otherColumns],
    [
      after(2.5, "list"),
      () =>
        made(
          v.say`(how many (is that|are there|of them [are there]|)|count (them|those)|what's the count)`,
          { show: [countOf(v, entity).form], rank: undefined },
          "total",
        ),
    ],
    [
      after(1.5, "list"),
      () => {
        const { form, text } = totalOf(v, entity, false);
        return made(
          v.say`([what is|what's|and] their ${text}|${text} (of|for) (those|these|them))`,
          { show: [form], rank: undefined },
          "total",
        );
      },
    ],
    [
      after(2.5, "list"),
      () => {
        const sort = sorting(v, entity);
        return made(sort.text.replace(/^, /, "").replace(/^(sort|order)(?:ed)? by/, v.say`$1 [them|those|it] by`), {
          rank: sort.rank,
        });
      },
    ],
    [after(2, "list"), bestOfThem],
    [
      figure === `(count ${entity.symbol})` && where.length > 0 ? after(4, "total") : 0,
      () =>
        made(
          v.say`((list|show|show me|name) (them|those)|which ones [are they]|${entity.isPerson ? "who" : "what"} are they)`,
          { show: [entity.symbol] },
          "list",
        ),
    ],
    [
      after(10, "look-up"),
      () => {
        const next = about(entity, where, true);
        return { ...next, kind: next.kind ?? "look-up" };
      },
    ],
    [after(10, "best") + after(2, "list"), aboutFound],
    [after(5, "total") + after(3, "groups") + after(1, "list"), grouped],
    [after(3, "total", "groups"), otherAggregate],
    [after(1.5, "total", "groups", "best"), otherFigure],
    [after(5, "groups"), topGroups],
    [after(2.5, "best"), otherEnd],
    [after(2, "best", "list"), otherLimit],
  );
}
