import { setFlagsFromString } from "node:v8";
import type { ConcordanceOptions } from "@espalier/treelets";
import type { HitFormat } from "@espalier/treelets/node";
import type { Counts, PageOptions } from "@espalier/treelets/search";
import { type Command, Option } from "commander";
import { jsonOption, seedOption, wholeNumber } from "../../options.ts";
import { print, printResult, warn } from "../../output.ts";
import {
  budgetOption,
  groupByOption,
  INDEX,
  type KeyFlags,
  keysOf,
  openTreebank,
  plural,
  TRUNCATED,
  timed,
  whetherOption,
  withinOption,
} from "./inputs.ts";
import { type AssociationFlags, addAssociationFlags, printAssociation } from "./study.ts";

interface SearchFlags extends PageOptions, KeyFlags, ConcordanceOptions, AssociationFlags {
  within?: string;
  requests?: string;
  count?: boolean;
  output: HitFormat;
  json?: boolean;
}

const COUNTING = ["count", "groupBy", "whether", "associate"];

const describeCounts = ({ matches, sentences, perMillion, truncated }: Omit<Counts, "warnings">) =>
  `${truncated ? "at least " : ""}${plural(matches, "match", "matches")} in ${plural(sentences, "sentence")}, ` +
  `${perMillion.toFixed(1)} per million words`;

export function addSearchCommand(group: Command): void {
  const searchCommand = group
    .command("search")
    .description("find a pattern, written in Grew's request language")
    .argument(...INDEX)
    .argument("[request]", 'such as: pattern { V [lemma="give"]; V -[obj]-> O }')
    .option("--requests <file>", "a file with one request, or with one a line")
    .addOption(withinOption())
    .option("--count", "print only the numbers of matches and sentences")
    .addOption(groupByOption())
    .addOption(whetherOption())
    .addOption(
      new Option("--output <view>", "how to print the hits")
        .choices(["kwic", "tree", "conllu", "tsv", "json"])
        .default("kwic"),
    )
    .addOption(
      new Option("--sort <by>", "order the hits by the words to the left, of the match or to the right")
        .choices(["left", "match", "right"])
        .conflicts(COUNTING),
    )
    .addOption(new Option("--sample <n>", "print n hits at random").argParser(wholeNumber(1)).conflicts(COUNTING))
    .addOption(seedOption())
    .option("--limit <n>", "print at most n hits or groups", wholeNumber(0))
    .option("--offset <n>", "pass over the first n", wholeNumber(0))
    .addOption(budgetOption())
    .addOption(jsonOption().conflicts("output"))
    .action(async (index: string, request: string | undefined, flags: SearchFlags, command: Command) => {
      if ((request === undefined) === (flags.requests === undefined))
        command.error("error: give either a request or --requests <file>");
      const [bank, { Search }, { formatGroups, formatHits, readRequests }, { locating }] = await Promise.all([
        openTreebank(index, flags.within),
        import("@espalier/treelets/search"),
        import("@espalier/treelets/node"),
        import("@espalier/io"),
      ]);
      const { offset = 0, limit = Infinity } = flags;
      const json = flags.json || flags.output === "json";
      const keys = keysOf(flags);
      const requests =
        flags.requests === undefined ? [{ text: request as string, place: {} }] : await readRequests(flags.requests);

      // Turn on V8's inline caches from the first call, since a request runs most functions too few times to trigger
      // them.
      setFlagsFromString("--no-lazy-feedback-allocation");
      for (const { text, place } of requests) {
        if (flags.associate !== undefined) {
          // Compile the request alone first, so that only its own errors are reported at its place in the file.
          locating(place, () => new Search(bank, text));
          await printAssociation(bank, text, flags.associate, flags);
          continue;
        }
        const { search, groups, ms } = timed(() => {
          const search = locating(place, () => new Search(bank, text, flags));
          if (keys.length > 0) return { search, groups: search.groups(keys).slice(offset, offset + limit) };
          if (flags.count) search.count();
          return { search };
        });
        for (const { message } of search.counts.warnings) warn(message);
        if (groups && !json) await print(await formatGroups(keys, groups));
        else if (groups || flags.count) {
          const { warnings: _, ...counts } = search.counts;
          await printResult({ ...counts, ms, groups }, json, describeCounts);
        } else {
          const hits = (await import("@espalier/treelets")).concordance(search, flags);
          for (const piece of await formatHits(hits, search.names, json ? "json" : flags.output)) await print(piece);
          console.error(describeCounts(search.counts));
        }
        if (search.counts.truncated) warn(TRUNCATED);
      }
    });
  addAssociationFlags(searchCommand);
}
