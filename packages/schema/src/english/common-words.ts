// The words that questions are built of, whatever they are about.
import { PARTICLES, wordSet } from "./words.ts";

/** Words that shape a question. Only a table or column with exactly this name takes one for itself. */
export const STRUCTURE_WORDS: ReadonlySet<string> = new Set([
  ...PARTICLES,
  ...wordSet(`
  about above across after again all along alphabetical also among any are arrange ascending average be been before
  being below best between big both but called can combined common contain count descending did different display distinct
  do does each earliest either equal every ever except few fewer fewest find first frequency frequent get give greater
  greatest had hi high higher highest how i if including information into it its kind large larger largest last late latest
  least less list listed long low lower lowest many maximum me mean minimum more most much my named never new no none not
  number occurrence ok old once one only order ordered other out over overall please popular recent
  recorded result return same share shared show since single small smallest so some sort sorted sum tell than that
  their them there these they this those top total two under unique up use used value we were what when where which who
  whose without yes you`),
]);
