import { formatPlace, type MarkedEncoding } from "@espalier/io";
import { displayName, encodeText } from "@espalier/io/node";
import { type Document, formatConllu } from "@espalier/trees";
import type { Chains } from "../chains.ts";
import { likelyChains } from "../chains.ts";
import { withChains } from "../output/corefud.ts";
import { replacePronouns } from "../output/replace.ts";
import { chainReportOf, describeChain, describeReport, reportOf } from "../output/report.ts";
import type { Resolver } from "../resolver.ts";

export interface WriterOptions {
  /** The input file to name in warnings, unless a document has its own `file`. */
  readonly file: string;
  readonly output: "links" | "chains" | "conllu" | "replaced";
  readonly json?: boolean;
  /** Whether each line of the plain-text `links` or `chains` output starts with its document's id. */
  readonly namesDocuments?: boolean;
  readonly minConfidence?: number;
  readonly onWarning?: (message: string) => void;
}

/** Where a document came from: its file, the encoding that a byte-order mark gave, or its line of JSON Lines. */
interface Source {
  readonly file?: string;
  readonly marked?: MarkedEncoding;
  readonly record?: string;
}

/** The resolver's results for one document, as plain data that can pass between threads. */
export interface Findings extends Chains {
  /** The indices of the sentences that are not English. */
  readonly foreign: readonly number[];
}

export function findingsOf(resolver: Resolver, document: Document, output: WriterOptions["output"]): Findings {
  const needsChains = output === "conllu" || output === "chains";
  const chains = needsChains
    ? resolver.chains(document)
    : { pronouns: resolver.resolve(document), entities: [], unlinked: [] };
  return { ...chains, foreign: resolver.foreignSentences(document) };
}

/** Resolves the documents of one input in turn, and formats the results. */
export class ResolutionWriter {
  #documents = 0;
  #sentences = 0;

  constructor(
    readonly resolver: Resolver,
    readonly options: WriterOptions,
  ) {}

  /** The output for the next document, line ends included. */
  format(
    document: Document & Source,
    findings = findingsOf(this.resolver, document, this.options.output),
  ): string | Uint8Array {
    const { output, json, minConfidence } = this.options;
    const sentencesBefore = this.#sentences;
    this.#documents++;
    this.#sentences += document.sentences.length;
    const label = this.options.namesDocuments ? `${document.id?.replace(/\s+/g, " ")}\t` : "";
    const foreign = this.#flagForeign(document, findings.foreign);

    if (output === "conllu") {
      const marked = withChains(document, findings, `d${this.#documents}`);
      return marked.sentences.map(formatConllu).join("");
    }
    if (output === "chains") {
      const reports = likelyChains(findings.entities).map((chain) => chainReportOf(document, chain, sentencesBefore));
      return reports.map((report) => `${json ? JSON.stringify(report) : label + describeChain(report)}\n`).join("");
    }
    const resolutions = findings.pronouns;
    if (output === "replaced") {
      const text = replacePronouns(document, resolutions, minConfidence);
      const { id, record, marked } = document;
      if (json) return `${JSON.stringify({ id, text, english: !foreign })}\n`;
      if (record === undefined) return encodeText(text, marked);
      return `${text === document.text ? record : withText(record, text)}\n`;
    }
    const reports = resolutions.map((resolution) => reportOf(document, resolution, sentencesBefore));
    return reports.map((report) => `${json ? JSON.stringify(report) : label + describeReport(report)}\n`).join("");
  }

  #flagForeign(document: Document & Source, { length, 0: first }: readonly number[]): boolean {
    if (length === 0) return false;
    const place = formatPlace({
      file: document.file ?? displayName(this.options.file),
      line: document.sentences[first].line,
    });
    const others = length > 1 ? ` The same goes for ${length - 1} more in its document.` : "";
    this.options.onWarning?.(`${place}: this sentence does not look like English, and is left as it is.${others}`);
    return true;
  }
}

/** Replaces the "text" value in a line of JSON, in place. Parsing and reprinting it would round large numbers. */
function withText(record: string, text: string): string {
  let depth = 0;
  let key: string | undefined;
  return record.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],]/g, (token) => {
    if (token[0] !== '"') {
      depth += Number("{[".includes(token)) - Number("}]".includes(token));
      key = undefined;
    } else if (key === undefined) key = JSON.parse(token);
    else if (depth === 1 && key === "text") return JSON.stringify(text);
    return token;
  });
}
