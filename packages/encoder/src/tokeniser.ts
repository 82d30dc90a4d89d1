import { Tokenizer } from "@huggingface/tokenizers";

/** The contents of a model folder's `tokenizer.json` and `tokenizer_config.json`. */
export interface TokeniserFiles {
  readonly definition: object;
  readonly config: object;
}

/** A sentence's tokens, between the model's own boundary tokens. */
export interface Tokenised {
  readonly tokens: readonly number[];
  /** For each word, the positions of its tokens. A word that the tokeniser drops, such as a control character, has none. */
  readonly words: readonly (readonly number[])[];
}

/** So many words' tokens are remembered. */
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

  /** Running text, as the model's own library would cut it. */
  text(text: string): readonly number[] {
    return this.#encode(text, true);
  }

  /** Text that is already cut into words. */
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
    // At a word's end JavaScript lowers "Σ" to "ς", where the tokeniser that the model learned with gives "σ".
    const lowered = this.#lowersCase ? text.replaceAll("Σ", "σ") : text;
    return this.#library.encode(lowered, { add_special_tokens: withBoundaries }).ids;
  }
}

interface WordPiece {
  readonly type: string;
  readonly unk_token: string;
  readonly vocab: Readonly<Record<string, number>>;
}

/** The library takes over twice as long as this loop to read a WordPiece vocabulary, since it also prepares to decode. */
function libraryFor({ definition, config }: TokeniserFiles): Tokenizer {
  const { model } = definition as { model?: WordPiece };
  if (model?.type !== "WordPiece") return new Tokenizer(definition, config);
  const { vocab, unk_token: unknown } = model;
  const library = new Tokenizer({ ...definition, model: { ...model, vocab: { [unknown]: vocab[unknown] } } }, config);
  for (const token in vocab) library.model?.tokens_to_ids.set(token, vocab[token]);
  return library;
}
