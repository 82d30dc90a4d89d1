/** An ordered, labelled tree: a logical form, or a constituent tree whose leaves are its words. */
export interface Tree {
  readonly label: string;
  readonly children: readonly Tree[];
}
