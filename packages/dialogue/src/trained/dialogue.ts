import { InputError, splitLines } from "@espalier/io";
import { MAX_UTTERANCE_LENGTH } from "@espalier/lf";
import { fold, isFunctionWord, isPunctuation, tokenise } from "@espalier/text";
import { REACTIONS } from "@espalier/text/word-classes";
import { type Sentence, sentenceText } from "@espalier/trees";
import type { Correction, Dialogue } from "../answerer.ts";
import { doubtOf } from "../competing.ts";
import { splitLine } from "../sentences.ts";
import type { PastTurn, Turn } from "../turn.ts";
import { amended } from "./corrections/amendment.ts";
import { lessonOf } from "./corrections/lesson.ts";
import type { Domain } from "./domain.ts";
import { Memory, REMEMBERED_TURNS } from "./memory.ts";
import { checkNames, type NameProblem, understandWithNames } from "./names/naming.ts";
import { parseAlone } from "./reference.ts";
import type { StoredTurn } from "./understood.ts";
import { abstain, type Message, type Named, type PronounModels } from "./understood.ts";

interface Last {
  readonly turn: StoredTurn;
  /** The same turn before any correction. */
  readonly original: StoredTurn;
  readonly before: Memory;
  /**
   * The forms that were offered for an ambiguous name. Picking one is not learned as a correction, since the name may
   * mean another thing next time.
   */
  readonly namesakes?: readonly string[];
}

/** Whether a message is only a remark, such as "Thanks!" or "Really?", which later pronouns cannot refer to. */
const isRemark = (message: string) =>
  tokenise(message).every(({ text }) => isPunctuation(text) || isFunctionWord(text) || REACTIONS.has(fold(text)));

/** A conversation with a parser that a user trained. */
export class TrainedDialogue implements Dialogue {
  #memory: Memory;
  #last?: Last;

  constructor(
    private readonly domain: () => Promise<Domain>,
    private readonly models: PronounModels,
  ) {
    this.#memory = new Memory(models);
  }

  async ask(text: string): Promise<Turn[]> {
    const turns: Turn[] = [];
    for (const line of splitLines(text)) {
      if (line.trim() === "") this.restart();
      const { parser } = await this.domain();
      const sentences = await splitLine(line, (words) => parser.names.read(words), this.models.syntax);
      for (const sentence of sentences) {
        turns.push(await this.#turn({ text: sentence }));
      }
    }
    return turns;
  }

  askTree(sentence: Sentence): Promise<Turn> {
    return this.#turn({ text: sentenceText(sentence), sentence });
  }

  restart(): void {
    this.#memory = new Memory(this.models);
    this.#last = undefined;
  }

  /** Restores a dialogue by asking its last turns again, since pronouns need their words and names as well as forms. */
  async resume(turns: readonly PastTurn[]): Promise<void> {
    for (const { text, form } of turns.slice(-REMEMBERED_TURNS)) {
      const turn = await this.#turn({ text });
      if (form === null || turn.form === form) continue;
      const amended = await this.amend(form);
      if (!amended.isApplied) throw new InputError(`"${text}" can no longer be answered.`, { remedy: "Ask afresh." });
    }
  }

  async amend(form: string): Promise<Correction> {
    const domain = await this.domain();
    const tree = domain.parser.notation.read(form);
    return this.#correct(({ turn }) =>
      this.#conclude(domain, turn.said, { ...turn, ...amended(turn, tree, turn.parser) }, {}),
    );
  }

  reword(text: string): Promise<Correction> {
    return this.#correct(() => this.#turn({ text }));
  }

  /** Replaces the last turn with the one that `retake` gives. If the new turn fails, the old one is restored. */
  async #correct(retake: (last: Last) => Promise<Turn>): Promise<Correction> {
    const [last, memory] = [this.#last, this.#memory];
    if (!last) throw new InputError("there is no question to correct.", { remedy: "Ask one first." });
    const { before, original, namesakes } = last;
    this.#memory = before;
    let retaken: Last | undefined;
    try {
      const turn = await retake(last);
      if (turn.form === null || (turn.reason && !turn.rowCount)) return { turn, isApplied: false };
      retaken = this.#last as Last;
      if (namesakes?.includes(turn.form)) return { turn, isApplied: true };
      const context = (await this.domain()).context(original.parser);
      return { turn, isApplied: true, example: await lessonOf(original, retaken.turn, before, context) };
    } finally {
      // Keep the original turn, so that a second correction also applies to the question as it was first asked.
      this.#last = { ...(retaken ?? last), original, namesakes };
      if (!retaken) this.#memory = memory;
    }
  }

  /** Answers one sentence. If a name lookup fails, as by timing out, this turn abstains and the dialogue goes on. */
  async #turn(said: Message): Promise<Turn> {
    const domain = await this.domain();
    const { parser } = domain;
    if (said.text.length > MAX_UTTERANCE_LENGTH) {
      // The parser abstains on a text this long. Store only its start, so that later turns do not analyse it all.
      const { parse, ...rest } = parseAlone(said.text, domain.context(parser));
      const utterance = `${said.text.slice(0, 60)}…`;
      return this.#conclude(domain, said, { ...rest, parse: { ...parse, utterance }, parser, things: [] }, {});
    }
    try {
      const named = await understandWithNames(said, this.#memory, domain);
      const doubt = await checkNames(named, domain);
      return await this.#conclude(
        domain,
        said,
        doubt.reason ? { ...named, parse: { ...named.parse, form: null } } : named,
        doubt,
      );
    } catch (error) {
      // Rethrow an error about a file, such as a damaged model, since every later turn would hit it too.
      if (!(error instanceof InputError) || error.details.file !== undefined) throw error;
      const reason = `its names could not be looked up: ${error.problem} ${error.details.remedy}`;
      const understood = abstain(parseAlone(said.text, domain.context(parser)), reason);
      return this.#conclude(domain, said, { ...understood, parser, things: [] }, {});
    }
  }

  async #conclude(domain: Domain, said: Message, named: Named, doubt: NameProblem): Promise<Turn> {
    const { notation } = domain.parser;
    const { form: tree, confidence, reason, unknownWords, readAs, links } = named.parse;
    const form = tree && notation.print(tree);
    // Find precedents and paraphrase the alternatives while the database runs the query.
    const [answered, precedents, alternatives] = await Promise.all([
      domain.outcomeOf(tree),
      form === null ? [] : domain.parser.precedents(form),
      Promise.all(
        named.parse.alternatives.map(async (it) => ({
          form: notation.print(it.form),
          confidence: it.confidence,
          reading: await domain.readingOf(it.form),
        })),
      ),
    ]);
    const turn = { ...named, said, isMany: (answered.answer?.length ?? answered.rowCount ?? 0) > 1 };
    this.#last = { turn, original: turn, before: this.#memory, namesakes: doubt.choices?.map((it) => it.form) };
    const isQuestion = form !== null || !isRemark(named.parse.utterance);
    if (isQuestion) this.#memory = this.#memory.with(turn);
    // Suggest no other reading if a name is unknown or ambiguous, or if the message is a remark such as "Thanks!".
    const others = doubt.reason || !isQuestion ? [] : alternatives.filter((it) => it.form !== form);
    const similar = form === null && others.length > 0 ? domain.parser.precedents(others[0].form) : [];
    const questions = similar.map(({ utterance }) => utterance);
    const [nearest] = await domain.working(questions, 1);
    return {
      text: said.text,
      resolved: named.resolved,
      form,
      confidence,
      reading: tree ? (alternatives.find((it) => it.form === form)?.reading ?? (await domain.readingOf(tree))) : null,
      ...(reason && { reason }),
      ...doubtOf(others, form === null ? undefined : confidence),
      ...(nearest && { nearest }),
      ...doubt,
      ...answered,
      precedents,
      alternatives,
      unknownWords,
      readAs,
      links,
    };
  }
}
