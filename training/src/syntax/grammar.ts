/**
 * Rules in the English Web Treebank's conventions, model-written and model-labelled.
 *
 * A rule lists its items in order. The head has no relation, and the others are `relation=symbol`, or
 * `relation>n=symbol` to depend on item n instead. An item that starts with `?` is optional. A symbol is another
 * rule's name, an open class such as `<NN>`, or `word|word/XPOS`, optionally with `/pattern` to choose its features.
 * `<SENTENCE>` is a whole sentence of the treebank, `<RENAMED>` one with a new name in place of "he" or "she", and
 * `<REMARK>` any short one, however it is typed.
 */
export type Grammar = Readonly<Record<string, readonly string[]>>;
