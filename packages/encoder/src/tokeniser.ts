import { Tokenizer } from "@huggingface/tokenizers";

/** The contents of a model folder's `tokenizer.json` and `tokenizer_config.json`. */
export interface TokeniserFiles {
  readonly definition: object;
  readonly config: object;
}

/** A sentence's token IDs, including the boundary tokens such as [CLS] and [SEP]. */
export interface Tokenised {
  readonly tokens: readonly number[];
  /** For each word, the positions of its tokens. A word that the tokeniser drops, such as a control character, has none. */
  readonly words: readonly (readonly number[])[];
}

/** The most words in the cache of tokenised words. The cache is emptied when it is full. */
const MOST_REMEMBERED = 50_000;

export class Tokeniser {
  readonly #library: Tokenizer;
  readonly #boundaries: readonly number[];
  readonly #lowersCase: boolean;
  readonly #remembered = new Map<string, readonly number[]>();

  constructor(files: TokeniserFiles) {
    this.#library = libraryFor(files);
    this.#lowersCase = this.#library.normalizer?.normalize("Σ") === "σ";
    this.#boundaries = this.text("");
  }

  /** Tokenises running text as the model's own library would, including the boundary tokens. */
  text(text: string): readonly number[] {
    return this.#encode(text, true);
  }

  /** Tokenises a sentence that is already split into words, and records which tokens belong to each word. */
  words(words: readonly string[]): Tokenised {
    const tokens = this.#boundaries.slice(0, 1);
    const positions = words.map((word) => this.word(word).map((token) => tokens.push(token) - 1));
    return { tokens: [...tokens, ...this.#boundaries.slice(1)], words: positions };
  }

  word(word: string): readonly number[] {
    if (this.#remembered.size >= MOST_REMEMBERED) this.#remembered.clear();
    const tokens = this.#remembered.get(word) ?? this.#encode(word, false);
    this.#remembered.set(word, tokens);
    return tokens;
  }

  #encode(text: string, withBoundaries: boolean): readonly number[] {
    // Lower-case "Σ" here: at a word's end JavaScript gives "ς", but the model's original tokeniser gives "σ".
    const lowered = this.#lowersCase ? text.replaceAll("Σ", "σ") : text;
    return this.#library.encode(lowered, { add_special_tokens: withBoundaries }).ids;
  }
}

interface WordPiece {
  readonly type: string;
  readonly unk_token: string;
  readonly vocab: Readonly<Record<string, number>>;
}

/**
 * Builds the library's tokeniser. A WordPiece vocabulary is filled in directly, which is over twice as fast, since the
 * library would also prepare to decode.
 */
function libraryFor({ definition, config }: TokeniserFiles): Tokenizer {
  const { model } = definition as { model?: WordPiece };
  if (model?.type !== "WordPiece") return new Tokenizer(definition, config);
  const { vocab, unk_token: unknown } = model;
  const library = new Tokenizer({ ...definition, model: { ...model, vocab: { [unknown]: vocab[unknown] } } }, config);
  for (const token in vocab) library.model?.tokens_to_ids.set(token, vocab[token]);
  return library;
}
